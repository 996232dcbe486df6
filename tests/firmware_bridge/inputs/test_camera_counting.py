"""When a card counts. The pictures are drawn, and what is read in each is given."""

from functools import cache

import numpy as np
import pytest

from firmware_bridge.readers.camera import frames, lines
from firmware_bridge.readers.camera.counting import MOST_TRIES, Counting
from firmware_bridge.readers.camera.pictures import Picture
from firmware_bridge.readers.camera.stills import Freezing, Settling
from tests.support import card_frames as drawn

SIZE = (640, 360)
A = ("SALT WINDS", "Each player removes one piece", "from a land with a harbour.")
B = ("LONG WINTER", "Each player removes one piece", "from a land with a harbour.")
OTHER_RULES = ("LONG WINTER", "Nothing is built this turn", "where snow has fallen.")
BOARD = ("Discard pile", "Fear pool")
SMUDGED = ("SALT WNDS", "Each player rermoves one plece", "from a land with a harbour")


@cache
def card(title):
    return drawn.fear_card(title)


def scene(title=None, **options):
    return drawn.frame(card(title) if title else None, size=SIZE, **options)


def covered():
    picture = scene("Salt Winds")
    picture[20:, 190:450] = (135, 160, 215)
    return picture


def on_board(picture):
    """A busy board in place of the table."""
    squares = np.random.default_rng(1).integers(40, 220, (18, 32, 3), np.uint8)
    board = squares.repeat(20, axis=0).repeat(20, axis=1)
    return np.where((picture == scene()).all(axis=2, keepdims=True), board, picture)


def retitled():
    picture = scene("Salt Winds")
    picture[:90] = scene("Long Winter")[:90]
    return picture


SCENES = {  # the picture, and the lines or the code read in it
    "table": (scene, ()),
    "dim table": (lambda: scene(light=0.5), ()),
    "dark": (lambda: scene("Salt Winds", light=0.04), ()),
    "hand": (lambda: scene(hand=True), ()),
    "hand on lens": (lambda: np.full((360, 640, 3), (135, 160, 215), np.uint8), ()),
    "A": (lambda: scene("Salt Winds"), A),
    "A dim": (lambda: scene("Salt Winds", light=0.45), SMUDGED),
    "A dim unread": (lambda: scene("Salt Winds", light=0.3), ()),
    "A nudged": (lambda: scene("Salt Winds", angle=4, shift=(0.03, 0)), SMUDGED),
    "A elsewhere": (lambda: scene("Salt Winds", angle=20, shift=(0.3, 0)), A),
    "A elsewhere unread": (lambda: scene("Salt Winds", angle=20, shift=(0.3, 0)), ()),
    "A blurred": (lambda: scene("Salt Winds", blur=5), ()),
    "A in glare": (lambda: scene("Salt Winds", glare=(0.5, 0.3, 1)), ()),
    "A half read": (lambda: scene("Salt Winds", glare=(0.5, 0.1, 1)), A[1:]),
    "A under fingers": (lambda: scene("Salt Winds", hand=True), ()),
    "A under a palm": (covered, ()),
    "A beside a palm": (covered, ("JNDS", "one piece", "a harbour.")),
    "B's title alone": (lambda: scene("Long Winter"), B[:1]),
    "A face down": (lambda: drawn.frame(drawn.card_back(), size=SIZE), ()),
    "B": (lambda: scene("Long Winter"), B),
    "B but for its title A": (retitled, B),
    "B below A's title": (lambda: scene("Long Winter", shift=(0, 0.1)), (A[0], *OTHER_RULES)),
    "board": (lambda: on_board(scene()), ()),
    "A on board": (lambda: on_board(scene("Salt Winds")), A),
    "fingers on board": (lambda: on_board(scene("Salt Winds", hand=True)), ()),
    "printed mat": (scene, BOARD),
    "A on mat": (lambda: scene("Salt Winds"), BOARD + A),
    "label": (lambda: scene("Salt Winds"), "TS:next"),
    "label in glare": (lambda: scene("Salt Winds", glare=(0.5, 0.5, 0.6)), A),
    "other label": (lambda: scene("Long Winter"), "TS:undo"),
    "sheet": (lambda: scene("Long Winter"), "TS:next TS:undo"),
}


@cache
def shot(name, seed=0):
    frame = drawn.jpeg(SCENES[name][0](), noise=2, seed=seed)
    return frame, Picture(frames.small(frame))


class Table:
    def __init__(self, knows=lambda card: True):
        self.sent, self.readings, self._now, self._knows = [], 0, 0.0, knows
        self._counting, self._settling = Counting(0.5), Settling(0.5)

    def play(self, script):
        """Each scene lasts 5 s, or the time after its colon."""
        for step in script.split(", "):
            name, _, seconds = step.partition(":")
            if name == "restart":
                self._counting, self._settling = (
                    Counting(0.5, self._counting.resting),
                    Settling(0.5),
                )
                continue
            for _ in range(round(float(seconds or 5) * 5)):
                self._now += 0.2
                if still := self._settling.see(*shot(name), self._now):
                    self._take(still, SCENES[name][1])
        return self.sent

    def _take(self, still, read):
        if still.kind != "same":
            self.readings += 1
            codes, text = (read.split(), ()) if isinstance(read, str) else ((), read)
            if card := self._counting.read(codes, text, still.picture):
                self.sent.append(card.code or card.lines)
                card.unknown = not self._knows(card)
        self._counting.rest(still)


HIDDEN = ["A under fingers", "A under a palm", "hand on lens", "dark", "A dim unread", "A blurred"]
HIDDEN += ["A in glare", "A half read", "A face down", "A elsewhere unread", "A beside a palm"]


@pytest.mark.parametrize("start", ["table, A", "A", "hand:1, A"])
@pytest.mark.parametrize("between", [*HIDDEN, "A dim", "A nudged", "A elsewhere", "table:0.4"])
def test_a_card_that_stays_counts_once(start, between):
    assert Table().play(f"{start}, {between}, A") == [A]


@pytest.mark.parametrize("start", ["table, A", "A", "hand, A", "A, A under fingers"])
@pytest.mark.parametrize("away", ["table:1", "dim table:1", "hand:1, table:1"])
def test_a_card_counts_again_after_it_was_away(start, away):
    assert Table().play(f"{start}, {away}, A") == [A, A]


SCRIPTS = {
    "table, hand, table": [],
    "A:0.2, table": [],
    "A, B": [A, B],
    "A, B's title alone": [A, B[:1]],
    "A, B but for its title A": [A, B],
    "A, B, A": [A, B],  # B lay on A, and was lifted
    "A, B, A nudged": [A, B],
    "A, B, A elsewhere": [A, B, A],
    "A, B, table, A, table, B": [A, B, A, B],
    "A, B below A's title": [A, OTHER_RULES],
    "A blurred, A, A blurred, A": [A],
    "A in glare, A, A in glare, A": [A],
    "board, A on board, fingers on board, A on board, board:1, A on board": [A, A],
    "A, restart, A dim": [A],
    "A, restart, dark, A blurred:2, A": [A],
    "A, restart, table:1, A": [A, A],
    "A, table, restart, A": [A, A],
    "label, A under fingers, label, restart, label": ["TS:next"],
    "label, label in glare": ["TS:next"],
    "label, other label, table, label": ["TS:next", "TS:undo", "TS:next"],
    "sheet": [],
}


@pytest.mark.parametrize(("script", "sent"), SCRIPTS.items(), ids=list(SCRIPTS))
def test_what_is_sent(script, sent):
    assert Table().play(script) == sent


def test_a_better_reading_follows_one_that_the_table_did_not_know():
    table = Table(knows=lambda card: card.lines == A)
    assert table.play("A half read, hand on lens, A half read, A, A half read, A") == [A[1:], A]


def test_text_on_the_table_does_not_keep_a_card_from_counting_again():
    table = Table(knows=lambda card: A[0] in card.lines)
    sent = table.play("printed mat, A on mat, " * 6 + "A on mat")
    assert sum(A[0] in lines for lines in sent) == 6


def test_text_that_is_no_card_is_not_sent_without_end():
    counting, picture = Counting(0.5), shot("A")[1]
    sent = 0
    for letter in "abcdefgh":
        if card := counting.read((), (A[0] + letter, *A[1:]), picture):
            sent, card.unknown = sent + 1, True
    assert sent == MOST_TRIES


def test_cards_under_one_heading_differ_by_their_titles():
    one, other = (("BLIGHTED ISLAND", title, *A[1:], *A[1:]) for title in (A[0], B[0]))
    assert not lines.same_card(one, other)
    assert lines.same_card(one, one[:1] + one[2:])


def test_short_rules_under_another_title_are_no_fragment():
    rules = ("Each player", "one piece", "from a land")
    assert lines.is_fragment(rules, A)
    assert not lines.is_fragment((B[0], *rules), A)


def test_a_picture_at_rest_is_read_once_even_as_the_light_changes():
    table = Table()
    table.play("table:60, dim table:60")
    assert table.readings == 1


def test_a_noisy_picture_is_offered_twice_more_and_then_left_alone():
    settling = Settling(0.5)
    stills = [settling.see(*shot("A", n % 4), n * 0.19) for n in range(300)]
    assert [it.kind for it in stills if it and it.kind != "same"] == ["new", "retry", "retry"]


@pytest.mark.parametrize(
    ("noisy_frames", "frozen"),
    [(0, False), (30, True), (100, False)],
    ids=["never noisy", "the noise stops", "always noisy"],
)
def test_only_a_stream_that_had_noise_is_frozen_when_it_repeats(noisy_frames, frozen):
    freezing = Freezing()
    seen = [freezing.frozen(*shot("A", n % 2 * (n < noisy_frames)), n * 0.2) for n in range(100)]
    assert seen[-1] == frozen
    assert not freezing.frozen(*shot("table"), 20)
