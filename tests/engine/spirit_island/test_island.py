"""The rulings on the island. Counts are Explorers, Towns, Cities, Dahan and Blight."""

import pytest

from tests.support.rules import Island, against, board_a

ME = "player-1"


def test_the_worked_turn():
    game = Island(island={"boards": ["A", "B"]}).reveal("1S").until("fast")
    game.do("correct", ravage=["1W"], build=["1J"], fear_generated=5)
    game.do("set_land", land="A2", explorers=1, cities=1, dahan=2, presence={ME: 2})
    game.do("set_land", land="B6", towns=0).do("defend", land="A2", amount=3)
    game.until("build")
    assert game.counts("A2") == (0, 0, 0, 2, 0)
    wounded = {"piece": "dahan", "damage": 1, "strife": 0, "count": 1}
    assert game.counts("A2", "marked presence") == ([wounded], {ME: 2})
    assert game.fear("pool", "earned") == (1, 0)
    assert game.next().counts("A8") == (0, 1, 1, 0, 0)
    game.reveal("1M").next()
    assert [game.counts(id)[0] for id in ("A1", "A6", "B2", "B7")] == [1, 1, 1, 0]
    assert game.do("add_fear", amount=2).fear() == (7, 1, 1, 8)
    assert game.until("spirit").counts("A2", "marked defend") == ([], 0)


RAVAGES = {
    "1 damage is too little": ("", {"explorers": 1}, (1, 0, 0, 0, 0), 0),
    "9 damage adds only one Blight": ("", {"cities": 3}, (0, 0, 3, 0, 1), 0),
    "the Dahan that is left strikes back": ("", {"towns": 1, "dahan": 2}, (0, 0, 0, 1, 1), 1),
    "a wounded Dahan needs only 1 damage": (
        "",
        {"cities": 1, "dahan": 2, "wounded_dahan": 1},
        (0, 0, 1, 0, 1),
        0,
    ),
    "defended Dahan strike back": ("", {"cities": 1, "dahan": 2, "defend": 9}, (0, 0, 0, 2, 0), 2),
    "Strife stops the damage": (
        "",
        {"cities": 1, "dahan": 2, "strife": {"cities": 1}},
        (0, 0, 0, 2, 0),
        2,
    ),
    "Badlands adds to the damage to Dahan": (
        "",
        {"explorers": 1, "dahan": 1, "badlands": 1},
        (1, 0, 0, 0, 0),
        0,
    ),
    "Badlands adds to the counterattack": (
        "",
        {"cities": 1, "dahan": 1, "badlands": 1, "defend": 3},
        (0, 0, 0, 1, 0),
        2,
    ),
    "Vitality stops Blight": ("", {"towns": 1, "vitality": 1}, (0, 1, 0, 0, 0), 0),
    "Vitality fails where there is Blight": (
        "",
        {"towns": 1, "vitality": 1, "blight": 1},
        (0, 1, 0, 0, 2),
        0,
    ),
    "England's Town has 3 Health": ("england 5", {"towns": 1, "dahan": 2}, (0, 1, 0, 1, 1), 0),
    "Sweden's 6 damage adds two Blight": ("sweden 1", {"cities": 2}, (0, 0, 2, 0, 2), 0),
    "Sweden's Town deals 3": ("sweden 3", {"towns": 1, "defend": 1}, (0, 1, 0, 0, 1), 0),
    "Russia's Explorer deals 2": ("russia 1", {"explorers": 1}, (1, 0, 0, 0, 1), 0),
    "Habsburg's Town is Durable": (
        "habsburg_livestock 4",
        {"towns": 1, "dahan": 1, "defend": 2},
        (0, 1, 0, 1, 0),
        0,
    ),
    "Blight ends Durable": ("habsburg_livestock 4", {"towns": 1, "dahan": 2}, (0, 0, 0, 1, 1), 1),
    "the miners upgrade in place of a cascade": (
        "habsburg_mining 1",
        {"towns": 1, "blight": 1},
        (0, 0, 1, 0, 2),
        0,
    ),
    "Disease stops a Mining land's Ravage": (
        "habsburg_mining 1",
        {"explorers": 3, "disease": 1},
        (3, 0, 0, 0, 0),
        0,
    ),
}


@pytest.mark.parametrize(("foes", "pieces", "after", "fear"), RAVAGES.values(), ids=list(RAVAGES))
def test_ravage(foes, pieces, after, fear):
    game = board_a("ravage", "1S", foes, A7=pieces).next()
    assert (game.counts("A7"), *game.fear("generated")) == (after, fear)


BUILDS = {
    "no Invaders, no Build": ("", {"A7": {"dahan": 1}}, (0, 0, 0)),
    "an Explorer Builds a Town": ("", {"A7": {"explorers": 1}}, (1, 1, 0)),
    "a Town Builds a City": ("", {"A7": {"towns": 1}}, (0, 1, 1)),
    "as many Cities as Towns: a Town": ("", {"A7": {"towns": 1, "cities": 1}}, (0, 2, 1)),
    "Disease stops it": ("", {"A7": {"towns": 1, "disease": 1}}, (0, 1, 0)),
    "England needs more than one neighbour": ("england 1", {"A5": {"towns": 1}}, (0, 0, 0)),
    "England Builds beside two buildings": (
        "england 1",
        {"A5": {"towns": 1}, "A8": {"cities": 1}},
        (0, 1, 0),
    ),
    "France turns Explorers into Towns": ("france 2", {"A7": {"explorers": 3}}, (1, 3, 0)),
    "Habsburg Builds two Towns for a City": (
        "habsburg_livestock 2",
        {"A7": {"towns": 1}},
        (0, 3, 0),
    ),
    "a Mining land does not Build": ("habsburg_mining 1", {"A7": {"explorers": 3}}, (3, 0, 0)),
}


@pytest.mark.parametrize(("foes", "lands", "after"), BUILDS.values(), ids=list(BUILDS))
def test_build(foes, lands, after):
    assert board_a("build", "1S", foes, **lands).next().counts("A7")[:3] == after


EXPLORES = {
    "the Ocean is a source": ({}, None, (1, 0)),
    "an Explorer is no source": ({"A7": {"explorers": 1}}, None, (1, 0)),
    "a Town next door is a source": ({"A7": {"towns": 2}}, None, (1, 1)),
    "a City in the land is a source": ({"A8": {"cities": 1}}, None, (1, 1)),
    "Wilds stops it": ({"A8": {"cities": 1, "wilds": 1}}, None, (1, 0)),
    "an Isolated land is no source": ({"A7": {"towns": 1}}, "A7", (1, 0)),
    "an Isolated land is not Explored": ({}, "A3", (0, 0)),
}


@pytest.mark.parametrize(("lands", "isolated", "explorers"), EXPLORES.values(), ids=list(EXPLORES))
def test_explore_of_the_coastal_a3_and_the_inland_a8(lands, isolated, explorers):
    game = board_a("explore", "1J", **lands)
    if isolated:
        game.do("mark_land", land=isolated, isolated=True)
    assert (game.next().counts("A3")[0], game.counts("A8")[0]) == explorers


ADVERSARY_RULES = {
    "England's escalation Builds": ("england 0", "explore", "2J", {}, "A2", (0, 1, 1, 0, 0)),
    "the Coastal card does not escalate": ("england 0", "explore", "2C", {}, "A2", (1, 0, 1, 0, 0)),
    "a supporter escalates at Stage III": (
        "prussia 0, england 0",
        "explore",
        "3JS",
        {},
        "A2",
        (0, 1, 1, 0, 0),
    ),
    "Sweden replaces a Dahan": (
        "sweden 0",
        "explore",
        "2J",
        {"A3": {"dahan": 1}},
        "A3",
        (1, 1, 0, 0, 0),
    ),
    "Sweden spares Dahan that outnumber": (
        "sweden 0",
        "explore",
        "2J",
        {"A3": {"dahan": 2}},
        "A3",
        (1, 0, 0, 2, 0),
    ),
    "France adds a second Explorer": ("france 1", "explore", "1J", {}, "A3", (2, 0, 0, 0, 0)),
    "England's extra slot Builds": ("england 4", "extra_build", "1W", {}, "A2", (0, 1, 1, 0, 0)),
    "England 6 Builds there twice": ("england 6", "extra_build", "1W", {}, "A2", (0, 2, 1, 0, 0)),
    "Scotland adds a Coastal Town": ("scotland 3", "build", "1J", {}, "A3", (0, 1, 0, 0, 0)),
    "Russia Ravages with 3 Explorers": (
        "russia 3",
        "ravage",
        "1J",
        {"A7": {"explorers": 3}},
        "A7",
        (3, 0, 0, 0, 1),
    ),
    "Sweden adds a Town beside Blight": (
        "sweden 5",
        "ravage",
        "1S",
        {"A7": {"towns": 1}, "A5": {"towns": 1}},
        "A8",
        (0, 1, 0, 0, 0),
    ),
    "Habsburg's Town next door adds damage": (
        "habsburg_livestock 6",
        "ravage",
        "1S",
        {"A7": {"explorers": 1}, "A5": {"towns": 1}},
        "A7",
        (1, 0, 0, 0, 1),
    ),
}


@pytest.mark.parametrize(
    ("foes", "step", "card", "lands", "land", "after"),
    ADVERSARY_RULES.values(),
    ids=list(ADVERSARY_RULES),
)
def test_automatic_adversary_rules(foes, step, card, lands, land, after):
    assert board_a(step, card, foes, **lands).next().counts(land) == after


def test_prussias_town_goes_where_the_table_says_and_is_then_a_source():
    game = board_a("explore", "2J", "prussia 0")
    [choice] = game.view["island"]["preview"]["choices"]
    game.do("choose", key=choice["key"], answer="A7").next()
    assert (game.counts("A7")[1], game.counts("A8")[0]) == (1, 1)


LOSSES = {
    "England: 7 buildings in a land": (
        "england 0",
        "build",
        {"A7": {"towns": 5}},
        {"A7": {"towns": 6}},
    ),
    "France: no Town left to add": (
        "france 0",
        "build",
        {"A7": {"towns": 6, "cities": 6}},
        {"A7": {"towns": 7, "cities": 7}},
    ),
    "Habsburg: too much Blight from heavy Ravages": (
        "habsburg_livestock 0",
        "ravage",
        {"A7": {"towns": 4}},
        {"A7": {"towns": 4, "blight": 1}},
    ),
}


@pytest.mark.parametrize(("foes", "step", "safe", "lost"), LOSSES.values(), ids=list(LOSSES))
def test_loss_conditions(foes, step, safe, lost):
    assert not board_a(step, "1S", foes, **safe).next().view["outcome"]
    assert board_a(step, "1S", foes, **lost).next().view["outcome"]["reason"] == "adversary"


def test_scotland_wins_with_three_ports_and_the_miners_as_the_fast_powers_end():
    game = board_a("build", "1J", "scotland 0", A1={"cities": 1}, A3={"towns": 1})
    assert game.next().view["outcome"]["reason"] == "adversary"
    game = board_a("build", "1J", "habsburg_mining 0", A7={"explorers": 7, "blight": 1})
    assert not game.until("fast").view["outcome"]
    assert game.next().view["outcome"]["reason"] == "adversary"


@pytest.mark.parametrize(("step", "token"), [("build", "disease"), ("explore", "wilds")])
def test_a_token_is_spent_unless_the_land_is_skipped(step, token):
    pieces = {"towns": 1, token: 2}
    assert board_a(step, "1S", A7=pieces).next().counts("A7", token) == (1,)
    game = board_a(step, "1S", A7=pieces).do("mark_land", land="A7", skips=[step])
    assert game.next().counts("A7", token) == (2,)


def test_a_skipped_ravage_has_no_counterattack():
    game = board_a("ravage", "1S", A7={"towns": 1, "dahan": 3})
    assert game.do("mark_land", land="A7", skips=["ravage"]).next().counts("A7") == (0, 1, 0, 3, 0)


def test_over_two_ravages_defend_applies_afresh_and_only_the_dahans_damage_adds_up():
    game = board_a("ravage", "1S 2S", A7={"cities": 1, "dahan": 1, "defend": 2}).next()
    assert game.counts("A7") == (0, 0, 1, 0, 0)


def test_strife_follows_its_piece_and_one_is_shed_under_full_defend():
    game = board_a("ravage", "1S", A8={"towns": 1}, A7={"defend": 9})
    game.do("add_strife", land="A8", piece="town", amount=2)
    game.do("move_piece", land="A8", piece="town", to="A7")
    game.do("replace_piece", land="A7", piece="town", new="city").next()
    assert game.counts("A7", "marked") == (
        [{"piece": "city", "damage": 0, "strife": 1, "count": 1}],
    )
    assert game.fear("generated") == (0,)


def test_damage_adds_up_and_only_destruction_gives_fear():
    game = board_a("ravage", "1M", A7={"cities": 2})
    game.do("damage", land="A7", piece="city", amount=2).do("damage", land="A7", piece="city")
    game.do("remove_piece", land="A7", piece="city")
    assert (game.counts("A7")[2], *game.fear("generated")) == (0, 2)


def test_the_suggested_cascade_follows_corrections_and_the_table_can_change_it():
    game = board_a(
        "ravage", "1S", A7={"towns": 1, "blight": 1, "presence": {ME: 2}}, A5={"blight": 1}
    )
    assert game.view["island"]["preview"]["choices"][0]["chosen"] == "A8"
    game.do("set_land", land="A5", blight=0).do("set_land", land="A8", blight=1)
    choice = game.view["island"]["preview"]["choices"][0]
    assert choice["chosen"] == "A5"
    game.do("choose", key=choice["key"], answer="A8").next()
    assert (game.counts("A7", "blight presence"), game.counts("A8")[4]) == ((2, {ME: 1}), 2)
    assert game.view["blight"]["side"] == "unread"


@pytest.mark.parametrize("card", [True, False])
def test_a_cascade_with_nowhere_to_stop_ends_even_after_another_loss(card):
    lands = {
        f"A{n}": {"blight": 1, "cities": 1, "presence": {ME: int(n == 7)}} for n in range(1, 9)
    }
    game = board_a("ravage", "1S", options={"blight_card": card}, **lands)
    assert game.do("add_blight", land="A7").view["outcome"]["reason"] == "presence"


def test_the_dahan_strike_after_the_last_blight_for_a_sacrifice_victory():
    game = board_a("ravage", "1S", A2={}, A7={"towns": 1, "dahan": 2})
    end = game.do("correct", blight_flipped=True, blight_on_card=1).next().view["outcome"]
    assert (end["result"], end["score"]) == ("sacrifice", 10 + 2 * 11 + 1 - 1)


def test_later_lands_do_not_ravage_after_a_loss():
    game = board_a("ravage", "1S", A4={"towns": 1}, A7={"towns": 1})
    game.do("correct", blight_flipped=True, blight_on_card=1).next()
    assert (game.view["outcome"]["result"], game.view["blight"]["on_island"]) == ("defeat", 1)


def test_a_new_terror_level_wins_at_once_but_a_correction_does_not():
    game = board_a("ravage", "1S", A2={"explorers": 1})
    assert game.do("add_fear", amount=12).view["outcome"]["result"] == "victory"
    assert not board_a("ravage", "1S").do("set_land", land="A2", cities=0).view["outcome"]


def test_the_forecast_comes_true_and_its_defend_is_just_enough():
    game = board_a("ravage", "1S", A7={"towns": 2}, A8={"towns": 1})
    game.do("correct", phase="spirit", build=["1J"])
    ravage, build = game.view["island"]["forecast"]["happenings"]
    assert (ravage["land"], ravage["blight"], ravage["defend_needed"]) == ("A7", 1, 3)
    assert (build["land"], build["adds"]) == ("A8", ["city"])
    game.do("defend", land="A7", amount=2)
    assert game.view["island"]["forecast"]["happenings"][0]["blight"] == 1
    game.do("defend", land="A7", amount=1).until("explore")
    assert (game.counts("A7")[4], game.counts("A8")[2]) == (0, 1)


def test_no_preview_shows_the_virtual_card_that_its_fear_would_uncover():
    def view(seed):
        options = {"invader_deck": "virtual", "seed": seed}
        game = board_a("ravage", "1S", "russia 5", options, A7={"towns": 1, "dahan": 2})
        return game.do("add_fear", amount=11).view

    assert "joins the Build slot" in str(view(0)["island"]["preview"])
    assert all(view(seed) == view(0) for seed in range(1, 6))


def test_an_adversarys_rules_are_shown_as_automatic():
    game = board_a("build", "1S", "france 4")
    handled = {item["title"]: item["handled"] for item in game.view["todo"]}
    assert (handled["France 2"], handled["France 4"]) == ("automatic", "automatic")
    assert "amend the map" not in game.next().said


def test_swedens_discard_brings_its_towns_once_it_is_named():
    game = against("sweden 4", players=1, island={"boards": ["A"]}).reveal("1M").next()
    game.reveal("1J")
    assert (game.view["invaders"]["discard"], game.counts("A3")[1]) == (["1J"], 1)


def test_the_suggested_cascade_goes_round_a_spirits_last_presence():
    lands = {id: {"blight": 1} for id in ("A1", "A2", "A3", "A4", "A6", "A8")}
    game = board_a("ravage", "1S", A5={"presence": {ME: 1}}, **lands)
    game.do("correct", blight_on_card=9).do("add_blight", land="A1")
    assert (game.view["outcome"], game.view["blight"]["on_card"]) == (None, 9 - 4)


def test_russias_card_escalates_when_it_first_builds_and_an_unnamed_one_says_so():
    game = board_a("build", "1S", "russia 5", A3={"towns": 1}).do("add_fear", amount=12)
    assert "This card is unnamed" in str(game.view["island"]["preview"])
    assert "Russia escalates" in game.reveal("2J").todo
    assert game.next().counts("A3", "cities") == (1,)
    assert "Russia escalates" not in game.do("set_explores", cards=0).until("ravage").todo
