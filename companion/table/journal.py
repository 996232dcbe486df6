"""Every game, as a line of entries. Undo and redo move a game's head along it."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, TypeAdapter

from companion.errors import Damaged, Unreadable, reading_back
from companion.storage.database import Database
from companion.table.seats import Seating
from companion.table.timer import Reading
from engine.game import Event
from engine.message import AS_DATA, NOTHING, Message, msg
from engine.model import Frozen
from engine.story import Role, Summary

SECRET = Event(text=msg("A secret move."))
WHOLE_EVERY = 16  # the states between two whole ones are compressed against the first
_NEEDS_DICTIONARY = 0x20  # in the second byte of zlib's header
# Entries are compressed against what most of them hold. Stored games need it: never change it.
_RECORD_DICTIONARY = (
    b'"plural":"{n} ","args":{"n":1},"context":"amount":1,"force":false,"player":"land":"'
    b'"kind":"reminder","audience":null,{"parts":[{"parts":[{"id":"}],"by":"; "}}},'
    b'{"n":1,"command":{"type":"advance"},"by":"Tablet","seat":null,"held":[],'
    b'"at":"2027-01-01T00:00:00+00:00","stamp":{"id":"Turn {turn}","args":{"turn":1}},'
    b'"label":{"id":" Phase"},"timer":{"running":true,"elapsed_ms":0,"limit_ms":null},'
    b'"played_ms":0,"events":[{"text":{"id":"","args":{"":""}},"kind":"info","audience":null,'
    b'"seats":[],"land":null,"brief":{"by":" "},"heading":false}],"secret_of":null,"reveals":false}'
)
_DAMAGED = msg("That part of the stored game is damaged, and cannot be read.")
_BLANK: dict[str, Any] = {"players": 0, "turns": 0, "result": None, "score": None, "parts": []}
IMPORTED = "imported/"  # with a game's id, the setting that marks it as from another table
ROLES = "roles/"  # with a game's id, the setting that holds its corrected roles
_ROLES = TypeAdapter(dict[str, Role])
_GAMES = (
    "SELECT id, game, started_at, head, summary, played_ms, names, kept, read_only, "
    f"'{IMPORTED}' || id IN (SELECT name FROM settings), "
    f"(SELECT value FROM settings WHERE name = '{ROLES}' || id) FROM games"
)


class Entry(Frozen):
    """One command and what came of it. Entry 0 holds the options that began the game."""

    n: int
    command: dict[str, Any]
    by: str  # a device's name, one of the ids in `device_names`, or a seat's name
    seat: str | None = None
    held: tuple[str, ...] = ()  # every seat of the device that gave it
    at: str  # the wall clock, for the history alone: `n` gives the order
    stamp: Message = NOTHING  # where the table was when the command came
    label: Message = NOTHING
    timer: Reading = Reading()
    played_ms: int = 0  # the time on all timers that had ended after this move
    events: tuple[Event, ...]
    secret_of: str | None = None
    reveals: bool = False

    @property
    def owner(self) -> str | None:
        return self.secret_of or self.seat

    def events_for(self, seat: str | None) -> tuple[Event, ...]:
        """What that seat may read; None is the public."""
        events = tuple(event for event in self.events if event.audience in (None, seat))
        return events or ((SECRET,) if self.events or self.secret_of else ())

    def headline(self, seat: str | None = None) -> Message:
        return next((event.text for event in self.events_for(seat)), msg("A move."))


class TimerAndSeats(Frozen):
    """Stored with a game when it leaves the table, so that it resumes as it was left."""

    timer: Reading = Reading()
    seating: Seating = Seating()


@dataclass(frozen=True)
class StoredGame:
    id: str
    game: str
    started_at: str
    head: int
    summary: dict[str, Any]
    played_ms: int
    names: dict[str, str]  # by seat, as corrected in the history
    timer_and_seats: TimerAndSeats
    read_only: bool  # it cannot be resumed
    imported: bool  # it began at another table
    fault: Message = NOTHING  # why its summary and seats do not read; they are then blank
    roles: dict[str, Role] = field(default_factory=dict)  # by seat, as corrected in the history


class Journal:
    """Its writes belong inside a transaction of the database."""

    def __init__(self, database: Database) -> None:
        self._run = database.run
        self._rows = database.rows
        self._note_damage = database.note_damage

    def add_game(self, id: str, game: str, started_at: str, *, read_only: bool = False) -> None:
        self._run(
            "INSERT INTO games (id, game, started_at, read_only, head, summary) "
            "VALUES (?, ?, ?, ?, 0, '{}')",
            id,
            game,
            started_at,
            read_only,
        )

    def set_timer_and_seats(self, game_id: str, left: TimerAndSeats) -> None:
        self._run("UPDATE games SET kept = ? WHERE id = ?", left.model_dump_json(), game_id)

    def set_names(self, game_id: str, names: dict[str, str]) -> None:
        self._run("UPDATE games SET names = ? WHERE id = ?", json.dumps(names), game_id)

    def set_roles(self, game_id: str, roles: dict[str, Role]) -> None:
        text = _ROLES.dump_json(roles).decode()
        self._run("INSERT OR REPLACE INTO settings VALUES (?, ?)", ROLES + game_id, text)

    def delete_game(self, game_id: str) -> None:
        self._run("DELETE FROM games WHERE id = ?", game_id)
        self._run("DELETE FROM settings WHERE name IN (?, ?)", IMPORTED + game_id, ROLES + game_id)

    def append(self, game_id: str, entry: Entry, state: BaseModel) -> None:
        """This deletes the entries that were undone."""
        self._run("DELETE FROM entries WHERE game_id = ? AND n >= ?", game_id, entry.n)
        whole = b""
        if entry.n % WHOLE_EVERY:
            with suppress(Damaged):  # then this one is stored whole, and play goes on
                whole = self._whole_before(game_id, entry.n)
        packed = _pack(entry, _RECORD_DICTIONARY), _pack(state, whole)
        self._run("INSERT INTO entries VALUES (?, ?, ?, ?)", game_id, entry.n, *packed)

    def move_head(self, game_id: str, head: int, played_ms: int, summary: Summary) -> None:
        self._run(
            "UPDATE games SET head = ?, played_ms = ?, summary = ? WHERE id = ?",
            head,
            played_ms,
            summary.model_dump_json(),
            game_id,
        )

    def game(self, id: str) -> StoredGame | None:
        row = self._run(f"{_GAMES} WHERE id = ?", id).fetchone()
        return _stored_game(row) if row else None

    def has_games(self) -> bool:
        return self._run("SELECT 1 FROM games LIMIT 1").fetchone() is not None

    def games(self) -> list[StoredGame]:
        """Newest first. A damaged one is left out, until the next start mends it."""
        games = []
        with suppress(Damaged):
            for row in self._rows(f"{_GAMES} ORDER BY number DESC"):
                try:
                    games.append(_stored_game(row))
                except Damaged:
                    self._note_damage()
        return _by_start(games)

    def each_entry(self, game_id: str, first: int, last: int) -> Iterator[Entry]:
        sql = "SELECT record FROM entries WHERE game_id = ? AND n BETWEEN ? AND ? ORDER BY n"
        for (record,) in self._rows(sql, game_id, first, last):
            with reading_back():
                entry = Entry.model_validate_json(_unpack(record, _RECORD_DICTIONARY))
            yield entry

    def entries(self, game_id: str, first: int, last: int) -> list[Entry]:
        return list(self.each_entry(game_id, first, last))

    def entry(self, game_id: str, n: int) -> Entry | None:
        return next(iter(self.entries(game_id, n, n)), None)

    @reading_back()
    def state(self, game_id: str, n: int) -> dict[str, Any]:
        stored: dict[str, Any] = json.loads(self._state_text(game_id, n))
        return stored

    def is_intact(self, game_id: str, first: int, head: int) -> bool:
        """Are these entries, and the state at the head, as they were written? No game is asked."""
        sql = "SELECT record FROM entries WHERE game_id = ? AND n BETWEEN ? AND ?"
        try:
            for (record,) in self._rows(sql, game_id, first, head):
                _unpack(record, _RECORD_DICTIONARY)
            self._state_text(game_id, head)
        except Damaged:
            return False
        return True

    def _state_text(self, game_id: str, n: int) -> bytes:
        packed = self._packed_state(game_id, n)
        whole = self._whole_before(game_id, n) if packed[1] & _NEEDS_DICTIONARY else b""
        return _unpack(packed, whole)

    def _whole_before(self, game_id: str, n: int) -> bytes:
        """The state that entry `n` is compressed against. Entries are deleted from the end only."""
        return _unpack_whole(self._packed_state(game_id, n - n % WHOLE_EVERY))

    def _packed_state(self, game_id: str, n: int) -> bytes:
        sql = "SELECT state FROM entries WHERE game_id = ? AND n = ?"
        (packed,) = self._run(sql, game_id, n).fetchone() or (None,)
        if not isinstance(packed, bytes) or len(packed) < 2:
            raise Damaged(_DAMAGED)
        return packed


def _by_start(games: list[StoredGame]) -> list[StoredGame]:
    """The clock may jump back, so a game of this table counts as no older than the one before."""
    starts, latest = {}, ""
    for game in reversed(games):
        if not game.imported:
            latest = max(latest, game.started_at)
        starts[game.id] = game.started_at if game.imported else latest
    return sorted(games, key=lambda game: starts[game.id], reverse=True)


def json_object(text: str) -> dict[str, Any] | None:
    """The JSON object in `text`. None means damage, as Tableside writes only objects there."""
    with suppress(ValueError, TypeError):
        if isinstance(found := json.loads(text), dict):
            return found
    return None


def read_roles(text: str) -> dict[str, Role]:
    return _ROLES.validate_json(text)


def _stored_game(row: tuple[Any, ...]) -> StoredGame:
    id, game, started_at, head, summary, played_ms, names, kept, read_only, imported, roles = row
    summary, names, kept = map(json_object, (summary, names, kept))
    numbers = isinstance(head, int) and isinstance(played_ms, int)
    if not summary or names is None or kept is None or not numbers:
        raise Damaged(_DAMAGED)
    stored = StoredGame(
        id,
        game,
        str(started_at),
        head,
        summary=_BLANK,
        played_ms=played_ms,
        names={seat: str(name) for seat, name in names.items()},
        timer_and_seats=TimerAndSeats(),
        read_only=bool(read_only),
        imported=bool(imported),
    )
    try:
        with reading_back():
            summary = Summary.model_validate(summary).model_dump(mode="json")
            return replace(
                stored,
                summary=summary,
                timer_and_seats=TimerAndSeats.model_validate(kept),
                roles=read_roles(roles) if roles else {},
            )
    except Unreadable as error:
        return replace(stored, fault=error.message)


def pack(text: bytes, dictionary: bytes = b"", level: int = 9) -> bytes:
    packer = zlib.compressobj(level, memLevel=5, zdict=dictionary)  # a small table clears quickly
    return packer.compress(text) + packer.flush()


def _pack(model: BaseModel, dictionary: bytes = b"") -> bytes:
    return pack(model.model_dump_json(context=AS_DATA).encode(), dictionary)


def _unpack(packed: bytes, dictionary: bytes = b"") -> bytes:
    """zlib's checksum is what tells damage from data that this code cannot read."""
    unpacker = zlib.decompressobj(zdict=dictionary)
    with suppress(zlib.error, TypeError):
        text = unpacker.decompress(packed)
        if unpacker.eof:
            return text
    raise Damaged(_DAMAGED)


_unpack_whole = lru_cache(maxsize=4)(_unpack)
