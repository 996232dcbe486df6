"""What a display shows: a small description that names no game."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Shape = Literal["peak", "tree", "dune", "drop", "waves", "diamond", "disc", "square"]
SHORT = 8  # the most characters in a panel's short texts
TABLE_COLOUR = "#d9a441"  # where no player or phase gives a colour


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class Face(_Part):
    """One thing on a card, such as a terrain, known by shape and word as well as colour."""

    word: str
    short: str  # at most three letters, for the smallest displays
    shape: Shape
    colour: Colour


class OneCard(_Part):
    """One of several cards that lie in the same place."""

    faces: tuple[Face, ...]
    note: str = ""


class Card(_Part):
    """A labelled place for cards. A place with no faces is empty."""

    label: str
    short_label: str = ""  # at most three letters; empty: the start of `label`
    faces: tuple[Face, ...] = ()
    detail: str = ""  # such as the places concerned, "A2 A5 B3"; gets room before `note`
    note: str = ""
    position: int = 0  # displays put the places in this order, the lowest first
    each: tuple[OneCard, ...] = ()  # `faces` and `note` card by card, if there are several

    @property
    def short(self) -> str:
        return self.short_label or self.label[:3]

    @property
    def faces_by_card(self) -> list[tuple[Face, ...]]:
        return [card.faces for card in self.each if card.faces] or [self.faces]


def in_position(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.position)


class Meter(_Part):
    """Progress towards `maximum`. With a `maximum` of 0 it is a plain number, and has no bar."""

    label: str
    value: int
    maximum: int
    colour: Colour
    note: str = ""
    short_note: str = ""  # for small displays
    short_lines: tuple[str, ...] = ()  # `short_note` as lines, the most important first


class Player(_Part):
    """Someone whom the panel's texts may name."""

    name: str
    colour: Colour


class Side(_Part):
    """One side of a contest between players. It holds only what is public."""

    role: str  # such as "Attacker"
    name: str
    colour: Colour
    status: str = ""  # such as "Choosing" or "Wins"
    won: bool | None = None  # None until the contest is decided
    cards: tuple[str, ...] = ()  # the main one first; none while they are secret
    figures: tuple[tuple[str, int], ...] = ()  # such as ("Force", 7)
    note: str = ""


class Question(_Part):
    """Something for the table to decide. Displays number the answers from 1."""

    text: str
    answers: tuple[str, ...] = ()
    more: int = 0  # how many other questions wait behind this one


class Timer(_Part):
    """The timer at the moment when the panel was published. A display counts on from there."""

    running: bool = False
    elapsed_ms: int = 0
    limit_ms: int | None = None  # with a limit it counts down, and then the overtime

    def after(self, seconds: float) -> "Timer":
        passed = round(seconds * 1000) if self.running else 0
        return self.model_copy(update={"elapsed_ms": self.elapsed_ms + passed})

    @property
    def next_second_s(self) -> float:
        """How long until its digits change, if it runs."""
        return (1000 - (self.elapsed_ms - (self.limit_ms or 0)) % 1000) / 1000


class Words(_Part):
    """What a display writes by itself. A table that is not in English sends its own."""

    empty: str = "empty"  # in a place with no card
    paused: str = "Paused"
    test: str = "Test"
    off: str = "Off"
    off_detail: str = "Tableside is not running"
    offline: str = "Offline"
    offline_detail: str = "Waiting for the table"
    # For a player whose name the display cannot write.
    red: str = "Red"
    orange: str = "Orange"
    yellow: str = "Yellow"
    green: str = "Green"
    blue: str = "Blue"
    purple: str = "Purple"
    white: str = "White"
    black: str = "Black"


ENGLISH = Words()


class Panel(_Part):
    """Cards and meters come most important first.

    Every display shows every card, unless a question needs the room. Of two meters a small
    display shows the first, unless they are `scores`. Three or more meters are of equal size.
    """

    revision: int = 0
    headline: str  # the phase
    short_headline: str = ""  # at most eight characters; empty: use `headline`
    detail: str = ""  # the step, or what the table is waiting for
    short_detail: str = ""  # at most eight characters, for displays with no room for `detail`
    stamp: str = ""  # a label that stays true for minutes, such as "Turn 3"
    final: bool = False  # the headline will stay true, as when the game is over
    colour: Colour = TABLE_COLOUR
    cards: tuple[Card, ...] = ()
    meters: tuple[Meter, ...] = ()
    scores: bool = False  # the meters are the players', and every display shows five or more
    alert: str = ""
    address: str = ""  # where to open the page; shown while no game runs
    short_alert: str = ""  # at most eight characters; if empty, LEDs leave the alert out
    cards_now: tuple[Card, ...] = ()  # shown in place of `cards` until the real ones are moved
    players: tuple[Player, ...] = ()
    sides: tuple[Side, ...] = ()  # for a TV; smaller displays have a summary in `detail`
    # What lasts and matters at this step, a line each.
    notes: tuple[str, ...] = Field((), exclude_if=lambda notes: not notes)
    # What to do now, as one short sentence, where `headline` and `detail` do not say it.
    prompt: str = Field("", exclude_if=lambda prompt: not prompt)
    question: Question | None = Field(None, exclude_if=lambda question: question is None)
    refusal: str = Field("", exclude_if=lambda refusal: not refusal)  # why a scan was refused
    timer: Timer | None = Field(None, exclude_if=lambda timer: timer is None)
    words: Words = Field(ENGLISH, exclude_if=lambda words: words == ENGLISH)

    @property
    def shown_cards(self) -> tuple[Card, ...]:
        return self.cards_now or self.cards

    @property
    def has_sentences(self) -> bool:
        return bool(self.prompt or self.question or self.refusal)

    @property
    def equal_meters(self) -> bool:
        return self.scores or len(self.meters) > 2
