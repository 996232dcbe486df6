"""Same again, Pause and numbered answers, and what displays show of them."""

import asyncio

import pytest

from companion.live import alarms
from companion.plugins.registry import GAMES
from engine import Actor
from engine.follow_up import Question
from engine.game import Offer
from engine.message import verbatim

LATE = 60_000
ANN_AND_BO = [
    {"id": id, "name": name, "pyramids": {"ruby": 2, "diamond": 1}}
    for id, name in (("red", "Ann"), ("blue", "Bo"))
]


def shown(bench):
    question = bench.views.panel().question
    return question and (question.text, *question.answers)


def fear(bench):
    return bench.state["fear"]["generated"]


def finish(bench):
    bench.scan("TS:won")
    bench.scan("TS:answer.1")
    assert bench.view["over"]


@pytest.fixture
def game(bench):
    bench.start(players=3)
    bench.now = 1000
    return bench


@pytest.fixture
def asking(game, monkeypatch):
    """The game asks for as long as it has exactly 1 Fear."""
    rules = GAMES["spirit-island"].rules
    more = rules.command_for(game.table.game.state, rules.meaning("fear.2"))
    question = Question("more", verbatim("More?"), (Offer(verbatim("Two more"), more),))
    monkeypatch.setattr(
        type(rules), "questions", lambda _, state: [question] * (state.fear.generated == 1), False
    )
    game.scan("TS:fear.1")
    return game


def test_again_needs_an_earlier_game(bench):
    assert bench.views.panel().prompt == ""
    result = bench.scan("TS:again")
    assert (result.status, bench.table.game) == ("refused", None)
    assert "no game to repeat" in bench.views.panel().refusal


def test_again_asks_first_in_an_unfinished_game(game):
    first = game.view["game_id"]
    assert game.scan("TS:again").status == "refused"
    assert shown(game) == ("This game is not finished. Start a new one?", "Start a new game", "No")
    assert game.views.panel().refusal == ""
    game.scan("TS:answer.2")
    assert (shown(game), game.view["game_id"]) == (None, first)
    game.scan("TS:again")
    game.restart()
    assert game.scan("TS:answer.1", id="yes").status == "applied"
    assert game.scan("TS:answer.1", id="yes").status == "duplicate"
    assert game.scan("TS:answer.1").status == "refused"
    assert game.view["game_id"] != first
    assert (len(game.view["seats"]), len(game.table.journal.games())) == (3, 2)


def test_a_tap_confirms_too(game):
    game.scan("TS:again")
    game.scans.answer(*game.notices, 0, Actor("Tablet"))
    assert (shown(game), len(game.table.journal.games())) == (None, 2)


def test_a_move_ends_a_confirmation(game):
    game.scan("TS:again")
    game.scan("TS:fear.1")
    assert (shown(game), game.notices) == (None, {})


def test_a_finished_game_says_how_to_start_the_next(game):
    finish(game)
    panel = game.views.panel()
    assert ("Same again" in panel.prompt, panel.timer) == (True, None)
    assert game.scan("TS:again").status == "applied"
    assert not game.view["over"]


def test_again_repeats_the_last_players_with_no_game_on_the_table(game):
    game.start("kemet", players=ANN_AND_BO)
    game.table.put_aside(game.view["game_id"])
    game.restart()
    assert "Same again" in game.views.panel().prompt
    assert game.scan("TS:again").status == "applied"
    assert game.view["game"] == "kemet"
    assert sorted(seat["name"] for seat in game.view["seats"]) == ["Ann", "Bo"]


def test_between_games_another_games_code_offers_that_game(bench):
    bench.start("kemet", players=ANN_AND_BO).start()
    assert "no part of" in bench.scan("TS:kemet.vp.combat").message
    assert shown(bench) is None
    finish(bench)
    bench.scan("TS:kemet.vp.combat")
    assert shown(bench) == ("Start Kemet: Blood and Sand as last time?", "Start it", "No")
    bench.scan("TS:answer.1")
    assert (bench.view["game"], bench.view["undo"]) == ("kemet", None)


def test_pause_stops_and_resumes_the_timer_on_the_panel(bench):
    assert bench.scan("TS:pause").status == "refused"
    bench.start()
    readings = []
    for _ in range(3):
        bench.now += 5
        assert bench.scan("TS:pause").status == "applied"
        timer = bench.views.panel().timer
        readings.append((timer.running, timer.elapsed_ms))
    assert readings == [(False, 5000), (True, 5000), (False, 10_000)]
    assert bench.scan("TS:pause", age_ms=LATE).status == "refused"
    assert not bench.views.panel().timer.running


def test_answers_go_to_the_oldest_question_and_pass_an_unknown_tag(game):
    game.scan("04AABBCC")
    assert "04AABBCC" in game.views.panel().refusal
    game.scan("TS:fear.1", age_ms=LATE)
    game.scan("TS:fear.2", age_ms=LATE)
    assert shown(game)[0].startswith("1 Fear")
    assert game.views.panel().question.more == 1
    assert game.scan("TS:answer.3").message == "The answers are 1 to 2."
    game.scan("TS:answer.2")
    game.scan("TS:answer.1")
    assert (fear(game), shown(game), game.views.panel().refusal) == (2, None, "")


def test_a_confirmation_takes_the_next_answer(game):
    game.scan("TS:fear.1", age_ms=LATE)
    finish(game)
    assert (fear(game), "Play it now" in (shown(game) or ())) == (0, False)


def test_an_answer_made_before_the_question_was_shown_is_refused(game):
    game.scan("TS:fear.1", age_ms=LATE)
    game.scan("TS:fear.2", age_ms=LATE)
    game.now += 5
    game.scans.dismiss(min(game.notices))
    game.now += 1
    assert game.scan("TS:answer.1", age_ms=2000).status == "refused"
    assert game.scan("TS:answer.1", age_ms=500).status == "applied"
    assert (fear(game), game.notices) == (2, {})


def test_a_doubled_press_does_not_answer_the_next_question(game):
    game.scan("TS:fear.1", age_ms=LATE)
    game.scan("TS:fear.2", age_ms=LATE)
    statuses = []
    for wait in (0, 0.3, 2):
        game.now += wait
        statuses.append(game.scan("TS:answer.1", machine="pi").status)
    assert (statuses, fear(game)) == (["applied", "refused", "applied"], 3)


def test_the_same_answer_after_another_scan_is_no_double(game):
    for code in ("won", "answer.1", "again", "won", "answer.1"):
        game.scan(f"TS:{code}", machine="pi")
    assert (game.view["over"], len(game.table.journal.games())) == (True, 2)


def test_an_offered_undo_is_not_asked_after_another_move(game):
    game.scan("TS:fear.1")
    game.scan("TS:undo", age_ms=LATE)
    assert "It would undo" in shown(game)[0]
    game.scan("TS:fear.2")
    assert shown(game) is None


def test_a_card_read_face_down_is_not_named(game):
    for fields in ({}, {"age_ms": LATE}):
        game.scan("TS:invader.3JW", **fields)
        panel = game.views.panel()
        assert panel.question or panel.refusal
        assert "Jungle" not in f"{panel.question} {panel.refusal}"


def test_the_games_question_is_answered_and_comes_back_with_undo(asking):
    assert shown(asking) == ("More?", "Two more", "Not now")
    asking.scan("TS:answer.1")
    assert (fear(asking), shown(asking)) == (3, None)
    asking.scan("TS:undo")
    assert shown(asking)[0] == "More?"
    asking.do("add_fear", amount=1)
    assert shown(asking) is None


def test_a_declined_question_stays_away(asking):
    asking.scan("TS:answer.2")
    asking.restart()
    asking.scan("TS:blight.add")
    assert (fear(asking), shown(asking)) == (1, None)


def test_the_games_question_keeps_its_place(asking):
    asking.scan("TS:fear.3", age_ms=LATE)
    assert asking.views.panel().refusal.endswith("” Answer the older question first.")
    asking.scan("TS:blight.add")
    assert shown(asking)[0] == "More?"
    asking.scans.dismiss(*asking.notices)
    reason = asking.scan("TS:invader.3JW").message
    assert (shown(asking)[0], reason in asking.views.panel().refusal) == ("More?", True)
    asking.scan("TS:answer.1")
    assert (fear(asking), shown(asking)[0]) == (3, reason)


def test_a_refusal_ends_by_itself(game, monkeypatch):
    monkeypatch.setattr(alarms, "REFUSAL_S", 0)
    game.table.changes.subscribe(alarms.RefusalWatch(game.views.overlays).hear)

    async def refuse():
        game.scan("TS:answer.1")
        assert game.views.panel().refusal == "No question is open."
        changed = asyncio.Event()
        game.table.changes.subscribe(lambda _: changed.set())
        await asyncio.wait_for(changed.wait(), 10)

    asyncio.run(refuse())
    assert game.views.panel().refusal == ""


def test_a_scan_waits_behind_an_older_question_only_while_there_is_one(bench):
    bench.start()
    views = bench.views
    for amount in (1, 2, 3):
        bench.scan(f"TS:fear.{amount}", age_ms=LATE)
    first, second, third = bench.notices
    bench.scans.dismiss(first)
    assert views.panel().refusal.endswith("Answer the older question first.")
    bench.scans.dismiss(second)
    assert (views.panel().refusal, views.panel().question.more) == ("", 0)
    bench.scans.dismiss(third)
    assert (views.panel().refusal, views.panel().question) == ("", None)
