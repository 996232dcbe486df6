"""The Fear cards and Events, and what the state keeps of those that the table has named."""

from functools import cache, cached_property
from typing import Any, Literal

from pydantic import Field

from engine.message import DataMessage
from engine.model import Frozen, load_data
from engine.spirit_island.model import GAME
from engine.spirit_island.model.land import Piece, Token
from engine.spirit_island.model.strength import Kind, Quality

CardKind = Literal["fear", "event"]
Health = Literal["healthy", "blighted"]
Branch = Literal["1", "2", "3", Health]
At = Literal["spirit", "fast", "ravage", "build", "explore", "slow", "always"]
Point = Literal[At, "now", "fear", "after_ravage", "advance", "after_advance", "time_passes"]
Lasts = Literal["turn", "next_turn", "game"]
InCalculator = Literal["applies", "tick", "number", "by_hand"]


class Scope(Frozen):
    """The lands of a tracked island in which a clause holds. docs/effects.md has the fields."""

    where: str = ""
    boards: str = ""
    pick: Literal["fixed", "picked", "same", "worst", "mildest", "lowest", "highest"] | None = None
    decline: DataMessage | None = None
    once: bool = False
    normal: bool = False


class Clause(Frozen):
    """One thing that a card does. docs/effects.md has the fields."""

    id: str  # "card/part.place"
    note: DataMessage
    step: Point = "now"
    lasts: Literal["phase", "turn", "next_card", "next_turn", "later_turns", "saved"] | None = None
    when: Literal["earned", "none_earned", "healthy", "blighted"] | None = None
    effect: dict[str, Any] | None = None
    amount: int = 1
    per: str | None = None
    varies: bool = False
    where: str = ""
    on_boards: str = ""
    on_map: tuple[dict[str, Any], ...] = ()
    lands: Scope = Scope()
    by_hand: bool = False
    calculator: InCalculator | None = None

    @property
    def card(self) -> str:
        return self.id.partition("/")[0]

    @property
    def verb(self) -> str:
        return self.effect["do"] if self.effect else ""

    @property
    def changes(self) -> dict[Quality, int]:
        """To Health and damage on the whole island."""
        return self.effect["by"] if self.effect and self.verb == "change_strength" else {}


class CardAction(Frozen):
    """What a job does in one land."""

    do: Literal[
        "add", "remove", "destroy", "replace", "damage", "wound", "push", "gather", "strife",
        "remove_strife", "infight", "ravage", "build", "explore",
    ]  # fmt: skip
    pieces: tuple[Kind | Token | Literal["presence"], ...] = ()  # none: any Invader
    count: int = 1
    per: str = "1"
    over: int = 1  # divides count times per, rounding down
    into: Kind | None = None
    where: str = ""
    strifed: bool = False
    either: bool = False
    hint: DataMessage | None = None


class Job(Frozen):
    """Something that a card has done in lands as it is read. docs/effects.md has the fields."""

    id: str  # "card/part-place"
    each: Literal["player", "board", "land", "island"]
    times: int = 1
    where: str = ""
    most: str = ""
    fewest: str = ""
    when: Health | None = None
    may: bool = False
    distinct: bool = False
    instead: bool = False
    with_blight: bool = False
    half: bool = False
    note: DataMessage | None = None
    actions: tuple[CardAction, ...] = ()


class Part(Frozen):
    """A Terror Level of a Fear card, or what stands under one heading of an Event."""

    heading: str = ""
    branches: tuple[Branch, ...] = ()  # none: all
    option: bool = False
    immediate: bool = False  # the table also does something at once, from the real card
    clauses: tuple[Clause, ...] = ()
    jobs: tuple[Job, ...] = ()

    @property
    def is_by_hand(self) -> bool:
        """On a tracked island: it does something at once that no job or Blight question covers."""
        asks_lands = any(it.verb == "card_blight" for it in self.clauses)
        return self.immediate and not (self.jobs or asks_lands)


class Card(Frozen):
    id: str
    kind: CardKind
    name: str
    box: str
    select: Literal["terror", "health", "stage", "choice"] = "terror"
    chooser: Literal["table", "spirit", "board"] = "table"
    retired: bool = False  # Nature Incarnate takes it out of the deck
    shuffled_in: bool = True  # otherwise only an Adversary puts it into the deck
    parts: tuple[Part, ...]

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        return {clause.id: clause for part in self.parts for clause in part.clauses}

    def parts_in(self, branch: str | None) -> list[tuple[int, Part]]:
        """With their places on the card."""
        numbered = enumerate(self.parts)
        return [(n, part) for n, part in numbered if not part.branches or branch in part.branches]


def _card(kind: CardKind, row: dict[str, Any]) -> Card:
    for n, part in enumerate(row["parts"]):
        for place, found in enumerate(part.get("clauses", ())):
            found["id"] = f"{row['id']}/{n}.{place}"
        for place, found in enumerate(part.get("jobs", ())):
            found["id"] = f"{row['id']}/{n}-{place}"
    return Card(kind=kind, **row)


@cache
def cards() -> dict[str, Card]:
    kinds: tuple[CardKind, ...] = ("fear", "event")
    rows = [(kind, row) for kind in kinds for row in load_data(GAME, f"{kind}-cards")["card"]]
    return {row["id"]: _card(kind, row) for kind, row in rows}


@cache
def not_shuffled_in() -> tuple[str, ...]:
    return tuple(id for id, card in cards().items() if not card.shuffled_in)


def find(text: str, kind: CardKind | None = None) -> Card | None:
    """By its id or name, in any letter case."""
    wanted = text.lower()
    found = (it for it in cards().values() if wanted in (it.id, it.name.lower()))
    return next((card for card in found if kind in (None, card.kind)), None)


def part_of(id: str) -> Part:
    """The part that has that clause or job."""
    card, _, place = id.partition("/")
    return cards()[card].parts[int(place.replace("-", ".").partition(".")[0])]


def clause(id: str) -> Clause:
    return cards()[id.partition("/")[0]].clauses[id]


class Done(Frozen):
    """What a clause has changed, so that it can be taken back."""

    amount: int = 0  # that the clause was applied with
    fear: int = 0
    fear_entry: int = 0
    more_fear_entries: tuple[int, ...] = ()
    fear_deck: int = 0
    fear_section: int = 0  # of the Fear deck, from 0
    discarded: int = 0  # earned Fear cards
    blight_on_card: int = 0
    blight_on_island: int = 0
    blight_held: int = 0
    blight_in: dict[str, int] = Field(default_factory=dict)  # by land
    flipped: bool = False  # the Blight card
    draws: int = 0  # Explore cards
    marked: tuple[str, str] | None = None  # an Invader card, and the field of its mark
    boxed: tuple[str, int] | None = None  # an entry of the Invader deck, and the cards under it
    from_under_reminder: bool = False
    complete: bool = False  # a job's pieces left no choice, so the table had nothing to do
    event_drawn: bool = False
    event_expected: str = ""  # the name that was known for this turn, before that draw
    event_back: str = ""  # its name
    # By land. A piece that was wounded or replaced is in both.
    pieces_gone: dict[str, tuple[Piece, ...]] = Field(default_factory=dict)
    pieces_new: dict[str, tuple[Piece, ...]] = Field(default_factory=dict)
    tokens: dict[str, dict[Token, int]] = Field(default_factory=dict)  # other than Blight
    check: tuple[str, ...] = ()  # lands with changes that cannot be taken back


class Named(Frozen):
    """A card that the table has named, with the facts of that moment."""

    card: str
    turn: int
    discarded: bool = False  # unresolved, in turn 1
    side: Health | None = None  # None: the Blight card's back has yet to be read
    terror_level: int = 1
    stage: int = 1
    earned: int = 0  # Fear cards that were waiting
    after_slide: bool = False
    answers: dict[str, int] = Field(default_factory=dict)  # by question
    lands: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # picked, by question
    done: dict[str, Done] = Field(default_factory=dict)  # by clause or job

    @property
    def branch(self) -> str | None:
        branches = {"terror": str(self.terror_level), "stage": str(self.stage), "health": self.side}
        return branches.get(cards()[self.card].select)

    @property
    def draws_event(self) -> bool:
        return any(done.event_drawn for done in self.done.values())

    def times_taken(self, place: int) -> int:
        """How often the table has picked the option at that place on the card."""
        if cards()[self.card].chooser == "table":
            return self.answers.get(f"{self.card}/option") == place
        return self.answers.get(f"{self.card}/{place}", 0)

    @property
    def possible_parts(self) -> list[Part]:
        """The parts of the card's branch, without the options that the table has turned down."""
        card, chosen = cards()[self.card], self.answers.get(f"{self.card}/option")
        return [
            part
            for n, part in (() if self.discarded else card.parts_in(self.branch))
            if not part.option or (chosen in (None, n) and self.answers.get(f"{card.id}/{n}") != 0)
        ]

    @property
    def has_work_by_hand(self) -> bool:
        """Has it a part that is left to the table, or one whose lands have not been given?"""
        if any(part.is_by_hand for part in self.possible_parts):
            return True
        jobs = (job for part in self.possible_parts for job in part.jobs)
        asked = (job.id for job in jobs if job.when in (None, self.side) and not job.with_blight)
        clauses = (it for part in self.possible_parts for it in part.clauses)
        blight = (it.id for it in clauses if it.verb == "card_blight" and it.id not in self.lands)
        return any(id not in self.answers for id in (*asked, *blight))


class Lasting(Frozen):
    """A clause or a note that still has something to do."""

    id: str  # of the clause, or "note-1"
    note: str = ""  # the table's own words; empty for a clause
    at: Point
    first_turn: int
    last_turn: int | None = None
    amount: int = 1
    waiting: bool = False  # for an Invader card to act on, or for the table to spend it
    spent: bool = False  # kept to the turn's end, for a checklist that shows the Explore late
    used: int = 0  # of a limited effect
    lands: tuple[str, ...] | None = None  # on a tracked island, once they are settled
    used_in: tuple[str, ...] = ()  # for a clause that holds once in a land
