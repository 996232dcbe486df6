"""The Spirit Phase on a pad: tracks, Growth, cards and Elements."""

import pytest

from engine.game import Offer, Refused
from engine.spirit_island.commands.spirits import AddSpirit
from tests.support.rules import Island, Seated


def test_the_worked_turn():
    game = Seated("shadows", "river", island=True)
    pieces = {"A3": {"cities": 1, "explorers": 1, "dahan": 2}, "A7": {"towns": 1}}
    bare = dict.fromkeys(("explorers", "towns", "cities", "dahan"), 0)
    for id in game.state.lands:
        game.do("set_land", land=id, **bare | pieces.get(id, {}))
    game.do("correct", ravage=["1J"], build=["1S"], discard=[]).do("add_fear", amount=5)
    game.do("correct_pad", uncovered=["t1", "t2", "b1"]).do(
        "place_presence", source="A5", land="A3"
    )
    game.do("move_power", card="towering-wrath", to="hand")
    assert game.shows("energy energy_per_turn card_plays sacred_sites") == (0, 3, 2, ["A8"])

    game.do("grow", option=1).do("uncover", track="top", land="A3")
    game.do("gain_card", card="words-of-warning")
    assert game.shows("energy sacred_sites") == (4, ["A3", "A8"])
    game.do("play_card", card="words-of-warning").do("play_card", card="towering-wrath")
    assert game.shows("energy elements") == (
        0,
        {"sun": 2, "fire": 1, "air": 1, "plant": 1, "animal": 1},
    )
    assert game.pad["innates"][0]["missing"][0] == {"moon": 2}

    game.next().do("use_power", power="words-of-warning", land="A3")
    assert game.counts("A3", "defend") == (3,)
    assert game.until("build").counts("A3") == (0, 0, 0, 2, 0)
    assert game.until("explore").counts("A7", "towns cities") == (1, 1)
    game.do("reveal", card="1M", force=True).until("slow")
    assert (game.counts("A1", "explorers"), game.fear("pool")) == ((1,), (1,))
    game.do("use_power", power="towering-wrath", land="A3")
    assert game.fear() == (7, 1, 1, 8)


TRACKS = {
    "the start": ("river", "", 1, 1, {}, "t1 b1"),
    "the highest number counts": ("river", "t1 t2 t3 b1", 3, 2, {}, "t4 b2"),
    "Elements add up": ("thunderspeaker", "t1 t2 t3", 2, 1, {"air": 1, "fire": 1}, "t4 b1"),
    "bonuses add up": ("stone", "t1 t2 t3 t4 b1 b2", 4, 3, {"earth": 2}, "t5 b3"),
    "a shared space needs both tracks": ("serpent", "t1 t2 t3", 1, 1, {"fire": 1}, "b1"),
    "a shared space opens both tracks": (
        "serpent",
        "t1 t2 t3 b1 b2 b3 t4",
        1,
        2,
        {"fire": 1, "moon": 1, "water": 1, "earth": 1},
        "t5 b5",
    ),
    "a shared track forks": ("waters", "t1 t2 t3", 1, 2, {}, "t4 b4"),
    "a web opens its neighbours": (
        "finder",
        "b1 m0 t2 t3",
        4,
        1,
        {"earth": 1, "moon": 1, "water": 1},
        "t1 t4 m1 m2 b2",
    ),
    "a web opens spaces out of order": (
        "finder",
        "b1 b2 b3 m2",
        1,
        3,
        {"earth": 1},
        "t1 t3 t4 m0 m1 b4",
    ),
    "short tracks": ("starlight", "t1 row3-0", 2, 2, {}, "t2 b1 row1-0 row2-0 row3-1 row4-0"),
}


@pytest.mark.parametrize(
    ("spirit", "spaces", "energy", "plays", "elements", "open"), TRACKS.values(), ids=list(TRACKS)
)
def test_what_the_tracks_give(spirit, spaces, energy, plays, elements, open):
    game = Seated(spirit)
    for space in spaces.split():
        game.do("uncover", space=space)
    assert game.shows("energy_per_turn card_plays elements") == (energy, plays, elements)
    assert game.pad["can_uncover"] == open.split()


def test_a_closed_space_and_an_empty_track():
    assert Seated("serpent").refused("uncover", space="t4").code == "space_closed"
    game = Seated("lightning").do("correct_pad", uncovered=["b1", "b2", "b3", "b4"])
    assert game.refused("uncover", track="bottom").code == "track_empty"


@pytest.mark.parametrize(
    ("spirit", "space", "later"),
    [("serpent", "t2", {}), ("starlight", "b1", {"sun": 1})],
    ids=["a choice", "a marker"],
)
def test_a_chosen_element_lasts_a_turn_and_a_marker_for_good(spirit, space, later):
    game = Seated(spirit).do("correct_pad", uncovered=[space])
    assert game.do("pick_element", space=space, element="sun").pad["elements"] == {"sun": 1}
    assert game.until("spirit", 2).pad["elements"] == later


def test_a_bonus_is_paid_for_and_works_once_a_turn():
    game, bonus = Seated("minds").do("correct_pad", uncovered=["b1", "b2"]), "b2:pay2_for_card"
    assert game.refused("use_bonus", bonus=bonus).code == "too_costly"
    game.do("set_energy", amount=5).do("use_bonus", bonus=bonus).do("gain_card", card="drought")
    assert game.shows("energy tasks") == (3, [])
    assert game.refused("use_bonus", bonus=bonus).code == "no_bonus"
    assert game.until("spirit", 2).do("use_bonus", bonus=bonus).pad["energy"] == 1


BARRED_GROWTH = {
    "a second option": ("river", [0], 1, "is chosen"),
    "one option twice": ("fangs", [3], 3, "taken already"),
    "too little Energy": ("keeper", [], 3, "costs 3 Energy"),
    "its track is not empty": ("starlight", [], 6, "short track"),
    "no Healing Card": ("waters", [], 2, "Healing Card"),
}


@pytest.mark.parametrize(
    ("spirit", "first", "option", "why"), BARRED_GROWTH.values(), ids=list(BARRED_GROWTH)
)
def test_growth_that_is_not_allowed(spirit, first, option, why):
    game = Seated(spirit)
    for taken in first:
        game.do("grow", option=taken)
    assert why in str(game.refused("grow", option=option))


def test_an_emptied_short_track_opens_one_of_its_two_options():
    game = Seated("starlight").do("uncover", track="row2").do("grow", option=6)
    assert "other option" in str(game.refused("grow", option=7))


def test_energy_does_not_wait_for_a_power_to_be_made_fast():
    game = Seated("starlight").do("grow", option=2).do("grow", option=6, force=True)
    assert game.do("grow", option=11, force=True).pad["energy"] == 1 + 3 + 1


def test_next_gives_the_energy_only_of_a_growth_that_was_begun():
    game = Seated("river", "earth").do("grow", option=1).next()
    assert [pad.energy for pad in game.state.pads.values()] == [1, 0]
    game = Seated("trickster").do("gain_energy").do("grow", option=3).next()
    assert game.pad["energy"] == 1 + 2


def test_the_plain_commands_need_no_growth():
    game = Seated("river").do("uncover", track="top").do("uncover", track="bottom")
    game.do("set_energy", amount=3).do("play_card", card="flash-floods")
    river = game.next().view["spirits"]["river"]
    assert [river[it] for it in ("energy", "energy_per_turn", "card_plays")] == [1, 2, 2]
    assert river["played"] == ["flash-floods"]


@pytest.mark.parametrize(
    ("card", "tasks"), [("drought", []), ("tsunami", ["forget"])], ids=["minor", "major"]
)
def test_only_a_major_power_makes_you_forget(card, tasks):
    game = Seated("shadows").do("grow", option=0).do("gain_card", card=card)
    assert [task["do"] for task in game.pad["tasks"]] == tasks


def test_forgetting_is_owed_until_it_is_done():
    game = Seated("river").do("gain_card", card="tsunami").until("spirit", 2)
    assert [task["do"] for task in game.pad["tasks"]] == ["forget"]
    game.do("forget", card="wash-away")
    assert game.shows("tasks forgotten") == ([], ["wash-away"])
    assert game.refused("play_card", card="wash-away").code == "wrong_pile"


def test_cards_are_paid_at_once_up_to_the_card_plays_and_can_be_taken_back():
    game = Seated("lightning").do("set_energy", amount=4).do("play_card", card="raging-storm")
    assert game.refused("play_card", card="shatter-homesteads").code == "too_costly"
    assert game.do("play_card", card="lightnings-boon").pad["energy"] == 0
    assert game.refused("play_card", card="harbingers-of-the-lightning").code == "no_card_plays"
    game.do("take_back_card", card="raging-storm")
    assert game.shows("energy plays_used elements") == (3, 1, {"fire": 1, "air": 1})
    assert game.next().refused("take_back_card", card="lightnings-boon").code == "wrong_phase"
    assert game.refused("play_card", card="raging-storm").code == "wrong_phase"


FLOODING = {
    "no level": ({"sun": 1, "water": 1}, 0, {"water": 1}),
    "level 1": ({"sun": 1, "water": 2}, 1, {"sun": 1, "water": 1}),
    "level 2": ({"sun": 3, "water": 4}, 2, {"earth": 1}),
}


@pytest.mark.parametrize(("elements", "met", "missing"), FLOODING.values(), ids=list(FLOODING))
def test_the_levels_of_massive_flooding(elements, met, missing):
    innate = Seated("river").with_elements(**elements).pad["innates"][0]
    assert (innate["levels_met"], innate["missing"][met]) == (met, missing)


def test_what_a_card_would_unlock_and_what_its_threshold_lacks():
    game = Seated("river").with_in_play("flash-floods").do("move_power", card="tsunami", to="hand")
    cards = game.pad["cards"]
    assert cards["wash-away"]["unlocks"] == ["Massive Flooding 1"]
    assert cards["tsunami"]["missing"] == [{"water": 1, "earth": 1}]
    cards = game.with_in_play("wash-away").pad["cards"]
    assert (cards["tsunami"]["missing"], cards["tsunami"]["unlocks"]) == (
        [{}],
        ["Its own threshold"],
    )


@pytest.mark.parametrize("pace", ["steps", "phases"])
def test_time_passes_discards_and_clears_and_keeps_the_energy(pace):
    game = Seated("river", pace=pace).do("set_energy", amount=5).with_elements(moon=1)
    game.do("play_card", card="flash-floods").until("slow")
    assert game.pad["elements"] == {"sun": 1, "moon": 1, "water": 1}
    game.until("spirit", 2)
    assert game.shows("energy played discard elements plays_used") == (
        3,
        [],
        ["flash-floods"],
        {},
        0,
    )
    assert len(game.do("grow", option=0).pad["hand"]) == 4


def test_a_pad_picked_up_late_keeps_the_presence_of_its_seat():
    game = Island(island={"boards": ["A", "B"]})
    game.do("add_piece", land="B1", piece="presence", owner="player-2", count=2).until("slow")
    game.accept(Offer("", AddSpirit(spirit="earth", seat="player-2")))
    assert "Correct Earth's pad" in game.said
    assert game.view["spirits"]["earth"]["sacred_sites"] == ["B1"]
    assert sum(len(land.presence) for land in game.state.lands.values()) == 2
    game.do("add_spirit", spirit="river")
    assert game.view["lands"]["A5"]["presence"] == {"player-1": 1}
    assert game.refused("add_spirit", spirit="ocean").code == "seat_taken"


def test_choosing_growth_again_leaves_the_others_alone():
    game = Seated("minds", "river", island=True)
    before = game.pad, game.presence(), [land.beasts for land in game.state.lands.values()]
    game.do("grow", option=2).do("uncover", track="top", land="A5")
    game.do("grow", spirit="river", option=1).do("uncover", spirit="river", track="top", land="B5")
    river = game.state.pads["river"]
    game.do("regrow")
    assert (
        game.pad,
        game.presence(),
        [land.beasts for land in game.state.lands.values()],
    ) == before
    assert (game.state.pads["river"], game.presence("player-2")) == (river, "B5 B6")


def test_choosing_growth_again_doubles_no_card_and_no_presence():
    game = Seated("serpent", "river", island=True).do("grow", option=0)
    game.do("place_presence", source="A5", land="A6")
    game.do("move_piece", land="A6", to="A1", piece="presence", owner="serpent")
    game.do("move_power", spirit="river", card="elemental-aegis", to="aside").do("regrow")
    assert "elemental-aegis" not in game.pad["hand"]
    assert game.presence() == "A1"


def test_a_scanned_card_finds_its_owner(bench):
    bench.start(spirits=["river", "earth"], pace="phases").do("reveal", card="1J")
    bench.do("set_energy", spirit="earth", amount=3)
    statuses = []
    for card in ("guard-the-healing-land", "guard-the-healing-land", "drought"):
        bench.now += 60
        statuses.append(bench.scan(f"TS:power.{card}").status)
    assert statuses == ["applied", "refused", "refused"]
    assert bench.state["spirits"]["earth"]["played"] == ["guard-the-healing-land"]
    bench.do("grow", spirit="river", option=0).now += 60
    bench.scan("TS:power.drought")
    assert "drought" in bench.state["spirits"]["river"]["hand"]


SCANS = {
    "in hand: play it": (lambda game: game, "wash-away", "play_card"),
    "in play: use it": (
        lambda game: game.with_in_play("flash-floods").next(),
        "flash-floods",
        "use_power",
    ),
    "a card is due: gain it": (lambda game: game.do("grow", option=0), "tsunami", "gain_card"),
    "set aside: move it": (
        lambda game: game.do("move_power", card="drought", to="aside"),
        "drought",
        "move_power",
    ),
}


@pytest.mark.parametrize(("before", "card", "type"), SCANS.values(), ids=list(SCANS))
def test_a_scan_does_what_is_due(before, card, type):
    game = before(Seated("river", "earth"))
    command = game.rules.command_for(game.state, game.rules.meaning(f"power.{card}"))
    assert (command.type, command.spirit) == (type, "river")


def test_choosing_growth_again_keeps_what_came_from_elsewhere():
    game = Seated("river").do("grow", option=0).do("gain_card", card="drought")
    game.do("play_card", card="wash-away").do("add_energy", amount=3)
    game.do("gain_card", card="tsunami").do("add_element", element="moon").do("regrow")
    assert game.shows("energy played elements") == (3, [], {"moon": 1})
    assert {"drought", "tsunami", "wash-away"} & set(game.pad["hand"]) == {"tsunami", "wash-away"}
    assert [task["do"] for task in game.pad["tasks"]] == ["forget"]


def test_energy_gained_early_is_topped_up_by_growth_alone():
    game = Seated("river").do("grow", option=1).do("gain_energy").do("uncover", track="top")
    assert game.shows("energy") == (1,)
    assert game.do("uncover", track="top").shows("energy") == (2,)
    assert game.do("uncover", track="top").next().shows("energy energy_per_turn") == (2, 3)


def test_only_a_card_with_fire_is_discarded_for_growth():
    game = Seated("behemoth").do("grow", option=2)
    game.do("move_power", card="wash-away", to="hand").do(
        "move_power", card="wash-away", to="discard"
    )
    assert game.pad["tasks"][-1]["do"] == "discard_fire_card"
    game.do("move_power", card="blazing-intimidation", to="discard")
    assert game.pad["tasks"][-1]["do"] == "presence"


@pytest.mark.parametrize(("spirit", "option"), [("roots", 2), ("behemoth", 3)])
def test_growth_limits_where_an_incarna_goes(spirit, option):
    game = Seated(spirit, island=True)
    before = game.presence()
    lands = game.do("grow", option=option).pad["tasks"][-1]["lands"]
    far = next(id for id in game.state.lands if id not in lands)
    with pytest.raises(Refused, match=f"does not allow {far}"):
        game.do("place_presence", source="incarna", land=far)
    game.do("place_presence", source="incarna", land=lands[0])
    assert len(before.split()) - len(game.presence().split()) == (spirit == "roots")
    assert game.do("regrow").presence() == before


def test_each_seat_keeps_its_own_refused_scan_until_it_plays_on(bench):
    bench.start(spirits=["river", "earth"], pace="phases").do("reveal", card="1J")
    bench.scan("TS:power.guard-the-healing-land")
    bench.scan("TS:power.wash-away")
    assert len(bench.notices) == 2
    bench.do("grow", spirit="river", option=0, seat="player-1")
    (notice,) = bench.table.notices.oldest(5).values()
    assert notice.seat == "player-2"
    assert notice.message == "Guard the Healing Land costs 3 Energy, and Earth has 0."
