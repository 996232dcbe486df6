"""Set-ups drawn by lot."""

from itertools import product

import pytest

from engine import Refused
from engine.spirit_island.calculators.randomiser import BOXES, Wishes, draw
from engine.spirit_island.model.adversaries import adversaries
from engine.spirit_island.model.boards import boards
from engine.spirit_island.model.scenarios import SCENARIOS
from engine.spirit_island.model.spirits import spirits
from tests.support.rules import Island


@pytest.mark.parametrize(
    "extras",
    list(product([False, True], repeat=3)),
    ids=lambda it: "supporting={} scenario={} extra={}".format(*it),
)
def test_a_draw_is_owned_in_range_and_starts_a_game_of_that_difficulty(extras):
    supporting, scenario, extra = extras
    for seed, box in enumerate(BOXES):
        owned, players = {"base", box}, 1 + seed % 3
        asked = {"supporting": supporting, "scenario": scenario, "extra_board": extra}
        wishes = Wishes(
            players=players, seed=seed, boxes=owned, lowest=5, highest=7, boards=True, **asked
        )
        drawn = draw(wishes)
        assert drawn == draw(wishes)
        assert (bool(drawn.supporting), bool(drawn.scenario)) == (supporting, scenario)
        used = [spirits()[id] for id in drawn.spirits] + [boards()[id] for id in drawn.boards]
        used += [adversaries()[foe.id] for foe in (drawn.adversary, drawn.supporting) if foe]
        used += [SCENARIOS[drawn.scenario]] if scenario else []
        assert {it.expansion for it in used} <= owned
        options = drawn.model_dump(exclude={"boards", "difficulty"})
        game = Island(players=players, island={"boards": drawn.boards}, **options)
        assert len(game.state.pads) == players
        assert 5 <= game.view["difficulty"] == drawn.difficulty <= 7


def test_every_spirit_and_adversary_comes_up():
    draws = [draw(Wishes(players=4, seed=seed, boxes=set(BOXES))) for seed in range(100)]
    assert {id for it in draws for id in it.spirits} == set(spirits())
    assert {it.adversary and it.adversary.id for it in draws} == {None, *adversaries()}


IMPOSSIBLE = {
    "too hard": ({"lowest": 12, "highest": 14}, "difficulty 12 to 14. The nearest has 11"),
    "no Adversary for that difficulty": (
        {"boxes": {"horizons"}, "lowest": 1, "highest": 1},
        "difficulty 1. The nearest has 0",
    ),
    "too few Spirits": ({"boxes": set()}, "hold 0 Spirits, and you need 2"),
    "too few boards": ({"players": 5, "boards": True}, "hold 4 boards, and you need 5"),
    "no Scenario": ({"boxes": {"horizons"}, "scenario": True}, "no Scenario"),
    "too few Adversaries": (
        {"boxes": {"branch_and_claw"}, "supporting": True},
        "needs two Adversaries",
    ),
}


@pytest.mark.parametrize(("wishes", "why"), IMPOSSIBLE.values(), ids=list(IMPOSSIBLE))
def test_it_says_why_nothing_fits(wishes, why):
    with pytest.raises(Refused, match=why):
        draw(Wishes(**{"players": 2, "seed": 0} | wishes))
