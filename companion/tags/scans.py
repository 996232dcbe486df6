"""From a scan to a move, a notice or a refusal. Each scan counts once."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from companion.table.changes import (
    EnrolmentChanged,
    NoticesChanged,
    Scanned,
    ScanResult,
    TagsChanged,
)
from companion.table.log import move_lines
from companion.table.moves import Move, MoveRequest, staleness
from companion.table.notices import HeldOffer, Notice
from companion.table.table import Table
from companion.table.timer import Clock
from companion.tags import text
from companion.tags.answers import Answers
from companion.tags.enrolment import Enrolment
from companion.tags.late_scans import Arrival, LateScans, receipt_of
from companion.tags.meanings import ANSWERS, PAUSE, UNDO, find_meaning, is_token
from companion.tags.playing import notice_of, play, take_offer
from companion.tags.store import Tags
from companion.tags.together import Polls
from companion.tags.uids import typed_uid
from engine.game import Actor, Meaning, Refused
from engine.message import NOTHING, Message, joined, msg, verbatim
from engine.reading import Reading
from firmware_bridge.protocol import (
    CODE_PREFIX,
    LATE_AFTER_MS,
    Scan,
    Status,
    strip_symbology,
)


@dataclass(frozen=True)
class _Outcome:
    status: Status
    message: Message
    brief: Message = NOTHING  # a move's lines, without its reminders and alerts
    notice: int | None = None  # the one that was raised
    seat: str | None = None  # of that notice
    answered: bool = False  # it was a question's answer


class Scans:
    def __init__(self, table: Table, clock: Clock = time.monotonic) -> None:
        self._table = table
        self._database = table.database
        self._publish = table.changes.publish
        self.tags = Tags(table.database)
        self.enrolment = Enrolment(
            table.database, self.tags, lambda: self._publish(EnrolmentChanged()), clock
        )
        self._late = LateScans(table)
        self._answers = Answers(table)
        self._polls = Polls(table, self.tags, self.enrolment, self._always_counts)

    def take(self, reader: str, scan: Scan) -> ScanResult:
        """The scan's id is committed together with its effect."""
        receipt = receipt_of(f"{reader}/{scan.id}") if scan.id else None
        if self._database.has_receipt(receipt):
            return ScanResult(id=scan.id, status="duplicate", message=msg("This scan came before."))
        if scan.together:
            return self._polls.take(scan, partial(self.take, reader))
        arrival = self._late.arrive(reader, scan)
        request = MoveRequest(Actor(reader), receipt, sender=arrival.sender)
        reading = text.read(self._table, scan.text) if scan.text else Reading()
        if scan.text and not reading.cards:
            return self._pass_over(scan, request)
        menu, began_at = self._menu(), self._table.state.began_at
        with self._answers.scanning(reader, arrival):
            outcome = self._take(scan, reading, arrival, request)
        closed = NOTHING if not menu or outcome.answered or self._menu() == menu else menu
        if self._table.state.began_at != began_at:
            self._late.began_game(arrival)
        self._late.dealt_with(arrival, played=outcome.status == "applied")
        result = ScanResult(id=scan.id, status=outcome.status, message=outcome.message)
        self._publish(Scanned(reader, result, outcome.brief, outcome.notice, outcome.seat, closed))
        return result

    def missed(self, reader: str, id: str | None = None, age_ms: float = 0) -> None:
        """Something from this reader could not be taken, and may not be sent again."""
        self._late.missed(reader, id, age_ms)

    def bind(self, uid: str, meaning: Meaning) -> None:
        self.bind_all({uid: meaning.id})

    def bind_all(self, meanings: Mapping[str, str]) -> None:
        with self._database.transaction():
            for uid, meaning in meanings.items():
                self.tags.bind(uid, meaning)
        self.enrolment.recount()
        self._publish(TagsChanged())

    def forget(self, uid: str) -> None:
        with self._database.transaction():
            self.tags.forget(uid)
        self.enrolment.recount()
        self._publish(TagsChanged())

    def answer(self, notice_id: int, offer: int, actor: Actor, seen: int | None = None) -> None:
        """Take one of a notice's offers. `seen` is the revision that the sender was looking at."""
        notice = self._table.notices.get(notice_id)
        if notice is None or offer >= len(notice.offers):
            raise Refused("stale", msg("That scan has been dealt with."))
        if notice.offers_meaning(UNDO.id):
            self._table.state.check_not_played(seen)
        held = notice.offers[offer]
        request = MoveRequest(actor, notice=notice_id, force=notice.confirms)
        try:
            take_offer(self._table, held, request)
        except Refused as refusal:
            # New offers go into a notice and not into the answer, as they would name the card.
            self._commit_unplayed(request, notice_of(self._table, refusal, notice.reader))
            raise Refused(refusal.code, refusal.message) from None

    def dismiss(self, notice_id: int) -> None:
        self._commit_unplayed(MoveRequest(notice=notice_id), None)

    def _pass_over(self, scan: Scan, request: MoveRequest) -> ScanResult:
        """Answer text that is no card.

        A camera sees much by chance, so this blocks no Undo and closes no question.
        """
        with self._database.transaction():
            self._database.put_receipt(request.id)
        message = text.no_card(self._table, scan.text or ())
        result = ScanResult(id=scan.id, status="unknown", message=message, quiet=True)
        self._publish(Scanned(request.actor.name, result))
        return result

    def _take(
        self, scan: Scan, reading: Reading, arrival: Arrival, request: MoveRequest
    ) -> _Outcome:
        def unplayed(
            status: Status, message: Message, notice: Notice | None = None, stops_undo: bool = True
        ) -> _Outcome:
            note = partial(
                self._late.note,
                arrival,
                stops_undo=stops_undo and meaning != UNDO,  # a second Undo confirms the first
                step=status == "late" and meaning is not None and not self._always_counts(meaning),
                uid=None if meaning else uid,
            )
            raised = self._commit_unplayed(request, notice, note)
            return _Outcome(status, message, notice=raised, seat=notice.seat if notice else None)

        if self.enrolment.claims(scan.age_ms):
            return _Outcome(*self._enrol(scan, reading, request))
        reader, uid = request.actor.name, _uid_of(scan)
        meaning = find_meaning((self.tags.meaning(uid) or "") if uid else _printed(scan))
        meaning = reading.cards[0] if reading.cards else meaning
        if meaning not in ANSWERS:
            self._answers.interrupted()
        if scan.fault:
            return unplayed("refused", verbatim(scan.fault))
        if meaning is None:
            if uid is None:
                return unplayed("unknown", _not_ours(scan))
            message = msg("Tag {uid} is new. What is this?", uid=uid)
            notice = Notice(kind="unknown", reader=reader, message=message, uid=uid)
            return unplayed("unknown", message, notice)
        at_once = meaning in ANSWERS or meaning == PAUSE  # refused if late, and never offered
        why = NOTHING if at_once else self._why_offered(meaning, arrival, uid)
        if reading.cards and not reading.card:
            asked = text.question(self._table, reading, reader, why)
            return unplayed("late" if why else "refused", asked.message, asked)
        if why:
            label = meaning.label if reading.card else meaning.veiled or meaning.label
            message = msg("{label}: {why}, and not played.", label=label, why=why)
            offer = HeldOffer(label=msg("Play it now"), meaning=meaning.id)
            notice = Notice(kind="late", reader=reader, message=message, offers=(offer,))
            if meaning == UNDO:  # after another move it would take back the wrong one
                notice = notice.but(revision=self._table.revision)
            return unplayed("late", message, notice)
        try:
            outcome = self._play(meaning, arrival, request)
        except Refused as refusal:
            refusal.message = text.naming(reading, refusal.message)
            full = refusal.code == "too_long"  # Undo is then the only move left
            offered = notice_of(self._table, refusal, reader)
            return unplayed("refused", refusal.message, offered, stops_undo=not full)
        return replace(outcome, message=text.naming(reading, outcome.message))

    def _play(self, meaning: Meaning, arrival: Arrival, request: MoveRequest) -> _Outcome:
        if meaning == PAUSE:
            return self._pause(arrival, request)
        if meaning in ANSWERS:
            return self._answer(ANSWERS.index(meaning), arrival, request)
        if meaning == UNDO:
            request = self._confirming(request)
        return _applied(play(self._table, meaning, request))

    def _pause(self, arrival: Arrival, request: MoveRequest) -> _Outcome:
        if arrival.age_ms > LATE_AFTER_MS:
            raise Refused("stale", msg("Pause was scanned a while ago. The timer is unchanged."))
        running = self._table.timer.read().running
        self._table.work_timer("pause" if running else "resume", request.id)
        return _Outcome("applied", msg("The timer is paused.") if running else msg("Play goes on."))

    def _answer(self, index: int, arrival: Arrival, request: MoveRequest) -> _Outcome:
        """Take an offer of the oldest question, or with its last answer none."""
        question = self._answers.question_for(index, arrival)
        request = replace(request, notice=question.id, force=question.confirms)
        note = partial(self._late.note, arrival, stops_undo=True)
        if index == len(question.answers) - 1:
            if question.key is None:
                self._commit_unplayed(request, None, note)
            else:
                self._table.decline(question.key, request.id, note)
            outcome = _Outcome("applied", msg("The question is dismissed."))
        else:
            held = question.offers[index]
            try:
                outcome = _applied(take_offer(self._table, held, request))
            except Refused as refusal:
                asked = notice_of(self._table, refusal, request.actor.name)
                raised = self._commit_unplayed(request, asked, note)
                seat = refusal.seat if asked else None
                outcome = _Outcome("refused", refusal.message, notice=raised, seat=seat)
        self._answers.taken(index, arrival)
        return replace(outcome, answered=True)

    def _menu(self) -> Message:
        """The question of a scan that waits for its answer. Empty if there is none."""
        notices = self._table.notices.with_offers(1).values()
        return next((it.message for it in notices if it.menu), NOTHING)

    def _confirming(self, request: MoveRequest) -> MoveRequest:
        """An Undo that was just offered and is scanned again takes its own offer."""
        for id, notice in self._table.notices.newest().items():
            if notice.reader == request.actor.name and notice.offers_meaning(UNDO.id):
                return replace(request, notice=id)
        return request

    def _why_offered(self, meaning: Meaning, arrival: Arrival, uid: str | None) -> Message:
        """Why the scan is offered to the players. Empty if it is to be played."""
        if self._late.before_this_game(arrival):
            return msg("scanned before this game began")
        if arrival.age_ms > LATE_AFTER_MS or self.enrolment.progress:
            return msg("scanned a while ago")
        has_moves = self._table.game is not None and self._table.game.head.n > 0
        if meaning == UNDO and has_moves and self._late.undo_has_no_move(arrival, uid):
            return msg("scanned after something that made no move")
        why = self._late.overtaken(arrival)
        return why if why and not self._always_counts(meaning) else NOTHING

    def _always_counts(self, meaning: Meaning) -> bool:
        """Is this a token that means the same at any moment of its game?"""
        game = self._table.game
        if game is None or not is_token(meaning) or not game.rules.meaning(meaning.id):
            return False
        try:
            return staleness(game.rules.command_for(game.state, meaning)) == "never"
        except Refused:
            return False

    def _enrol(self, scan: Scan, reading: Reading, request: MoveRequest) -> tuple[Status, Message]:
        if reading.cards:
            said = msg("A card that is read by its title needs no enrolling, and is not played.")
            return self.enrolment.refuse(text.naming(reading, said), request.id)
        if uid := _uid_of(scan):
            return self.enrolment.take(uid, scan.age_ms, request.id)
        if printed := find_meaning(_printed(scan)):
            said = msg(
                "“{label}” is a printed code: it needs no enrolling, and is not played.",
                label=printed.label,
            )
            return self.enrolment.refuse(said, request.id)
        return self.enrolment.refuse(
            verbatim(scan.fault) if scan.fault else _not_ours(scan), request.id
        )

    def _commit_unplayed(
        self, request: MoveRequest, notice: Notice | None, write: Callable[[], None] = lambda: None
    ) -> int | None:
        """Commit a scan, or an answer to a notice, that makes no move. Gives `notice`'s id."""
        with self._database.transaction():
            write()
            self._database.put_receipt(request.id)
            if request.notice is not None:
                self._table.notices.drop(request.notice)
            raised = self._table.notices.add(notice) if notice else None
        self._publish(NoticesChanged())
        return raised


def _not_ours(scan: Scan) -> Message:
    return msg("“{code}” is not a Tableside code.", code=(scan.code or "")[:40])


def _code(scan: Scan) -> str:
    return strip_symbology((scan.code or "").strip())


def _printed(scan: Scan) -> str:
    """What follows the prefix of a printed code."""
    code = _code(scan)
    return code[len(CODE_PREFIX) :] if code.upper().startswith(CODE_PREFIX) else ""


def _uid_of(scan: Scan) -> str | None:
    """Another maker's barcode is a tag like any other, if it reads as a UID."""
    return scan.uid or typed_uid(_code(scan))


def _applied(move: Move | None) -> _Outcome:
    lines = move_lines(move) if move else ()
    brief = joined(line.text for line in lines if line.kind == "info")
    return _Outcome("applied", joined(line.text for line in lines), brief)
