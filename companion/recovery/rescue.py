"""Builds a working database from what a damaged one still holds."""

import re
from contextlib import closing, suppress
from pathlib import Path

from companion.errors import CannotStart, Unreadable
from companion.recovery.aside import garbled_notices, garbled_settings
from companion.recovery.salvage import salvage
from companion.storage.database import Database
from companion.table.journal import Journal, json_object
from companion.table.open_game import RECENT, open_game
from engine.message import (
    NOTHING,
    Message,
    joined,
    listed,
    msg,
    plural,
)
from engine.story import Summary


def rescue(source: Path, target: Path) -> Message:
    """Gives what was saved and what was not, in words. Only damaged bytes count as lost."""
    partial = salvage(source, target)
    with closing(Database(target)) as database, database.transaction():
        revision = _revision(database)
        if _drop_bad_rows(database):
            partial.add("settings")
        if database.run("DELETE FROM tags WHERE instr(uid || meaning, ?)", "\ufffd").rowcount:
            partial.add("tags")
        stored = database.setting("table")
        table_state = stored if isinstance(stored, dict) else {}
        heads = dict(database.run("SELECT id, head FROM games"))
        (begun,) = database.run("SELECT count(*) FROM entries WHERE n = 0").fetchone()
        saved = {id: head for id in heads if (head := _mend_game(database, id)) is not None}
        database.run("DELETE FROM entries WHERE game_id NOT IN (SELECT id FROM games)")
        if (game_id := str(table_state.get("game_id"))) not in saved:
            table_state, table = {}, msg("No game is on the table.")
        elif saved[game_id] != heads[game_id]:
            table = msg(
                "The game on the table has gone back to move {move}: check it.", move=saved[game_id]
            )
        elif _opens(Journal(database), game_id):
            table = msg("The game on the table goes on.")
        else:
            table = NOTHING  # `open_table` puts the game aside, and says why
        database.put_setting("table", table_state | starting_at(revision))

        sql = "SELECT count(*) FROM entries WHERE game_id = ? AND n <= ?"
        short = sum(
            head != heads[id] or database.run(sql, id, head).fetchone()[0] <= head
            for id, head in saved.items()
        )
        (tags,) = database.run("SELECT count(*) FROM tags").fetchone()
    games = max(begun, len(heads)) - len(saved)
    if not (saved or tags) and {"games", "tags"} <= partial:
        return msg("No game or tag could be read from it.")
    losses = (
        (plural(games, "{n} game", "{n} games"), games),
        (plural(short, "some moves of {n} game", "some moves of {n} games"), short),
        (msg("any other games"), "games" in partial and not games),
        (msg("any other tags"), "tags" in partial),
        (msg("some settings"), "settings" in partial),
        (msg("any scans that waited for an answer"), "notices" in partial),
    )
    lost = joined((what for what, happened in losses if happened), ", ")
    held = msg("Saved: {what}.", what=games_and_tags(len(saved), tags))
    return joined([held, msg("Lost: {what}.", what=lost) if lost else None, table])


def games_and_tags(games: int, tags: int) -> Message:
    return listed([plural(games, "{n} game", "{n} games"), plural(tags, "{n} tag", "{n} tags")])


def starting_at(revision: int) -> dict[str, int]:
    """The fields of `TableState` that make a command from any earlier revision stale."""
    return dict.fromkeys(("revision", "began_at", "played_at", "moved_at"), revision)


def _drop_bad_rows(database: Database) -> bool:
    """Delete garbled notices and settings. Returns whether a setting was lost."""
    for id in garbled_notices(database):
        database.run("DELETE FROM notices WHERE id = ?", id)
    for name in (names := garbled_settings(database)):
        database.run("DELETE FROM settings WHERE name = ?", name)
    return bool(names)


def _revision(database: Database) -> int:
    """The next revision. The last one may be readable even if its setting is garbled."""
    row = database.run("SELECT value FROM settings WHERE name = 'table'").fetchone()
    found = re.search(r'"revision": ?(\d{1,15})', str(row))
    return int(found[1]) + 1 if found else 0


def _mend_game(database: Database, id: str) -> int | None:
    """Move the game's head to its last intact move, and return that, or None if it has none.

    No move is deleted, and a game without an intact one stays, to be listed as unreadable.
    """
    journal = Journal(database)
    _mend_row(database, id)
    sql = "SELECT n FROM entries WHERE game_id = ?1 AND n <= (SELECT head FROM games WHERE id = ?1)"
    moves = sorted((n for (n,) in database.run(sql, id) if isinstance(n, int)), reverse=True)
    head = next((n for n in moves if journal.is_intact(id, n - RECENT + 1, n)), None)
    if head is None:
        return None
    database.run("UPDATE games SET head = ? WHERE id = ?", head, id)
    with suppress(Unreadable, CannotStart):  # then its summary stays as it is
        if stored := journal.game(id):
            game = open_game(journal, stored)
            journal.move_head(id, head, game.head.played_ms, game.summary)
    return head


def _mend_row(database: Database, id: str) -> None:
    """Blank the columns that are garbled."""
    sql = "SELECT summary, names, kept, head, played_ms FROM games WHERE id = ?"
    summary, names, kept, head, played_ms = database.run(sql, id).fetchone()
    (last,) = database.run("SELECT max(n) FROM entries WHERE game_id = ?", id).fetchone()
    database.run(
        "UPDATE games SET summary = ?, names = ?, kept = ?, head = ?, played_ms = ? WHERE id = ?",
        summary if json_object(summary) else Summary(players=0, turns=0).model_dump_json(),
        names if json_object(names) else "{}",
        kept if json_object(kept) else "{}",
        head if isinstance(head, int) else last if isinstance(last, int) else 0,
        played_ms if isinstance(played_ms, int) else 0,
        id,
    )


def _opens(journal: Journal, id: str) -> bool:
    with suppress(Unreadable, CannotStart):
        return bool((stored := journal.game(id)) and open_game(journal, stored))
    return False
