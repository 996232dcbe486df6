"""A Combat that is called off leaves the Prayer Points as they were."""

import pytest

from tests.support.kemet import Game

CALL_OFF = {"type": "cancel_combat"}


@pytest.mark.parametrize("prayer", [0, 7, 10, 11])
@pytest.mark.parametrize(
    "tiles", [[], ["dedication-to-battle"]], ids=["no tile", "Dedication to Battle"]
)
@pytest.mark.parametrize("creature", [None, "khnums-sphinx"])
def test_the_gain_and_the_toll_go_back(creature, tiles, prayer):
    game = Game(red=tiles, blue=["khnums-sphinx"]).do("adjust", prayer=prayer - 7)
    assert game.attack(defender_creature=creature, force=True).send(CALL_OFF).red.prayer == prayer


def test_the_toll_of_a_move_goes_back():
    game = Game(track="troops", blue=["khnums-sphinx"])
    game.do("set_troop", "blue", place="sanctuary", units=2, creature="khnums-sphinx")
    assert game.do("move_troop", origin="red-district-1", to="sanctuary").red.prayer == 6
    assert game.send(CALL_OFF).red.prayer == 7


def test_a_card_that_was_paid_for_is_paid_back():
    game = Game().attack().reveal("f4-d1", "f4-d1", ["war-fury"], ["war-fury"])
    assert game.do("declare", pay=["war-fury"]).red.prayer == 6
    assert game.send(CALL_OFF).red.prayer == 7
