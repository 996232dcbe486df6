"""Hooks of a Ravage, and of damage and destruction."""

from typing import Literal, NamedTuple

from engine.message import Message
from engine.spirit_island.effects.registry import Query, Replacement, Trigger
from engine.spirit_island.model.land import Land, Piece
from engine.spirit_island.model.state import State
from engine.spirit_island.model.strength import Kind, Strength


class Place(NamedTuple):
    """A land. The Ravage calculator has no game: it gives `beside` in place of `state` and `id`."""

    land: Land
    state: State | None = None
    id: str = ""
    beside: tuple[Land, ...] = ()
    by: str | None = None  # the Spirit whose action it is


class RavageBlight(NamedTuple):
    """The Blight that a Ravage has added."""

    id: str | None  # None: the island is not tracked
    damage: int
    added: int  # with its cascades
    cascade_replaced: bool = False


class RavageDone(NamedTuple):
    id: str
    dahan_destroyed: int
    blighted: tuple[str, ...]  # its own land, and that of each cascade


class Hit(NamedTuple):
    """One instruction to damage or destroy. It has one of `shared`, `each` and `destroys`."""

    id: str
    pieces: tuple[Piece, ...]  # that it may reach
    shared: int = 0  # damage among them
    each: int = 0  # damage to each
    destroys: int = 0  # that many of them, from the first
    every: bool = False  # it says "Destroy all"


Target = Literal["land", "dahan"]

# Health, damage and the Blight threshold, on the whole island.
STRENGTH = Query[Strength, None]()
# The Health of one kind of piece in one land.
HEALTH = Query[int, tuple[Land, Kind]]()
# The Health and the damage of one piece, with its Strife and wounds.
PIECE_HEALTH = Query[int, Piece]()
PIECE_DAMAGE = Query[int, Piece]()
# Whether a piece heals as Time Passes.
HEALS = Query[bool, Piece]()
# Whether any piece in a land heals.
LAND_HEALS = Query[bool, Land]()
# The Ravage damage that the land takes, or the Dahan, where an effect tells the two apart.
DAMAGE_TO = Query[int, tuple[Place, Target]]()
# The damage that adds Blight in one land.
BLIGHTS_AT = Query[int, Place]()
# Whether a land's Invaders Ravage at all, and whether its Dahan take damage and strike back.
RAVAGES = Query[bool, Place]()
DAHAN_FIGHT = Query[bool, Place]()
# The pieces that neither deal nor take damage in a Ravage.
SITS_OUT = Query[tuple[Piece, ...], Place]()
# The Explorers that the table may keep out of it as well.
MAY_SIT_OUT = Query[int, Place]()
# How many Dahan strike before the Invaders, and not after.
DAHAN_FIRST = Query[int, Place]()
# Whether the Dahan that fall strike too.
DAHAN_AT_ONCE = Query[bool, Place]()
# The damage of the Dahan's counterattack, without Badlands.
COUNTERATTACK = Query[int, Place]()
# How many Strife on each Invader do nothing in a Ravage, and stay.
STRIFE_IGNORED = Query[int, None]()
# The Badlands that count for an action's damage.
BADLANDS = Query[int, Place]()
# In one land: damage beyond that of the pieces, and Defend beyond what the table has entered.
RAVAGE_DAMAGE = Query[int, Place]()
DEFEND = Query[int, Place]()
# How much Blight a Ravage adds. The context is its damage.
RAVAGE_BLIGHT = Query[int, int]()
# A sentence that takes the place of a Ravage's cascade. The context is the Blight added.
RAVAGE_CASCADE = Query[Message | None, int]()
# A Ravage has added its Blight, and the Dahan have yet to strike.
RAVAGE_BLIGHTED = Trigger[RavageBlight]()
# One land's Ravage is over, with its counterattack.
RAVAGED = Trigger[RavageDone]()
# Whether a land's Invaders, Dahan and Beasts are safe from all damage and destruction.
SHELTERED = Query[bool, Place]()
# More damage for a Spirit's Power, once.
POWER_DAMAGE = Query[int, Place]()
# What an instruction to destroy becomes, before Badlands adds to any damage.
DESTROY_BECOMES = Query[Hit, Place]()
# A Power, a card or a Spirit's rule is about to damage or destroy. A Ravage does not run it.
HIT_INSTEAD = Replacement[Hit]()
# Pieces are about to be destroyed in a land, by damage or outright.
DESTRUCTION_INSTEAD = Replacement[tuple[str, tuple[Piece, ...]]]()
# Invaders or Dahan were destroyed in a tracked land.
DESTROYED = Trigger[tuple[str, tuple[Kind, ...]]]()
