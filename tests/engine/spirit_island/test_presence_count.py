"""A Spirit's Presence adds up through corrections, and its last one loses only when we are sure."""

import pytest

from engine.spirit_island import ending
from engine.spirit_island.spirits import supply
from tests.support.rules import Island, Seated

ME = "player-1"


def without_pad():
    return Island(players=1, island={"boards": ["A"]})


def take_off(game, land, **more):
    return game.do("remove_piece", land=land, piece="presence", owner=ME, **more)


def standing(game):
    """Is the game lost, and is a defeat offered?"""
    offers = [it.result for it in ending.offered(game.state)]
    return game.view["outcome"] is not None, "defeat" in offers


def adds_up(game):
    return all(supply.missing(game.state, pad) == 0 for pad in game.state.pads.values())


def test_a_first_presence_comes_off_again_at_set_up():
    game = take_off(without_pad().do("add_piece", land="A1", piece="presence"), "A1")
    assert (game.counts("A1", "presence"), standing(game)) == (({},), (False, False))
    assert standing(game.until("fast")) == (False, False)


def test_a_pads_presence_is_moved_by_hand_at_set_up():
    game = take_off(Island(players=1, island={"boards": ["A"]}, spirits=["river"]), "A5")
    pad = game.state.pads["river"]
    assert (pad.unplaced, pad.destroyed, standing(game)) == (1, 0, (False, False))
    pad = game.do("add_piece", land="A2", piece="presence").state.pads["river"]
    assert (pad.unplaced, pad.destroyed) == (0, 0)


def test_without_a_pad_the_last_presence_taken_off_by_hand_offers_the_defeat():
    game = without_pad().until("spirit").do("add_piece", land="A1", piece="presence")
    assert standing(take_off(game, "A1")) == (False, True)
    assert standing(game.do("add_piece", land="A2", piece="presence")) == (False, False)


LAST_ONES = {  # the Spirit, the moves, then whether it is lost and whether a defeat is offered
    "destroyed by hand": ("river", ["destroy"], (True, False)),
    "corrected away": ("river", ["correct"], (False, True)),
    "one is in the Ocean": ("ocean", ["destroy"], (False, False)),
    "the Incarna stands": ("behemoth", ["destroy"], (False, False)),
    "one is yet to be placed": ("river", ["uncover", "destroy"], (False, False)),
    "one is unaccounted for": ("river", ["uncover", "lose track", "destroy"], (False, True)),
    "no rule spares it": ("wildfire", ["destroy"], (True, False)),
    "the Ocean is corrected empty": ("ocean", ["destroy", "empty Ocean"], (False, True)),
    "the Incarna is corrected away": ("behemoth", ["destroy", "no Incarna"], (False, True)),
}
ON_THE_PAD = {
    "uncover": {"spaces": {"t1": True}},
    "lose track": {"unplaced": 0},
    "empty Ocean": {"offshore": []},
    "no Incarna": {"incarna_destroyed": True},
}


@pytest.mark.parametrize(("spirit", "moves", "wanted"), LAST_ONES.values(), ids=list(LAST_ONES))
def test_the_last_presence(spirit, moves, wanted):
    game = Seated(spirit, island=True)
    for move in moves:
        if move in ON_THE_PAD:
            game.do("correct_pad", **ON_THE_PAD[move])
            continue
        for land in game.presence().split():
            if move == "destroy":
                take_off(game, land)
            else:
                game.do("set_land", land=land, presence={ME: 0})
    assert standing(game) == wanted


def test_presence_corrected_back_withdraws_the_defeat_and_is_no_longer_destroyed():
    game = Seated("river", island=True).do("add_blight", land="A5")
    assert (standing(game), game.shows("destroyed")) == ((True, False), (1,))
    game.do("set_land", land="A5", presence={ME: 1})
    assert (standing(game), game.shows("destroyed")) == ((False, False), (0,))


@pytest.mark.parametrize(
    "order", [("A5", "A1"), ("A1", "A5")], ids=["removed first", "added first"]
)
def test_presence_moved_by_two_corrections_adds_up_in_either_order(order):
    game = Seated("shadows", island=True)
    for land in order:
        game.do("set_land", land=land, presence={ME: int(land == "A1")})
    assert (game.presence(), game.shows("destroyed unplaced")) == ("A1 A8 A8", (0, 0))


def test_a_track_corrected_gives_presence_to_place_which_a_land_correction_takes():
    game = Seated("river", island=True).do("correct_pad", spaces={"t1": True, "b1": True})
    assert game.shows("unplaced") == (2,)
    assert game.do("correct_pad", spaces={"b1": False}).shows("unplaced uncovered") == (
        1,
        ["t0", "t1", "b0"],
    )
    assert game.do("set_land", land="A1", presence={ME: 1}).shows("unplaced") == (0,)
    assert adds_up(game)
    assert "1 Presence too many" in game.do("correct_pad", spaces={"t1": False}).said


def test_presence_destroyed_during_growth_stays_destroyed_when_it_is_chosen_again():
    game = Seated("shadows", island=True).do("grow", option=0).do("add_blight", land="A8")
    assert game.do("regrow").shows("destroyed") == (1,)
    assert adds_up(game)


def test_a_destroyed_board_takes_its_ocean_and_its_incarna():
    game = Seated("ocean", "behemoth", island=True)
    game.do("move_piece", land=game.presence(), piece="presence", owner=ME, to="B1")
    assert game.do("destroy_board", board="A").shows("offshore destroyed") == ([], 1)
    assert (standing(game), adds_up(game)) == ((False, False), True)

    game = Seated("behemoth", "river", island=True).do("destroy_board", board="A")
    assert (game.shows("incarna"), game.view["outcome"]["reason"]) == ((None,), "presence")


def test_a_pad_put_down_at_set_up_leaves_the_presence_that_it_did_not_bring():
    game = without_pad().do("add_piece", land="A1", piece="presence")
    game.do("add_spirit", spirit="river").do("remove_spirit", spirit="river")
    assert game.counts("A1", "presence") == ({ME: 1},)
