"""Where the three revisions differ. Each row reads: summary, 2021, 2024."""

import pytest

from engine import Refused
from tests.support.kemet import REVISIONS, Game, refusal


def nine_vp(game):
    return game.do("adjust", vp=9).next().view().outcome is not None


def nine_vp_behind_the_leader(game):
    return game.do("adjust", vp=9).do("adjust", "blue", vp=10).next().state.end_triggered_by


def nine_vp_level_with_the_leader(game):
    return game.do("adjust", vp=9).do("adjust", "blue", vp=9).next().state.won_by


def day_card_on_anothers_turn(game):
    return game.do("play_di", "blue", card="prayer").blue.prayer


def day_card_just_before_a_combat(game):
    return game.attack().do("play_di", card="prayer").red.prayer


def day_card_hidden_in_combat(game):
    return game.attack().choose("red", "f4-d1", "f1-d3", "prayer").state.combat.attacker.di


def declining_to_pay(game):
    return game.attack().reveal("f4-d1", "f4-d1", ["war-fury"]).do("declare", pay=[]).red.prayer


def force_with_an_unaffordable_card(game):
    game.do("adjust", prayer=-7).attack().choose("red", "f4-d1", "f1-d3", "war-fury")
    return game.choose("blue", "f4-d1", "f1-d3").next().state.combat.result.attacker.force


def true_damage(game):
    game.do("correct_player", "blue", tiles=["deadly-trap"]).attack()
    return game.reveal("f2-s2", "f2-s2").next().state.combat.result.attacker.losses


def veterans(game):
    return game.attack().reveal("f4-d1", "f4-d1").finish().blue.veterans


def loser_against_no_units(game):
    game.attack(attacker_units=3, defender_units=5).reveal("f5-self2", "f1-d3").next()
    return set(game.view().combat.ways)


def retreat_to_an_own_troop(game):
    game.do("control", "blue", place="sanctuary").attack().reveal("f4-d1", "f3-s1").next()
    return game.do("withdraw", "blue", choice="retreat", to="sanctuary").state.combat.step


def retreat_to_an_opposing_troop(game):
    game.do("control", place="sanctuary").attack().reveal("f4-d1", "f3-s1").next()
    return game.do("withdraw", "blue", choice="retreat", to="sanctuary")


def cards_for_two_veterans(game):
    return game.do("adjust", veterans=2).night("intervention").view().night.may["red"]


def gold_actions_without_a_tile(game):
    """Wherever the token starts, it takes a tile to use it."""
    return game.red.gold


@pytest.mark.parametrize(
    ("point", "expected"),
    [
        (nine_vp, (False, True, True)),
        (nine_vp_behind_the_leader, ("red", None, None)),
        (nine_vp_level_with_the_leader, (None, "red", "red")),
        (day_card_on_anothers_turn, (9, "wrong_moment", "wrong_moment")),
        (day_card_just_before_a_combat, (9, "wrong_moment", "wrong_moment")),
        (day_card_hidden_in_combat, (("prayer",), "day_card", "day_card")),
        (declining_to_pay, (7, 6, 6)),
        (force_with_an_unaffordable_card, (9, "too_costly", 9)),
        (true_damage, (1, 1, 1)),
        (veterans, (2, 2, 2)),
        (
            loser_against_no_units,
            ({"stay", "retreat", "dismiss"}, {"stay", "dismiss"}, {"retreat", "dismiss"}),
        ),
        (retreat_to_an_own_troop, ("winner", "winner", "retreat_barred")),
        (retreat_to_an_opposing_troop, ("retreat_barred",) * 3),
        (cards_for_two_veterans, (2, 2, 1)),
        (gold_actions_without_a_tile, ((), (), ())),
    ],
    ids=lambda it: getattr(it, "__name__", "by revision"),
)
def test_the_revisions(point, expected):
    def under(rules):
        try:
            return point(Game(rules=rules))
        except Refused as refused:
            return refused.code

    assert tuple(map(under, REVISIONS)) == expected


def test_no_move_follows_a_win():
    assert refusal(Game(rules="2021").do("adjust", vp=9).next().next) == "game_over"
