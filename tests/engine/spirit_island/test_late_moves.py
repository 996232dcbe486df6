"""What a pad still owes after Next or Ready."""

import pytest

from engine import Actor
from tests.support.rules import Seated

MAJOR = "tsunami"


def test_energy_is_topped_up_by_presence_that_is_added_after_next():
    game = Seated("earth").do("correct_pad", uncovered=["t1"]).do("grow", option=2).next()
    assert game.shows("energy") == (2 + 3,)
    assert game.do("uncover", track="top").shows("energy energy_per_turn") == (2 + 4, 4)
    assert game.do("uncover", track="top").shows("energy") == (2 + 4,), "a Power's, not Growth's"


def test_each_late_presence_tops_it_up_and_none_counts_twice():
    game = Seated("river").do("grow", option=1).next()
    assert game.do("uncover", track="top").shows("energy") == (2,)
    game.do("correct_pad", spaces={"t1": False}).do("correct_pad", spaces={"t1": True})
    assert game.do("uncover", track="bottom").shows("energy") == (2,)


def test_skipping_a_forget_asks_first_and_is_logged_as_skipped():
    game = Seated("river").do("gain_card", card=MAJOR)
    refusal = game.refused("finish_task", task=game.pad["tasks"][0]["id"], skip=True)
    assert refusal.message == "River must Forget a Power Card."
    assert game.accept(refusal.offers[0]).said.startswith("River skips: Forget")
    assert game.shows("tasks") == ([],)


@pytest.mark.parametrize("phase", ["spirit", "fast", "slow", "time_passes"])
def test_ready_mentions_an_owed_forget_in_any_phase(phase):
    game = Seated("river").do("gain_card", card=MAJOR).until(phase)
    assert "Still to do: Forget" in game.pad["unfinished"]
    assert "Forget" not in game.do("forget", card=MAJOR).pad["unfinished"]


def grown():
    game = Seated("river", "earth").do("grow", option=1)
    game.do("uncover", track="top").do("uncover", track="bottom")
    return game.do("play_card", card="flash-floods")


def used():
    return grown().next().do("use_power", power="flash-floods")


WORK = {  # the game, a move, and whether River has work again
    "Growth again": (grown, {"type": "regrow"}, True),
    "a card taken back": (grown, {"type": "take_back_card", "card": "flash-floods"}, True),
    "a Major Power": (grown, {"type": "gain_card", "card": MAJOR}, True),
    "a Repeat": (used, {"type": "repeat_power", "power": "flash-floods"}, True),
    "a Fast card put in play": (
        used,
        {"type": "move_power", "card": "boon-of-vigor", "to": "played"},
        True,
    ),
    "Energy": (grown, {"type": "add_energy", "amount": 1}, False),
    "one more card": (grown, {"type": "play_card", "card": "boon-of-vigor"}, False),
    "a Power used": (lambda: grown().next(), {"type": "use_power", "power": "flash-floods"}, False),
}


@pytest.mark.parametrize(("start", "move", "works"), WORK.values(), ids=list(WORK))
def test_ready_clears_for_the_seat_that_has_work_again(start, move, works):
    game = start()
    command = game.rules.commands.validate_python(move | {"spirit": "river"})
    unready = game.rules.apply(game.state, command, Actor()).unready
    assert unready == ({"player-1"} if works else set())


@pytest.mark.parametrize(
    "move", [{"type": "gain_card"}, {"type": "move_power", "to": "hand"}], ids=["gained", "moved"]
)
def test_a_forgotten_card_that_another_spirit_gains_is_in_one_pile(move):
    game = Seated("river", "earth").do("move_power", card=MAJOR, to="forgotten")
    game.do("grow", option=1).do(**move, spirit="earth", card=MAJOR).do("regrow")
    assert [pad.pile_of(MAJOR) for pad in game.state.pads.values()] == [None, "hand"]


def test_a_pads_counters_add_up_whatever_the_screen_showed():
    game = Seated("ocean")
    for _ in range(2):
        game.do("correct_pad", add={"tally": 1, "card_plays": 1})
    assert game.shows("tally card_plays") == (2, 3)
