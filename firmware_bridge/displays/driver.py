"""The base class of display drivers. Its defaults suit a display that simply shows pictures."""

from typing import TYPE_CHECKING, Protocol

from firmware_bridge.errors import DeviceError, cause_of
from firmware_bridge.panel import ENGLISH, Panel, Timer, Words

if TYPE_CHECKING:
    from PIL.Image import Image


def off_panel(words: Words = ENGLISH) -> Panel:
    return Panel(headline=words.off, detail=words.off_detail)


def offline_panel(words: Words = ENGLISH) -> Panel:
    return Panel(headline=words.offline, detail=words.offline_detail)


def explain(failure: BaseException) -> str:
    if isinstance(failure, DeviceError):
        return str(failure)
    cause = cause_of(failure)
    if isinstance(failure, SystemExit):  # how some libraries report a pin clash
        return (
            f"The display's pins are in use ({cause}). Stop the program or move the device that "
            "holds them. An Inky needs dtoverlay=spi0-0cs in /boot/firmware/config.txt."
        )
    return f"The display failed ({type(failure).__name__}: {cause})."


class Screen(Protocol):
    """Something that shows a picture. `show` may be slow, and may raise."""

    width: int
    height: int
    colour: bool

    def show(self, image: "Image") -> None: ...


class Driver:
    """Called from one thread. After any failure it is closed, and later opened again.

    Pillow is imported late, so that a table with no display never loads it.
    """

    width = height = 0  # before rotation; known once the driver is open
    colour = False
    inverted = False
    rotation = 0
    interval_s = 0.0  # the least time between two pictures
    renew_s = float("inf")  # an unchanged picture is shown again after this long
    rest_s = float("inf")  # `rest` follows this long after a picture
    retry_s = 2.0
    stuck_s = 20.0  # a call that takes longer is reported
    stop_within_s = 2.0
    rounds = float("inf")  # how often the pages are gone through, before the first one stays
    ticks = False  # it shows a running timer
    words = ENGLISH  # from the last panel

    def open(self) -> None:
        """Connect to the hardware."""

    def show(self, image: "Image") -> None:
        raise NotImplementedError

    def rest(self) -> None:
        """Save power until the next picture."""

    def close(self) -> None:
        """Release the hardware. This must also work after a failure."""

    def switch_off(self) -> None:
        self.show(self.pages(off_panel(self.words), "")[0])

    def pages(self, panel: Panel, join: str) -> list["Image"]:
        """The pictures to show in turn."""
        from firmware_bridge.drawing.layouts import screen_pages

        self._drawn = screen_pages(
            panel,
            *self._size,
            colour=self.colour,
            join=join,
            inverted=self.inverted,
            live=self.ticks,
        )
        return [self._rotated(page.image) for page in self._drawn]

    def page_s(self, panel: Panel) -> float:
        """How long each of the panel's pages stays."""
        return 4.0

    def with_timer(self, page: int, timer: Timer) -> "Image":
        """One of the last `pages`, with a running timer. Only its digits are drawn anew."""
        from firmware_bridge.drawing.timer import with_digits

        image, place = self._drawn[page].image, self._drawn[page].timer
        return self._rotated(with_digits(image, place, timer) if place else image)

    def pattern(self) -> "Image":
        from firmware_bridge.drawing.pattern import pattern

        return self._rotated(pattern(*self._size, colour=self.colour, words=self.words))

    @property
    def _size(self) -> tuple[int, int]:
        return (self.height, self.width) if self.rotation % 180 else (self.width, self.height)

    def _rotated(self, image: "Image") -> "Image":
        return image.rotate(-self.rotation, expand=True) if self.rotation else image


class PixelDriver(Driver):
    """A matrix eight LEDs high."""

    height = 8

    def page_s(self, panel: Panel) -> float:
        return 1.0 if panel.has_sentences else 2.0

    def pages(self, panel: Panel, join: str) -> list["Image"]:
        from firmware_bridge.drawing.pixels import pages

        return [self._rotated(page) for page in pages(panel, self.width, colour=self.colour)]


class ScreenDriver(Driver):
    rounds = 2  # an idle table writes no file

    def __init__(self, screen: Screen) -> None:
        self.width, self.height, self.colour = screen.width, screen.height, screen.colour
        self._screen = screen

    def show(self, image: "Image") -> None:
        self._screen.show(image)
