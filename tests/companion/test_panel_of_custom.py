"""What the displays show of a table's own game."""

import tomllib
from importlib.resources import files

import pytest

from companion.games.custom.panel import LINE_LENGTH, panel
from engine.custom import Custom
from engine.custom.definition import MOST_COUNTERS, MOST_PLAYERS
from engine.custom.options import Options
from firmware_bridge.drawing import render
from firmware_bridge.drawing.layouts import screen_pages
from firmware_bridge.drawing.meters import _count
from firmware_bridge.panel import Timer

RULES = Custom()
SIZES = [(128, 32), (128, 64), (64, 64), (250, 122), (320, 240)]


def shown(*counters, players=("Ann", "Bo"), help=""):
    phases = [{"name": "Turn", "each_player": True, "help": help}]
    definition = {"name": "Ours", "phases": phases, "counters": counters}
    state = RULES.start(Options(definition=definition, players=players), 1).state
    return panel(RULES.view(state, None))


def test_a_counter_that_ends_the_game_leads_and_only_a_bounded_one_has_a_maximum():
    meters = shown(
        {"id": "gold", "name": "Gold", "start": 7},
        {"id": "doom", "name": "Doom", "lose_at": 8},
    ).meters
    assert [(it.label, _count(it)) for it in meters] == [("Doom", "0/8"), ("Gold", "7")]


def test_a_players_counter_is_a_score_and_the_tables_are_listed():
    it = shown(
        {"id": "heat", "name": "Heat", "start": -3}, {"id": "vp", "name": "VP", "each_player": True}
    )
    assert it.scores
    assert [(meter.label, meter.note) for meter in it.meters] == [("Ann", "VP"), ("Bo", "VP")]
    assert it.notes == ("Heat -3",)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_game_with_no_counter_shows_its_timer(size):
    def paused_at(ms):
        return shown().model_copy(update={"timer": Timer(elapsed_ms=ms)})

    assert render(paused_at(5000), *size, colour=True) != render(
        paused_at(6000), *size, colour=True
    )
    running = shown().model_copy(update={"timer": Timer(running=True)})
    assert screen_pages(running, *size, colour=True, live=True)[0].timer


def test_scores_with_no_room_get_a_page_of_their_own():
    def pages(players):
        it = shown({"id": "vp", "name": "VP", "each_player": True}, players=players)
        return len(screen_pages(it, 128, 32, colour=False, live=True))

    assert pages(list("ABCDE")) == 1
    assert pages(list("ABCDEFGHIJKL")) > 1


def test_the_largest_game_is_cut_to_fit_and_no_number_is_cut():
    counters = [
        {"id": f"c{n}", "name": "W" * 30, "start": 123456, "each_player": n == 0}
        for n in range(MOST_COUNTERS)
    ]
    players = [f"{n} {'W' * 20}" for n in range(MOST_PLAYERS)]
    it = shown(*counters, players=players, help="x" * 300)
    assert [meter.label for meter in it.meters] == players
    assert it.prompt == "x" * LINE_LENGTH + "…"
    assert it.notes[0].endswith("123456 · …")
    for size in SIZES:
        assert render(it, *size, colour=False).size == size


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_display_tells_the_numbers_of_flood_cards_apart(size):
    text = files("engine.custom").joinpath("data/forbidden-island.toml").read_text("utf-8")
    lines = [it["text"] for it in tomllib.loads(text)["phases"][0]["help_lines"]]
    water = {"id": "water", "name": "Water", "lose_at": 10}
    pictures = {render(shown(water, help=it), *size, colour=True).tobytes() for it in lines}
    assert len(pictures) == len(lines) == 4
