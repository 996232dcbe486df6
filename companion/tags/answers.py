"""Which question a scanned answer is for. It must be the one that the players could see."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.table.changes import Change, NoticesChanged, Revised
from companion.table.questions import OpenQuestion, open_questions
from companion.table.table import Table
from companion.tags.late_scans import Arrival
from engine.game import Refused
from engine.message import msg
from firmware_bridge.protocol import LATE_AFTER_MS

DOUBLED_S = 1.0  # nobody reads and answers the next question this fast
REACH_S = 2.0  # from reading a question to scanning its answer


class Answers:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._oldest = self._find_oldest()
        self._since = table.clock()  # when the present question became the oldest
        self._last: tuple[int, Arrival] | None = None
        self._reader: str | None = None  # the reader whose scan is being taken
        self._machine: str | None = None  # that reader's machine, if it keeps its scans in order
        self._asked_by: str | None = None  # the machine whose scan the oldest question completes
        self._replaced = False  # the oldest question replaced one that no scan had answered
        self._replaced_by: str | None = None  # the reader that replaced it; None for a page
        table.changes.subscribe(self._hear)

    @contextmanager
    def scanning(self, reader: str, arrival: Arrival) -> Iterator[None]:
        """Credit changes within this block to that reader, whose user expects them."""
        self._reader, self._machine = reader, arrival.machine if arrival.in_order else None
        try:
            yield
        finally:
            self._reader = self._machine = None

    def question_for(self, index: int, arrival: Arrival) -> OpenQuestion:
        """`index` counts from 0. Raises `Refused`, and the question then stays open."""
        questions = open_questions(self._table)
        if not questions:
            meant = arrival.age_ms <= LATE_AFTER_MS and not self._doubled(index, arrival)
            if meant and self._table.ask_again():
                self.taken(index, arrival)
                raise Refused("stale", msg("This was left open. Read it and answer again."))
            raise Refused("no_question", msg("No question is open."))
        # Whoever scans "We won" knows what it asks, and need not wait for the display.
        expected = arrival.in_order and arrival.machine == self._asked_by
        expected = expected and questions[0].completes_scan
        unseen = arrival.waited_through(self._since) and not expected
        if arrival.age_ms > LATE_AFTER_MS or unseen:
            raise Refused(
                "stale", msg("That answer came late. Read the question and answer again.")
            )
        if self._surprised(arrival) and not expected:
            raise Refused("stale", msg("The question has changed. Read it and answer again."))
        if self._doubled(index, arrival):
            raise Refused("stale", msg("That answer came twice. This is another question."))
        if index >= (most := len(questions[0].answers)):
            raise Refused("no_answer", msg("The answers are 1 to {most}.", most=most))
        return questions[0]

    def taken(self, index: int, arrival: Arrival) -> None:
        self._last, self._replaced, self._asked_by = (index, arrival), False, None

    def interrupted(self) -> None:
        """Something else was scanned, so the next answer cannot be a double scan of the last."""
        self._last = None

    def _surprised(self, arrival: Arrival) -> bool:
        """Someone else changed the question while this answer was being reached for."""
        others = self._replaced and self._replaced_by != self._reader
        return others and arrival.in_order and arrival.made - self._since < REACH_S

    def _doubled(self, index: int, arrival: Arrival) -> bool:
        """Was the same answer scanned twice by accident? Only a bridge's scans can be."""
        if self._last is None or not arrival.in_order:
            return False
        last_index, last = self._last
        same = (index, arrival.machine) == (last_index, last.machine)
        return same and arrival.made - last.made < DOUBLED_S

    def _find_oldest(self) -> object:
        return [(it.id, it.key, it.offers) for it in open_questions(self._table)[:1]]

    def _hear(self, change: Change) -> None:
        if isinstance(change, Revised | NoticesChanged):
            oldest = self._find_oldest()
            if oldest != self._oldest:
                self._replaced, self._replaced_by = bool(self._oldest), self._reader
                self._oldest, self._since = oldest, self._table.clock()
                self._asked_by = self._machine
