"""Hooks of Presence, Range and targets. model/spirits.py describes the land codes."""

from typing import NamedTuple

from engine.spirit_island.effects.registry import Query, Trigger
from engine.spirit_island.model.pad import Pad
from engine.spirit_island.model.spirits import Aim
from engine.spirit_island.model.state import State


class Arrival(NamedTuple):
    seat: str
    land: str  # it may be an Ocean
    source: str | None = None  # None: it was added, and not moved
    n: int = 1
    incarna: bool = False
    growth: bool = False


class Aiming(NamedTuple):
    """A Spirit looks for the targets of a Power."""

    state: State
    pad: Pad
    aim: Aim


# The land code for where a seat's Presence may be.
PRESENCE_LANDS = Query[str, str]()
# The land code for where one Presence of a seat is a Sacred Site.
SACRED_WITH_ONE = Query[str | None, str]()
# Presence or an Incarna has been added or moved in play. A correction does not run it.
PRESENCE_ARRIVED = Trigger[Arrival]()
# Whether a land also counts as a Wetland, or as having a Beasts. The context ends with the land's
# id and that code.
ALSO_COUNTS_AS = Query[bool, tuple[State, str, str]]()
# The Range that a Power gains when it is counted from that land.
MORE_RANGE = Query[int, tuple[Aiming, str]]()
# The Power's targets, and further ones that cost 1 Energy.
TARGETS = Query[list[str], Aiming]()
TARGETS_FOR_ENERGY = Query[list[str], Aiming]()
# A Spirit has targeted that land with a Power.
TARGETED = Trigger[tuple[Aiming, str]]()
