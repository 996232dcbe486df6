"""What Powers do on a tracked island, as kinds and numbers.

A Power is a list of rows, done in order. In a row " / " parts the ways that the player picks from,
and ", " the acts of one way. An act reads

    [may] verb [number or all] [pieces] [into kind] [per count] [max number] [if condition]

Without pieces it means any Invader; "town|city" is either. spirits/counting.py has the counts and
the conditions. A Push always waits for the player, so it needs no `may`.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Literal

from engine.message import msg
from engine.model import Frozen, load_data
from engine.spirit_island.model import GAME
from engine.spirit_island.model.effects import References
from engine.spirit_island.model.land import Land

Verb = Literal[
    "fear",
    "damage",
    "damage_each",
    "destroy",
    "drown",
    "remove",
    "add",
    "replace",
    "push",
    "gather",
    "strife",
    "defend",
    "defend_adjacent",
    "isolate",
    "skip",  # its pieces are Invader actions; none is all three
    "shelter",  # the Dahan take no damage from a Ravage
    "alters",  # those Invader actions change in a way that is played by hand
    "again",  # this Power may be Repeated
    "hand",  # the rest is entered by hand
    "either",  # one of `ways`
    # These go to the target Spirit, or else to the Power's own.
    "energy",
    "pay",
    "hasten",  # that many Slow Powers may be Fast
    "repeat",  # one card that costs at most that may be Repeated
    "presence",  # one is added at that Range
    "minor_card",
    "power_card",
    "defend_lands",
]
FOR_A_SPIRIT = frozenset(
    {"energy", "pay", "hasten", "repeat", "presence", "minor_card", "power_card", "defend_lands"}
)
WITHOUT_A_LAND = FOR_A_SPIRIT | {"fear", "again", "hand", "either"}
INVADERS = ("city", "town", "explorer")
_ACT = re.compile(
    r"(?P<may>may )?(?P<do>\w+)(?: (?:(?P<n>\d+)|(?P<every>all)))?(?: (?P<pieces>[a-z|]+))??"
    r"(?: into (?P<into>\w+))?(?: per (?P<per>\S+))?(?: max (?P<most>\d+))?(?: if (?P<when>\S+))?"
)


class Act(Frozen):
    do: Verb
    n: int = 1
    every: bool = False
    pieces: tuple[str, ...] = ()
    into: str = ""
    per: str = ""
    most: int | None = None
    when: str = ""
    may: bool = False
    ways: tuple[tuple["Act", ...], ...] = ()


class Resolving(Frozen):
    """A Power that is being used."""

    power: str
    phase: str
    land: str | None
    target: str  # the seat of the target Spirit, or else the Power's own
    met: tuple[int, ...]  # its levels or thresholds, from 1
    now: tuple[Act, ...] = ()  # what waits for the player, with the numbers that are left
    then: tuple[Act, ...] = ()
    # The acts done so far, so that the player does not enter them again.
    entered: tuple[Act, ...] = ()
    began: Land = Land()  # the land when the Power was used
    before_act: int = 0  # how many Invaders it had before the last act on pieces
    harmed: bool = False  # the Power has damaged or destroyed, so further harm is the same action
    pushed_to: tuple[str, ...] = ()


class Scripts(Frozen):
    acts: dict[str, tuple[Act, ...]]  # by a card's id, or by a Spirit's and a number: "river-1"
    effects: References
    change_speed: tuple[str, ...]
    keep_options: tuple[str, ...]
    hasten_per: dict[str, str]


@cache
def scripts() -> Scripts:
    cards, innates = load_data(GAME, "power-acts"), load_data(GAME, "innate-acts")
    rows: dict[str, list[str]] = cards["acts"] | innates["acts"]
    acts = {id: tuple(act for row in it for act in _row(row)) for id, it in rows.items()}
    return Scripts.model_validate(cards | innates | {"acts": acts})


def _row(row: str) -> tuple[Act, ...]:
    ways = tuple(
        tuple(act for code in way.split(", ") for act in _acts(code)) for way in row.split(" / ")
    )
    return ways[0] if len(ways) == 1 else (Act(do="either", ways=ways),)


@cache  # many Powers have the same act
def _acts(code: str) -> tuple[Act, ...]:
    """One act, or one for each kind where it reaches every piece of several."""
    match = _ACT.fullmatch(code)
    if match is None:
        raise ValueError(msg("not an act: {code}", code=code))
    fields: dict[str, Any] = {name: it for name, it in match.groupdict().items() if it}
    pieces = tuple(fields.pop("pieces").split("|")) if "pieces" in fields else ()
    act = Act.model_validate(
        fields | {"may": "may" in fields, "every": "every" in fields, "pieces": pieces}
    )
    if (act.do == "destroy" and act.every) or (act.do == "damage_each" and pieces):
        return tuple(act.but(pieces=(kind,)) for kind in pieces or INVADERS)
    return (act,)


def flattened(acts: Iterable[Act]) -> Iterator[Act]:
    for act in acts:
        yield act
        for way in act.ways:
            yield from way
