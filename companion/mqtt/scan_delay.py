"""How long a scan was on its way.

A scan's age is set when it is sent. If Wi-Fi drops for some seconds, TCP delivers the scan later,
with an age that is too small. The delay shows when the sender's clock reading is compared with
that of its quickest message.
"""

from dataclasses import dataclass

from companion import limits

DRIFT = 2e-4  # how fast two machines' clocks may drift apart, in seconds a second
STALL_S = 0.5
FLUSH_S = 2.0  # what a stall held back arrives within this time


@dataclass(frozen=True)
class _Heard:
    sent: float
    arrived: float
    offset: float  # between the two clocks, by the quickest message
    stalled: bool


class Transit:
    def __init__(self) -> None:
        self._last: dict[str, _Heard] = {}

    def connected(self, reader: str, sent: float, arrived: float) -> None:
        self._last.pop(reader, None)
        self.seconds(reader, sent, arrived)

    def seconds(self, reader: str, sent: float, arrived: float) -> float:
        """`sent` is on the sender's clock, and `arrived` on ours."""
        apart = offset = arrived - sent
        if (last := self._last.pop(reader, None)) and sent >= last.sent:
            between = arrived - last.arrived
            # A delay that lasts beyond FLUSH_S means that the sender's clock stood still, as in a
            # short sleep, so the offset is measured afresh.
            if not (last.stalled and between > FLUSH_S):
                offset = min(apart, last.offset + DRIFT * between)
        if len(self._last) < limits.INBOX_DEVICES:
            self._last[reader] = _Heard(sent, arrived, offset, stalled=apart - offset > STALL_S)
        return apart - offset
