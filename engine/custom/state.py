"""A game in progress. It holds its own definition, so a changed preset cannot change it."""

from typing import Literal, Self

from pydantic import Field, model_validator

from engine.custom.definition import Counter, Definition, Phase
from engine.message import Message, msg, verbatim
from engine.model import Frozen

Result = Literal["victory", "defeat", "finished"]  # "finished": over, with no winner named
COLOURS = (
    *("#e5604d", "#4f9be8", "#5fc48b", "#f0c84b", "#b08ae6", "#f09a4b"),
    *("#4fd0d8", "#ee8fc0", "#e8e2d4", "#b5d34f", "#c09a78", "#9aa0a8"),
)


class Outcome(Frozen):
    result: Result
    cause: Literal["counter", "rounds", "declared"]
    winners: tuple[str, ...] = ()  # seats; all of them, where the table wins together
    counter: str | None = None  # the one that reached its limit


class State(Frozen):
    version: Literal[1] = 1
    definition: Definition
    preset: str | None = None
    shipped: bool = False  # the definition's texts are message ids
    players: dict[str, str]  # names by seat; empty if none was given
    starts: dict[str, int] = Field(default_factory=dict)  # as chosen at set-up
    order: tuple[str, ...]
    round: int = 1
    phase_index: int = 0
    phase: str  # its name
    current: str | None = None
    step: int = 0  # counts every Next, Pass and correction that began a turn or a phase
    turns_ended: dict[str, int]  # by seat, in the whole game; each earns the increment
    played: tuple[str, ...] = ()  # those who have ended a turn in this phase
    passed: tuple[str, ...] = ()  # in the round's latest phase with passing, first to last
    counters: dict[str, int | dict[str, int]]
    rounds_over: bool = False
    outcome: Outcome | None = None
    # Names from the seats or the history, which are shown and never stored.
    shown_names: dict[str, str] = Field(default_factory=dict, exclude=True)

    @model_validator(mode="after")
    def _check(self) -> Self:
        """A state may come from an imported file."""
        seats, definition = sorted(self.players), self.definition
        named = {*self.played, *self.passed, *(self.outcome.winners if self.outcome else ())}
        held = {id: None if isinstance(it, int) else sorted(it) for id, it in self.counters.items()}
        if not (
            0 < len(seats) <= len(COLOURS)
            and seats == sorted(self.order) == sorted(self.turns_ended)
            and named <= set(seats)
            and 0 <= self.phase_index < len(definition.phases)
            and self.current in (seats if self.rules.has_turns else [None])
            and held == {it.id: seats if it.each_player else None for it in definition.counters}
        ):
            raise ValueError(msg("the game does not fit its definition"))
        return self

    @property
    def rules(self) -> Phase:
        """The definition of the present phase."""
        return self.definition.phases[self.phase_index]

    def text(self, text: str) -> Message:
        """One of the definition's texts."""
        return msg(text) if self.shipped and text else verbatim(text)

    def name(self, seat: str) -> Message:
        name = self.shown_names.get(seat) or self.players[seat]
        return verbatim(name) if name else msg("Player {n}", n=self._place(seat) + 1)

    def colour(self, seat: str) -> str:
        return COLOURS[self._place(seat)]

    def owners(self, counter: Counter) -> tuple[str | None, ...]:
        """The seats that have this counter, or `(None,)` if it is the table's."""
        return tuple(self.players) if counter.each_player else (None,)

    def value(self, counter: Counter, seat: str | None = None) -> int:
        held = self.counters[counter.id]
        return held if isinstance(held, int) else held[seat or ""]

    def is_out(self, seat: str) -> bool:
        """A player's own counter is at its losing limit, in a game against each other."""
        return not self.definition.together and any(
            it.each_player and it.reached(it.lose_at, self.value(it, seat))
            for it in self.definition.counters
        )

    def has_passed(self, seat: str) -> bool:
        return self.rules.until_all_pass and seat in self.passed

    def _place(self, seat: str) -> int:
        return list(self.players).index(seat)
