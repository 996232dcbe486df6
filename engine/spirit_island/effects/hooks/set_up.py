"""Hooks of the set-up."""

from engine.message import Message
from engine.spirit_island.effects.registry import Query, Trigger
from engine.spirit_island.model.adversaries import Placing
from engine.spirit_island.model.boards import Board

# The backs of the Invader deck, top first.
STARTING_DECK = Query[str, None](in_data_order=True)
# The pieces added to each board.
STARTING_PIECES = Query[tuple[Placing, ...], None](in_data_order=True)
# The number of the land that takes such pieces.
STARTING_LAND = Query[int, tuple[Board, Placing]]()
# The usual set-up is done.
SET_UP = Trigger[None]()
# What to call each Invader card that is discarded before turn 1.
SET_UP_DISCARDS = Query[tuple[Message, ...], None]()
