import json
from collections import defaultdict
from itertools import permutations, product
from pathlib import Path

import pytest

from engine.spirit_island.model.adversaries import adversaries
from tests.support.rules import Island, against, foe

CHECKS = json.loads(Path(__file__).with_name("checks.json").read_text())
PACES = ["steps", "phases"]


@pytest.mark.parametrize("id", CHECKS["levels"])
def test_difficulty_fear_cards_and_deck_of_each_level(id):
    views = [against(f"{id} {level}").view for level in range(7)]
    found = [[v["difficulty"], v["fear"]["deck_by_level"], v["invaders"]["deck"]] for v in views]
    assert found == CHECKS["levels"][id]


@pytest.mark.parametrize(
    "row",
    CHECKS["pairs"],
    ids=lambda row: "{} {}, {} {}".format(*row["leading"], *row["supporting"]),
)
def test_the_deck_of_a_pair(row):
    game = against("{} {}, {} {}".format(*row["leading"], *row["supporting"]))
    assert game.view["invaders"]["deck"] == row["deck"]


@pytest.mark.parametrize(
    "row", CHECKS["seams"], ids=lambda row: f"{row['layout']} {''.join(row['boards'])}"
)
def test_adjacency_across_boards(row):
    island = {"boards": row["boards"], "layout": row["layout"]}
    lands = Island(players=len(row["boards"]), island=island).view["lands"]
    across = [[a, b] for a in lands for b in lands[a]["adjacent"] if a[0] < b[0]]
    assert sorted(across) == sorted(row["seam_pairs"] + row.get("corner_pairs", []))


@pytest.mark.parametrize(("leading", "supporting"), list(permutations(CHECKS["levels"], 2)))
def test_every_pair_starts_at_every_level(leading, supporting):
    rules = Island.rules
    for a, b in product(range(7), repeat=2):
        foes = {"adversary": foe(f"{leading} {a}"), "supporting": foe(f"{supporting} {b}")}
        view = rules.view(
            rules.start(rules.options.validate_python(foes | {"players": 1}), 1).state, None
        )
        one, other = CHECKS["levels"][leading][a], CHECKS["levels"][supporting][b]
        lower, higher = sorted([one[0], other[0]])
        assert lower / 2 <= view.difficulty - higher <= lower * 0.75 + 0.25
        assert list(view.fear.deck_by_level) == [
            x + y - 3 for x, y in zip(one[1], other[1], strict=True)
        ]


@pytest.mark.parametrize(
    ("foes", "added"),
    [
        ("prussia 6", "A3 towns"),
        ("england 6", "A1 cities, A2 towns"),
        ("sweden 6", "A4 cities, A4 -blight, A5 blight, A8 towns, A8 blight"),
        ("france 6", "A7 towns, A1 towns"),
        ("habsburg_livestock 6", "A2 towns, A5 towns"),
        ("russia 6", "A7 beasts, A7 explorers"),
        ("scotland 6", "A2 cities"),
        ("england 2, scotland 0", "A4 cities, A2 towns"),
        (
            "habsburg_mining 6",
            "A1 explorers, A4 explorers, A5 explorers, A8 explorers, A8 cities, A8 disease",
        ),
    ],
)
def test_set_up_pieces_on_board_a(foes, added):
    options = {"players": 1, "island": {"boards": ["A"]}}
    lands = Island(**options).view["lands"]
    for land, piece in map(str.split, added.split(",")):
        lands[land][piece.lstrip("-")] += -1 if piece[0] == "-" else 1
        lands[land]["cascades"] = lands[land]["blight"] > 0
    game = against(foes, **options)
    assert (game.view["lands"], game.view["blight"]["on_card"]) == (lands, 3)


# By level, E for the escalation and L for the loss condition: all the places that show it.
SHOWN = {
    "prussia 2": {"E": "explore", "1": "setup", "2": "event"},
    "england 3": {
        "E": "explore",
        "L": "extra_build build explore",
        "1": "extra_build build",
        "2": "setup",
        "3": "setup explore",
    },
    "england 6": {
        "E": "explore",
        "L": "extra_build build explore",
        "1": "extra_build build",
        "2": "setup",
        "4": "setup",
        "5": "fast ravage slow",
        "6": "extra_build",
    },
    "sweden 6": {
        "E": "explore",
        "1": "ravage",
        "2": "setup",
        "3": "ravage",
        "4": "setup",
        "5": "ravage",
        "6": "setup",
    },
    "france 6": {
        "E": "explore",
        "L": "setup build explore",
        "1": "explore",
        "2": "setup build",
        "3": "setup",
        "4": "build",
        "5": "setup",
        "6": "fear explore",
    },
    "habsburg_livestock 6": {
        "E": "explore",
        "L": "ravage",
        "1": "build",
        "2": "setup build",
        "4": "fast ravage slow",
        "5": "setup explore",
        "6": "ravage",
    },
    "russia 6": {
        "E": "explore",
        "L": "ravage",
        "1": "setup ravage",
        "2": "fast ravage slow",
        "3": "ravage",
        "5": "setup",
        "6": "ravage",
    },
    "scotland 6": {
        "E": "explore",
        "L": "build",
        "1": "explore",
        "2": "setup",
        "3": "build",
        "5": "ravage",
        "6": "ravage",
    },
    "habsburg_mining 4": {
        "E": "explore",
        "L": "fast",
        "1": "ravage build",
        "2": "setup",
        "3": "build",
        "4": "explore",
    },
    "habsburg_mining 6": {
        "E": "explore",
        "L": "fast",
        "1": "ravage build",
        "2": "setup",
        "4": "explore",
        "5": "build",
        "6": "setup explore",
    },
}
# At `phases` pace the Invader Phase is one list, and an Explore is shown after its card.
IN_PHASES = dict.fromkeys(("event", "fear", "extra_build", "ravage", "build"), "invader")
IN_PHASES["explore"] = "slow"


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("foes", SHOWN)
def test_each_rule_is_shown_at_its_step_and_only_then(foes, pace):
    game = against(foes, pace=pace, events=True).do("add_fear", amount=10)
    shown = defaultdict(set)
    while not game.state.over:
        turn, phase, step = game.place
        place = step if step and pace == "steps" else phase
        place = "setup" if (turn, phase) in ((0, "setup"), (1, "spirit")) else place
        for item in game.view["todo"]:
            if item["kind"] != "step":
                shown[item["title"][-1] if item["kind"] == "rule" else item["kind"][0].upper()].add(
                    place
                )
        game.step_on()
    seen_at = IN_PHASES if pace == "phases" else {}
    expected = {rule: {seen_at.get(p, p) for p in at.split()} for rule, at in SHOWN[foes].items()}
    if (foes, pace) == ("england 3", "phases"):  # the slide has closed the slot, and said so
        expected["3"] = {"setup"}
    assert shown == expected


def test_englands_extra_slot_is_explained_again_only_as_it_closes():
    game, turns = against("england 3"), set()
    while not game.state.over:
        if "An extra Build slot lies" in game.todo:
            turns.add(game.state.turn)
        game.step_on()
    assert turns == {0, 5}


ESCALATING = {
    "Stage I: nobody": ("1S", []),
    "a flag: the leader": ("2S", ["Sweden"]),
    "Coastal: nobody": ("2C", []),
    "Stage III: the supporter": ("3JS", ["England"]),
}


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize(("card", "who"), ESCALATING.values(), ids=list(ESCALATING))
def test_the_leader_escalates_on_flags_and_the_supporter_on_stage_3(card, who, pace):
    game = against("sweden 0, england 0", pace=pace).until("explore", 1)
    todo = game.do("reveal", card=card, force=True).view["todo"]
    assert [it["title"].split()[0] for it in todo if it["kind"] == "escalation"] == who


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("deck", ["physical", "virtual"])
def test_the_second_of_two_explores_loses_with_one_card_left(deck, pace):
    game = Island(invader_deck=deck, pace=pace).until("explore", 11).do("set_explores", cards=2)
    view = game.step_on().view
    assert (len(view["invaders"]["explore"]), view["outcome"]) == (1, None)
    assert game.next().view["outcome"]["reason"] == "time"


@pytest.mark.parametrize("deck", ["physical", "virtual"])
def test_russias_cards_join_the_build_with_the_3rd_and_7th_fear_card(deck):
    game = against("russia 5, prussia 4", invader_deck=deck).until("spirit")
    backs, stages = game.view["invaders"]["deck"], []
    for _ in range(7):
        build = game.do("add_fear", amount=8).view["invaders"]["build"]
        stages.append("".join(card[0] for card in build))
    assert stages == ["1", "1", "12", "12", "12", "12", "123"]
    assert game.view["invaders"]["deck"] == backs


@pytest.mark.parametrize(
    ("level", "stages"),
    [(3, "--111--"), (4, "--11122")],
    ids=["level 3 ends at Stage II", "level 4 stays"],
)
def test_englands_extra_slot_turn_by_turn(level, stages):
    game = against(f"england {level}")
    slots = [game.until("spirit", turn).view["invaders"]["extra_build"] for turn in range(1, 8)]
    assert "".join(cards[0][0] if cards else "-" for cards in slots) == stages


def test_salt_deposits_never_leaves_the_ravage_slot():
    ravage = against("habsburg_mining 4").until("spirit", 10).view["invaders"]["ravage"]
    assert (ravage[0], len(ravage)) == ("salt-deposits", 2)


@pytest.mark.parametrize("pace", PACES)
def test_the_habsburg_reminder_shows_once_under_the_fifth_card(pace):
    game, turns = against("habsburg_livestock 5", pace=pace), set()
    while game.state.turn < 7:
        if "reminder card shows" in game.step_on().todo:
            turns.add(game.state.turn)
    assert turns == {4}


def test_france_holds_removed_blight_until_3_per_player():
    game = against("france 5", players=1).do("correct", blight_on_island=3)
    assert [game.do("remove_blight").view["blight"]["on_card"] for _ in range(3)] == [3, 3, 6]


def test_numbers_that_options_change():
    assert against("england 6").fear("pool") == (10,)
    assert against("england 3", scenario="dahan-insurrection").view["difficulty"] == 10
    extra_board = Island(island={"boards": ["A", "B", "C"]}).view
    assert (extra_board["fear"]["pool"], extra_board["blight"]["on_card"]) == (10, 7)


def test_the_event_comes_between_blight_and_fear_and_is_discarded_in_turn_1():
    game = Island(events=True).until("fast").do("add_fear", amount=8)
    game.do("flip_blight", card="downward-spiral", force=True)
    assert game.next().state.step == "blighted_island"
    assert "discard it unresolved" in game.next().todo
    assert game.next().state.step == "fear"
    assert "Blighted Island, Terror Level 1, Stage I on top" in game.until("event", 2).todo


@pytest.mark.parametrize("pace", PACES)
def test_the_default_game_shows_none_of_this(pace):
    game = Island(pace=pace)
    while not game.state.over:
        view = game.view
        assert (view["island"], view["lands"], view["invaders"]["extra_slot"]) == (None, {}, False)
        assert {item["kind"] for item in view["todo"]} == {"step"}
        assert view["step"] in (None, "ravage", "build", "explore")
        game.step_on()


def test_the_manual_says_what_is_automatic():
    manual = (Path(__file__).parents[3] / "docs" / "adversaries.md").read_text("utf-8")
    for adversary in adversaries().values():
        cells = [
            dict.fromkeys(
                rule.kind if rule.kind != "rule" else str(rule.level)
                for rule in adversary.rules
                if rule.auto == auto
            )
            for auto in ("always", "island")
        ]
        assert f"| {adversary.name} | {' | '.join(map(', '.join, cells))} |" in manual
