"""The table of a data folder. On a disk that takes no writes, it is shown but cannot be changed."""

import logging
from contextlib import ExitStack, closing, suppress

from companion.errors import CannotStart, Damaged, NotSaved
from companion.recovery.open_table import open_in_memory, open_table
from companion.settings import Settings
from companion.storage import disk
from companion.storage.database import fault_behind
from companion.storage.folder import locked
from companion.table.table import Table
from engine.message import Message, capital

log = logging.getLogger(__name__)


class StoredTable:
    """Holds the folder's lock until `close`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = ExitStack()
        self.outdated = False  # the file has opened at last, and differs from what is shown
        try:
            opened = self._open_file()
            if isinstance(opened, Table):
                self.table = opened
            else:
                self.table = open_in_memory(settings.folder, opened)
                log.warning("Cannot save to %s. %s.", settings.folder, capital(opened))
        except BaseException:
            self._lock.close()
            raise

    def check_disk(self) -> None:
        """Notice that the disk has stopped taking writes, or takes them again."""
        database = self.table.database
        if not database.in_memory:
            with suppress(NotSaved, Damaged):
                database.check_disk()
        elif not (self.outdated or disk.try_writing(self._settings.folder)):
            try:
                self._return_to_file()
            except CannotStart:  # a new start says why
                self.outdated = True

    def close(self) -> None:
        with self._lock, closing(self.table.database), suppress(NotSaved, Damaged):
            self.table.close()

    def _open_file(self) -> Table | Message:
        """The table, or the disk's fault."""
        self._lock.close()  # on a read-only disk, SQLite takes only a shared lock
        try:
            folder = self._settings.make_folder()
            self._lock.enter_context(locked(folder))
            # Asked first, since a power cut during a failing open could leave an empty database.
            return disk.try_writing(folder) or open_table(folder)
        except CannotStart as error:
            if fault := fault_behind(error, self._settings.folder):
                return fault
            raise

    def _return_to_file(self) -> None:
        opened, shown = self._open_file(), self.table.database
        if not isinstance(opened, Table):
            return
        if all(opened.database.setting(it) == shown.setting(it) for it in ("table", "damage")):
            shown.take_over(opened.database)
        else:
            opened.database.close()
            self.outdated = True
