"""What a game brings to the companion, beside its rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from fastapi import APIRouter

from companion.plugins.abilities import Abilities
from engine import Game
from engine.message import Message, from_data, verbatim
from firmware_bridge.panel import Panel


@dataclass(frozen=True)
class Demo:
    """A game that plays itself: its options, and the next meaning to scan for a public view."""

    options: dict[str, Any]
    next_scan: Callable[[dict[str, Any]], str | None]


@dataclass(frozen=True)
class PlayFacts:
    """What a play log takes from a state, beside its summary."""

    bgg_id: int | None = None  # the game's number at BoardGameGeek
    highest_wins: bool = True
    ranking: tuple[str, ...] = ()  # seats, the winner first
    starter: str | None = None  # the seat that goes first; None once the first round is over


@dataclass(frozen=True)
class Plugin:
    rules: Game[Any]
    panel: Callable[[Any], Panel]  # from the public view of the state
    pages: Path  # served under /games/<game>
    calculators: APIRouter = field(default_factory=APIRouter)  # served under /api/<game>
    demo: Demo | None = None
    rank: int = 100  # the lowest is offered first
    boxes: Mapping[str, str] = field(default_factory=dict)  # names by id, the base game first
    # The state with these players' names, by seat. It is shown, and never stored.
    named: Callable[[Any, Mapping[str, str]], Any] = field(default=lambda state, names: state)
    # The options as sent, completed from the data folder before they are checked.
    complete_options: Callable[[dict[str, Any], Path], dict[str, Any]] = field(
        default=lambda options, folder: options
    )
    # What is wrong with each of the game's bad files in the data folder, for the doctor.
    bad_files: Callable[[Path], Iterable[str]] = field(default=lambda folder: ())
    play_facts: Callable[[Any], PlayFacts] = field(default=lambda state: PlayFacts())
    variant_name: Callable[[str], Message] = field(default=verbatim)

    @cached_property
    def abilities(self) -> Abilities:
        return Abilities(self.rules)

    def game_name(self, variant: str) -> Message:
        """For a summary with that variant. A variant that is a game of its own names it."""
        if variant and self.rules.cast().variants_are_games:
            return self.variant_name(variant)
        return from_data(self.rules.name)
