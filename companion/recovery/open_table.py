"""Opens the stored table, and recovers its file if that is damaged."""

import json
import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pydantic import TypeAdapter

from companion.errors import CannotStart, Damaged, NotSaved, Unreadable
from companion.recovery import aside
from companion.recovery.rescue import rescue, starting_at
from companion.storage import in_memory
from companion.storage.database import SIDE_FILES, Database, cannot_open, damage_flag, is_damage
from companion.storage.folder import DATABASE, copy_aside, remove
from companion.table.journal import Journal, read_roles
from companion.table.notices import Notices
from companion.table.open_game import open_game
from companion.table.state import TableState
from companion.table.table import Table
from companion.tags.enrolment import Progress
from companion.tags.store import Tags
from engine.message import (
    Message,
    joined,
    listed,
    msg,
    plural,
)
from firmware_bridge.command_lines import command_line

log = logging.getLogger(__name__)

MENDED_LATER = msg(
    "The stored data is damaged. Tableside saves all that can be read once the disk takes writes."
)
SETTINGS: dict[str, aside.Reader] = {  # by the first part of their names
    "limits": lambda text: TypeAdapter(dict[str, dict[str, int | None]]).validate_json(text),
    "enrolment": lambda text: text == "null" or Progress.model_validate_json(text),
    "boxes": lambda text: TypeAdapter(list[str]).validate_json(text),
    "roles": read_roles,
    "knows_rules": lambda text: TypeAdapter(bool).validate_json(text),
}


def open_table(folder: Path) -> Table:
    """The database's `damage_report` says what was saved from damage, and what was put aside."""
    path = folder / DATABASE
    try:
        if not _is_emptied(path):
            with suppress(Damaged):
                table = _open(Database(path), thorough=damage_flag(path).exists())
                with suppress(OSError):
                    damage_flag(path).unlink()
                return table
        _recover(path)
        return _open(Database(path))
    except (OSError, sqlite3.Error, Damaged, NotSaved) as error:
        raise cannot_open(path, error) from error


def open_in_memory(folder: Path, fault: Message) -> Table:
    """The stored table, which refuses every change because of the disk's `fault`."""
    path = folder / DATABASE
    try:
        table = None
        if not _is_emptied(path):
            with suppress(Damaged):
                copy = Database(path, memory=in_memory.new_address(), empty=not path.exists())
                table = _open(copy)
        if table is None:
            table = Table(Database(path, memory=in_memory.new_address(), empty=True))
            table.database.set_damage_report(MENDED_LATER)
    except (OSError, sqlite3.Error, NotSaved) as error:
        raise cannot_open(path, error) from error
    table.database.refuse_writes(fault)
    return table


def check(path: Path) -> None:
    """Raises Damaged, unless a service could start on this file and list its history."""
    with _opening(Database(path)) as database:
        _check(database, thorough=True)
    database.close()


def _is_emptied(path: Path) -> bool:
    """A new table has no file, and a table that has been used never has an empty one."""
    return path.exists() and not path.stat().st_size


@contextmanager
def _opening(database: Database) -> Iterator[Database]:
    """The database is closed on a failure, and otherwise left open."""
    try:
        yield database
    except BaseException as error:
        database.close()
        if is_damage(error):
            raise Damaged(str(error)) from error
        raise


def _open(database: Database, *, thorough: bool = False) -> Table:
    with _opening(database):
        fault = _check(database, thorough=thorough)
        news = _mend_table_state(database)
        table_state = TableState.model_validate(database.setting("table") or {})
        if unread := aside.set_aside_settings(database, SETTINGS):
            news.append(
                msg("This Tableside cannot read these settings: {names}.", names=listed(unread))
            )
        if notices := aside.set_aside_notices(database, table_state.game_id):
            news.append(
                plural(
                    notices,
                    "This Tableside cannot read {n} waiting scan: scan again what is missing.",
                    "This Tableside cannot read {n} waiting scans: scan again what is missing.",
                )
            )
        if fault:
            news.append(_put_aside(database, table_state, fault))
        if news:
            database.set_damage_report(joined([database.damage_report(), *news]))
        return Table(database)


def _check(database: Database, *, thorough: bool) -> Unreadable | None:
    """Writes nothing. Raises Damaged, or gives why the game on the table does not open.

    A start reads only what it needs. Checking the whole file would take too long on a Pi.
    """
    journal = Journal(database)
    aside.check_not_garbled(database)
    Tags(database).all()
    if thorough:
        journal.games()
        if database.run("PRAGMA integrity_check(1)").fetchone() != ("ok",) or database.problem:
            raise Damaged
    try:
        if stored := journal.game(_readable_table_state(database).game_id or ""):
            open_game(journal, stored)
    except Damaged:
        raise
    except Unreadable as fault:
        return fault
    return None


def _readable_table_state(database: Database) -> TableState:
    """The stored table state, with defaults for the fields that cannot be read."""
    stored = database.setting("table")
    fields = stored.items() if isinstance(stored, dict) else ()
    read = TableState.model_validate_json
    return TableState(
        **{name: it for name, it in fields if aside.reads(read, json.dumps({name: it}))}
    )


def _mend_table_state(database: Database) -> list[Message]:
    stored = database.setting("table")
    if stored is None or aside.reads(TableState.model_validate_json, json.dumps(stored)):
        return []
    with database.transaction():
        database.put_setting(f"{aside.ASIDE}table", stored)
        database.put_setting("table", _readable_table_state(database).model_dump())
    return [
        msg("This Tableside cannot read all that was stored of the timer and seats: check them.")
    ]


def _put_aside(database: Database, table_state: TableState, fault: Unreadable) -> Message:
    """The game on the table keeps its timer and seats, as when the players put it aside."""
    journal, revision = Journal(database), table_state.revision + 1
    stored = journal.game(table_state.game_id or "")
    assert stored
    log.warning("The game on the table does not open. %s", fault)
    log.debug("The cause:", exc_info=fault)
    with database.transaction():
        journal.set_timer_and_seats(stored.id, table_state.timer_and_seats)
        for kind in ("late", "refused", "offer"):  # their offers must not apply to the next game
            Notices(database).drop_where("kind", kind)
        database.put_setting("table", starting_at(revision))
    return joined(
        [msg("The game on the table has been put aside, and stays in History."), fault.message]
    )


def _recover(path: Path) -> None:
    """Rescue a damaged file. It is replaced only once the new file has passed its check."""
    kept, draft = copy_aside(path), path.with_name("rescued.db")
    try:
        remove(draft)
        saved = rescue(kept, draft)
        report = joined(
            [msg("The stored data was damaged, and is kept as {path}.", path=str(kept)), saved]
        )
        if _is_emptied(path):
            report = msg(
                "{path} had been emptied, so its games, tags and settings are gone. "
                "If you have a backup, use “{command}”.",
                command=command_line("restore", "FILE"),
                path=str(path),
            )
        with closing(Database(draft)) as database:
            database.set_damage_report(report)
        check(draft)
    except (CannotStart, OSError, sqlite3.Error, Damaged, NotSaved):
        remove(draft)
        remove(kept)  # the original is still in its place
        raise
    if hasattr(os, "sync"):
        os.sync()  # the copy is on the disk before the original goes
    for end in SIDE_FILES:
        Path(f"{path}{end}").unlink(missing_ok=True)
    draft.replace(path)
    damage_flag(path).unlink(missing_ok=True)
