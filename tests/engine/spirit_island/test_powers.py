"""Using Powers, and Presence on the island. `board_a` tells how board A lies."""

import pytest

from tests.support.rules import Seated


def test_each_power_is_used_once_in_its_phase_with_no_refund():
    game = Seated("river").do("set_energy", amount=2).do("play_card", card="flash-floods")
    game.with_in_play("wash-away", "boon-of-vigor").next()
    assert game.refused("use_power", power="wash-away").code == "power_later"
    game.do("skip_power", power="flash-floods")
    assert game.refused("use_power", power="flash-floods").code == "power_skipped"
    assert game.until("slow").refused("use_power", power="boon-of-vigor").code == "power_missed"
    game.do("use_power", power="innate-1").do("use_power", power="wash-away")
    assert game.refused("use_power", power="innate-1").code == "power_used"
    assert game.shows("energy elements") == (0, {"sun": 2, "water": 3, "earth": 1, "plant": 1})


def test_an_innate_power_needs_a_level():
    assert (
        Seated("river").until("slow").refused("use_power", power="innate-1").code == "power_unmet"
    )


@pytest.mark.parametrize(
    ("elements", "status"),
    [({"animal": 1}, "later"), ({"air": 4}, "unmet"), ({"air": 4, "animal": 1}, "ready")],
    ids=["only the effect", "only the speed", "both"],
)
def test_a_level_that_makes_an_innate_power_fast(elements, status):
    assert (
        Seated("thunderspeaker").with_elements(**elements).next().power("innate-1")["status"]
        == status
    )


def test_a_power_made_fast_and_repeated():
    power = "shatter-homesteads"
    game = Seated("lightning").with_in_play(power).do("set_energy", amount=3).next()
    game.do("make_fast", power=power).do("use_power", power=power)
    assert game.until("slow").power(power)["status"] == "used"
    game.do("repeat_power", power=power, energy=2).do("use_power", power=power)
    assert (game.power(power)["status"], game.pad["energy"], game.fear("generated")) == (
        "used",
        1,
        (2,),
    )


def test_fear_is_booked_and_asked_for_only_when_it_can_vary():
    game = Seated("river", "earth").with_in_play("accelerated-rot", "tsunami").until("slow")
    assert game.do("use_power", power="accelerated-rot").fear("generated") == (2,)
    asked = game.refused("use_power", power="tsunami")
    assert [offer.label for offer in asked.offers[:2]] == ["2 Fear", "3 Fear"]
    assert game.accept(asked.offers[1]).fear("generated") == (5,)
    assert game.do("use_power", power="innate-1", fear=1).fear("generated") == (6,)


DEFENDS = {
    "the target land": ("guard-the-healing-land", ["A7"], {"A7": 4}),
    "each land with Presence": ("encompassing-ward", [], {"A5": 2, "A8": 2}),
    "the target and its neighbours": (
        "elemental-aegis",
        ["2 Defend", "A8"],
        {"A5": 2, "A6": 2, "A7": 2, "A8": 2},
    ),
    "no Defend, no land": ("natures-resilience", ["0 Defend"], {}),
    "an amount, then a land": ("guardian-serpents", ["4 Defend", "A8"], {"A8": 4}),
}


@pytest.mark.parametrize(("power", "answers", "defended"), DEFENDS.values(), ids=list(DEFENDS))
def test_where_defend_lands(power, answers, defended):
    game = Seated("shadows", island=True).with_in_play(power).next()
    command = {"type": "use_power", "power": power}
    for answer in answers:
        offers = game.refused(**command).offers
        command = next(it.command for it in offers if it.label == answer).model_dump()
    lands = game.do(**command).state.lands
    assert {id: land.defend for id, land in lands.items() if land.defend} == defended


@pytest.mark.parametrize(
    ("spirit", "power", "lands"),
    [
        ("shadows", "concealing-shadows", "A5 A8"),  # Range 0, from A5 and twice A8
        ("shadows", "flash-floods", "A1 A4 A5 A6 A7 A8"),
        ("shadows", "words-of-warning", "A6 A7"),  # a land with Dahan
        ("shadows", "guard-the-healing-land", "A5 A6 A7 A8"),  # from a Sacred Site
        ("serpent", "guard-the-healing-land", ""),  # one Presence in A5
        ("river", "guard-the-healing-land", "A1 A4 A5 A6 A7 A8"),  # the same, but it is River
        ("ocean", "grasping-tide", "A1 A2 A3 A0"),  # its Ocean is a Coastal land
    ],
)
def test_legal_targets(spirit, power, lands):
    game = Seated(spirit, island=True).with_in_play(power).next()
    assert game.power(power)["lands"] == lands.split()


def test_ignoring_range_still_needs_a_sacred_site():
    game = Seated("finder", island=True).do("grow", option=0)
    game.with_in_play("flash-floods", "guard-the-healing-land").next()
    assert len(game.power("flash-floods")["lands"]) == 8
    assert game.power("guard-the-healing-land")["lands"] == []


def test_a_land_out_of_range_is_taken_only_when_the_table_insists():
    game = Seated("river", island=True).do("grow", option=1).with_in_play("flash-floods")
    assert game.refused("uncover", track="top", land="A2").code == "out_of_range"
    game.do("uncover", track="top", land="A4").do("uncover", track="top", land="A2")
    assert game.presence() == "A2 A4 A5"
    game = Seated("river", island=True).with_in_play("flash-floods").next()
    refusal = game.refused("use_power", power="flash-floods", land="A2")
    assert game.accept(refusal.offers[0]).power("flash-floods")["status"] == "used"


def test_a_push_from_the_ocean_does_not_use_up_the_presence_to_add():
    game = Seated("ocean", island=True).do("grow", option=2)
    game.do("place_presence", source="A0", land="A2")
    assert "from the Ocean of board A to A2" in game.said
    assert "presence" in [task["do"] for task in game.pad["tasks"]]


def test_earths_sacred_site_has_defend_3():
    game = Seated("earth", island=True).do("set_land", land="A6", towns=2, explorers=0)
    game.do("correct", phase="invader", step="ravage", ravage=["1M"], build=[]).next()
    assert game.counts("A6", "dahan blight") == (1, 0)


def test_blight_destroys_presence_and_the_last_one_loses_the_game():
    game = Seated("shadows", island=True).do("add_blight", land="A8")
    assert (game.presence(), *game.shows("destroyed sacred_sites")) == ("A5 A8", 1, [])
    game = Seated("river", "earth", island=True).do("add_blight", land="A5")
    assert (game.view["outcome"]["result"], game.view["outcome"]["reason"]) == (
        "defeat",
        "presence",
    )
