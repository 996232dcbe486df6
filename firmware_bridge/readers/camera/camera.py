"""The work of the camera's process: one thread watches, and another reads what has settled."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from firmware_bridge.readers.camera import frames, mjpeg, usb
from firmware_bridge.readers.camera.counting import Card, Counting
from firmware_bridge.readers.camera.reading import FrameReader
from firmware_bridge.readers.camera.stills import Still
from firmware_bridge.readers.camera.watching import Source, Watcher

MOST_WAITING = 8  # stills; a slow machine drops the oldest
STUCK_S = 30.0  # for one reading
HEALTH_EVERY_S = 1.0


class Camera:
    def __init__(
        self,
        say: Callable[[str, Any], None],
        *,
        source: int | str,
        is_url: bool,
        shown: str,
        away_s: float,
        resting: list[str],
    ) -> None:
        self._say = say
        self._reader = FrameReader()
        self._counting = Counting(away_s, resting)
        self._resting = self._counting.resting
        self._sent: deque[tuple[int, Card]] = deque(maxlen=MOST_WAITING)
        self._stills: deque[Still] = deque(maxlen=MOST_WAITING)
        self._changed = threading.Condition()  # guards the fields above, except the frame reader
        self._reading_since: float | None = None
        self._health: tuple[str | None, float] = None, 0.0  # the last report, and when it was sent
        opened: Source = partial(usb.stream, source, shown)
        if is_url:
            opened = partial(mjpeg.stream, str(source), shown)
        self._watcher = Watcher(opened, away_s, self._offer, self._report, partial(say, "refused"))

    def run(self) -> None:
        threading.Thread(target=self._watcher.run, daemon=True).start()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._stills)
                still = self._stills.popleft()
                overtaken = any(later.kind != "same" for later in self._stills)
                pointless = overtaken or self._counting.satisfied or still.picture.bare
            if still.kind == "new" or (still.kind == "retry" and not pointless):
                self._read(still)
            with self._changed:
                self._counting.rest(still)
                self._keep_resting()

    def look(self, most_bytes: int) -> None:
        frame = self._watcher.newest
        self._say("picture", frames.preview(frame, most_bytes).hex() if frame else "")

    def unknown(self, number: int) -> None:
        with self._changed:
            for sent, card in self._sent:
                if sent == number:
                    card.unknown = True
            self._keep_resting()

    def _offer(self, still: Still) -> None:
        with self._changed:
            self._stills.append(still)
            self._changed.notify()

    def _read(self, still: Still) -> None:
        self._reading_since = time.monotonic()
        reading = self._reader.read(frames.full(still.frame))
        self._reading_since = None
        with self._changed:
            if card := self._counting.read(reading.codes, reading.lines, still.picture):
                number = self._sent[-1][0] + 1 if self._sent else 0
                self._sent.append((number, card))
                self._keep_resting()  # first, so that a crash cannot count a card twice
                self._say("scan", {"number": number, "code": card.code, "lines": card.lines})

    def _keep_resting(self) -> None:
        if (resting := self._counting.resting) != self._resting:
            self._resting = resting
            self._say("resting", resting)

    def _report(self, error: str) -> None:
        """Also the sign of life: the bridge replaces a process that falls silent."""
        now, since = time.monotonic(), self._reading_since
        said, at = self._health
        stuck = since is not None and now - since > STUCK_S
        if not stuck and (error != said or now - at >= HEALTH_EVERY_S):
            self._health = error, now
            self._say("health", error)
