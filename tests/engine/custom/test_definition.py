import pytest
from pydantic import ValidationError

from companion.validation import explain
from engine import Refused
from engine.custom.definition import Definition
from engine.custom.shipped import shipped
from tests.support.custom_rules import ANN, GAME, RACE, TURNS, Table


def counter(**fields):
    return {"counters": [{"id": "a", "name": "A"} | fields]}


def phase(**fields):
    return {"phases": [TURNS, {"name": "B"} | fields]}


LINE = {"at": 1, "text": "Draw."}
FAULTS = {  # what differs from a sound definition, then the fault's place
    "no phases": ({"phases": []}, ("phases",)),
    "too many phases": ({"phases": [TURNS] * 41}, ("phases",)),
    "a blank name": ({"name": " \t"}, ("name",)),
    "a control character": ({"name": "a\x1bb"}, ("name",)),
    "no time": (phase(minutes=0), ("phases", 1, "minutes")),
    "true for minutes": (phase(minutes=True), ("phases", 1, "minutes")),
    "help without a counter": (phase(help_lines=[LINE]), ("phases", 1, "help_counter")),
    "help without lines": (phase(help_counter="a"), ("phases", 1, "help_lines")),
    "help on no such counter": (
        phase(help_counter="a", help_lines=[LINE]),
        ("phases", 1, "help_counter"),
    ),
    "help on a player's counter with no turns": (
        phase(help_counter="a", help_lines=[LINE]) | counter(each_player=True),
        ("phases", 1, "help_counter"),
    ),
    "two lines at one value": (
        phase(help_counter="a", help_lines=[LINE, LINE]),
        ("phases", 1, "help_lines", 1, "at"),
    ),
    "bounds the wrong way": (counter(min=3, max=0), ("counters", 0, "max")),
    "a start out of bounds": (counter(min=1), ("counters", 0, "start")),
    "a limit out of reach": (counter(max=5, win_at=6), ("counters", 0, "win_at")),
    "a start at the limit": (counter(lose_at=0), ("counters", 0, "start")),
    "a named start past the limit": (
        counter(lose_at=5, starts=[{"name": "Hard", "value": 6}]),
        ("counters", 0, "starts", 0, "value"),
    ),
    "two starts with one name": (
        counter(starts=[{"name": "Hard", "value": 1}, {"name": "hard", "value": 2}]),
        ("counters", 0, "starts", 1, "name"),
    ),
    "a loss beyond the win": (counter(win_at=3, lose_at=5), ("counters", 0, "lose_at")),
    "one id twice": ({"counters": counter()["counters"] * 2}, ("counters", 1, "id")),
    "an increment with no bank": ({"increment_seconds": 5}, ("increment_seconds",)),
    "a bank with no turns": ({"bank_minutes": 5, "phases": [{"name": "A"}]}, ("bank_minutes",)),
    "order by passing with no passing": ({"turn_order": "passing"}, ("turn_order",)),
    "fewer than the least": ({"min_players": 3, "max_players": 2}, ("max_players",)),
}


@pytest.mark.parametrize(("fields", "place"), FAULTS.values(), ids=list(FAULTS))
def test_a_fault_has_its_place(fields, place):
    with pytest.raises(ValidationError) as caught:
        Definition.model_validate({"name": "Game", "phases": [TURNS]} | fields)
    assert caught.value.errors()[0]["loc"] == place
    assert str(place[-1]) in explain(caught.value.errors())


BAD_SET_UPS = {
    "too few players": ({"players": ["Ann"]}, "This game needs at least 2 players."),
    "too many players": ({"players": list("ABCDE")}, "This game is for at most 4 players."),
    "a start at the limit": ({"starts": {"water": 10}}, "Water cannot start at 10."),
    "an unknown counter": ({"starts": {"fire": 1}}, "This game has no counter “fire”."),
    "an unknown preset": ({"preset": "chess"}, "There is no preset “chess”."),
}


@pytest.mark.parametrize(("options", "why"), BAD_SET_UPS.values(), ids=list(BAD_SET_UPS))
def test_a_set_up_that_does_not_fit_is_refused(options, why):
    with pytest.raises(Refused) as caught:
        Table(**{"preset": "forbidden-island"} | options)
    assert caught.value.message == why


def test_players_may_go_unnamed_but_not_share_a_name():
    assert [it.name for it in Table(RACE, ["", "Bo", ""]).view.players] == [
        *("Player 1", "Bo", "Player 3")
    ]
    with pytest.raises(ValidationError, match="two players are called ann"):
        Table(RACE, ["Ann", "ann "])


def test_only_a_shipped_definition_is_translated():
    island = shipped()["forbidden-island"]
    assert Table(island).state.shipped
    assert not Table(island.but(rounds=9), preset="forbidden-island").state.shipped


def test_the_same_again_keeps_the_definition_the_seating_and_the_start():
    table = Table(preset="forbidden-island", starts={"water": 3}).count("water", 2).next()
    again = GAME.set_up(table.state, {ANN: "Anna"}).model_dump(mode="json", exclude_none=True)
    assert (
        Table(**again).state
        == Table(players=["Anna", "Bo", "Cy"], preset="forbidden-island", starts={"water": 3}).state
    )


MISFITS = {
    "a player is missing from the order": {"order": [ANN]},
    "no such phase": {"phase_index": 1},
    "nobody's turn": {"current": None},
    "a player's counter has one value": {"counters": {"vp": 1}},
}


@pytest.mark.parametrize("damage", MISFITS.values(), ids=list(MISFITS))
def test_a_stored_game_must_fit_its_definition(damage):
    with pytest.raises(ValidationError, match="does not fit"):
        GAME.migrate(Table(RACE).state.model_dump(mode="json") | damage)
