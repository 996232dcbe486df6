"""What keeps a table from missing a card, a rule or a result."""

import pytest

from engine import Refused
from engine.spirit_island.calculators.ravage import RavagedLand, ravage
from engine.spirit_island.model.cards import BLIGHT_CARDS
from engine.spirit_island.model.spirits import spirits
from tests.support.rules import Island, against, board_a, foe

TIMES = "\N{MULTIPLICATION SIGN}"


def sweden_6():
    island = {"boards": ["A", "B"]}
    return against("sweden 6", island=island, invader_deck="virtual", seed=3)


def titles(game):
    return [item["title"] for item in game.view["todo"]]


def test_next_alone_loses_once_no_card_could_cover_the_blight_owed():
    game = Island(players=1, island={"boards": ["A"]}, invader_deck="virtual", seed=1)
    while not game.state.over:
        assert game.view["blight"]["owed"] < 12
        game.next()
    assert game.view["blight"]["owed"] == 12
    assert game.view["outcome"]["text"] == "No Blight card could cover the 12 Blight owed."


def test_the_longest_run_of_cards_covers_one_blight_less():
    game = Island(players=1).do("edit_blight", on_card=-3 - 11)
    for card in BLIGHT_CARDS.values():
        if card.still_healthy:
            game.do("flip_blight", card=card.id)
    game.do("flip_blight", card="downward-spiral")
    assert (game.state.over, game.view["blight"]["on_card"]) == (False, 1)


def test_a_scan_asks_whether_it_is_swedens_discard():
    def scan(card):
        return game.rules.command_for(game.state, game.rules.meaning(f"invader.{card}"))

    game = against("sweden 4", pace="phases").reveal("1J")
    with pytest.raises(Refused) as asked:
        scan("1M")
    discard, explore = asked.value.offers
    assert explore.command.type == "reveal"
    game.accept(discard)
    assert (game.place, game.state.invaders.discard) == ((1, "spirit", None), ("1M",))
    assert scan("1S").type == "reveal"


def test_a_rule_stands_under_each_step_where_it_applies():
    game = against("england 4", pace="phases").until("invader", turn=3)
    found = [title.partition(":")[0] for title in titles(game)]
    for step in ("Extra Build", "Build"):
        assert found[found.index(step) + 1 :][:2] == ["England 1", "England's loss condition"]


def test_the_calculator_sums_by_piece_and_names_what_it_leaves_out():
    result = ravage(RavagedLand(explorers=2, towns=1, adversary=foe("russia 2")))
    assert result.working[0] == f"2 Explorers {TIMES} 2 + 1 Town {TIMES} 2: 6 damage."
    assert [rule.partition(":")[0] for rule in result.by_hand] == ["Russia 1", "Russia 2"]
    [town] = ravage(RavagedLand(towns=1, adversary=foe("sweden 6"))).by_hand
    assert town.startswith("Sweden 5")
    assert not ravage(RavagedLand(towns=1)).by_hand


def test_the_last_step_stays_fresh_until_the_table_moves_on():
    game = sweden_6().until("spirit")
    last = game.view["island"]["carried_out"]
    assert (last["title"], last["fresh"]) == ("Explore, Sweden's discard", True)
    assert last["lines"][-1]["text"].startswith("Sweden: add 1 Town")
    assert game.do("add_fear", amount=1).view["island"]["carried_out"] == last
    assert game.next().view["island"]["carried_out"] == last | {"fresh": False}


def test_a_virtual_deck_asks_nobody_to_discard():
    game = sweden_6().next()
    assert "Tableside discards a card" in game.todo
    assert {event.kind for event in game.next().events} == {"info"}


def test_the_forecast_has_totals_and_next_counts_open_choices():
    game = sweden_6().until("spirit", turn=2)
    forecast = game.view["island"]["forecast"]
    assert (forecast["blight"], forecast["flips"]) == (9, True)
    choices = game.until("ravage").view["island"]["preview"]["choices"]
    assert game.view["next"]["choices"] == len(choices)
    game.do("choose", key=choices[0]["key"], answer=choices[0]["chosen"])
    assert game.view["next"]["choices"] == len(choices) - 1


def test_next_names_the_unnamed_card_of_its_step_and_still_works():
    game = board_a("ravage", "1S", "russia 5").do("move_card", card="2?", to="build")
    assert game.view["next"]["unnamed"] is None
    assert game.next().view["next"]["unnamed"] == "2?"
    assert game.next().state.step == "explore"


def test_blight_in_an_ocean_counts_on_the_island():
    game = board_a("ravage", "1S", "scotland 5", A1={"blight": 1})
    blight = game.do("edit_blight", on_island=1, on_card=-1).view["blight"]
    assert (blight["on_card"], blight["on_island"], blight["beyond_lands"]) == (2, 2, 1)
    assert game.refused("edit_blight", on_island=-2).code == "land_needed"


@pytest.mark.parametrize(
    "card", [c for c in BLIGHT_CARDS.values() if "ongoing" in c.timing], ids=lambda card: card.id
)
def test_an_ongoing_card_reminds_where_it_applies(card):
    game = Island().until("spirit", turn=2).do("flip_blight", card=card.id, force=True)
    game.until("ravage" if card.changes else "spirit", turn=3)
    assert card.name in titles(game)


def test_all_things_weaken_reminds_at_blight_from_the_next_turn():
    game = Island().until("spirit").do("flip_blight", card="all-things-weaken", force=True)
    assert "Beasts" not in game.do("add_blight").said
    assert "all Presence and Beasts" in game.until("spirit", turn=2).do("add_blight").said


def test_every_spirit_has_a_note():
    assert [it.id for it in spirits().values() if not (it.note or it.without_island)] == []
