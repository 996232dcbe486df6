"""The one SQLite file of a table."""

import json
import logging
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

from pydantic_core import to_json

from companion.errors import CannotStart, Damaged, NotSaved
from companion.storage import disk, in_memory
from companion.storage.background import give_way
from engine.message import (
    AS_DATA,
    NOTHING,
    Message,
    capital,
    from_data,
    msg,
    to_data,
)

log = logging.getLogger(__name__)

# One script for each `user_version`. A released script is never changed: add the next.
MIGRATIONS = (
    """
    CREATE TABLE games (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        started_at TEXT NOT NULL,
        head INTEGER NOT NULL,
        summary TEXT NOT NULL,
        played_ms INTEGER NOT NULL DEFAULT 0,
        names TEXT NOT NULL DEFAULT '{}',
        kept TEXT NOT NULL DEFAULT '{}',
        read_only INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE entries (
        game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        n INTEGER NOT NULL,
        record BLOB NOT NULL,
        state BLOB NOT NULL,
        PRIMARY KEY (game_id, n)
    );
    CREATE TABLE receipts (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
    CREATE TABLE tags (uid TEXT PRIMARY KEY, meaning TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE notices (id INTEGER PRIMARY KEY AUTOINCREMENT, notice TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
    # Release 0.1.0 would take stored messages for damage. The version makes it leave them alone.
    "/* Messages are stored as data. Text that is already stored stays as it is. */",
)
PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, a plain sync leaves the data in the drive's cache
    "foreign_keys = ON",
    "wal_autocheckpoint = 40",  # a short log is soon written over, which syncs faster than growth
    "cache_size = -256",  # in KiB; a move needs a few pages, and the system caches the rest
)
RECEIPTS_KEPT = 20_000
PROBE_BYTES = 65_536  # more than a move writes
DISK_FAULTS = {
    sqlite3.SQLITE_FULL: disk.FULL,
    sqlite3.SQLITE_READONLY: disk.READ_ONLY,
    sqlite3.SQLITE_IOERR: disk.FAILING,
    sqlite3.SQLITE_CANTOPEN: disk.FAILING,
}
DAMAGED = msg("The stored data is damaged. Restart Tableside: it saves all that can be read.")
# SQLite gives these no code of their own.
DAMAGE_WORDS = ("malformed JSON", "no such table", "already exists", "unsupported file format")
SIDE_FILES = ("-wal", "-shm")


class Database:
    def __init__(
        self, path: Path, *, read_only: bool = False, memory: str = "", empty: bool = False
    ) -> None:
        """`memory` is the URI of a copy of the file in memory. With `empty`, it starts blank."""
        self.path = path
        self._memory = memory
        self._disk_fault = NOTHING
        self._damaged = False
        try:
            if read_only:
                self._connection = _connect(memory or f"{path.resolve().as_uri()}?mode=ro")
            else:
                self._connection = _open_copy(path, memory, empty) if memory else _open(path)
        except (sqlite3.Error, UnicodeError) as error:
            if is_damage(error):
                raise Damaged(str(error)) from error
            raise cannot_open(path, error) from error

    @property
    def in_memory(self) -> bool:
        return bool(self._memory)

    @property
    def disk_fault(self) -> Message:
        """Why nothing can be saved, such as "the disk is full". Empty while all is well."""
        return self._disk_fault

    @property
    def problem(self) -> Message:
        """The disk fault or damage that screens should show. Empty while all is well."""
        if self._disk_fault:
            return capital(
                msg(
                    "{fault}, so no move can be saved. Play goes on once that is over.",
                    fault=self._disk_fault,
                )
            )
        return DAMAGED if self._damaged else NOTHING

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        try:
            return self._connection.execute(sql, values)
        except sqlite3.DatabaseError as error:
            self._fail(error)

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        try:
            self._connection.executemany(sql, rows)
        except sqlite3.DatabaseError as error:
            self._fail(error)

    def rows(self, sql: str, *values: object) -> Iterator[Any]:
        """Damage may show at any row, not only at the first."""
        try:
            for row in self._connection.execute(sql, values):
                yield row
                give_way()
        except sqlite3.DatabaseError as error:
            self._fail(error)

    def _fail(self, error: sqlite3.DatabaseError) -> NoReturn:
        """Raise the error again, as `Damaged` if that is what it means."""
        if not is_damage(error):
            raise error
        self.note_damage()
        raise Damaged(DAMAGED) from error

    @contextmanager
    def snapshot(self) -> Iterator["Database"]:
        """A connection for another thread, which reads the file as it stands at its first query."""
        with closing(Database(self.path, read_only=True, memory=self._memory)) as reader:
            try:
                reader.run("BEGIN")
                yield reader
            finally:
                self._damaged |= reader._damaged

    def note_damage(self) -> None:
        """Tell the screens, and have the next start look at the whole file."""
        self._damaged = True
        with suppress(OSError):
            damage_flag(self.path).touch()

    def damage_report(self) -> Message:
        """What a start saved from a damaged file, or put aside, until somebody has read it."""
        return from_data(self.setting("damage") or "")

    def set_damage_report(self, report: Message) -> None:
        with self.transaction():
            self.put_setting("damage", to_data(report))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is on the disk at the end, or none of it."""
        self._probe()  # else a small move could overtake a larger one that did not fit
        with self._transaction():
            yield

    def check_disk(self) -> None:
        """Find a disk's fault before a move meets it, and find its end. Raises `NotSaved`."""
        if self._disk_fault:
            self._probe()
        elif not disk.looks_writable(self.path.parent):
            self._note_fault(disk.try_writing(self.path.parent))

    def refuse_writes(self, fault: Message) -> None:
        """For a copy in memory, until `take_over`."""
        self._disk_fault = fault
        self.run("PRAGMA query_only = ON")

    def take_over(self, file: "Database") -> None:
        """Switch from the copy in memory to `file`, which must hold the same data."""
        self._connection.close()
        self._connection, self._memory, self._disk_fault = file._connection, "", NOTHING
        log.warning("%s is being saved again.", self.path)

    def _note_fault(self, fault: Message) -> None:
        if fault and not self._disk_fault:
            log.warning("Cannot save to %s. %s.", self.path, capital(fault))
        self._disk_fault = fault or self._disk_fault

    def _probe(self) -> None:
        """If the disk has failed, see whether it takes writes again."""
        if not self._disk_fault:
            return
        # The log's space can be used again on a full disk, so SQLite alone would say yes too soon.
        if fault := self._disk_fault if self._memory else disk.try_writing(self.path.parent):
            self._note_fault(fault)
            raise _not_saved(fault)
        with suppress(sqlite3.OperationalError):
            self.run("PRAGMA wal_checkpoint(PASSIVE)")  # lets the log's space be used again
        with self._transaction():
            self.put_setting("probe", " " * PROBE_BYTES)
        with self._transaction():
            self.run("DELETE FROM settings WHERE name = 'probe'")
        self._disk_fault = NOTHING
        log.warning("%s is being saved again.", self.path)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            self.run("BEGIN IMMEDIATE")
            yield
            self.run("COMMIT")
        except sqlite3.OperationalError as error:
            fault = DISK_FAULTS.get(code_of(error), NOTHING)
            if fault == disk.FAILING:
                fault = disk.try_writing(self.path.parent) or fault
            self._note_fault(fault)
            raise _not_saved(fault or str(error)) from error
        finally:
            if self._connection.in_transaction:
                self._connection.rollback()

    def setting(self, name: str) -> Any:
        row = self.run("SELECT value FROM settings WHERE name = ?", name).fetchone()
        return json.loads(row[0]) if row else None

    def put_setting(self, name: str, value: object) -> None:
        """`value` is JSON data or a model. A model's messages are stored as data."""
        text = to_json(value, context=AS_DATA).decode()
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, text)

    def has_receipt(self, id: str | None) -> bool:
        """Has the scan or command with this id been dealt with?"""
        return id is not None and any(self.run("SELECT 1 FROM receipts WHERE id = ?", id))

    def put_receipt(self, id: str | None) -> None:
        if id is None:
            return
        number = self.run("INSERT INTO receipts (id) VALUES (?)", id).lastrowid or 0
        if number % 500 == 0:
            self.run("DELETE FROM receipts WHERE number <= ?", number - RECEIPTS_KEPT)

    def close(self) -> None:
        self._connection.close()


def _not_saved(cause: str) -> NotSaved:
    return NotSaved(msg("Not saved, so nothing has changed: {cause}.", cause=cause))


def fault_behind(error: BaseException | None, folder: Path) -> Message:
    """The disk's fault that led to this error, or empty."""
    while error:
        if code_of(error) == sqlite3.SQLITE_FULL:
            return disk.FULL
        if code_of(error) in DISK_FAULTS:  # SQLite gives these for a missing right too
            return disk.try_writing(folder)
        if fault := disk.fault_of(error):
            return fault
        error = error.__cause__
    return NOTHING


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for any other error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    if code_of(error) == sqlite3.SQLITE_ERROR:
        return any(words in str(error) for words in DAMAGE_WORDS)
    garbled = isinstance(error, UnicodeDecodeError)  # SQLite's complaint quotes the bad byte
    return garbled or code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def lenient(text: bytes) -> str:
    """A bad byte spoils its own value, and not the whole query."""
    return text.decode(errors="replace")


def schema(connection: sqlite3.Connection) -> dict[str, str]:
    sql = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return dict(connection.execute(sql))


def damage_flag(path: Path) -> Path:
    """This file tells the next start that damage was met during play."""
    return path.with_suffix(".damaged")


def cannot_open(path: Path, error: Exception) -> CannotStart:
    hint = " Is the disk full, or read-only for this user?" if code_of(error) in DISK_FAULTS else ""
    return CannotStart(f"Cannot open {path}: {str(error).rstrip('.')}.{hint}")


def _open(path: Path) -> sqlite3.Connection:
    if path.exists() and not os.access(path, os.W_OK):  # SQLite would stay read-only for good
        raise CannotStart(f"Cannot write to {path}: it or its disk is read-only for this user.")
    new = not path.exists()
    connection = sqlite3.connect(path, isolation_level=None, timeout=1)
    connection.text_factory = lenient
    try:
        keep_private(path)
        _prepare(connection, path)
    except BaseException:
        connection.close()
        with suppress(OSError):
            if new and not path.stat().st_size:  # the next start would take it for an emptied one
                path.unlink()
        raise
    return connection


def _open_copy(path: Path, memory: str, empty: bool) -> sqlite3.Connection:
    connection = _connect(memory)
    try:
        if not empty:
            in_memory.load(path, connection)
        _prepare(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise CannotStart(
            f"{path} was written by a newer Tableside, and is left untouched. "
            "Upgrade Tableside, or choose another --data-dir."
        )
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
    _check_schema(connection)


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, uri=True, isolation_level=None)
    connection.text_factory = lenient
    return connection


def _check_schema(connection: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(":memory:")) as fresh:
        fresh.executescript(";".join(MIGRATIONS))
        if not schema(fresh).items() <= schema(connection).items():
            raise Damaged("its schema is damaged")


def keep_private(path: Path) -> None:
    """SQLite gives new side files the rights of the database."""
    for file in (Path(f"{path}{end}") for end in ("", *SIDE_FILES)):
        with suppress(OSError):  # it is not there, or the disk has no rights
            if (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)
