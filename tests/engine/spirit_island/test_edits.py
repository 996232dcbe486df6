"""What cards do, in the Fast Phase of turn 3: 1J is discarded, 1M Ravages and 1S Builds."""

from functools import reduce
from operator import getitem

import pytest

from tests.support.rules import Island, board_a


@pytest.fixture
def game():
    game = Island(events=True).until("fast", 3)
    return game.do("add_fear", amount=11)


EDITS = {
    "a card joins Build": (
        "move_card",
        {"card": "2W", "to": "build"},
        "invaders build",
        ["1S", "2W"],
    ),
    "a card leaves Ravage": ("move_card", {"card": "1M", "to": "discard"}, "invaders ravage", []),
    "the extra slot opens": ("set_extra_slot", {"open": True}, "invaders extra_slot", True),
    "the top card is discarded": ("edit_deck", {"card": "2W"}, "invaders discard", ["1J", "2W"]),
    "a deeper card is boxed": ("edit_deck", {"depth": 4, "to": "box"}, "invaders deck", "22223333"),
    "the top card is swapped": (
        "edit_deck",
        {"card": "2W", "swap": "1J"},
        "next_card cards",
        ["1J"],
    ),
    "one more Fear card": ("edit_fear", {"deck": 1}, "fear deck_by_level", [3, 3, 3]),
    "fewer Fear cards pass a divider": ("edit_fear", {"deck": -2}, "fear terror_level", 2),
    "a Fear card is turned up": ("reveal_fear", {"name": "Retreat"}, "fear top_card", "Retreat"),
    "an earned card is discarded": ("edit_fear", {"earned": -1}, "fear earned", 0),
    "Fear goes back to the pool": ("edit_fear", {"generated": -2}, "fear pool", 7),
    "an earned card is resolved early": ("resolve_fear", {"level": 3}, "fear earned", 0),
    "more Fear markers": ("edit_fear", {"markers": 2}, "fear pool", 7),
    "fewer Fear markers earn a card": ("edit_fear", {"markers": -5}, "fear earned", 2),
    "an emptied Blight card flips": ("edit_blight", {"on_card": -5}, "blight flipped", True),
    "Blight off the card skips the island": ("edit_blight", {"on_card": -1}, "blight on_island", 2),
    "Blight off the island skips the card": ("edit_blight", {"on_island": -1}, "blight on_card", 5),
    "Blight leaves the island": ("edit_blight", {"on_island": -1}, "blight on_island", 1),
}


@pytest.mark.parametrize(("type", "fields", "place", "expected"), EDITS.values(), ids=list(EDITS))
def test_an_edit_shows_at_once(game, type, fields, place, expected):
    assert reduce(getitem, place.split(), game.do(type, **fields).view) == expected


SLIDES = {
    "a skipped card slides": ("mark_card", {"card": "1S", "times": 0}, ["1S"], ["2J"]),
    "a card is held in Build": ("mark_card", {"card": "1S", "held": True}, [], ["1S", "2J"]),
    "a card is held in Ravage": ("mark_card", {"card": "1M", "held": True}, ["1M", "1S"], ["2J"]),
    "no Explore card": ("set_explores", {"cards": 0}, ["1S"], []),
    "two Explore cards": ("set_explores", {"cards": 2}, ["1S"], ["2J", "2M"]),
}


@pytest.mark.parametrize(("type", "fields", "ravage", "build"), SLIDES.values(), ids=list(SLIDES))
def test_an_edit_changes_the_slide(game, type, fields, ravage, build):
    invaders = game.do(type, **fields).until("slow").view["invaders"]
    assert (invaders["ravage"], invaders["build"], invaders["marks"]) == (ravage, build, {})


MARKS = {
    "skipped": ({"times": 0}, (0, 1)),
    "repeated": ({"times": 2}, (2, 1)),
    "another terrain": ({"terrains": ["sands"]}, (0, 1)),
    "no escalation": ({"escalates": False}, (1, 1)),
}


@pytest.mark.parametrize(("mark", "buildings"), MARKS.values(), ids=list(MARKS))
def test_a_marked_card_acts_so_on_the_island(mark, buildings):
    game = board_a("build", "1W").do("mark_card", card="1W", **mark)
    assert game.next().counts("A2", "towns cities") == buildings


def test_an_escalation_can_be_ignored():
    game = board_a("explore", "2J", "england 0").do("mark_card", card="2J", escalates=False)
    assert game.view["invaders"]["marks"]["2J"]["escalates"] is False
    assert game.next().counts("A2", "towns") == (0,)
    assert game.until("spirit").view["invaders"]["marks"] == {}


def test_without_an_adversary_no_ignored_escalation_is_shown():
    game = board_a("explore", "2J").do("mark_card", card="2J", escalates=False)
    assert game.view["invaders"]["marks"] == {}


@pytest.mark.parametrize(
    ("lasting", "later"),
    [(False, {}), (True, {"blight_threshold": -1})],
    ids=["this turn", "for good"],
)
def test_a_change_lasts_the_turn_or_for_good(lasting, later):
    game = board_a("ravage", "1S", A7={"explorers": 1})
    game.do("change_strength", quality="blight_threshold", by=-1, lasting=lasting)
    assert game.next().counts("A7", "blight") == (1,)
    assert game.until("spirit").view["changes_in_force"] == later


def test_an_event_put_back_under_two_cards_comes_two_turns_later(game):
    game.do("return_event", name="Slave Rebellion", depth=2)
    named = ["Slave Rebellion" in game.until("event", turn).todo for turn in (3, 4, 5, 6)]
    assert named == [False, False, True, False]


def test_a_destroyed_board_gives_its_fear_and_leaves_the_map():
    game = Island(island={"boards": ["A", "B"]}).do("destroy_board", board="B")
    assert (len(game.view["lands"]), *game.fear("generated")) == (8, 3)


def test_all_things_weaken_from_the_next_turn(game):
    assert not game.do("flip_blight", card="all-things-weaken", force=True).view["changes_in_force"]
    assert game.until("spirit").view["changes_in_force"]["town_health"] == -1
