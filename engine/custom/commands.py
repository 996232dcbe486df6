"""What the table can tell a game of its own."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, StrictBool, StrictInt, StringConstraints

from engine.custom.definition import MOST_PHASES, MOST_PLAYERS, Value
from engine.custom.state import Result
from engine.model import Command, Staleness

Id = Annotated[str, StringConstraints(max_length=40)]
Seats = Annotated[tuple[Id, ...], Field(max_length=MOST_PLAYERS)]
Topic = Literal["count", "order", "correct", "turn", "phase", "round", "passed", "end"]


class Pass(Command):
    """A player takes no more turns in this phase. `passed` false brings them back in."""

    type: Literal["pass"] = "pass"
    player: Id | None = None  # else the current player
    passed: StrictBool = True


class Count(Command):
    goes_stale: ClassVar[Staleness] = "never"

    type: Literal["count"] = "count"
    counter: Id
    by: Value = 1
    player: Id | None = None  # for a player's counter; else the sender's seat


class SetCounter(Command):
    goes_stale: ClassVar[Staleness] = "on_move"
    corrects: ClassVar[bool] = True

    type: Literal["set_counter"] = "set_counter"
    counter: Id
    value: Value
    player: Id | None = None


class SetOrder(Command):
    """Before any turn of a phase has ended, the first in the new order begins it."""

    type: Literal["set_order"] = "set_order"
    order: Seats


class Correct(Command):
    """Sets the round, phase or player. An omitted field stays, but a new phase starts afresh."""

    corrects: ClassVar[bool] = True

    type: Literal["correct"] = "correct"
    round: Annotated[StrictInt, Field(ge=1, le=1_000_000)] | None = None
    phase_index: Annotated[StrictInt, Field(ge=0, lt=MOST_PHASES)] | None = None
    current: Id | None = None


class End(Command):
    """The table declares the ending, or changes it. A win against each other names `winners`."""

    type: Literal["end"] = "end"
    result: Result
    winners: Seats = ()


class PlayOn(Command):
    """Withdraws an ending that the table declared, or that the last Next brought."""

    corrects: ClassVar[bool] = True

    type: Literal["play_on"] = "play_on"


class Ask(Command):
    """Opens a menu for a scanner. It is always refused, with the choices as offers."""

    type: Literal["ask"] = "ask"
    topic: Topic
    counter: Id | None = None
    by: Value | None = None
    chosen: Seats = ()  # the turn order so far
    skip: Annotated[StrictInt, Field(ge=0, le=100)] = 0  # offers on earlier pages
