"""Which Fear card, Event, Blight card or Power Card some lines of text show.

Lines are compared with every title in the game, whether or not its card can come now, and with
the other headings on the table. So nothing is taken for a card that merely has a similar name.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import count, takewhile

from engine.game import Meaning
from engine.reading import Reading
from engine.spirit_island import meanings
from engine.spirit_island.model.adversaries import adversaries
from engine.spirit_island.model.named_cards import cards
from engine.spirit_island.model.scenarios import SCENARIOS
from engine.spirit_island.model.spirit_rules import spirit_rules
from engine.spirit_island.model.spirits import spirits
from engine.titles import Found, Line, Titles, letters

FEAR, EVENT, BLIGHT, POWER = "fear-card", "event", "blight-card", "power"
MOST_IN_VIEW = 4  # more names than this are a list, as in a rulebook
LABELS = ("Healthy Island", "Still-Healthy Island", "Blighted Island")
ON_BOARDS = (
    "Spirit Island", "Discard", "Fear Discard", "Fear Deck", "Fear Pool", "Generated Fear",
    "Earned Fear Cards", "Terror Level", "Invader Deck", "Explore", "Build", "Ravage", "Escalation",
    "Coastal Lands", "Growth", "Presence", "Special Rules", "Innate Powers", "Card Plays",
    "Minor Power", "Major Power", "Gain Power Card", "Reclaim Cards", "Repeat", "Isolate", "Defeat",
)  # fmt: skip
# A thumb can cut these titles to "Unrest", "Panic" and "Isolation", whose rules lack these words.
TELLING_WORDS = {
    "fear-card.civil-unrest": ("board", "matching", "ravage", "takes", "damage"),
    "fear-card.panicked-by-wild-beasts": ("adjacent", "skip", "normal", "explore", "build"),
    "power.call-to-isolation": ("push", "speed", "range", "target"),
}


def _kind(card: Meaning) -> str:
    return card.id.partition(".")[0]


@cache
def _cards() -> dict[str, Meaning]:
    """By the letters of their titles."""
    titled = [it for it in meanings.every() if _kind(it) in (FEAR, EVENT, BLIGHT, POWER)]
    exclaimed = {letters(it.label) + "i": it for it in titled if it.label.endswith("!")}
    return {letters(it.label): it for it in titled} | exclaimed  # "!" is often read as "I"


@cache
def _event_headings() -> frozenset[str]:
    """Those below an Event's title. They recur, so none tells which Event it is."""
    parts = ((card, part) for card in cards().values() for part in card.parts)
    return frozenset(letters(it.heading) for card, it in parts if it.heading not in ("", card.name))


@cache
def _titles() -> Titles:
    on_panels = [
        *(name for it in spirits().values() for name in (it.name, *it.aspects)),
        *(innate.name for it in spirits().values() for innate in it.innates),
        *(it.name for it in spirit_rules()),
        *(it.name for it in adversaries().values()),
        *(it.name for it in SCENARIOS.values()),
    ]
    return Titles([*_cards(), *sorted(_event_headings()), *on_panels, *ON_BOARDS], LABELS)


def _kinds_shown(texts: Sequence[str], found: Sequence[Found]) -> set[str]:
    """What the words around a title say of its card. A Fear card has no such words."""
    starts = {letters(text.partition(":")[0]) for text in texts}
    starts |= {it.title for it in found if it.is_clear}
    whole = letters(" ".join(texts))

    def has(*phrases: str) -> bool:
        return any(letters(phrase) in whole for phrase in phrases)

    event = bool((starts & _event_headings()) - _cards().keys())
    event = event or any(it.startswith("stage") for it in starts)
    event = event or (has("Healthy Island") and not has("Still-Healthy"))
    blight = has("returns here", "players lose") or (has(*LABELS) and not event)
    power = has("Speed Range", "Range Target") or {"speed", "range"} <= starts
    return {kind for kind, it in ((EVENT, event), (BLIGHT, blight), (POWER, power)) if it}


def _unknown(lines: Sequence[Line], found: Sequence[Found]) -> dict[int, Line]:
    """The lines that are no known heading, by their places."""
    known = {n for it in found for n in range(it.start, it.end)}
    return {n: line for n, line in enumerate(lines) if n not in known}


def _is_title(it: Found, lines: Sequence[Line], found: Sequence[Found], kinds: set[str]) -> bool:
    """Not a few words of a card's rules, nor one of an Event's later headings."""
    own, card = lines[it.start : it.end], _cards()[it.title]
    below_prose = any(n < it.start and line.is_prose for n, line in _unknown(lines, found).items())
    if not all(line.in_capitals for line in own):
        below_title = any(
            other.start < it.start and other.title in _cards() and lines[other.start].in_capitals
            for other in found
        )
        ends_sentence = own[0].text[0].islower() and own[-1].text.endswith((".", ","))
        if below_prose or below_title or ends_sentence:
            return False
    name = letters(card.label)
    if _kind(card) == EVENT or own[-1].text.endswith("!"):
        return True
    if name in _event_headings():
        return not (EVENT in kinds or below_prose or ":" in own[-1].text)
    return not (kinds == {EVENT} and any(heading.endswith(name) for heading in _event_headings()))


def _rules_below(it: Found, unknown: Mapping[int, Line]) -> str:
    """The letters from this title down to the next known heading."""
    return "".join(unknown[n].letters for n in takewhile(unknown.__contains__, count(it.end)))


def _cut_from(it: Found, unknown: Mapping[int, Line], kinds: set[str]) -> list[Meaning]:
    """Cards of whose title this may be a part, as "Isolation" is of "Call to Isolation"."""
    cut, rules = [], _rules_below(it, unknown)
    for title in _titles().longer(it.title):
        card = _cards().get(title)
        if card is None or card == _cards()[it.title]:
            continue
        beside = unknown.get(it.start - 1 if title.endswith(it.title) else it.end)
        lacking = len(title) - len(it.title)
        garbled = beside and not beside.is_prose and abs(len(beside.letters) - lacking) <= 3
        told = any(letters(word) in rules for word in TELLING_WORDS.get(card.id, ()))
        if lacking > 1 and (garbled or told or _kind(card) in kinds):
            cut.append(card)
    return cut


def _judge(
    it: Found, unknown: Mapping[int, Line], kinds: set[str], can_come: Callable[[Meaning], bool]
) -> Reading:
    card = _cards()[it.title]
    near = (_cards().get(title) for title in it.rivals)
    rivals = [other for other in dict.fromkeys(near) if other != card]  # None: some other heading
    close = [other for other in rivals if other]
    cut = _cut_from(it, unknown, kinds)
    if _kind(card) in kinds:
        close = [other for other in close if _kind(other) in kinds]
    elif it.slips == 0 and not any(_kind(other) in kinds for other in close):
        close = [other for other in close if can_come(other) and can_come(card)]
    like_heading = None in rivals and it.slips > 0
    sure = it.is_clear and not (close or cut or like_heading)
    return Reading(tuple(dict.fromkeys((card, *close, *cut))), sure)


def read(texts: Sequence[str], can_come: Callable[[Meaning], bool]) -> Reading:
    """The cards that these lines show. The table is asked which one only if any can come now."""
    lines = _titles().lines(texts)
    found = _titles().find(lines)
    kinds, unknown = _kinds_shown(texts, found), _unknown(lines, found)
    readings = [
        _judge(it, unknown, kinds, can_come)
        for it in found
        if it.title in _cards() and _is_title(it, lines, found, kinds)
    ]
    in_view = [it.cards[0] for it in readings if it.sure]
    shown = tuple(dict.fromkeys(in_view or (card for it in readings for card in it.cards)))
    if len(shown) > MOST_IN_VIEW:
        return Reading()
    reading = Reading(shown, sure=bool(in_view))
    return reading if reading.card or any(map(can_come, shown)) else Reading()
