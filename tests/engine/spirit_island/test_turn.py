import pytest

from tests.support.rules import Island


@pytest.mark.parametrize(
    ("players", "fear", "blight", "no_card"),
    [(1, 4, 3, 6), (6, 24, 13, 31)],
    ids=["solo", "six players"],
)
def test_set_up_has_this_games_numbers(players, fear, blight, no_card):
    game = Island(players=players)
    assert game.place == (0, "setup", "explore")
    assert game.fear() == (fear, 0, 0, 9)
    assert game.view["invaders"]["deck"] == "111222233333"
    assert game.view["blight"]["on_card"] == blight
    assert f"{fear} markers" in game.todo
    assert f"{blight} Blight on it" in game.todo
    assert Island(players=players, blight_card=False).view["blight"]["on_card"] == no_card


def test_steps_pace_passes_over_empty_steps():
    game, places = Island(), []
    while game.state.turn < 3:
        places.append(game.step_on().place[1:])
        assert game.view["todo"]
    powers = [("spirit", None), ("fast", None)]
    rest = [
        ("invader", "build"),
        *[("invader", "explore")] * 2,
        ("slow", None),
        ("time_passes", None),
    ]
    assert places == [
        ("setup", "explore"),
        *(powers + rest),
        *(*powers, ("invader", "ravage"), *rest),
        ("spirit", None),
    ]


def test_advance_from_explore_slides_the_cards():
    game = Island().reveal("1J").until("explore", turn=1).reveal("1S")
    assert game.view["invaders"]["explore"] == ["1S"]
    invaders = game.next().view["invaders"]
    assert (invaders["ravage"], invaders["build"], invaders["explore"]) == (["1J"], ["1S"], [])


@pytest.mark.parametrize("pace", ["steps", "phases"])
def test_a_physical_explore_needs_its_card(pace):
    game = Island(pace=pace)
    assert game.refused("advance").code == "card_needed"
    assert game.view["next"]["blocked"]


def test_only_possible_cards_are_offered_with_their_odds():
    game = Island(pace="phases").reveal("1J")
    assert game.view["next_card"]["cards"] == ["1M", "1S", "1W"]
    game.reveal("1M", "1S", "2J", "2M", "2S", "2C", "3JM")
    assert game.view["next_card"]["odds"] == {"jungle": 2, "mountain": 2, "sands": 3, "wetland": 3}


def test_a_card_out_of_turn_is_refused_with_offers_to_jump_or_replace():
    game = Island().reveal("1J").next()
    jump, replace = game.refused("reveal", card="1W").offers
    assert Island().reveal("1J").next().accept(replace).view["invaders"]["build"] == ["1W"]
    assert game.accept(jump).place == (1, "invader", "explore")
    assert game.view["invaders"]["explore"] == ["1W"]


def test_a_card_of_another_stage_needs_force():
    game = Island()
    refusal = game.refused("reveal", card="3JM")
    assert refusal.code == "unexpected_card"
    assert game.accept(refusal.offers[0]).view["invaders"]["deck"] == "11122223333"
    assert game.do("replace_card", card="1J").view["invaders"]["deck"] == "11222233333"


@pytest.mark.parametrize("card", ["1J", "1M", "1S"])
def test_a_card_in_a_slot_or_the_discard_is_already_revealed(card):
    game = Island(pace="phases").reveal("1J", "1M", "1S")
    assert "already revealed" in game.refused("reveal", card=card, force=True).message


def test_a_wrong_card_is_replaced_and_later_fear_stays():
    game = Island(pace="phases").reveal("1J").do("add_fear", amount=3)
    game.do("replace_card", card="1W")
    assert game.view["invaders"]["build"] == ["1W"]
    assert game.fear("generated") == (3,)
    assert "1J" in game.view["next_card"]["cards"]


def test_the_explore_card_catches_up_and_names_the_fear_cards_due():
    game = Island(pace="phases").reveal("1J").do("add_fear", amount=16).reveal("1S")
    assert game.place == (1, "slow", None)
    assert game.fear("earned") == (0,)
    assert "Spirit Phase, Fast Powers and Build (Jungle)" in game.said
    assert "2 Fear cards were due" in game.said
    assert game.reveal("1M").place == (2, "slow", None)


def test_a_fear_card_earned_during_the_checklist_waits_unless_it_is_ticked():
    game = Island(pace="phases").reveal("1J").do("add_fear", amount=8).next(2)
    assert "Resolve 1 Fear card" in game.todo
    game.do("add_fear", amount=16).do("resolve_fear").do("resolve_fear").reveal("1S")
    assert game.fear("earned") == (1,)
    game.next(3).do("add_fear", amount=8).reveal("1M")
    assert game.fear("earned") == (1,)


def virtual_cards(seed):
    game = Island(invader_deck="virtual", seed=seed, pace="phases")
    while not game.state.over:
        game.next()
    return game.state.invaders.revealed


def test_a_virtual_deck_follows_its_seed_and_its_stages():
    assert virtual_cards(7) == virtual_cards(7) != virtual_cards(8)
    assert "".join(card[0] for card in set(virtual_cards(7))).count("3") == 5
    assert "".join(card[0] for card in virtual_cards(7)) == "111222233333"


def test_a_virtual_deck_shows_neither_its_seed_nor_its_order():
    first, second = (Island(invader_deck="virtual", seed=seed) for seed in (7, 8))
    assert first.view == second.view
    assert first.refused("reveal", card="1J").code == "virtual_deck"
    assert len(first.next().view["invaders"]["explore"]) == 1
