"""A scan that waited is judged by what has happened since it was made."""

from dataclasses import dataclass

from companion.table.table import Table
from companion.tags.unplayed import MACHINES, Unplayed, UnplayedScans
from engine.message import NOTHING, Message, msg
from firmware_bridge.protocol import Scan

AT_ONCE_MS = 100  # a scan this young did not wait: no player could say what came first
SLACK_S = 1.0  # by which the ages that one sender gives may disagree


def receipt_of(scan: str) -> str:
    """For a scan that is named as `reader/id`."""
    return f"scan/{scan}"


@dataclass(frozen=True)
class Arrival:
    machine: str
    age_ms: float
    made: float  # on the table's clock
    in_order: bool  # its machine vouches for the order of its scans

    @property
    def sender(self) -> str:
        return f"machine/{self.machine}"

    def waited_through(self, time: float) -> bool:
        return self.age_ms >= AT_ONCE_MS and self.made < time


class LateScans:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._unplayed = UnplayedScans(table.database, table.state.boot)
        # By reader: the id and the time of a scan that could not be taken.
        self._missed: dict[str, tuple[str | None, float]] = {}
        self._newest: dict[str, float] = {}  # by machine: when its newest played scan was made
        self._began: tuple[str, int] | None = None  # which machine began a game, at what revision

    def arrive(self, reader: str, scan: Scan) -> Arrival:
        """Work out when the scan was made, and note it if the scan before it was lost."""
        made = self._table.clock() - scan.age_ms / 1000
        arrival = Arrival(scan.machine or reader, scan.age_ms, made, in_order=bool(scan.machine))
        lost = bool(scan.after and not self._table.database.has_receipt(receipt_of(scan.after)))
        id, missed_at = self._missed.get(reader, (None, None))
        again = scan.id is not None and scan.id == id
        follows = missed_at is not None and missed_at <= made
        if lost or (follows and not again and not arrival.in_order):
            with self._table.database.transaction():
                self.note(arrival, stops_undo=True)
        if again or follows:
            del self._missed[reader]
        return arrival

    def missed(self, reader: str, id: str | None, age_ms: float) -> None:
        """Note a scan that could not be taken, in memory only, as the disk may have failed."""
        if len(self._missed) < MACHINES:
            self._missed.setdefault(reader, (id, self._table.clock() - age_ms / 1000))

    def dealt_with(self, arrival: Arrival, *, played: bool) -> None:
        if played and not arrival.in_order:
            newest = self._newest.pop(arrival.machine, arrival.made)
            self._newest[arrival.machine] = max(newest, arrival.made)
            if len(self._newest) > MACHINES:
                del self._newest[next(iter(self._newest))]

    def note(
        self, arrival: Arrival, *, stops_undo: bool, step: bool = False, uid: str | None = None
    ) -> None:
        """A scan has made no move. Call it inside a transaction."""
        table, was = self._table, self._unplayed.of(arrival.machine)
        scan = Unplayed(
            revision=table.revision,
            head=table.game.head.n if table.game else 0,
            time=table.clock(),
            boot=table.state.boot,
            stops_undo=stops_undo,
            step_time=table.clock() if step else was.step_time if was else None,
            made=arrival.made,
            uid=uid,
        )
        self._unplayed.put(arrival.machine, scan)

    def began_game(self, arrival: Arrival) -> None:
        self._began = arrival.machine, self._table.state.began_at

    def _follows_start(self, arrival: Arrival) -> bool:
        """It was scanned after the scan that began this game, however long both waited."""
        return arrival.in_order and self._began == (arrival.machine, self._table.state.began_at)

    def before_this_game(self, arrival: Arrival) -> bool:
        state = self._table.state
        if self._follows_start(arrival):
            return False
        return state.game_id is not None and arrival.waited_through(state.began_time)

    def undo_has_no_move(self, arrival: Arrival, uid: str | None) -> bool:
        """Is an Undo likely meant for a scan that made no move? `uid` is that of the Undo's tag."""
        state, game = self._table.state, self._table.game
        if not game:
            return False

        def stops_it(scan: Unplayed) -> bool:
            became_undo = uid is not None and scan.uid == uid
            return scan.stops_undo and not became_undo and state.played_at <= scan.revision

        own = self._unplayed.of(arrival.machine)
        if own and own.revision >= state.began_at:
            made_before_its_result = arrival.made < own.time and game.head.n <= own.head
            if made_before_its_result or stops_it(own):
                return True
        return any(
            stops_it(scan) and scan.made is not None and scan.made <= arrival.made
            for scan in self._unplayed.since_last_of(arrival.machine)
        )

    def overtaken(self, arrival: Arrival) -> Message:
        """Why a scan that waited may no longer fit the game. Empty if nothing has overtaken it."""
        state = self._table.state
        if state.game_id is None or arrival.age_ms < AT_ONCE_MS:
            return NOTHING
        own_later = self._newest.get(arrival.machine, arrival.made) - SLACK_S
        other = state.last_not_by(arrival.sender)
        own_start = other.revision == state.began_at and self._follows_start(arrival)
        if not own_start and arrival.made < max(other.time, own_later):
            return msg("scanned before the last move")
        scan = self._unplayed.of(arrival.machine)
        in_this_game = scan and scan.revision >= state.began_at
        if scan and in_this_game and scan.step_time is not None and arrival.made < scan.step_time:
            return msg("scanned behind one that was held up")
        return NOTHING
