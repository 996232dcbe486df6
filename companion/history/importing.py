"""Imports a game file, whole or not at all. It replaces a differing copy only on request."""

import asyncio
import marshal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Literal

from companion.errors import NotSaved
from companion.history import copies, game_file, import_store
from companion.history.game_file import BadFile
from companion.history.source import Source, read
from companion.history.unpacking import Unpacker
from companion.plugins.registry import GAMES
from companion.storage.background import FILES
from companion.table import roles
from companion.table.journal import StoredGame, TimerAndSeats
from companion.table.seats import Seating
from companion.table.table import Table
from companion.table.timer import Reading
from engine import Refused
from engine.message import (
    Message,
    joined,
    msg,
)
from engine.model import Frozen

BATCH_BYTES = 128 * 1024  # written in one transaction, during which scans wait
BETWEEN_BATCHES_S = 0.01
Outcome = Literal["added", "updated", "kept"]


class GameImported(Frozen):
    id: str
    outcome: Outcome
    read_only: bool
    differs: bool = False  # the file differs from the kept copy, which `replace` would overwrite
    message: Message


@dataclass
class ImportProgress:
    """Counted in moves. The total is 0 until the file's checksum has been checked."""

    done: int = 0
    total: int = 0


@contextmanager
def temporary_file(folder: Path) -> Iterator[IO[bytes]]:
    """A temporary file in the data folder, because a Pi may keep /tmp in memory."""
    try:
        with TemporaryFile(dir=folder) as file:
            yield file
    except OSError as error:
        raise NotSaved(
            msg("Nothing has changed: there is no room ({cause}).", cause=str(error.strerror))
        ) from error


async def import_game(
    table: Table, file: IO[bytes], *, force: bool = False, progress: ImportProgress | None = None
) -> GameImported:
    """Run only one import at a time. With `force`, the file replaces a copy that differs."""
    with temporary_file(table.database.path.parent) as rows:

        def check(source: Source) -> tuple[StoredGame, StoredGame | None, copies.Relation]:
            new, fingerprints = _unpack(file, rows, progress or ImportProgress())
            if (old := source.journal.game(new.id)) is None:
                return new, None, "different"
            if old.game != new.game:
                raise BadFile(msg("Another game in the history has the same id."))
            live = (
                replace(old, timer_and_seats=source.saved_timer_and_seats)
                if source.holds(old.id)
                else old
            )
            return new, old, copies.relation(source.journal, live, new, fingerprints)

        new, old, how = await read(table, check, FILES)
        if table.journal.game(new.id) != old:
            raise Refused(
                "stale", msg("That game has just changed in the history. Import it again.")
            )
        if old is None:
            await _add(table, new, rows)
            return _result(new, "added", msg("The game is in the history."))
        if how == "same":
            return _result(
                old, "kept", msg("The history has this game already, so nothing has changed.")
            )
        # An imported unfinished game is read-only, so it never replaces a copy that can be resumed.
        continues = how == "later" and (old.read_only or not new.read_only)
        if not (continues or force):
            message = joined([copies.difference(how, old, new), msg("Nothing has changed.")])
            return GameImported(
                id=old.id, outcome="kept", read_only=old.read_only, differs=True, message=message
            )
        if table.holds(new.id):
            raise Refused(
                "on_the_table",
                msg("Another copy of this game is on the table. Put it aside first."),
            )
        names = old.names | new.names if force else new.names | old.names
        kept = (new.roles or old.roles) if force else (old.roles or new.roles)
        import_store.replace(table.database, replace(new, names=names, roles=kept), _batches(rows))
    if how == "later":
        message = msg("The history had an earlier copy of this game, and now has this one.")
    else:
        message = msg("The history had another copy of this game, and now has this one.")
    return _result(new, "updated", message)


def _result(game: StoredGame, outcome: Outcome, message: Message) -> GameImported:
    if game.read_only:
        message = joined([message, msg("It is unfinished, so it can be read but not resumed.")])
    return GameImported(id=game.id, outcome=outcome, read_only=game.read_only, message=message)


async def _add(table: Table, game: StoredGame, rows: IO[bytes]) -> None:
    import_store.begin(table.database, game.id)
    for batch in _batches(rows):
        await asyncio.sleep(BETWEEN_BATCHES_S)
        import_store.add_entries(table.database, game.id, batch)
    import_store.finish(table.database, game)


def _unpack(
    file: IO[bytes], rows: IO[bytes], progress: ImportProgress
) -> tuple[StoredGame, list[bytes]]:
    """Write the journal's rows to `rows`. Gives the game, and each move's fingerprint."""
    head, progress.total = game_file.read_head(file)
    if head.game not in GAMES:
        raise BadFile(
            msg("This Tableside has no game called “{game}”. A newer one may.", game=head.game)
        )
    plugin, fingerprints = GAMES[head.game], []
    unpacker = Unpacker(plugin, progress.total - 1)
    for move in game_file.read_moves(file):
        marshal.dump(unpacker.row(move), rows)
        fingerprints.append(copies.fingerprint(move))
        progress.done += 1
    summary = plugin.rules.summary(unpacker.state)
    seating = Seating(names=head.seated, thinking_ms=head.thinking_ms)
    timer = Reading(elapsed_ms=head.elapsed_ms, spent_ms=head.spent_ms)
    game = StoredGame(
        head.id,
        head.game,
        head.started_at,
        head=move.n,
        summary=summary.model_dump(mode="json"),
        played_ms=move.played_ms,
        names=head.names,
        timer_and_seats=TimerAndSeats(timer=timer, seating=seating),
        read_only=summary.result is None,
        imported=True,
    )
    try:
        game = replace(game, roles=roles.corrected(game, plugin.rules.cast(), head.roles))
    except roles.BadRole as error:
        raise BadFile(msg("The file is damaged: {cause}", cause=error.message)) from None
    return game, fingerprints


def _batches(rows: IO[bytes]) -> Iterator[import_store.Rows]:
    end = rows.tell()
    rows.seek(0)
    while (start := rows.tell()) < end:
        batch = []
        while rows.tell() < min(end, start + BATCH_BYTES):
            batch.append(marshal.load(rows))
        yield batch
