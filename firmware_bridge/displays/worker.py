"""Keeps one display showing the newest panel, however slow the display is."""

import logging
import threading
import time
from collections.abc import Callable

from firmware_bridge.displays.driver import Driver, Screen
from firmware_bridge.displays.schedule import Schedule
from firmware_bridge.panel import Panel

__all__ = ["DisplayWorker", "Screen"]

log = logging.getLogger(__name__)

CHECK_EVERY_S = 5.0  # how often the connection and the join link are checked
STUCK = "The display is stuck: it has not finished drawing. Check its wires and power."


class DisplayWorker:
    """Calls `on_health` with an error, or "" while all is well."""

    def __init__(
        self,
        driver: Driver,
        on_health: Callable[[str], None],
        *,
        connected: Callable[[], bool] = lambda: True,
        join: Callable[[], str] | None = None,
    ) -> None:
        self._driver = driver
        self._schedule = Schedule(driver, time.monotonic)
        self._on_health = on_health
        self._connected = connected
        self._join = join
        self._woken = threading.Event()
        self._newest: tuple[Panel | None, float] = None, 0.0  # the panel, and when it was received
        self._stopping = False

    def offer(self, panel: Panel) -> None:
        """Replace whatever was waiting to be drawn. Never blocks."""
        self._newest = panel, time.monotonic()
        self.wake()

    def test(self) -> None:
        self._schedule.ask_for_test()
        self.wake()

    def wake(self) -> None:
        self._woken.set()

    def run(self) -> None:
        """Block until `stop`."""
        while not self._stopping:
            panel, came_at = self._newest
            watchdog = threading.Timer(self._driver.stuck_s, self._on_health, [STUCK])
            watchdog.daemon = True
            watchdog.start()
            wait = self._schedule.step(
                panel if self._connected() else None, self._link(panel), came_at
            )
            watchdog.cancel()
            watchdog.join()
            self._on_health(self._schedule.error)
            self._woken.wait(min(wait, CHECK_EVERY_S))
            self._woken.clear()
        self._schedule.finish()

    def stop(self) -> None:
        self._stopping = True
        self.wake()

    def _link(self, panel: Panel | None) -> str:
        try:
            return self._join() if self._join and panel and panel.address else ""
        except Exception:
            log.exception("Failed to make the link to join")
            return ""
