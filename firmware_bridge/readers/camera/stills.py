"""Tells from frame to frame when the picture has settled, and when it is frozen. No clock."""

from dataclasses import dataclass
from typing import Literal

from firmware_bridge.readers.camera.pictures import Picture

SETTLE_S = 0.3
RETRIES_S = (1.5, 4.0)  # by then a webcam has found its focus and exposure
SHARPER = 1.08  # a JPEG grows as its picture comes into focus
FROZEN_S = 8.0
NOISY_FRAMES = 15


@dataclass(frozen=True)
class Still:
    """A frame from a picture that has stopped moving.

    A `new` one must be read, and a `retry` only if no card was recognised. A `same` one is not
    read: it only shows how long the picture has been still.
    """

    kind: Literal["new", "retry", "same"]
    frame: bytes
    picture: Picture
    seconds: float  # since the picture last moved


class Settling:
    def __init__(self, away_s: float) -> None:
        self._away_s = away_s
        self._start: Picture | None = None  # the first picture since the last movement
        self._previous: Picture | None = None
        self._since = self._seconds = 0.0
        self._offered: Still | None = None  # the last one to be read

    @property
    def moving(self) -> bool:
        return self._offered is None

    def see(self, frame: bytes, picture: Picture, now: float) -> Still | None:
        previous, self._previous = self._previous, picture
        if not (self._start and previous) or _moved(picture, self._start):
            self._start, self._since, self._seconds, self._offered = picture, now, 0.0, None
            return None
        before, self._seconds = self._seconds, now - self._since
        if self._seconds < SETTLE_S:
            return None
        offered = self._offered
        kind: Literal["new", "retry"] | None = None
        retry = any(before < at <= self._seconds for at in RETRIES_S)
        if not offered or (
            picture.differs_from(offered.picture) and not picture.differs_from(previous)
        ):
            kind = "new"
        elif frame != offered.frame and (retry or len(frame) > SHARPER * len(offered.frame)):
            kind = "retry"
        if kind:
            self._offered = Still(kind, frame, picture, self._seconds)
            return self._offered
        if retry or before < self._away_s <= self._seconds:
            return Still("same", frame, picture, self._seconds)
        return None


def _moved(picture: Picture, start: Picture) -> bool:
    return picture is not start and (picture.moves_from(start) or start.moves_from(picture))


class Freezing:
    """A sensor's noise makes every frame differ, so a stream that repeats one frame is frozen.

    A source that has shown no such noise, such as a virtual camera, may repeat itself.
    """

    def __init__(self) -> None:
        self._frame = b""
        self._since = 0.0
        self._varied = 0  # frames in a row that differed

    def frozen(self, frame: bytes, picture: Picture, now: float) -> bool:
        if frame != self._frame:
            self._varied = self._varied + 1 if now - self._since < 2 else 0
            self._frame, self._since = frame, now
        repeats = self._varied >= NOISY_FRAMES and now - self._since > FROZEN_S
        return repeats and not picture.blind  # black has no noise
