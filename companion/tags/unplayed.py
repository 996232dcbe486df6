"""Each machine's last scan that made no move. The scans behind it may have counted on that move."""

from contextlib import suppress
from itertools import takewhile

from pydantic import TypeAdapter, ValidationError

from companion.storage.database import Database
from engine.model import Frozen

SETTING = "unplayed"
MACHINES = 100


class Unplayed(Frozen):
    revision: int  # of the table, when the scan was dealt with
    head: int  # the entry that its move would have followed
    time: float  # whoever scanned before this time did not know the result yet
    boot: str
    stops_undo: bool  # even an Undo made afterwards may be meant for it
    step_time: float | None = None  # when a scan other than a token was last offered
    made: float | None = None  # when the scan itself was made; release 0.1.0 did not store it
    uid: str | None = None  # of a tag that had no meaning


_STORED = TypeAdapter(dict[str, Unplayed])


class UnplayedScans:
    def __init__(self, database: Database, boot: str) -> None:
        self._database = database
        self._boot = boot

    def of(self, machine: str) -> Unplayed | None:
        scan = self._all().get(machine)
        return scan and self._in_this_boot(scan)

    def since_last_of(self, machine: str) -> list[Unplayed]:
        """Those of other machines that were dealt with after this machine's own."""
        newer = takewhile(lambda it: it[0] != machine, reversed(self._all().items()))
        return [self._in_this_boot(scan) for _, scan in newer]

    def put(self, machine: str, scan: Unplayed) -> None:
        """Call it inside a transaction."""
        others = [(name, each) for name, each in self._all().items() if name != machine]
        kept = dict([*others, (machine, scan)][-MACHINES:])
        self._database.put_setting(SETTING, kept)

    def _in_this_boot(self, scan: Unplayed) -> Unplayed:
        """Of a time in an earlier boot, all that is known is that it came before this one."""
        if scan.boot == self._boot:
            return scan
        return scan.but(time=0.0, made=0.0, step_time=None if scan.step_time is None else 0.0)

    def _all(self) -> dict[str, Unplayed]:
        with suppress(ValidationError, ValueError):  # damage here must not stop every scan
            return _STORED.validate_python(self._database.setting(SETTING) or {})
        return {}
