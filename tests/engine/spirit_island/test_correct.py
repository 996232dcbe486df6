import pytest

from tests.support.rules import Island


def test_one_command_copies_a_table_in_turn_4():
    game = Island(pace="phases").do(
        "correct",
        turn=4,
        discard=["1J", "1M"],
        ravage=["1S"],
        build=["2C"],
        fear_generated=5,
        fear_earned=1,
        fear_deck=6,
        blight_on_card=7,
        blight_card="Memory Fades to Dust",
    )
    assert game.place == (4, "spirit", None)
    assert game.view["invaders"]["deck"] == "22233333"
    assert game.fear("pool", "earned", "terror_level") == (3, 1, 2)
    assert game.view["blight"]["flipped"]
    assert "turn 0 → 4" in game.said
    assert game.reveal("2J").view["invaders"]["ravage"] == ["2C"]


def test_a_card_taken_out_of_a_slot_goes_back_in_the_deck():
    game = Island(pace="phases").reveal("1J", "1M").do("correct", ravage=[])
    assert game.view["invaders"]["deck"] == "11222233333"


FEAR_DECKS = {
    "the deck follows the level": ({"terror_level": 3}, (3, 3)),
    "level 2 with a long deck": ({"terror_level": 2, "fear_deck": 8}, (8, 2)),
    "level 1 with a short deck": ({"terror_level": 1, "fear_deck": 2}, (2, 1)),
    "the level follows the deck": ({"fear_deck": 11}, (11, 1)),
}


@pytest.mark.parametrize(("fields", "expected"), FEAR_DECKS.values(), ids=list(FEAR_DECKS))
def test_the_fear_deck_and_terror_level_follow_each_other_unless_both_are_given(fields, expected):
    assert Island().do("correct", **fields).fear("deck", "terror_level") == expected


def test_a_step_is_in_the_invader_phase():
    assert Island().do("correct", turn=2, step="ravage").place == (2, "invader", "ravage")


IMPOSSIBLE = {
    "one card in two slots": ({"ravage": ["1J"], "build": ["1J"]}, "card_twice"),
    "an empty Fear pool": ({"fear_generated": 8}, "pool_empty"),
    "an empty Fear deck": ({"fear_deck": 0}, "fear_deck_empty"),
    "too many Invader cards": ({"deck": "1" * 16}, "deck_too_big"),
    "a flipped card with no Blight": (
        {"blight_flipped": True, "blight_on_card": 0},
        "blight_needed",
    ),
    "nothing changes": ({"fear_generated": 0}, "no_change"),
}


@pytest.mark.parametrize(("fields", "code"), IMPOSSIBLE.values(), ids=list(IMPOSSIBLE))
def test_a_table_that_cannot_be_is_refused(fields, code):
    assert Island().refused("correct", **fields).code == code
