"""Hooks of the endings."""

from typing import NamedTuple

from engine.message import Message
from engine.spirit_island.effects.registry import Query
from engine.spirit_island.model.state import Loss, State


class Defeat(NamedTuple):
    reason: Loss
    how: Message
    automatic: bool = True  # declared after an action on the map; otherwise it is offered


# Named limits and tallies, for the view and for a rule's `now` text.
COUNTS = Query[dict[str, int], State]()
# The special loss conditions that are met.
DEFEATS = Query[tuple[Defeat, ...], State]()
# Whether the map meets the victory condition.
VICTORY = Query[bool, State]()
