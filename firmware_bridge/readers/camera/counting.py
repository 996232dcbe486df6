"""Turns readings into scans. A card counts once, and again only after it was seen to be away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from firmware_bridge.readers.camera import lines as text
from firmware_bridge.readers.camera.pictures import CARD, Picture
from firmware_bridge.readers.camera.stills import RETRIES_S, Still

MOST_CARDS = 24  # the oldest of a pile is forgotten
MOST_TRIES = 4  # readings of one card, while the table knows none of them
_CODE, _TEXT = "code:", "text:"


@dataclass(eq=False)
class Card:
    """A code, or else lines of text."""

    code: str = ""
    lines: tuple[str, ...] = ()
    picture: Picture | None = None  # when it was last read; None after a restart
    in_view: bool = False
    replaced: bool = False  # something else was read, which may be lying on this card
    unknown: bool = False  # the table did not recognise it
    tried: list[list[str]] = field(default_factory=list)


class Counting:
    """The cards that have been counted. Pass the saved `resting` to carry on after a restart."""

    def __init__(self, away_s: float, resting: Iterable[str] = ()) -> None:
        self._away_s = away_s
        self._table: Picture | None = None  # with no card on it
        self._cards = [
            Card(code=it.removeprefix(_CODE))
            if it.startswith(_CODE)
            else Card(lines=tuple(it.removeprefix(_TEXT).split("\n")))
            for it in resting
        ]

    @property
    def resting(self) -> list[str]:
        counted = (card for card in self._cards if not card.unknown)
        return [_CODE + it.code if it.code else _TEXT + "\n".join(it.lines) for it in counted]

    @property
    def satisfied(self) -> bool:
        """Another reading of the same picture could add nothing."""
        return any(card.in_view and not card.unknown for card in self._cards)

    def read(self, codes: Sequence[str], lines: Sequence[str], picture: Picture) -> Card | None:
        """The card to send, if this reading has one. Several new codes at once send nothing."""
        found = [Card(code=code) for code in dict.fromkeys(codes)]
        if not found and text.letters(lines):
            found = [Card(lines=tuple(lines))]
        pairs = [(card, self._resting_as(card, picture)) for card in found]
        # A part of the lines does not show that a card is there: it may be the board's own text.
        known = [old for card, old in pairs if old and not text.is_part(card.lines, old.lines)]
        new = [card for card, old in pairs if not old]
        for card in self._cards:
            card.in_view = card in known
            if card.in_view:
                card.picture, card.replaced = picture, False
            elif any(_may_replace(other, card) for other in new + known):
                card.replaced = True
        if len(new) == 1:
            return self._arrive(new[0], picture)
        if len(known) == len(found) == 1 and known[0].unknown:
            return self._try_again(known[0], found[0])
        return None

    def rest(self, still: Still) -> None:
        """Forget the cards that a picture at rest shows to be gone."""
        picture = still.picture
        if still.seconds < self._away_s or picture.blind:
            return
        before = len(self._cards)
        self._cards = [card for card in self._cards if card.in_view or not self._gone(card, still)]
        if picture.bare:  # perhaps the empty table, in a light in which `_gone` could not tell
            for card in self._cards:
                card.replaced = True
        if not self._cards and (
            before
            or not self._table
            or still.seconds >= RETRIES_S[-1]  # longer than a hand stays
            or picture.shows_gone(self._table, None)
        ):
            self._table = picture

    def _gone(self, card: Card, still: Still) -> bool:
        if card.picture:
            return still.picture.shows_gone(card.picture, self._table)
        # After a restart there is no picture to compare. The card may lie under the one in view.
        unread = still.seconds >= RETRIES_S[-1] and not self.satisfied
        return still.picture.bare or unread

    def _resting_as(self, found: Card, picture: Picture) -> Card | None:
        for card in reversed(self._cards):
            if _same(card, found, picture):
                # A card that was only covered comes back into view where it lay.
                if card.replaced and card.picture and picture.rearranged_from(card.picture):
                    self._cards.remove(card)
                    return None
                return card
        return None

    def _arrive(self, card: Card, picture: Picture) -> Card:
        for other in self._cards:
            if card.lines and other.lines and not other.unknown:
                card.lines = text.below(card.lines, other.lines) or card.lines
        card.picture, card.in_view, card.tried = picture, True, [text.letters(card.lines)]
        self._cards = [*self._cards, card][-MOST_CARDS:]
        return card

    def _try_again(self, card: Card, found: Card) -> Card | None:
        reading = text.letters(found.lines)
        if found.code == card.code and (reading in card.tried or len(card.tried) >= MOST_TRIES):
            return None
        card.code, card.lines, card.unknown = found.code, found.lines, False
        card.tried.append(reading)
        return card


def _may_replace(other: Card, card: Card) -> bool:
    """Could `other` be another card? A few words may be `card` itself, seen between fingers."""
    return bool(other.code) or 3 * len("".join(other.lines)) > len("".join(card.lines))


def _same(card: Card, found: Card, picture: Picture) -> bool:
    if card.code and found.code:
        return card.code == found.code
    if card.lines and found.lines:
        if not card.unknown and text.is_fragment(found.lines, card.lines):
            return True
        much_more = card.unknown and text.is_part(card.lines, found.lines)
        return not much_more and text.same_card(card.lines, found.lines)
    # A card with a label is read by its code, or by its text when glare hides the code.
    return card.picture is not None and not picture.differs_from(card.picture, 2 * CARD)
