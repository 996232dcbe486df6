"""Scans that are lines of text: which game reads them, and what the table is told."""

from collections.abc import Sequence

from companion.plugins.registry import GAMES
from companion.table.notices import HeldOffer, Notice
from companion.table.table import Table
from engine.message import Message, joined, listed, mentions, msg
from engine.reading import Reading, ReadsText

QUOTED_CHARS = 80


def read(table: Table, lines: Sequence[str]) -> Reading:
    """Another game's card is known too, so that it is refused like its printed code."""
    game = table.game
    if game and isinstance(game.rules, ReadsText):
        return game.rules.read_text(game.state, lines)
    readers = (it.rules for it in GAMES.values() if isinstance(it.rules, ReadsText))
    readings = (rules.read_text(None, lines) for rules in readers)
    return next((it for it in readings if it.card), Reading())


def no_card(table: Table, lines: Sequence[str]) -> Message:
    """Says that no card was recognised.

    Every screen sees it, so a game with secrets gets no quote.
    """
    whole = " / ".join(filter(None, (" ".join(line.split()) for line in lines)))
    shown = "".join(filter(str.isprintable, whole))
    if not shown or (table.game and table.game.rules.has_secrets):
        return msg("No card was recognised.")
    cut = shown if len(shown) <= QUOTED_CHARS else f"{shown[:QUOTED_CHARS]}…"
    return msg("No card was recognised in “{text}”.", text=cut)


def naming(reading: Reading, message: Message) -> Message:
    """A card whose title was read lay face up, so its result may name it."""
    card = reading.card
    if card is None or mentions(message, card.label):
        return message
    return msg("{name}: {rule}", name=card.label, rule=message)


def question(table: Table, reading: Reading, reader: str, why_late: Message) -> Notice:
    """Asks which card is meant. Unless the scan was late, the next move drops the question."""
    names = [card.label for card in reading.cards]
    if reading.sure:
        asked = msg("Several cards are in view: {cards}. Which is meant?", cards=listed(names))
    elif len(names) == 1:
        asked = msg("The title was hard to read. Is it {card}?", card=names[0])
    else:
        asked = msg("These titles are alike: {cards}. Which is it?", cards=listed(names))
    one_deck = len({card.group for card in reading.cards}) == 1
    offers = tuple(
        HeldOffer(label=joined((it.label, None if one_deck else it.group), " · "), meaning=it.id)
        for it in reading.cards
    )
    if why_late:
        late = msg("{label}: {why}, and not played.", label=msg("A card"), why=why_late)
        return Notice(kind="late", reader=reader, message=joined((late, asked)), offers=offers)
    return Notice(
        kind="refused", reader=reader, message=asked, offers=offers, revision=table.revision
    )
