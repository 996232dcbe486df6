"""Decides what a display shows, and when. It has no thread, and takes its clock from outside."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING

from firmware_bridge.displays.driver import Driver, explain, offline_panel
from firmware_bridge.errors import DeviceError
from firmware_bridge.panel import Panel, Timer

if TYPE_CHECKING:
    from PIL.Image import Image

TEST_S = 4.0
LOST_AFTER_S = 15.0


class Schedule:
    def __init__(self, driver: Driver, clock: Callable[[], float]) -> None:
        self.error = ""
        self._driver = driver
        self._clock = clock
        self._open = self._test_wanted = False
        self._content: tuple[Panel, str] | None = None
        self._pages: list[Image] = []
        self._page_s = inf
        # The running timer, and when it was received.
        self._timer: tuple[Timer, float] | None = None
        self._pixels: bytes | None = None
        self._lost_since: float | None = None
        self._paged_at = self._shown_at = self._test_until = self._retry_at = -inf
        self._rest_at = inf

    def ask_for_test(self) -> None:
        self._test_wanted = True

    def step(self, panel: Panel | None, join: str = "", came_at: float = 0.0) -> float:
        """Draw what is due, and return the seconds to wait. `panel` is None while offline.

        Its timer was read at `came_at`, by this schedule's clock.
        """
        if panel:
            timer = panel.timer if self._driver.ticks else None
            self._timer = (timer, came_at) if timer and timer.running else None
        if self._clock() >= self._retry_at:
            try:
                self._step(panel, join)
                self.error = ""
            except (Exception, SystemExit) as failure:
                self.error = explain(failure)
                self._close()
                self._retry_at = self._clock() + self._driver.retry_s
        now, driver = self._clock(), self._driver
        due = [self._retry_at, self._test_until, self._rest_at, self._shown_at + driver.interval_s]
        due.append(self._shown_at + driver.renew_s)
        if len(self._pages) > 1 and self._turns(now) < len(self._pages) * driver.rounds:
            due.append(self._paged_at + (self._turns(now) + 1) * self._page_s)
        if (timer := self._timer_now()) and not self.error:
            due.append(now + timer.next_second_s)
        return min((at - now for at in due if at > now), default=inf)

    def finish(self) -> None:
        """Show that Tableside is off, without waiting for the driver's `interval_s`."""
        if self._open:
            try:
                self._driver.switch_off()
            except (Exception, SystemExit) as failure:
                self.error = explain(failure)
        self._close()

    def _step(self, panel: Panel | None, join: str) -> None:
        driver = self._driver
        if self.error and self._clock() < self._shown_at + driver.interval_s:
            raise DeviceError(self.error)  # keep the error until the next refresh is allowed
        if not self._open:
            driver.open()
            self._open = True
        panel, now = self._current(panel), self._clock()
        if now >= self._shown_at + driver.interval_s and now >= self._test_until:
            if self._test_wanted:
                self._test_wanted = False
                self._show(driver.pattern())
                self._test_until = self._clock() + TEST_S
            elif panel:
                self._show(self._page(panel, join))
        if self._clock() >= self._rest_at:
            self._rest_at = inf
            driver.rest()

    def _current(self, panel: Panel | None) -> Panel | None:
        """Keep the last panel through a short disconnection, and then say "Offline"."""
        if panel:
            self._lost_since, self._driver.words = None, panel.words
            return panel
        if self._lost_since is None:
            self._lost_since = self._clock()
        tested = self._test_until > -inf and self._content is None
        if tested or self._clock() - self._lost_since >= LOST_AFTER_S:
            self._timer = None
            return offline_panel(self._driver.words)
        return self._content[0] if self._content else None

    def _page(self, panel: Panel, join: str) -> "Image":
        driver = self._driver
        if (panel, join) != self._content:
            pages = driver.pages(panel, join)
            if pages != self._pages:  # identical pages keep turning, and do not restart
                self._pages, self._paged_at = pages, self._clock()
            self._content, self._page_s = (panel, join), driver.page_s(panel)
        turns, count = self._turns(self._clock()), len(self._pages)
        page = turns % count if turns < count * driver.rounds else 0
        timer = self._timer_now()
        return driver.with_timer(page, timer) if timer else self._pages[page]

    def _turns(self, now: float) -> int:
        return int((now - self._paged_at) / self._page_s + 1e-6)

    def _timer_now(self) -> Timer | None:
        return self._timer[0].after(self._clock() - self._timer[1]) if self._timer else None

    def _show(self, image: "Image") -> None:
        pixels = image.tobytes()
        if pixels != self._pixels or self._clock() >= self._shown_at + self._driver.renew_s:
            try:
                self._driver.show(image)
            finally:  # a refresh that failed may still have worn the panel
                self._shown_at = self._clock()
            self._pixels, self._rest_at = pixels, self._shown_at + self._driver.rest_s

    def _close(self) -> None:
        self._open, self._pixels, self._rest_at = False, None, inf
        with suppress(Exception, SystemExit):
            self._driver.close()
