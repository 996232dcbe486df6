"""Hooks of the Invader actions: where they happen, what stops them and what they add."""

from typing import NamedTuple

from engine.message import NOTHING, Message
from engine.spirit_island.effects.registry import Query, Replacement, Trigger
from engine.spirit_island.model.land import Action, Token
from engine.spirit_island.model.state import State
from engine.spirit_island.model.strength import Kind
from engine.spirit_island.play import Play


class Acting(NamedTuple):
    """An Invader action in one land."""

    state: State
    action: Action
    id: str


class Matching(NamedTuple):
    state: State
    action: Action
    terrains: tuple[str, ...]  # of the Invader card


class Stopped(NamedTuple):
    why: Message
    spends: Token | None = None


class Added(NamedTuple):
    """What a Build or an Explore does to a land."""

    kinds: tuple[Kind, ...]
    note: Message = NOTHING


class Exploring(NamedTuple):
    """An Explore card. An effect may use `play` to offer a choice, but changes nothing."""

    play: Play
    terrains: tuple[str, ...]


# The lands that a card acts in.
MATCHED_LANDS = Query[list[str], Matching]()
# Why a land does not Ravage, Build or Explore, and the token that this spends.
ACTION_STOPPED = Query[Stopped | None, Acting]()
# Runs unless a mark or an effect has stopped the action, and before Disease or Wilds can. An effect
# that replaces the action must report that itself.
ACTION_INSTEAD = Replacement[Acting]()
# Whether Disease or Wilds stops the action, and is spent.
TOKEN_STOPS = Query[bool, Acting]()
# Disease or Wilds is about to stop the action. True: the action happens, and the token stays.
TOKEN_WAIVED = Replacement[Acting]()
# Whether a land is Isolated, beyond the table's mark.
ISOLATED = Query[bool, tuple[State, str]]()
# Whether a land is a source of Explorers.
IS_SOURCE = Query[bool, Acting]()
# How far away a land's source, or the Ocean, may be.
EXPLORE_REACH = Query[int, Acting]()
# A land that matches the Build card is about to Build.
BUILD_INSTEAD = Replacement[Acting]()
# Whether a matching land Builds.
BUILDS_HERE = Query[bool, Acting]()
# The pieces that the action adds.
BUILD_ADDS = Query[Added, Acting]()
EXPLORE_ADDS = Query[Added, Acting]()
# What one Explore card adds, by land, for rules that pick some of its lands.
EXPLORE_CARD_ADDS = Query[dict[str, Added], Exploring]()
# A Build or an Explore has added pieces. The context's state is the one before that.
ACTED = Trigger[Acting]()
# Whether a Fear card may remove that kind of piece. If not, the table may Push it instead.
FEAR_CARD_REMOVES = Query[bool, Kind]()
