"""The game on the table, at one entry of its journal."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol, runtime_checkable

from pydantic import BaseModel, ValidationError

from companion.errors import (
    MANY_FAULTS,
    CannotStart,
    Damaged,
    NotInstalled,
    Unreadable,
    reading_back,
)
from companion.plugins.plugin import Plugin
from companion.plugins.registry import FAILED_GAMES, GAMES
from companion.table.device_names import KINDS, shown_name
from companion.table.journal import Entry, Journal, StoredGame
from companion.table.people import player_names
from companion.table.seats import Seating
from engine.follow_up import Question
from engine.game import Actor, Game, Moment, Seat
from engine.message import Message, msg
from engine.news import Report
from engine.story import Summary

RECENT = 6


@runtime_checkable
class CarriesOn(Protocol):
    """A game whose Next can go on through the steps that need nothing of the table."""

    def carry_on(self, state: Any) -> BaseModel: ...


@dataclass(frozen=True)
class OpenGame:
    id: str
    plugin: Plugin
    state: BaseModel
    moment: Moment
    recent: tuple[Entry, ...]  # the last few entries; the head is the last
    undone: Entry | None = None  # what redo would play

    @property
    def rules(self) -> Game[Any]:
        return self.plugin.rules

    @property
    def head(self) -> Entry:
        return self.recent[-1]

    @property
    def over(self) -> bool:
        return self.moment.timer is None

    @cached_property
    def name(self) -> Message:
        # A copy from `named` has no summary yet, and most games need none for their name.
        is_own = self.rules.cast().variants_are_games
        return self.plugin.game_name(self.summary.variant if is_own else "")

    @cached_property
    def summary(self) -> Summary:
        return self.rules.summary(self.state)

    @cached_property
    def report(self) -> Report:
        rules, label = self.plugin.abilities.reports, self.moment.label
        return rules.report(self.state) if rules else Report(str(label), label)

    @cached_property
    def public_view(self) -> BaseModel:
        return self.rules.view(self.state, None)

    @cached_property
    def seats(self) -> Sequence[Seat]:
        return self.rules.seats(self.state)

    @cached_property
    def questions(self) -> Sequence[Question]:
        rules = self.plugin.abilities.asks
        return rules.questions(self.state) if rules else ()

    def check_shows(self) -> None:
        """Work out all that screens and displays will ask for, to raise any error now."""
        self.plugin.panel(self.public_view)
        _ = self.summary
        for seat in self.seats:
            if self.rules.has_secrets:
                self.rules.view(self.state, seat.id)

    def named(self, seating: Seating, corrected: Mapping[str, str] | None = None) -> "OpenGame":
        """For showing only: a seat that was given no name goes by its player's."""
        if not (seating.names or corrected):
            return self
        parts = self.summary.parts
        names = player_names(parts, seating.players(), corrected or {})
        new = {it.seat: names[it.seat] for it in parts if names[it.seat] not in ("", it.name)}
        state = self.plugin.named(self.state, new) if new else self.state
        return (
            self
            if state is self.state
            else replace(self, state=state, moment=self.rules.moment(state))
        )

    def mover(self, entry: Entry) -> Message:
        """Whose move it is: a seat's name, or else a device's."""
        return next(
            (seat.name for seat in self.seats if seat.id == entry.owner), shown_name(entry.by)
        )

    def signed(self, actor: Actor) -> Actor:
        """A device with no name goes by that of its seat."""
        if actor.name not in KINDS:
            return actor
        return next((Actor(it.name, it.id) for it in self.seats if it.id == actor.seat), actor)

    def next_command(self, *, carry_on: bool = False) -> BaseModel:
        if carry_on and isinstance(self.rules, CarriesOn):
            return self.rules.carry_on(self.state)
        command: BaseModel = self.rules.commands.validate_python({"type": "advance"})
        return command

    def then(self, entry: Entry, state: BaseModel, moment: Moment) -> "OpenGame":
        return OpenGame(self.id, self.plugin, state, moment, (*self.recent, entry)[-RECENT:])

    @reading_back()
    def state_at(self, journal: Journal, n: int) -> BaseModel:
        state: BaseModel = self.rules.migrate(journal.state(self.id, n))
        return state

    def at(self, journal: Journal, n: int) -> "OpenGame":
        at_hand = {entry.n: entry for entry in (*self.recent, self.undone) if entry}
        return _load(journal, self.id, self.plugin, self.state_at(journal, n), n, at_hand)


@reading_back()
def open_game(journal: Journal, stored: StoredGame) -> OpenGame:
    """Raises Unreadable unless the game can be shown, and CannotStart if it is too new."""
    plugin = plugin_of(stored)
    try:
        state = plugin.rules.migrate(journal.state(stored.id, stored.head))
    except ValidationError as error:
        if is_newer(error):
            raise CannotStart(
                msg(
                    "The stored game of {game} was written by a newer Tableside, and is "
                    "left untouched. Upgrade Tableside, or choose another --data-dir.",
                    game=plugin.rules.name,
                )
            ) from None
        raise
    if stored.fault:
        raise Unreadable(stored.fault)
    return _load(journal, stored.id, plugin, state, stored.head, {})


def plugin_of(stored: StoredGame) -> Plugin:
    if stored.game not in GAMES:
        gone = msg("The game “{game}” is not installed in this Tableside.", game=stored.game)
        raise NotInstalled(next((it.message for it in FAILED_GAMES if it.id == stored.game), gone))
    return GAMES[stored.game]


def is_newer(error: ValidationError) -> bool:
    """Was the state refused for a version above ours? An older one means a slip in `migrate`."""
    for fault in error.errors() if error.error_count() < MANY_FAULTS else ():
        if fault["loc"] == ("version",) and isinstance(fault["input"], int):
            known = re.findall(r"\d+", str(fault.get("ctx")))
            return fault["input"] > max(map(int, known), default=0)
    return False


@reading_back()
def _load(
    journal: Journal, id: str, plugin: Plugin, state: BaseModel, n: int, at_hand: dict[int, Entry]
) -> OpenGame:
    def entry(n: int) -> Entry | None:
        return at_hand.get(n) or journal.entry(id, n)

    undone = None
    with suppress(Damaged):  # then there is nothing to redo
        undone = entry(n + 1)
    recent = tuple(filter(None, map(entry, range(max(0, n - RECENT + 1), n + 1))))
    game = OpenGame(id, plugin, state, plugin.rules.moment(state), recent, undone)
    game.check_shows()
    return game
