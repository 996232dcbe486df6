"""Hooks of Fear cards and Events."""

from typing import NamedTuple

from engine.spirit_island.effects.registry import Act, Query
from engine.spirit_island.model.named_cards import Named


class Applying(NamedTuple):
    """A clause of a Fear card or an Event."""

    named: Named
    amount: int
    land: str | None = None


# A named card changes Fear, Blight, the Invader board or the Event deck.
CARD_ACTS = Act[Applying]()
# The Terror Level of the next Fear card.
FEAR_CARD_LEVEL = Query[int, None]()
# The Fear for destroyed Towns and Cities.
DESTRUCTION_FEAR = Query[int, None]()
