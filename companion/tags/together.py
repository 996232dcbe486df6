"""Several tags in one poll: every piece counts, and a card only if it is the only card."""

from collections.abc import Callable

from companion.table.changes import ScanResult
from companion.table.table import Table
from companion.tags.enrolment import Enrolment
from companion.tags.meanings import find_meaning, is_token
from companion.tags.store import Tags
from engine.game import Meaning
from engine.message import joined
from firmware_bridge.protocol import Scan

_GOOD = ("applied", "enrolled")


class Polls:
    """A piece is a token that only counts. Any other tag, known or not, may be a card."""

    def __init__(
        self, table: Table, tags: Tags, enrolment: Enrolment, counts: Callable[[Meaning], bool]
    ) -> None:
        self._table, self._tags, self._enrolment, self._counts = table, tags, enrolment, counts

    def take(self, scan: Scan, take_one: Callable[[Scan], ScanResult]) -> ScanResult:
        """One result for the whole poll, which fails if any tag's scan fails."""
        results = [take_one(part) for part in self._parts(scan)]
        new = [result for result in results if result.status != "duplicate"] or results
        bad = [result for result in new if result.status not in _GOOD]
        told = bad or (new[-1:] if new[-1].status == "enrolled" else new)
        message = joined(dict.fromkeys(result.message for result in told))
        return ScanResult(id=scan.id, status=told[-1].status, message=message)

    def _parts(self, scan: Scan) -> list[Scan]:
        """A scan for each piece, then one for the card or for the refusal of several."""
        assert scan.together
        resting = set(scan.together.resting)
        arrived = [*dict.fromkeys(scan.together.arrived)]
        if progress := self._enrolment.progress:  # a clash goes last, so that it stays on the page
            arrived.sort(key=lambda uid: self._tags.meaning(uid) not in (None, progress.wanted))
        cards = {uid for uid in (*arrived, *resting) if not self._is_piece(uid, scan)}
        uids: list[str | None] = [uid for uid in arrived if uid not in cards]
        if new_cards := [uid for uid in arrived if uid in cards]:
            uids.append(new_cards[0] if len(cards) == 1 else None)

        def part(uid: str | None) -> Scan:
            # The poll's own id is committed last, so a poll that was cut short is sent again.
            id = scan.id if uid == uids[-1] else scan.id and f"{scan.id}/{uid}"
            fault = None if uid else scan.fault
            return scan.model_copy(update={"id": id, "uid": uid, "fault": fault, "together": None})

        return [part(uid) for uid in uids]

    def _is_piece(self, uid: str, scan: Scan) -> bool:
        if self._enrolment.claims(scan.age_ms):
            progress = self._enrolment.progress
            return bool(progress and progress.many)
        meaning, game = find_meaning(self._tags.meaning(uid) or ""), self._table.game
        if meaning is None or not is_token(meaning):
            return False
        # A token that cannot be played at all gets the refusal that says why.
        return not game or game.over or not game.rules.meaning(meaning.id) or self._counts(meaning)
