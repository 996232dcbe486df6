"""The stored state of a game. It holds nothing that can be derived."""

from typing import Literal

from pydantic import Field

from engine.game import Event
from engine.message import NOTHING, Message, msg
from engine.model import Frozen
from engine.spirit_island.model.action import ActionSoFar
from engine.spirit_island.model.adversaries import ExtraSlot, Rule, rules_of
from engine.spirit_island.model.boards import Geography, geography, open_way
from engine.spirit_island.model.cards import BLIGHT_CARDS
from engine.spirit_island.model.choice import Taken
from engine.spirit_island.model.land import Land, Token
from engine.spirit_island.model.named_cards import Lasting, Named, Point, clause
from engine.spirit_island.model.options import Options
from engine.spirit_island.model.pad import Pad
from engine.spirit_island.model.pause import Pause
from engine.spirit_island.model.scenarios import SCENARIOS, Scenario
from engine.spirit_island.model.strength import Quality

Phase = Literal["setup", "spirit", "fast", "invader", "slow", "time_passes"]
Step = Literal["blighted_island", "event", "fear", "extra_build", "ravage", "build", "explore"]
Slot = Literal["discard", "extra_build", "ravage", "build", "explore"]
Cards = tuple[str, ...]
Side = Literal["healthy", "unread", "still_healthy", "blighted"]
Win = Literal["fear_deck", "victory_condition", "ritual"]
Loss = Literal["blight", "time", "presence", "adversary", "other"]

SLOTS: tuple[Slot, ...] = ("discard", "extra_build", "ravage", "build", "explore")
SLOT_NAMES: dict[Slot, Message] = {
    "discard": msg("Discard"),
    "extra_build": msg("Extra Build"),
    "ravage": msg("Ravage"),
    "build": msg("Build"),
    "explore": msg("Explore"),
}
NEXT_CARD = "next"  # the key of a mark on the Explore card that is yet to come


class FearEntry(Frozen):
    """Fear that was entered lately, and can be taken back."""

    id: int
    amount: int
    cause: Message
    by: str
    short_cause: Message = NOTHING  # for one destroyed piece: "Town destroyed"


class Buried(Frozen):
    """An Invader card in the Fear deck."""

    under: int  # it shows once this many Fear cards have been taken
    stage: int
    card: str | None = None  # once it is out


class Fear(Frozen):
    markers: int
    generated: int = 0
    layout: tuple[int, int, int]  # cards at each Terror Level, taken ones included
    taken: int = 0
    earned: int = 0  # not yet resolved
    due: int = 0  # of those, how many the Invader Phase's checklist resolves
    resolved: int = 0  # in this Invader Phase
    spilled: int = 0  # times that the pool emptied with no card left to earn
    buried: tuple[Buried, ...] = ()
    face_up: dict[int, Message] = Field(
        default_factory=dict
    )  # names, by the cards taken before each
    entries: tuple[FearEntry, ...] = ()
    entered: int = 0
    lowered_at: int = 0  # `entered`, when a correction or an effect last took Fear away
    rituals: int | None = None  # performed, where they and not the dividers raise the Terror Level
    # By Power Card that no pad holds: the turn in which its Fear was last booked, and that entry.
    powers: dict[str, tuple[int, int]] = Field(default_factory=dict)

    @property
    def pool(self) -> int:
        return self.markers - self.generated

    @property
    def deck(self) -> int:
        return sum(self.layout) - self.taken

    @property
    def dividers_passed(self) -> int:
        first, second, _ = self.layout
        return (self.taken >= first) + (self.taken >= first + second)

    @property
    def terror_level(self) -> int:
        return 1 + (self.dividers_passed if self.rituals is None else self.rituals)

    @property
    def waiting(self) -> int:
        """The earned cards that an Invader Phase resolves."""
        return self.earned if self.rituals is None else 0

    @property
    def total(self) -> int:
        """All the Fear so far, at the pool's present size."""
        return (self.taken + self.spilled) * self.markers + self.generated


class Mark(Frozen):
    """How an effect has changed an Invader card, until the cards slide."""

    times: int = 1  # 0: skipped
    held: bool = False
    terrains: tuple[str, ...] | None = None
    note: str = ""
    lasting: bool = False  # the terrains and the note outlast the slide
    escalates: bool | None = None  # None: when it Explores
    builds: bool = False  # in place of its Ravage
    unbuilt: bool = False  # it matches the lands without a Town or City


PLAIN = Mark()


class Invaders(Frozen):
    deck: Cards  # top first: a stage ("2"), or the id of a card whose place is known
    explore: Cards = ()
    build: Cards = ()
    ravage: Cards = ()
    extra_build: Cards = ()
    discard: Cards = ()
    boxed: Cards = ()  # seen, and out of the game
    extra_slot: ExtraSlot = "closed"
    to_draw: int = 1  # Explore cards still to come this turn
    explored: Cards = ()  # those of the last Explore
    # The marks that those cards had before the slide.
    explored_marks: dict[str, Mark] = Field(default_factory=dict)
    # Where the cards lay before the slide, while the real ones may still lie there.
    before_slide: dict[Slot, Cards] = Field(default_factory=dict)
    marks: dict[str, Mark] = Field(default_factory=dict)
    under_reminder: int | None = None  # cards beneath the Habsburg reminder, until it is done
    escalations_due: int = 0  # those that wait until the cards have slid
    done: tuple[str, ...] = ()  # the Adversaries' actions of a step that is not finished

    def cards(self, slot: Slot) -> Cards:
        held: Cards = getattr(self, slot)
        return held

    def mark(self, card: str) -> Mark:
        return self.marks.get(card, PLAIN)

    def acting(self, slot: Slot) -> Cards:
        """The slot's cards that are not skipped."""
        return tuple(card for card in self.cards(slot) if self.mark(card).times)

    def slot_of(self, card: str) -> Slot | None:
        return next((slot for slot in reversed(SLOTS) if card in self.cards(slot)), None)

    @property
    def reminder_shows(self) -> bool:
        return self.under_reminder is not None and len(self.deck) <= self.under_reminder

    @property
    def revealed(self) -> Cards:
        """Every card in a slot or the discard, oldest first."""
        return self.discard + self.extra_build + self.ravage + self.build + self.explore


class Flip(Frozen):
    """What Tableside booked as the Blight card flipped. A correction of the card takes it back."""

    blight: int | None  # put on the card; None once the table has counted the card itself
    named: bool  # else the table carried the card out by hand
    terror_level: int
    pools: int  # times that the Fear pool had emptied
    entered: int  # `Fear.entered`
    fear: tuple[FearEntry, ...] = ()
    markers: int = 0  # added to the Fear pool


class Blight(Frozen):
    on_card: int  # below 0 while Blight is owed by a side not yet read
    full: int  # what this side began with
    on_island: int  # beyond what the tracked lands hold
    side: Side = "healthy"
    card: str | None = None
    from_turn: int = 0  # in which the card's lasting rule begins
    emptied: tuple[Side, str | None] = ("healthy", None)  # the side and card before an unread one
    flip: Flip | None = None  # None for a side that a correction turned up
    held: int = 0  # on France's panel
    heavy: int = 0  # from the Ravages that Habsburg counts
    pause: Pause | None = None  # a Ravage that waits for the card's name
    tokens: dict[str, Token] = Field(default_factory=dict)  # by seat, chosen for the card


class Change(Frozen):
    """A card's change to Health, damage or the Blight threshold."""

    quality: Quality
    by: int
    lasting: bool = False
    from_turn: int = 0


class Opening(Frozen):
    """The game as the Invader Phase, or its step, began. The checklist's first lines use this."""

    side: Side
    card: str | None
    terror_level: int
    top: str | None  # of the Invader deck


class CarriedOut(Frozen):
    """What the Invaders did last on the island, for the real board to follow."""

    title: Message
    lines: tuple[Event, ...]
    fresh: bool = True  # until the table moves on
    in_passing: bool = False  # the table did not stop at one of its steps


class State(Frozen):
    version: Literal[2] = 2
    options: Options
    turn: int = 0
    phase: Phase = "setup"
    step: Step | None = "explore"
    fear: Fear
    invaders: Invaders
    blight: Blight
    opening: Opening | None = None
    changes: tuple[Change, ...] = ()  # without those of the Blight card
    known_events: dict[int, str] = Field(default_factory=dict)  # by the turn that draws each
    named: tuple[Named, ...] = ()  # Fear cards and Events, oldest first
    lasting: tuple[Lasting, ...] = ()
    notes_made: int = 0
    lands: dict[str, Land] = Field(default_factory=dict)
    oceans: dict[str, Land] = Field(default_factory=dict)  # the Blight and tokens in each, by "A0"
    way: tuple[str, str, str] | None = None  # a seat, and two of its lands that it made adjacent
    pads: dict[str, Pad] = Field(default_factory=dict)  # by Spirit
    answers: dict[str, str] = Field(default_factory=dict)  # the table's, in place of suggestions
    action: ActionSoFar = ActionSoFar()  # what once-per-action rules remember between taps
    taken: tuple[Taken, ...] = ()  # the last moves whose choices can still be changed
    carried_out: CarriedOut | None = None
    joined_in: int | None = None  # the turn to which a correction jumped, leaving the map behind
    won: Win | None = None
    won_at: int = 1  # the Terror Level whose victory condition was met
    won_declared: bool = False  # on the table's word, with no cause that Tableside can see
    lost: Loss | None = None
    lost_how: Message = NOTHING
    lost_declared: bool = False
    last_presence: tuple[str, ...] = ()  # the seats whose last Presence on the map has gone in play
    overmined: tuple[str, ...] = ()  # the lands over the miners' limit as this turn's Fast ended
    hunted: int = 0  # Beasts on Russia's panel
    dahan: int | None = None  # counted by the table at the end
    counting_dahan: bool = False  # `dahan` is being added up by scans

    @property
    def players(self) -> int:
        return self.options.players

    @property
    def over(self) -> bool:
        return bool(self.won or self.lost)

    @property
    def checklist(self) -> bool:
        """Is the Invader Phase one checklist?"""
        return self.options.pace == "phases"

    @property
    def virtual(self) -> bool:
        return self.options.invader_deck == "virtual"

    @property
    def has_island(self) -> bool:
        return self.options.island is not None

    @property
    def geography(self) -> Geography:
        island = self.options.island
        if not island:
            return {}
        return geography(island.boards, island.layout, self.way and open_way(self.way, self.lands))

    @property
    def adversary_rules(self) -> tuple[Rule, ...]:
        return rules_of(self.options.adversary, self.options.supporting)

    @property
    def scenario(self) -> Scenario | None:
        return SCENARIOS.get(self.options.scenario or "")

    @property
    def all_changes(self) -> tuple[Change, ...]:
        """The table's and the cards', as the view lists them."""
        changes = self.changes + tuple(
            Change(quality=quality, by=by * it.amount)
            for it in self.clauses_in_force
            for quality, by in clause(it.id).changes.items()
        )
        card = BLIGHT_CARDS.get(self.blight.card or "")
        if not (card and card.changes):
            return changes
        return changes + tuple(
            Change(quality=quality, by=by, lasting=True, from_turn=self.blight.from_turn)
            for quality, by in card.changes.items()
        )

    @property
    def changes_in_force(self) -> list[tuple[Quality, int]]:
        return [(c.quality, c.by) for c in self.all_changes if c.from_turn <= self.turn]

    @property
    def as_now(self) -> Opening:
        return Opening(
            side=self.blight.side,
            card=self.blight.card,
            terror_level=self.fear.terror_level,
            top=next(iter(self.invaders.deck), None),
        )

    @property
    def blight_on_island(self) -> int:
        places = [*self.lands.values(), *self.oceans.values()]
        return self.blight.on_island + sum([it.blight for it in places])

    @property
    def slid(self) -> bool:
        """Is this turn's Invader Phase over?"""
        return self.phase in ("slow", "time_passes")

    def named_in(self, turn: int) -> list[Named]:
        return [it for it in self.named if it.turn == turn]

    def latest(self, card: str) -> Named | None:
        return next((it for it in reversed(self.named) if it.card == card), None)

    def still_lasts(self, it: Lasting) -> bool:
        over = self.phase == "time_passes" and it.at != "time_passes"
        return not it.spent and (it.last_turn is None or it.last_turn >= self.turn + over)

    def has_begun(self, it: Lasting) -> bool:
        """Is the entry in force: begun, and not yet ended?"""
        return it.first_turn <= self.turn and self.still_lasts(it)

    def lasting_at(self, point: Point) -> list[Lasting]:
        return [it for it in self.lasting if it.at == point and self.has_begun(it)]

    @property
    def clauses_in_force(self) -> list[Lasting]:
        return [it for it in self.lasting if not (it.note or it.waiting) and self.has_begun(it)]

    def neighbours(self, land: str) -> list[str]:
        return [other for other in self.geography[land].adjacent if other in self.lands]
