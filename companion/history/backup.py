"""Backup and restore: everything that a table stores, except its key, as one SQLite file."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.errors import CannotStart, Damaged, NotSaved
from companion.history import backup_files
from companion.recovery.open_table import check
from companion.recovery.rescue import games_and_tags, starting_at
from companion.storage import in_memory
from companion.storage.database import (
    MIGRATIONS,
    SIDE_FILES,
    Database,
    damage_flag,
    fault_behind,
    is_damage,
)
from companion.storage.folder import (
    DATABASE,
    GAME_FILES,
    copy_aside,
    free_name,
    locked,
    remove,
    sync_folder,
    write_whole,
)
from engine.message import (
    NOTHING,
    msg,
)

TABLES = {"games", "entries", "tags", "settings"}


def back_up(folder: Path, target: Path) -> str:
    """This is safe while the service runs. Gives what the backup holds, in words."""
    source = folder / DATABASE
    try:
        if not source.exists():
            raise NotSaved(f"No table keeps its data in {folder}: check --table and --data-dir.")
        if target.exists() and target.samefile(source):
            raise NotSaved(f"{target} is the table's own file. Choose another name.")
        if target.exists() and (target.is_dir() or target.stat().st_size) and not _is_ours(target):
            raise NotSaved(f"{target} is there already, and is no backup. Choose another name.")
        with _draft(target.parent) as draft:
            held = _with_presets(_copy(source, draft), backup_files.pack(folder, draft))
            _put_in_place(draft, target)
    except Damaged as error:
        with suppress(OSError):
            damage_flag(source).touch()
        raise NotSaved(
            msg(
                "{path} is damaged, so no backup was written. "
                "Restart Tableside, which saves all that can be read, and try again.",
                path=str(source),
            )
        ) from error
    except (OSError, sqlite3.Error) as error:
        raise NotSaved(
            msg("Cannot write a backup to {path}: {cause}.", path=str(target), cause=_cause(error))
        ) from error
    return held


def restore(folder: Path, source: Path) -> tuple[str, Path | None]:
    """Gives what the backup held, and where the data that it replaced is kept."""
    path = folder / DATABASE
    try:
        with source.open("rb"):  # raises a clear error for a missing or forbidden file
            pass
        if not _is_ours(source):
            raise CannotStart(f"{source} is not a Tableside backup, or is damaged.")
        with locked(folder, "Stop it, then restore again."), _draft(folder) as draft:
            _give_to_folder_owner(folder / "lock")
            held = _copy(source, draft)
            presets = backup_files.take_out(draft)
            _prepare(draft, _revision(path))
            _restore_presets(folder / GAME_FILES, presets)
            kept = _keep(path) if path.exists() else None
            for left in (*(Path(f"{path}{end}") for end in SIDE_FILES), damage_flag(path)):
                left.unlink(missing_ok=True)
            _give_to_folder_owner(draft)
            _put_in_place(draft, path)
    except Damaged as error:
        raise CannotStart(f"{source} is damaged, so nothing was restored.") from error
    except (OSError, sqlite3.Error) as error:
        raise CannotStart(f"Cannot restore {source}: {_cause(error)}.") from error
    return _with_presets(held, len(presets)), kept


def _with_presets(held: str, presets: int) -> str:
    return f"{held}, with {presets} preset{'s' * (presets != 1)}" if presets else held


def _restore_presets(folder: Path, presets: dict[str, bytes]) -> None:
    """Write the backup's presets. Any other preset in the folder stays."""
    for name, data in presets.items():
        folder.mkdir(exist_ok=True)
        _give_to_folder_owner(folder)
        backup_files.keep_if_different(folder / name, data)
        write_whole(folder / name, data)
        _give_to_folder_owner(folder / name)


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def _reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _is_ours(path: Path) -> bool:
    with suppress(sqlite3.Error), _reading(path) as file:
        return {name for (name,) in file.execute("SELECT name FROM sqlite_master")} >= TABLES
    return False


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    """A temporary file that only its owner can read."""
    handle, name = tempfile.mkstemp(prefix=".tableside-", suffix=".db", dir=folder)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        remove(Path(name))


def _copy(source: Path, draft: Path) -> str:
    """Copy a consistent snapshot into a single file, and check it. Gives what it holds."""
    try:
        with closing(sqlite3.connect(draft)) as copy:
            _copy_pages(source, copy)
            if copy.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
                raise CannotStart(f"{source} was written by a newer Tableside. Upgrade this one.")
            games, tags = copy.execute(
                "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM tags)"
            ).fetchone()
        check(draft)
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")
    except (sqlite3.Error, UnicodeError) as error:
        if is_damage(error):
            raise Damaged from error
        raise
    return games_and_tags(games, tags)


def _copy_pages(source: Path, copy: sqlite3.Connection) -> None:
    with _reading(source) as original:
        try:
            original.execute("PRAGMA user_version")
        except sqlite3.OperationalError as error:
            if not fault_behind(error, source.parent):
                raise
        else:
            original.backup(copy)
            return
    in_memory.load(source, copy)  # no side file can be made, so nobody is writing either


def _prepare(draft: Path, revision: int) -> None:
    """Raise the revision, because screens that are still open ignore a lower one."""
    revision = max(revision, _revision(draft)) + 1
    with closing(Database(draft)) as database:
        database.set_damage_report(NOTHING)
        with database.transaction():
            table_state = database.setting("table") or {}
            database.put_setting("table", table_state | starting_at(revision))


def _revision(path: Path) -> int:
    with suppress(sqlite3.Error, TypeError, ValueError), _reading(path) as file:
        sql = "SELECT json_extract(value, '$.revision') FROM settings WHERE name = 'table'"
        return int(file.execute(sql).fetchone()[0])
    return 0


def _keep(path: Path) -> Path:
    """Keep the database being replaced: as a backup if it is sound, or else byte for byte."""
    kept = free_name(path, "before-restore")
    with _draft(path.parent) as draft:
        try:
            _copy(path, draft)
        except (Damaged, CannotStart, sqlite3.Error):
            return copy_aside(path)
        _put_in_place(draft, kept)
    return kept


def _give_to_folder_owner(path: Path) -> None:
    """After `sudo`, the service's own user must be able to write the file."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = path.parent.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _put_in_place(draft: Path, target: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(target)
    sync_folder(target.parent)
