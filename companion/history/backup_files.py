"""The hand-editable files of a table, which a backup carries in a table of their own."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from companion import limits
from companion.storage.folder import game_files, is_game_file


def pack(folder: Path, draft: Path) -> int:
    """Add the folder's presets to the draft, except oversized ones. Gives their number."""
    paths = [it for it in game_files(folder) if it.stat().st_size <= limits.PRESET_BYTES]
    if not paths:
        return 0
    with closing(sqlite3.connect(draft)) as backup, backup:
        backup.execute("DROP TABLE IF EXISTS files")
        backup.execute("CREATE TABLE files (name TEXT PRIMARY KEY, data BLOB NOT NULL)")
        rows = ((it.name.encode(errors="replace").decode(), it.read_bytes()) for it in paths)
        backup.executemany("INSERT OR IGNORE INTO files VALUES (?, ?)", rows)
    return len(paths)


def take_out(draft: Path) -> dict[str, bytes]:
    """Remove the files from the draft, which leaves an ordinary database. Gives them by name."""
    with closing(sqlite3.connect(draft)) as backup, backup:
        if not backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'files'").fetchone():
            return {}
        sql = "SELECT CAST(name AS TEXT), CAST(data AS BLOB) FROM files WHERE name NOT NULL"
        rows = backup.execute(sql).fetchall()
        backup.execute("DROP TABLE files")
    return {name: data or b"" for name, data in rows if is_game_file(name)}


def keep_if_different(path: Path, data: bytes) -> None:
    """Rename a file that a restore would replace."""
    if path.exists() and path.read_bytes() != data:
        names = (path.with_name(f"{path.name}.before-restore-{n}") for n in count(1))
        path.rename(next(name for name in names if not name.exists()))
