"""The stored state of one Spirit."""

from typing import Literal

from pydantic import Field

from engine.message import (
    Message,
    msg_in,
)
from engine.model import Frozen
from engine.spirit_island.model.acts import Resolving
from engine.spirit_island.model.land import Action
from engine.spirit_island.model.spirits import Deed, Element, Spirit, powers, spirits

Pile = Literal["hand", "played", "discard", "aside", "forgotten"]
HELD: tuple[Pile, ...] = ("hand", "played", "discard", "aside")
PILES: tuple[Pile, ...] = (*HELD, "forgotten")


class Task(Frozen):
    """Something that the player has yet to do."""

    id: int
    deed: Deed
    growth: bool = False


class Altered(Frozen):
    """A Power changes an Invader action in a land, in a way that the map does not work out."""

    power: str
    land: str
    action: Action


class Turn(Frozen):
    """What lasts until Time Passes."""

    growth: tuple[str, ...] = ()  # the options taken, as "group.option"
    tasks: tuple[Task, ...] = ()
    tasks_made: int = 0
    income: bool = False  # the turn's Energy has been gained
    early_income: int | None = None  # the Energy, if it was gained before Growth was done
    with_income: tuple[str, ...] = ()  # Growth whose Energy depends on the tracks
    extra_plays: int = 0
    ignores_range: bool = False
    elements: dict[Element, int] = Field(default_factory=dict)
    picks: dict[str, Element] = Field(default_factory=dict)  # by track space
    bonuses_used: tuple[str, ...] = ()
    paid: dict[str, int] = Field(default_factory=dict)  # by card; each took a Card Play
    fast: tuple[str, ...] = ()  # Slow Powers made Fast
    repeats: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    hastes: int = 0  # how many Slow Powers other Powers let it use in the Fast Phase
    free_repeats: tuple[int, ...] = ()  # for each, the most that the card may cost
    resolving: Resolving | None = None  # the Power that waits for a choice on the map
    by_hand_in: str = ""  # the last phase in which a Power was left to the player to enter
    altered: tuple[Altered, ...] = ()
    sheltered: tuple[str, ...] = ()  # the lands whose Dahan take no damage from a Ravage
    placed: tuple[tuple[str | None, str], ...] = ()  # Presence: the land it left, and where to
    replaced: tuple[str, ...] = ()  # the lands in which the Incarna replaced a Presence
    beasts: tuple[str, ...] = ()  # the lands to which Growth added one


class Pad(Frozen):
    spirit: str
    seat: str
    energy: int = 0
    uncovered: tuple[str, ...]
    markers: dict[str, Element] = Field(default_factory=dict)  # chosen for good, by track space
    hand: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()
    forgotten: tuple[str, ...] = ()
    taken_options: tuple[str, ...] = ()  # Growth that was unlocked, or works once a game
    tally: int = 0
    destroyed: int = 0
    unplaced: int = 0  # Presence that has left a track, and whose land is not yet named
    offshore: tuple[str, ...] = ()  # Presence in Oceans, such as "A0"
    incarna: str | None = None
    empowered: bool = False  # its Incarna
    started_in: tuple[str, ...] = ()
    turn: Turn = Turn()
    before_growth: "Pad | None" = None  # kept through the Spirit Phase, to choose again

    @property
    def panel(self) -> Spirit:
        return spirits()[self.spirit]

    @property
    def name(self) -> str:
        return self.panel.short_name

    @property
    def whose(self) -> Message:
        """The name as a possessive, which depends on its last letter, or in French its first."""
        name = self.name
        if name.startswith(tuple("AEIOU")):
            if name.endswith("s"):
                return msg_in("owner whose name begins with a vowel", "{name}'", name=name)
            return msg_in("owner whose name begins with a vowel", "{name}'s", name=name)
        if name.endswith("s"):
            return msg_in("owner whose name ends in s", "{name}'", name=name)
        return msg_in("owner", "{name}'s", name=name)

    def power_name(self, id: str) -> str:
        """Of a card, or of "innate-1"."""
        card = powers().get(id)
        return card.name if card else self.panel.innates[int(id[-1]) - 1].name

    def pile(self, pile: Pile) -> tuple[str, ...]:
        cards: tuple[str, ...] = getattr(self, pile)
        return cards

    def pile_of(self, card: str) -> Pile | None:
        return next((pile for pile in PILES if card in self.pile(pile)), None)

    def with_card(self, card: str, to: Pile | None) -> "Pad":
        """The card is in that pile, and in no other."""
        piles = {pile: tuple(it for it in self.pile(pile) if it != card) for pile in PILES}
        if to:
            piles[to] += (card,)
        return self.but(**{str(pile): cards for pile, cards in piles.items()})

    def this_turn(self, **changes: object) -> "Pad":
        return self.but(turn=self.turn.but(**changes))
