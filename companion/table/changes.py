"""The table's one stream of changes. Screens, MQTT and the alarms subscribe to it."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from companion.table.moves import Move
from engine.game import Event
from engine.message import NOTHING, Message
from engine.news import News
from firmware_bridge.protocol import Result

log = logging.getLogger(__name__)


class ScanResult(Result):
    """A result whose message can still be put into any language."""

    message: Message


@dataclass(frozen=True)
class Revised:
    """The base of the changes that raise the table's revision, and so give a new view."""


@dataclass(frozen=True)
class Moved(Revised):
    """A command, an undo or a redo. The start of a game is its move 0."""

    move: Move


@dataclass(frozen=True)
class GameSwapped(Revised):
    """A stored game was resumed, or the game was put aside or deleted."""


@dataclass(frozen=True)
class SeatsChanged(Revised):
    """A claim, a ready mark or a player's name."""

    news: Event | None = None


@dataclass(frozen=True)
class TimerSet(Revised):
    """The timer was paused, resumed or restarted, or given another limit."""


@dataclass(frozen=True)
class TimeUp:
    """The timer has reached its limit."""


@dataclass(frozen=True)
class Announced:
    """The public news of a move or of the timer. It follows once the screens have their view."""

    news: tuple[News, ...]
    revision: int  # at which it happened


@dataclass(frozen=True)
class Scanned:
    """A scan has its result. A repeat of an earlier scan is not published."""

    reader: str
    result: ScanResult
    brief: Message = NOTHING  # the message without the move's reminders, if it has other lines
    notice: int | None = None  # the one that it raised
    seat: str | None = None  # of that notice
    unanswered: Message = NOTHING  # the menu that it closed before an answer came


@dataclass(frozen=True)
class NoticesChanged:
    """A notice was added or dropped."""


@dataclass(frozen=True)
class OverlayChanged:
    """The question that displays show has changed, or the reason for a refused scan."""


@dataclass(frozen=True)
class TagsChanged:
    """A tag was bound or forgotten."""


@dataclass(frozen=True)
class EnrolmentChanged:
    """Enrolment began, moved on or ended."""


@dataclass(frozen=True)
class EnrolmentEnded:
    """The service ended enrolment, without being asked to."""

    why: Message


@dataclass(frozen=True)
class DevicesChanged:
    """A reader or display came, went, or reported a fault."""


@dataclass(frozen=True)
class DeviceTestAsked:
    device: str


@dataclass(frozen=True)
class PictureAsked:
    camera: str


@dataclass(frozen=True)
class DeviceForgotten:
    device: str
    had_status: bool  # if so, the broker retains its topics


@dataclass(frozen=True)
class HistoryChanged:
    """A stored game was renamed, deleted or imported."""


@dataclass(frozen=True)
class ProblemsChanged:
    """A problem with the broker, the disk or the stored data began or ended."""


@dataclass(frozen=True)
class SettingChanged:
    """“We know the rules” was switched."""


@dataclass(frozen=True)
class JoinPanelChanged:
    """The address that displays show has changed, or the greeting has ended."""


@dataclass(frozen=True)
class KeyChanged:
    key: str


Change = (
    Moved
    | GameSwapped
    | SeatsChanged
    | TimerSet
    | TimeUp
    | Announced
    | Scanned
    | NoticesChanged
    | OverlayChanged
    | TagsChanged
    | EnrolmentChanged
    | EnrolmentEnded
    | DevicesChanged
    | DeviceTestAsked
    | PictureAsked
    | DeviceForgotten
    | HistoryChanged
    | ProblemsChanged
    | SettingChanged
    | JoinPanelChanged
    | KeyChanged
)
Subscriber = Callable[[Change], None]


class Changes:
    """Every subscriber hears every change, in the same order, after it has been committed."""

    def __init__(self) -> None:
        self._subscribers: list[Subscriber] = []
        self._waiting: deque[Change] = deque()

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def publish(self, change: Change) -> None:
        """A change that a subscriber publishes waits until all have heard the current one."""
        self._waiting.append(change)
        if len(self._waiting) > 1:
            return
        while self._waiting:
            for subscriber in self._subscribers:
                try:
                    subscriber(self._waiting[0])
                except Exception:  # the change is committed, so the others must still hear it
                    log.exception("A subscriber failed on %s.", type(self._waiting[0]).__name__)
            self._waiting.popleft()
