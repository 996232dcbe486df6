"""The data folder: one service at a time, and nothing in it is ever thrown away."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from companion.errors import CannotStart
from companion.storage.database import SIDE_FILES, cannot_open, code_of, damage_flag, keep_private

DATABASE = "tableside.db"
GAME_FILES = "games"  # the folder of the presets
GAME_FILE_END = re.compile(r"\.toml(\.txt)?\Z", re.IGNORECASE)  # Notepad adds a hidden ".txt"


@contextmanager
def locked(folder: Path, advice: str = "Stop it, or choose another --data-dir.") -> Iterator[None]:
    """SQLite's own lock, on an empty file: it works on every system, and ends with the process."""
    path = folder / "lock"
    try:
        lock = sqlite3.connect(path, isolation_level=None, timeout=0.5)
    except sqlite3.Error as error:
        raise cannot_open(path, error) from error
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if code_of(error) != sqlite3.SQLITE_BUSY:
                raise cannot_open(path, error) from error
            raise CannotStart(f"Another Tableside is using {folder}. {advice}") from None
        yield


def copy_aside(path: Path) -> Path:
    """Copy a damaged database to a name that is free."""
    aside = free_name(path, "damaged")
    try:
        copy_with_log(path, aside)
    except OSError as error:
        remove(aside)
        raise CannotStart(
            f"{path} is damaged, and cannot be kept aside: {error.strerror}."
        ) from error
    keep_private(aside)
    return aside


def free_name(beside: Path, word: str) -> Path:
    names = (beside.with_name(f"{word}-{n}.db") for n in count(1))
    return next(name for name in names if not name.exists())


def copy_with_log(source: Path, target: Path) -> None:
    """Byte for byte, with the moves that are still in SQLite's log."""
    for end in ("", "-wal"):
        if Path(f"{source}{end}").exists():
            shutil.copy(f"{source}{end}", f"{target}{end}")


def sync_folder(folder: Path) -> None:
    """After a rename, or a power cut could bring the old file back."""
    with suppress(OSError):  # Windows cannot
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def is_game_file(name: str) -> bool:
    """Hidden files are those of editors and of macOS."""
    plain = Path(name).name == name and "\0" not in name
    return plain and bool(GAME_FILE_END.search(name)) and not name.startswith(".")


def game_files(folder: Path) -> list[Path]:
    """The presets in a data folder, by name."""
    try:
        paths = sorted((folder / GAME_FILES).iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [it for it in paths if is_game_file(it.name) and it.is_file()]


def write_whole(path: Path, data: bytes) -> None:
    """A power cut leaves the old file or the new one. The file keeps its permissions."""
    handle, name = tempfile.mkstemp(prefix=".tableside-", dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        with suppress(OSError):  # it is new, or the disk knows no permissions
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def remove(path: Path) -> None:
    for end in (*SIDE_FILES, ""):
        Path(f"{path}{end}").unlink(missing_ok=True)
    damage_flag(path).unlink(missing_ok=True)
