"""E-ink. The makers' libraries claim pins on import and can hang, so a child process runs them."""

import subprocess
import sys
from contextlib import suppress
from multiprocessing import Pipe
from typing import TYPE_CHECKING, Any

from firmware_bridge.displays.boards import PARTIAL
from firmware_bridge.displays.config import InkyDisplay, WaveshareDisplay
from firmware_bridge.displays.driver import Driver
from firmware_bridge.errors import DeviceError
from firmware_bridge.panel import Panel

if TYPE_CHECKING:
    from PIL.Image import Image

CHILD = [sys.executable, "-m", "firmware_bridge.displays.child"]
DAY_S = 24 * 3600.0
_IDLE_S = 30.0
_START_S = 60.0  # to load the libraries on a small Pi
_GRACE_S = 5.0  # for the child to time out by itself, and cut the panel's power
STUCK = (
    "The e-ink panel is stuck: its busy line did not clear. "
    "Check the ribbon cable, the BUSY wire and the model."
)


def lasting(panel: Panel) -> Panel:
    """The parts of the panel that stay true for minutes, for displays that refresh rarely."""
    if panel.final or panel.address or not (panel.stamp or panel.cards or panel.meters):
        return panel.model_copy(update={"question": None, "refusal": ""})
    return Panel(
        headline=panel.stamp or "Tableside",
        cards=panel.cards,
        meters=panel.meters,
        scores=panel.scores,
        players=panel.players,
        words=panel.words,
    )


class EinkDriver(Driver):
    renew_s, retry_s = DAY_S, 30.0
    rounds = 2

    def __init__(self, display: WaveshareDisplay | InkyDisplay) -> None:
        self._display = display
        self._full_every = 0  # partial refreshes between full ones; a slow panel has none
        if isinstance(display, WaveshareDisplay) and display.partial and display.model in PARTIAL:
            self._full_every = display.full_every
        self.rotation = display.rotation
        self.interval_s = 0.0 if self._full_every else display.min_interval_s
        self.rest_s = _IDLE_S if self._full_every else 0.0
        self.stuck_s = _START_S + 2 * (display.busy_timeout_s + _GRACE_S)
        self.stop_within_s = 20.0 if self._full_every else 80.0  # a refresh under way, then "Off"
        self._partials_left = 0
        self._child: subprocess.Popen[bytes] | None = None

    def open(self) -> None:
        self._pipe, theirs = Pipe()
        with theirs:
            # In its own session, so that the child outlives Ctrl-C and can draw "Off".
            self._child = subprocess.Popen(
                [*CHILD, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        self.width, self.height = self._ask(self._display, _START_S)

    def pages(self, panel: Panel, join: str) -> list["Image"]:
        # Even a paused timer is not worth a refresh.
        panel = panel.model_copy(update={"timer": None})
        return super().pages(panel if self._full_every else lasting(panel), join)

    def page_s(self, panel: Panel) -> float:
        return 8.0

    def show(self, image: "Image") -> None:
        partial = self._partials_left > 0
        self._ask(("partial" if partial else "full", image), self._display.busy_timeout_s)
        self._partials_left = self._partials_left - 1 if partial else self._full_every

    def rest(self) -> None:
        self._partials_left = 0  # in sleep, the panel loses the base of a partial refresh
        self._ask(("sleep",), self._display.busy_timeout_s)

    def switch_off(self) -> None:
        self._partials_left = 0
        super().switch_off()
        self.rest()

    def close(self) -> None:
        child, self._child, self._partials_left = self._child, None, 0
        if child:
            self._pipe.close()
            with suppress(subprocess.TimeoutExpired):
                child.wait(_GRACE_S)
            child.kill()
            child.wait()

    def _ask(self, request: object, timeout: float) -> Any:
        try:
            self._pipe.send(request)
            if not self._pipe.poll(timeout + _GRACE_S):
                raise DeviceError(STUCK)
            error, answer = self._pipe.recv()
        except (EOFError, OSError) as failure:
            raise DeviceError("The e-ink driver stopped. The log may say why.") from failure
        if error:
            raise DeviceError(error)
        return answer
