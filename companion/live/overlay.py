"""What displays show on top of the game: the oldest question, and why a scan was not played."""

from companion.table.changes import (
    Change,
    GameSwapped,
    Moved,
    NoticesChanged,
    OverlayChanged,
    Revised,
    Scanned,
    ScanResult,
)
from companion.table.questions import open_questions
from companion.table.table import Table
from companion.tags.enrolment import Progress
from companion.tags.meanings import label_of
from engine.message import NOTHING, Message, msg
from engine.model import Frozen


class QuestionView(Frozen):
    text: Message
    answers: tuple[Message, ...]  # numbered from 1; the last takes no offer
    more: int  # the questions behind it
    notice: int | None  # None: the game itself asks


class Overlay(Frozen):
    question: QuestionView | None = None
    refusal: Message = NOTHING


class Overlays:
    """Publishes `OverlayChanged`."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.refusal = NOTHING
        self._waiting: Scanned | None = None  # the scan whose notice `refusal` tells of
        self._last = self.now()
        table.changes.subscribe(self._hear)

    def now(self) -> Overlay:
        questions = open_questions(self._table)
        if not questions:
            return Overlay(refusal=self.refusal)
        first = questions[0]
        more = len(questions) - 1
        asked = QuestionView(text=first.message, answers=first.answers, more=more, notice=first.id)
        return Overlay(question=asked, refusal=self.refusal)

    def end_refusal(self) -> None:
        self.refusal, self._waiting = NOTHING, None
        self._tell()

    def _hear(self, change: Change) -> None:
        if isinstance(change, Scanned) and not change.result.quiet:
            self.refusal = self._reason(change.result, change.notice)
            self._waiting = change if self.refusal and change.notice else None
            if change.unanswered and not self.refusal:
                self.refusal = msg("Not answered: “{question}”", question=change.unanswered)
        elif isinstance(change, Moved | GameSwapped):
            self.refusal, self._waiting = NOTHING, None
        elif isinstance(change, NoticesChanged) and self._waiting:
            self.refusal = self._reason(self._waiting.result, self._waiting.notice)
        if isinstance(change, Scanned | Revised | NoticesChanged):
            self._tell()

    def _reason(self, result: ScanResult, raised: int | None) -> Message:
        """Why the scan was not played. Empty if the question on show says so already."""
        if result.status in ("applied", "enrolled"):
            return NOTHING
        if raised is None:
            return result.message
        notice = self._table.notices.get(raised)
        if notice is None:  # it has been dealt with
            return NOTHING
        if notice.uid:  # only a page can name the tag
            return msg("Tag {uid} is not enrolled.", uid=notice.uid)
        for place, it in enumerate(open_questions(self._table)):
            if it.id == raised:
                waits = msg("“{reason}” Answer the older question first.", reason=result.message)
                return waits if place else NOTHING
        return result.message

    def _tell(self) -> None:
        last, self._last = self._last, self.now()
        if self._last != last:
            self._table.changes.publish(OverlayChanged())


def enrolling(progress: Progress | None) -> Message:
    """What to do now, while scans are enrolled and not played. Else empty."""
    if progress is None:
        return NOTHING
    if progress.wanted is None:
        return msg("Finish enrolment to play.")
    meaning = label_of(progress.wanted)
    if progress.many:
        return msg("Enrolling “{meaning}”: {n} so far", meaning=meaning, n=progress.count)
    return msg("Enrolling “{meaning}”", meaning=meaning)
