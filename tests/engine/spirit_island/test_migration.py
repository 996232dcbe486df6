"""States that release 0.1.0 wrote open as they were meant."""

import json
from pathlib import Path

import pytest

from tests.support.rules import Island

STORED = json.loads(Path(__file__).with_name("states-version-1.json").read_text("utf-8"))


def opened(name):
    game = Island()
    game.state = game.rules.migrate(STORED[name])
    return game


@pytest.mark.parametrize("name", STORED)
def test_a_migrated_state_reads_back_the_same(name):
    game = opened(name)
    assert game.state.version == 2
    assert game.rules.migrate(game.state.model_dump(mode="json")) == game.state


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("card not yet in force", {}),
        ("card summed with the table's change", {"ravage_damage": 3}),
        ("card corrected away", {}),
        ("card corrected in", {"ravage_damage": 2}),
    ],
    ids=["not yet in force", "summed", "corrected away", "corrected in"],
)
def test_a_blight_cards_changes_count_once(name, changes):
    assert opened(name).view["changes_in_force"] == changes


def test_a_card_that_had_just_flipped_begins_next_turn():
    game = opened("card not yet in force").until("spirit", turn=2)
    assert game.view["changes_in_force"]["town_health"] == -1


@pytest.mark.parametrize("name", ["declared sacrifice", "last Presence", "miners"])
def test_an_ending_outlasts_a_correction_of_something_else(name):
    game = opened(name)
    result = game.view["outcome"]["result"]
    assert game.do("correct", fear_generated=1).view["outcome"]["result"] == result


@pytest.mark.parametrize(
    ("name", "fields"),
    [("last Presence", {"presence": {"player-1": 1}}), ("miners", {"explorers": 7})],
    ids=["last Presence", "miners"],
)
def test_an_ending_goes_with_its_cause(name, fields):
    assert opened(name).do("set_land", land="A1", **fields).view["outcome"] is None


def test_rituals_keep_the_terror_level_that_was_shown():
    assert opened("Rituals").do("add_fear", amount=16).fear("terror_level") == (2,)
