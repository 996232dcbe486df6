"""A table's own game behind the engine's protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from engine.custom import definition, meanings, menus, moves, setup, story, view
from engine.custom.moment import moment
from engine.custom.options import Options
from engine.custom.state import State
from engine.follow_up import Question
from engine.game import Actor, Applied, Meaning, Moment, Seat, TimerSpec
from engine.message import msg
from engine.model import Frozen
from engine.news import Report
from engine.small_game import SmallGame
from engine.story import Cast, Standing, Summary


class Choices(Frozen):
    """The limits of a definition, for its form."""

    most_phases: int = definition.MOST_PHASES
    most_counters: int = definition.MOST_COUNTERS
    most_players: int = definition.MOST_PLAYERS
    most_help_lines: int = definition.MOST_HELP_LINES
    most_starts: int = definition.MOST_STARTS


class Custom(SmallGame[State]):
    id = "custom"
    name: str = msg("Any game")
    state_model = State
    options_model = Options
    command_models = tuple(moves.RULES)
    timers: Sequence[TimerSpec] = ()  # each definition brings its own limits

    def start(self, options: Options, seed: int) -> Applied[State]:
        return setup.start(options)

    def apply(self, state: State, command: Any, actor: Actor) -> Applied[State]:
        applied = moves.apply(state, command, actor)
        if applied.state.shown_names:
            return replace(applied, state=self.named(applied.state, {}))
        return applied

    def view(self, state: State, seat: str | None) -> view.View:
        return view.view(state)

    def choices(self) -> Choices:
        return Choices()

    def meanings(self) -> Sequence[Meaning]:
        return tuple(meanings.every().values())

    def meaning(self, text: str) -> Meaning | None:
        return meanings.find(text)

    def command_for(self, state: State, meaning: Meaning) -> BaseModel:
        return meanings.command_for(state, meaning)

    def questions(self, state: State) -> Sequence[Question]:
        return menus.questions(state)

    def moment(self, state: State) -> Moment:
        return moment(state)

    def seats(self, state: State) -> Sequence[Seat]:
        return [Seat(id, state.name(id), state.colour(id)) for id in state.players]

    def summary(self, state: State) -> Summary:
        return story.summary(state)

    def standing(self, state: State) -> Standing:
        return story.standing(state)

    def report(self, state: State) -> Report:
        return story.report(state)

    def cast(self) -> Cast:
        return story.cast()

    def set_up(self, state: State, names: Mapping[str, str]) -> Options:
        return Options.model_construct(
            preset=state.preset,
            definition=state.definition,
            players=tuple(names.get(id, name) for id, name in state.players.items()),
            starts=state.starts,
        )

    def named(self, state: State, names: Mapping[str, str]) -> State:
        """In views and events, those seats go by these names. The names are never stored."""
        return state.but(shown_names=dict(names))
