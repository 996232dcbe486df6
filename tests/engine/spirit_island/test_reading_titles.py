"""Lines of text against the cards' titles. The rules text in these tests is made up."""

import random
import string

import pytest

from engine.spirit_island import meanings
from engine.spirit_island.cards.reading import TELLING_WORDS, read
from engine.spirit_island.model.named_cards import cards
from engine.spirit_island.model.spirits import spirits
from engine.titles import letters

KINDS = ("fear-card", "event", "blight-card", "power")
TITLED = [it for it in meanings.every() if it.id.partition(".")[0] in KINDS]
RULES = ["Each player may move one piece", "to a land nearby."]
FARMLAND, FARMLANDS = "Promising Farmland", "Promising Farmlands"


def seen(lines, can_come=lambda card: True):
    """The name of the card that is played, or a list of those that are asked about."""
    reading = read(lines, can_come)
    return reading.card.label if reading.card else [it.label for it in reading.cards]


def test_no_two_cards_share_their_letters():
    assert len({letters(it.label) for it in TITLED}) == len(TITLED) > 470


WRITTEN = {
    "as listed": lambda name: [name],
    "in lower case": lambda name: [name.lower()],
    "in capitals, above its rules": lambda name: [name.upper(), *RULES],
    "without spaces and punctuation": lambda name: ["".join(filter(str.isalpha, name.upper()))],
    "over two lines": lambda name: [*name.upper().rsplit(" ", 1), *RULES],
    "over two lines, as listed": lambda name: [*name.split(" ", 1), *RULES],
    "beside a cost": lambda name: [f"3 {name.upper()}", *RULES],
    "with digits for letters": lambda name: [name.upper().replace("O", "0").replace("I", "1")],
    "below other words": lambda name: ["a box lid", "EXPLORE", name.upper(), *RULES],
}


@pytest.mark.parametrize("write", WRITTEN.values(), ids=list(WRITTEN))
def test_every_title_is_its_own_card(write):
    for card in TITLED:
        assert read(write(card.label), card.__eq__).card == card


def test_a_card_that_cannot_come_is_never_taken_for_one_that_can():
    for card in TITLED:
        assert read([card.label.upper()], card.__ne__).card == card


def test_an_event_goes_by_its_first_heading_alone():
    for card in (it for it in cards().values() if it.kind == "event"):
        later = [it.heading for it in card.parts if it.heading != card.name]
        for write in (str, str.upper, lambda heading: f"{heading.upper()}: Each player"):
            rest = [line for heading in later for line in (write(heading), *RULES)]
            assert seen([card.name.upper(), *rest], lambda it: it.label != FARMLANDS) == card.name
            assert seen(rest) == [], card.name
        assert seen([card.name, *later], lambda it: it.label != FARMLANDS) == card.name


def test_a_spirit_panel_is_no_card():
    for spirit in spirits().values():
        headings = [spirit.name, "Growth", *(it.name for it in spirit.innates)]
        assert seen([it.upper() for it in headings]) == [], spirit.name


LINES = {
    "the Fear card": (["RETREAT!", *RULES], "Retreat!"),
    "its mark lost": (["RETREAT", *RULES], "Retreat!"),
    "its mark as a letter": (["RETREATI", *RULES], "Retreat!"),
    "the Event's heading": (["RETREAT:", *RULES], []),
    "the heading below rules": ([*RULES, "RETREAT"], []),
    "the heading below another": (["STRICKEN", "RETREAT"], []),
    "the heading misread": (["URBANIZATION", *RULES, "RETREAI"], []),
    "the heading, with its colon as a letter": (["URBANIZATION", *RULES, "RETREATI"], []),
    "an Event by its tab": (["HEALTHY ISLAND", "PROMISING FARMLAND"], FARMLAND),
    "an Event by its heading": (["PROMISING FARMLAND", "NEW CASH CROPS TAKE HOLD"], FARMLAND),
    "a Blight card by its top": (["BLIGHTED ISLAND", "PROMISING FARMLANDS"], FARMLANDS),
    "its top on the same line": (["BLIGHTED ISLAND PROMISING FARMLANDS"], FARMLANDS),
    "its last letter lost": (["BLIGHTED ISLAND", "PROMISING FARMLAND"], [FARMLAND, FARMLANDS]),
    "either, and both can come": (["PROMISING FARMLAND"], [FARMLAND, FARMLANDS]),
    "a name within rules": (["SCAPEGOATS", "Each land suffers", "Panic"], "Scapegoats"),
    "a name just below the title": (["SCAPEGOATS", "Dahan Attack"], "Scapegoats"),
    "rules with no title": (["Each land suffers", "Isolation"], []),
    "the end of a sentence": (["panic.", *RULES], []),
    "the end of a heading": (["ACT TO EASE THE", "DROUGHT"], []),
    "a title's first line garbled": (["CXXXX", "UNREST"], ["Unrest", "Civil Unrest"]),
    "half of a Power's title": (
        ["ISOLATION", "SPEED RANGE TARGET LAND"],
        ["Isolation", "Call to Isolation"],
    ),
    "a title's start covered": (["UNREST", "piece on a board"], ["Unrest", "Civil Unrest"]),
    "a title's end covered": (["PANIC", "They skip a"], ["Panic", "Panicked by Wild Beasts"]),
    "a Power's start covered": (["O ISOLATION", "Push one"], ["Isolation", "Call to Isolation"]),
    "a short title beside the board": (["UNREST", *RULES, "RAVAGE"], "Unrest"),
    "a short title above another card": (
        ["PANIC", *RULES, "SEEK SAFETY", "They skip a turn."],
        ["Panic", "Seek Safety"],
    ),
    "a slip in a long title": (["OVERSEAS TRADF SEEMS SAFEP"], "Overseas Trade Seems Safer"),
    "a slip in a short one": (["PANIG"], ["Panic"]),
    "a thumb on the title": (["OVERSEAS TRADE SEEM"], ["Overseas Trade Seems Safer"]),
    "two cards": (["UNREST", *RULES, "SEEK SAFETY", *RULES], ["Unrest", "Seek Safety"]),
    "one card twice": (["UNREST", "UNREST"], "Unrest"),
    "a list of cards": (["Drought", "Tsunami", "Powerstorm", "Wash Away", "Steam Vents"], []),
    "the Invader board": (["DISCARD", "RAVAGE", "BUILD", "EXPLORE", "FEAR POOL"], []),
    "a Blight card's front": (["HEALTHY ISLAND", "2 per player"], []),
    "card backs": (["SPIRIT ISLAND", "MINOR POWER", "FEAR", "EVENT", "III"], []),
    "no letters": (["", " ", "4", "恐怖"], []),
}


@pytest.mark.parametrize(("lines", "expected"), LINES.values(), ids=list(LINES))
def test_lines(lines, expected):
    assert seen(lines) == expected


def test_each_title_that_can_be_cut_to_another_has_telling_words():
    titles = {it.id: letters(it.label) for it in TITLED}
    cut = {id for id, long in titles.items() for short in titles.values() if short in long[1:]}
    cut |= {id for id, long in titles.items() for short in titles.values() if short in long[:-2]}
    assert cut == TELLING_WORDS.keys()


def test_a_cut_title_is_asked_about_even_if_its_card_was_played():
    lines = ["UNREST", "piece on a board"]
    assert seen(lines, lambda card: card.label == "Unrest") == ["Unrest", "Civil Unrest"]


def test_nobody_is_asked_about_cards_that_cannot_come():
    assert seen(["PANIG"], lambda card: False) == []
    assert seen(["UNREST", "SEEK SAFETY"], lambda card: False) == []


def corrupted(name, slips, dice):
    signs = list(name.upper())
    for _ in range(slips):
        at, wrong = dice.randrange(len(signs)), dice.choice(string.ascii_uppercase)
        signs[at : at + 1] = dice.choice([[], [wrong], [wrong, signs[at]]])
    return "".join(signs)


@pytest.mark.parametrize(
    ("slips", "least"), [(1, 0.95), (2, 0.65), (4, 0)], ids=["1 slip", "2 slips", "4 slips"]
)
def test_no_corrupted_title_plays_another_card(slips, least):
    dice, played = random.Random(slips), 0
    for card in TITLED:
        line = corrupted(card.label, slips, dice)
        reading = read([line, *RULES], lambda it: True)
        assert reading.card in (None, card), line
        played += reading.card == card
    assert played >= least * len(TITLED)
