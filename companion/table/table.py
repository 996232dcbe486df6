"""The one writer. A tap and a scan are handled alike: apply, commit, then publish the change."""

import secrets
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from companion.limits import MOVES
from companion.plugins.plugin import Plugin
from companion.storage.database import Database
from companion.table import banks, confirm_undo
from companion.table.changes import (
    Changes,
    GameSwapped,
    Moved,
    NoticesChanged,
    SeatsChanged,
    SettingChanged,
    TimerSet,
)
from companion.table.journal import Entry, Journal, StoredGame, TimerAndSeats
from companion.table.moves import (
    ClearsReady,
    Move,
    MoveRequest,
    entry_for,
    is_correction,
    is_next,
    staleness,
    subject_of,
)
from companion.table.notices import Notice, Notices, held_offers
from companion.table.open_game import OpenGame, open_game
from companion.table.seats import Seating
from companion.table.state import Asked, TableState
from companion.table.timer import Action, Clock, Reading, Timer
from engine.game import Event, Game, Refused
from engine.message import msg
from firmware_bridge.uptime import boot_id


class Table:
    def __init__(self, database: Database, clock: Clock = time.monotonic) -> None:
        self.database = database
        self.journal = Journal(database)
        self.notices = Notices(database)
        self.changes = Changes()
        self.clock = clock
        self.state = TableState.model_validate(database.setting("table") or {}).in_boot(boot_id())
        self._limits: dict[str, dict[str, int | None]] = database.setting("limits") or {}
        self.knows_rules = database.setting("knows_rules") is True  # screens then teach nothing
        # By move: the timer when it was undone, and when it was redone.
        self._undone_timers: dict[int, Reading] = {}
        self._redone_timers: dict[int, Reading] = {}
        self.timer = Timer(self.state.timer, clock)
        stored = self.journal.game(self.state.game_id or "")
        self.game = open_game(self.journal, stored) if stored else None
        self.corrected_names = stored.names if stored else {}  # by seat, as set in the history

    @property
    def revision(self) -> int:
        return self.state.revision

    @property
    def seating(self) -> Seating:
        thinking = self.game and self.game.moment.thinking
        return (self._state_now() if thinking else self.state).seating

    @property
    def timer_and_seats(self) -> TimerAndSeats:
        return self._state_now().timer_and_seats

    @property
    def saved_timer_and_seats(self) -> TimerAndSeats:
        """As they were saved at the last change, so the value does not change between moves."""
        return self.state.timer_and_seats

    def holds(self, game_id: str) -> bool:
        return self.state.game_id == game_id

    def current(self) -> OpenGame:
        if self.game is None:
            raise Refused("no_game", msg("No game has been started."))
        return self.game

    def start(self, plugin: Plugin, options: BaseModel, request: MoveRequest) -> Move | None:
        if self.database.has_receipt(request.id):
            return None
        applied = plugin.rules.start(options, secrets.randbits(52))
        entry = entry_for(0, options, request, events=applied.events)
        game = OpenGame(
            uuid.uuid4().hex, plugin, applied.state, plugin.rules.moment(applied.state), (entry,)
        )

        def write() -> None:
            self._store_timer_and_seats()
            self.journal.add_game(game.id, plugin.rules.id, entry.at)
            self.journal.append(game.id, entry, applied.state)
            self.notices.drop_where("kind", "late")

        move = Move("command", request.actor.name, entry)
        self._commit(game, move, request, write=write)
        return move

    def resume(self, stored: StoredGame, id: str | None = None) -> None:
        """Put a stored game on the table as it was left. The one that is there goes aside."""
        if self.holds(stored.id) or self.database.has_receipt(id):
            return
        if stored.read_only:
            raise Refused(
                "read_only", msg("This game was imported unfinished. It can only be read.")
            )
        self._swap(stored, id)

    def put_aside(self, game_id: str, id: str | None = None) -> None:
        if self.holds(game_id) and not self.database.has_receipt(id):
            self._swap(None, id)

    def delete(self, game_id: str) -> None:
        if self.holds(game_id):
            self._swap(None, write=lambda: self.journal.delete_game(game_id))
            return
        with self.database.transaction():
            self.journal.delete_game(game_id)

    def play(self, command: BaseModel, request: MoveRequest) -> Move | None:
        """Gives None if the request has been played before."""
        if self.database.has_receipt(request.id):
            return None
        was = self.current()
        request = replace(request, actor=was.signed(request.actor))
        if was.head.n >= MOVES:
            full = msg(
                "A game holds {most} moves at most. Start a new one.", most=format(MOVES, ",")
            )
            raise Refused("too_long", full)
        subject = subject_of(command)
        self.state.check_fresh(staleness(command), request.seen, request.sender, subject)
        shown = was.named(self.state.seating, self.corrected_names)  # for the names in its events
        applied = was.rules.apply(shown.state, command, request.actor)
        reading = self.timer.read()
        moment = was.rules.moment(applied.state)
        same_timer = moment.timed == was.moment.timed
        entry = entry_for(
            was.head.n + 1,
            command,
            request,
            stamp=was.moment.stamp,
            label=shown.moment.label,
            timer=reading,
            played_ms=was.head.played_ms + (0 if same_timer else reading.elapsed_ms),
            events=applied.events,
            secret_of=applied.secret_of,
            reveals=applied.reveals,
        )
        move = Move("command", request.actor.name, entry, is_correction(command))
        self._commit(
            was.then(entry, applied.state, moment),
            move,
            request,
            write=lambda: self.journal.append(was.id, entry, applied.state),
            unready=applied.unready,
            subject=subject,
            notice=_follow_up(was.plugin, applied.state, command, entry),
        )
        self._undone_timers.clear()
        self._redone_timers.pop(entry.n, None)
        return move

    def undo(self, request: MoveRequest) -> Move | None:
        if self.database.has_receipt(request.id):
            return None
        was = self.current()
        self.state.check_not_played(request.seen)
        if was.head.n == 0:
            raise Refused("nothing_to_undo", msg("There is nothing to undo."))
        if not request.force:
            confirm_undo.check(was, was.head, request.seats, undo=True)
        move, left = Move("undo", was.signed(request.actor).name, was.head), self.timer.read()
        resume = self._redone_timers.get(was.head.n, was.head.timer)
        self._commit(was.at(self.journal, was.head.n - 1), move, request, resume=resume)
        self._undone_timers[was.head.n] = left
        return move

    def redo(self, request: MoveRequest) -> Move | None:
        if self.database.has_receipt(request.id):
            return None
        was = self.current()
        self.state.check_not_played(request.seen)
        if was.undone is None:
            raise Refused("nothing_to_redo", msg("There is nothing to redo."))
        if not request.force:
            confirm_undo.check(was, was.undone, request.seats, undo=False)
        move, n = Move("redo", was.signed(request.actor).name, was.undone), was.undone.n
        left, resume = self.timer.read(), self._undone_timers.get(n)
        if resume:  # the time that has run since the undo stays spent
            resume = resume.but(spent_ms=banks.spent_ms(was.moment, left))
        self._commit(was.at(self.journal, n), move, request, resume=resume)
        self._redone_timers[n] = left
        return move

    def limits(self, rules: Game[Any]) -> dict[str, int | None]:
        return {spec.key: spec.limit_ms for spec in rules.timers} | self._limits.get(rules.id, {})

    def set_limits(self, rules: Game[Any], limits: Mapping[str, int | None]) -> None:
        changed = {key: ms for key, ms in limits.items() if ms != self.limits(rules)[key]}
        stored = self._limits | {rules.id: self._limits.get(rules.id, {}) | changed}
        reading, game = self.timer.read(), self.game
        if game and game.rules is rules and game.moment.timer in changed:
            limit = changed[game.moment.timer or ""]
            reading = reading.but(limit_ms=banks.limit_ms(game.moment, limit, reading.spent_ms))
        self._set_timer(reading, lambda: self.database.put_setting("limits", stored))
        self._limits = stored

    def work_timer(self, action: Action, id: str | None = None) -> None:
        if self.current().over:
            raise Refused("game_over", msg("The game is over, so nothing is being timed."))
        if not self.database.has_receipt(id):
            self._set_timer(self.timer.read().after(action), lambda: self.database.put_receipt(id))

    def set_seating(self, seating: Seating, news: Event | None, id: str | None = None) -> None:
        """Save claims, ready marks and names. This is not a move, so no command goes stale."""
        seating = self.state.seating.but(
            claims=seating.claims, ready=seating.ready, names=seating.names
        )
        state = self.state.but(revision=self.revision + 1, seating=seating)
        with self.database.transaction():
            self.database.put_receipt(id)
            self._save(state)
        self.state = state
        self.changes.publish(SeatsChanged(news))

    def decline(self, key: str, id: str | None, write: Callable[[], None]) -> None:
        """Stop asking one of the game's own questions. This is not a move."""
        self._set_asked({key: Asked(declined=True)}, id, write)

    def ask_again(self) -> bool:
        """Bring back the declined questions that still apply. Were there any?"""
        declined = {key: Asked() for key, it in self.state.asked.items() if it.declined}
        if declined:
            self._set_asked(declined, None, lambda: None)
        return bool(declined)

    def _set_asked(
        self, asked: dict[str, Asked], id: str | None, write: Callable[[], None]
    ) -> None:
        state = self.state.but(asked=self.state.asked | asked)
        with self.database.transaction():
            write()
            self.database.put_receipt(id)
            self._save(state)
        self.state = state
        self.changes.publish(NoticesChanged())

    def set_knows_rules(self, knows: bool) -> None:
        with self.database.transaction():
            self.database.put_setting("knows_rules", knows)
        self.knows_rules = knows
        self.changes.publish(SettingChanged())

    def correct_names(self, game_id: str, names: dict[str, str]) -> None:
        """Set the players' names of any stored game, by seat."""
        state = self.state.but(revision=self.revision + 1)
        with self.database.transaction():
            self.journal.set_names(game_id, names)
            if not self.holds(game_id):
                return
            self._save(state)
        self.state, self.corrected_names = state, names
        self.changes.publish(SeatsChanged())

    def close(self) -> None:
        """Keep the timer's reading for the next start."""
        with self.database.transaction():
            self._save(self._state_now())

    def _state_now(self) -> TableState:
        thinker = self.game.moment.thinking if self.game else None
        return self.state.as_of(self.timer.read(), thinker)

    def _store_timer_and_seats(self) -> None:
        if self.game:
            self.journal.set_timer_and_seats(self.game.id, self.timer_and_seats)

    def _swap(
        self,
        stored: StoredGame | None,
        id: str | None = None,
        write: Callable[[], None] = lambda: None,
    ) -> None:
        game = open_game(self.journal, stored) if stored else None
        left = stored.timer_and_seats if stored else TimerAndSeats()
        state = self.state.begun(game.id if game else None, left, self.clock())
        with self.database.transaction():
            self._store_timer_and_seats()
            write()
            self.database.put_receipt(id)
            for kind in ("late", "refused", "offer"):
                self.notices.drop_where("kind", kind)
            self._save(state)
        self.game, self.state, self.timer = game, state, Timer(left.timer, self.clock)
        self._undone_timers.clear()
        self._redone_timers.clear()
        self.corrected_names = stored.names if stored else {}
        self.changes.publish(GameSwapped())
        self.changes.publish(NoticesChanged())

    def _set_timer(self, reading: Reading, write: Callable[[], None]) -> None:
        state = self._state_now().but(revision=self.revision + 1, timer=reading)
        with self.database.transaction():
            write()
            self._save(state)
        self.state, self.timer = state, Timer(reading, self.clock)
        self.changes.publish(TimerSet())

    def _commit(
        self,
        game: OpenGame,
        move: Move,
        request: MoveRequest,
        *,
        write: Callable[[], None] = lambda: None,
        resume: Reading | None = None,
        unready: frozenset[str] = frozenset(),
        subject: str | None = None,
        notice: Notice | None = None,
    ) -> None:
        timer, was = self._timer_for(game, resume), self.game
        if not was or was.id != game.id:
            moved = True
            state = self.state.begun(game.id, TimerAndSeats(), self.clock())
        else:
            moved = was.moment != game.moment or is_next(move.entry)
            state = self._state_now().played(
                request.sender, self.clock(), moved=moved, subject=subject
            )
            if move.how != "command" and isinstance(was.rules, ClearsReady):
                unready = was.rules.unready(was.state, game.state)
        ready = () if moved else tuple(id for id in state.seating.ready if id not in unready)
        state = state.but(
            timer=state.timer if timer is self.timer else timer.read(),
            seating=state.seating.but(ready=ready),
        )
        with self.database.transaction():
            write()
            self.journal.move_head(game.id, game.head.n, game.head.played_ms, game.summary)
            self.database.put_receipt(request.id)
            dropped = self._drop_notices(request, moved=moved)
            if move.how == "undo":
                dropped |= self.notices.drop_where("move", move.entry.n)
            if notice:
                self.notices.add(notice)
            if game.questions or state.asked:
                state = state.asking((it.key for it in game.questions), self.notices.newest_id())
            self._save(state)
        if move.entry.n == 0:
            self.corrected_names = {}
        self.game, self.state, self.timer = game, state, timer
        self.changes.publish(Moved(move))
        if dropped or notice or move.entry.n == 0:
            self.changes.publish(NoticesChanged())

    def _drop_notices(self, request: MoveRequest, *, moved: bool) -> bool:
        """Drop the notices that this move settles. Were there any?"""
        dropped = self.notices.drop_confirmations() or request.notice is not None
        if request.notice is not None:
            self.notices.drop(request.notice)
        if moved:  # these offers were made for the step that has now ended
            dropped |= self.notices.drop_where("kind", "refused")
            dropped |= self.notices.drop_where("kind", "offer")
        if request.actor.seat:  # a seat that makes another move has passed over its notices
            dropped |= self.notices.drop_where("seat", request.actor.seat)
        return dropped

    def _timer_for(self, game: OpenGame, resume: Reading | None) -> Timer:
        was, now = self.game if self.holds(game.id) else None, game.moment
        if was and was.moment.timed == now.timed:
            return self.timer
        if resume:
            return Timer(resume, self.clock)
        spent = banks.spent_ms(was.moment, self.timer.read()) if was else {}
        usual = self.limits(game.rules).get(now.timer or "", now.limit_ms)
        limit = banks.limit_ms(now, usual, spent)
        fresh = Reading(running=now.timer is not None, limit_ms=limit, spent_ms=spent)
        return Timer(fresh, self.clock)

    def _save(self, state: TableState) -> None:
        self.database.put_setting("table", state)


def _follow_up(plugin: Plugin, state: BaseModel, command: BaseModel, entry: Entry) -> Notice | None:
    rules = plugin.abilities.follows_up
    asked = rules.follow_up(state, command) if rules else None
    if asked is None:
        return None
    offers = held_offers(asked.offers)
    return Notice(kind="offer", reader=entry.by, message=asked.message, offers=offers, move=entry.n)
