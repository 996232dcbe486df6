"""What a table with no tablet is told and asked, and what its answers do."""

import random

import pytest

from companion.games.spirit_island.panel import panel
from engine import Actor, Refused
from engine.spirit_island.model.adversaries import adversaries
from engine.spirit_island.model.cards import BLIGHT_CARDS
from tests.support.rules import against


def scan(game, *meanings):
    for id in meanings:
        command = game.rules.command_for(game.state, game.rules.meaning(id))
        game.take(game.rules.apply(game.state, command, Actor("pad")))
    return game


def refusal(game, meaning):
    with pytest.raises(Refused) as caught:
        scan(game, meaning)
    return caught.value


def asked(game):
    return game.rules.questions(game.state)


def labels(question):
    return [offer.label for offer in question.offers]


def answer(game, n):
    return game.accept(asked(game)[0].offers[n - 1])


def shown(game):
    return panel(game.shown())


def at(where, turn=2, foes="", **options):
    return against(foes, **{"pace": "phases"} | options).until(where, turn)


ENDINGS = {  # the scan, the answer, then the result and its reason
    "won": ("won", 1, ("victory", "victory_condition")),
    "lost a Spirit": ("lost", 1, ("defeat", "presence")),
    "lost to the Adversary": ("lost", 2, ("defeat", "adversary")),
    "lost another way": ("lost", 3, ("defeat", "other")),
}


@pytest.mark.parametrize(("meaning", "n", "expected"), ENDINGS.values(), ids=list(ENDINGS))
def test_an_ending_asks_first(meaning, n, expected):
    game = at("fast", foes="england 1")
    question = refusal(game, meaning)
    assert question.code == "confirm"
    outcome = game.accept(question.offers[n - 1]).view["outcome"]
    assert (outcome["result"], outcome["reason"]) == expected
    assert not refusal(game, meaning).offers
    other = refusal(game, "lost" if meaning == "won" else "won")
    assert game.accept(other.offers[0]).view["outcome"]["result"] == "sacrifice"


def test_an_offered_ending_is_a_question():
    game = at("fast", players=1, scenario="dahan-insurrection").do("add_fear", amount=36)
    assert labels(asked(game)[0]) == ["We have won", "We have lost"]
    assert labels(refusal(game, "lost")) == ["We have lost"]
    assert answer(game, 2).view["outcome"]["result"] == "defeat"


def test_pieces_that_fall_after_the_winning_one_count_unasked():
    game = scan(at("fast", players=1).do("add_fear", amount=35), "destroyed.town", "destroyed.city")
    assert (game.view["outcome"]["result"], game.fear("generated")) == ("victory", (2,))


def test_clearing_the_table_into_the_bowl_does_not_turn_a_defeat_into_a_victory():
    game = at("fast", players=1).do("add_fear", amount=35).do("declare", result="defeat")
    assert refusal(game, "destroyed.town").code == "game_over"


def test_the_dahan_are_added_up_for_the_score():
    game = at("fast").do("declare", result="victory")
    before = game.view["outcome"]["score"]
    answer(answer(game, 5), 4)
    assert (game.view["outcome"]["dahan"], game.view["outcome"]["score"]) == (9, before + 4)
    assert "9 so far" in asked(game)[0].message
    assert not asked(game.do("final_count", dahan=10, blight=2))


def flipped():
    return scan(at("fast"), *["blight.add"] * 5)


@pytest.mark.parametrize("card", BLIGHT_CARDS.values(), ids=list(BLIGHT_CARDS))
def test_every_blight_card_can_be_given_without_its_label(card):
    game = flipped()
    offered = labels(asked(game)[0])
    assert len(offered) <= 8
    answer(game, offered.index(card.name) + 1 if card.name in offered else card.back_per_player)
    by_label = scan(flipped(), f"blight-card.{card.id}")
    for name in ("side", "on_card"):
        assert game.view["blight"][name] == by_label.view["blight"][name]
    assert game.fear("markers") == by_label.fear("markers")
    assert not asked(game)


def test_a_blight_card_scanned_after_the_flip_names_or_corrects_it():
    game = answer(flipped(), 4)
    question = refusal(game, "blight-card.downward-spiral")
    assert "Downward" not in " ".join([question.message, *labels(question)])
    blight = game.accept(question.offers[0]).view["blight"]
    assert (blight["card"]["id"], blight["on_card"]) == ("downward-spiral", 10)
    assert not refusal(game, "blight-card.downward-spiral").offers


def test_an_event_asks_for_its_option_and_then_its_amount():
    game = scan(at("fast", events=True), "event.years-of-little-rain")
    assert labels(asked(game)[0])[0] == "Let the Plants Die and the Land Wither"
    assert labels(asked(answer(game, 1))[0]) == ["1 Blight", "2 Blight", "None"]
    assert answer(game, 2).view["blight"]["on_card"] == 3
    assert not asked(game)


def test_a_question_waits_for_its_step():
    game = scan(at("fast", pace="steps", events=True), *["blight.add"] * 5)
    scan(answer(game, 5).until("event"), "event.seek-new-farmland")
    waiting = lambda: any("clean City land" in it.message for it in asked(game))  # noqa: E731
    assert not waiting()
    game.until("ravage")
    assert waiting()


def test_a_fear_card_earned_before_the_ravage_is_resolved_without_taking_a_due_one():
    game = scan(at("fast").do("add_fear", amount=15).next(), "fear.1")
    assert shown(answer(game, 1)).prompt.startswith("Resolve 1 Fear card")
    assert not asked(game)
    assert game.until("slow").fear("earned") == (0,)


def test_a_destroyed_piece_raises_no_question():
    game = at("fast", events=True).do("add_fear", amount=15).next()
    assert not asked(scan(game, "destroyed.town", "destroyed.city", "fear.1"))


def test_a_ritual_is_an_answer():
    game = at("fast", scenario="rituals-of-terror")
    assert answer(game, 1).fear("terror_level") == (2,)


def test_blight_from_a_heavy_ravage_is_counted_by_an_answer():
    game = at("invader", foes="habsburg_livestock 1", players=1)
    token = game.rules.command_for(game.state, game.rules.meaning("blight.add"))
    for _ in range(2):
        scan(game, "blight.add")
        game.accept(game.rules.follow_up(game.state, token).offers[0])
    assert game.view["blight"]["heavy"] == 2
    assert game.state.lost or labels(asked(game)[0]) == ["We have lost"]
    assert game.rules.follow_up(at("invader").state, token) is None


def test_a_card_that_could_be_either_is_not_named():
    game = against("russia 5", pace="phases").until("fast", 3).do("add_fear", amount=24)
    assert shown(game).alert == "Scan the unnamed card in Build"
    question = refusal(game, "invader.2C")
    assert question.message == "Is that the card in Build, or the Explore card?"


def test_a_card_scanned_twice_is_said_to_be_where_the_panel_shows_it():
    game = scan(against(pace="phases"), "invader.1J")
    assert refusal(game, "invader.1J").message.endswith("in the Explore slot.")
    assert refusal(game.next(), "invader.1J").message.endswith("in the Build slot.")


PROMPTS = {
    "set-up": (lambda: against(), "Set up, scan the Explore card"),
    "a virtual deck": (
        lambda: at("explore", pace="steps", invader_deck="virtual"),
        "Next draws the Explore card",
    ),
    "Powers": (lambda: at("fast"), "Use Powers, then Next"),
    "Fear cards": (
        lambda: at("fast", pace="steps").do("add_fear", amount=16).next(),
        "Resolve 2 Fear cards",
    ),
    "a whole Invader Phase": (
        lambda: at("fast", events=True).do("add_fear", amount=16).next(),
        "Resolve an Event, resolve 2 Fear cards, Ravage, Build, Explore",
    ),
    "a named card ticks off what came before": (
        lambda: scan(at("fast", events=True).do("add_fear", amount=16), "fear-card.retreat"),
        "Resolve 1 Fear card, Ravage, Build, Explore",
    ),
    "turn 1 discards its Event": (
        lambda: at("invader", 1, events=True),
        "Discard an Event, Build, Explore",
    ),
    "a skipped Ravage": (
        lambda: at("invader").do("mark_card", card="1J", times=0),
        "Build, Explore",
    ),
    "a step": (lambda: at("ravage", pace="steps"), "Ravage in Jungle"),
    "England escalates first": (
        lambda: at("invader", 3, "england 1").reveal("2W"),
        "Escalate, Explore Wetland, slide",
    ),
    "France escalates afterwards": (
        lambda: at("explore", 3, "france 1", pace="steps").reveal("2W"),
        "Explore Wetland, escalate, slide",
    ),
    "time runs out": (
        lambda: at("explore", pace="steps").do("correct", deck=""),
        "No Explore card is left: Next ends the game",
    ),
}


@pytest.mark.parametrize(("game", "prompt"), PROMPTS.values(), ids=list(PROMPTS))
def test_the_panel_says_what_to_do_now(game, prompt):
    assert shown(game()).prompt == prompt


def test_the_panel_has_the_decks_at_set_up_and_the_escalation_before_the_blight_card():
    assert shown(against("scotland 2")).notes == (
        "Invader deck from the top: 2 × I, 2 × II, 1 × I, 1 × Coastal, 1 × II, 5 × III",
        "Fear deck: 4 / 4 / 3",
    )
    game = scan(at("fast", 3, "england 1"), *["blight.add"] * 5, "blight-card.downward-spiral")
    assert shown(game.next()).notes[0] == "Downward Spiral: every Spirit loses 1 Presence"
    assert shown(game.reveal("2W")).notes[0].startswith("England escalates: On every board")


@pytest.mark.parametrize("pace", ["steps", "phases"])
@pytest.mark.parametrize("adversary", adversaries())
def test_a_game_ends_by_scans_and_every_answer_is_taken(adversary, pace):
    lot = random.Random(adversary + pace)
    game = against(f"{adversary} 6", pace=pace, events=True, players=3)
    ids = [meaning.id for meaning in game.rules.meanings()]
    events, fear_cards = (
        lot.sample([id for id in ids if id.startswith(kind)], 30) for kind in ("event.", "fear-c")
    )
    while not game.state.over:
        view = game.shown()
        now = panel(view)
        texts = [now.prompt, now.detail, now.alert, *(it.message for it in asked(game))]
        assert now.prompt
        assert not {"tap", "tablet"} & set(" ".join(texts).lower().replace(".", "").split())
        for question in asked(game):
            assert 0 < len(question.offers) <= 8
            for offer in question.offers:
                game.rules.apply(game.state, offer.command, Actor())
        if asked(game) and lot.random() < 0.7:
            game.accept(lot.choice(asked(game)[0].offers))
        elif view.phase == "invader" and view.cards.event_due and lot.random() < 0.8:
            scan(game, events.pop())
        elif view.phase == "invader" and view.cards.fear_due:
            scan(game, fear_cards.pop())
        elif lot.random() < 0.4:
            scan(game, lot.choice(["fear.3", "destroyed.city", "destroyed.town", "blight.add"]))
        else:
            game.step_on()
    assert [it.key for it in asked(game)] == ["dahan"]


def test_a_scenarios_win_at_terror_level_1_names_no_two_levels():
    game = at("fast", scenario="ward-the-shores").do("declare", result="victory")
    assert game.view["outcome"]["text"] == "The Scenario's victory condition was met."
