"""A Ravage that waits for the table to name the Blight card."""

from typing import Any

from engine.model import Frozen
from engine.spirit_island.model.land import Land


class Pause(Frozen):
    turn: int
    scope: str  # the step, its card, and which of that card's Ravages this is
    land: str  # whose Ravage emptied the card
    left: tuple[str, ...]  # the lands still to Ravage, in order
    threatened: tuple[str, ...]  # the lands that were to take Blight as this card began
    lines: int  # the number of lines that this land's Ravage reported
    # What that Ravage changed, as it was before. Empty if it cannot be played again.
    lands: dict[str, Land]
    fields: dict[str, Any]
