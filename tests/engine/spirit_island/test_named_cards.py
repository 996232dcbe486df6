"""Naming Fear cards and Events: timing, answers, replacing, refusals, notes and the island."""

from random import Random

import pytest
from pydantic import ValidationError

from companion.table.moves import MoveRequest
from engine import Refused
from engine.spirit_island.calculators.ravage import RavagedLand
from engine.spirit_island.effects.hooks import Place
from engine.spirit_island.island import conditions
from engine.spirit_island.model.adversaries import adversaries
from engine.spirit_island.model.named_cards import cards
from tests.support import random_games
from tests.support.named_cards import calculate, invader_phase
from tests.support.rules import Island, against, board_a


def fear_card(card, level=1, **options):
    return invader_phase(terror=level, earned=1, **options).do("resolve_fear", card=card)


def event(card, **options):
    return invader_phase(**options).do("resolve_event", card=card)


def answer(game, label, question=0):
    answers = game.view["cards"]["questions"][question]["answers"]
    return game.do(**next(it for it in answers if it["label"].startswith(label))["command"])


def scan(game, tag):
    command = game.rules.command_for(game.state, game.rules.meaning(tag))
    return game.do(**command.model_dump())


def titles(game):
    return [it["title"] for it in game.view["todo"]]


def in_force(game):
    return [(it["source"], it["at"], it["lasts"]) for it in game.view["in_force"]]


def test_a_skipped_build_says_so_and_its_card_is_held():
    game = fear_card("immigration-slows", 2)
    assert "Build: Sands: Sands is skipped and held in its slot. Immigration Slows" in game.todo
    assert "Build (skipped)" in game.view["steps"]
    game.reveal("1M")
    assert (game.state.invaders.build, game.state.invaders.ravage) == (("1S", "1M"), ())
    assert "Hold the unused card" in game.todo
    assert in_force(game) == []
    assert "Immigration Slows" not in game.until("invader", 4).todo


def test_at_steps_pace_a_line_shows_at_its_step_alone():
    game = invader_phase(pace="steps", earned=1).do("resolve_fear", card="trade-suffers")
    assert game.place == (3, "invader", "fear")
    shown = {game.next().state.step: "City lands: no Build" in game.todo for _ in range(3)}
    assert shown == {"ravage": False, "build": True, "explore": False}
    assert in_force(game.until("time_passes")) == []


def test_a_rule_for_the_next_card_waits_for_one():
    game = invader_phase(terror=3, earned=1).do("correct", ravage=[], build=[], deck="12233")
    game.do("resolve_event", card="heavy-farming").do("resolve_fear", card="immigration-slows")
    assert {lasts for *_, lasts in in_force(game)} == {"next_turn"}
    assert game.reveal("1M").state.invaders.mark("1M").times == 0
    game.until("invader", 5)
    assert in_force(game) == [("heavy-farming", "ravage", "turn")]
    assert "Towns 3" in game.todo
    assert game.until("slow", 5).view["changes_in_force"] == {}


def test_a_missed_explore_is_made_up_next_turn():
    game = fear_card("explorers-are-reluctant", 2).next()
    assert (game.state.phase, game.state.invaders.to_draw) == ("slow", 2)
    assert "one more card" not in game.todo
    assert "one more card Explores" in game.until("invader", 4).todo
    game.reveal("1M", "2J")
    assert (game.state.invaders.build, game.state.invaders.to_draw) == (("1M", "2J"), 1)
    assert in_force(game.next()) == []


def test_a_skipped_explore_still_escalates_and_slides():
    game = fear_card("explorers-are-reluctant", 3, foes="england 1", stage=2).reveal("2M")
    assert "Mountain is skipped." in game.todo
    assert "Add 1 Explorer" not in game.todo
    assert {"England escalates", "Slide the cards left"} <= set(titles(game))


def test_fortune_seekers_changes_the_explore_that_is_shown_after_its_card():
    game = event("fortune-seekers", foes="england 1", stage=2).reveal("2M")
    assert "Explore now: lands without a Town or City" in titles(game)
    assert "England escalates" not in titles(game)
    assert "without a Town or City" in game.view["exploring"]["note"]
    assert "Build: Mountain" in titles(game.until("invader", 4))


def test_wounds_that_stay_are_mentioned_as_time_passes():
    game = fear_card("communities-in-disarray").reveal("1M").next()
    assert "stay wounded" in game.todo
    assert "stay wounded" not in game.until("spirit", 5).todo


def test_a_turn_against_england_takes_ten_inputs():
    game = against("england 4", pace="phases", events=True).until("slow", 2)
    game.next()
    for amount in (4, 4, 4, 4, 1):
        scan(game, f"fear.{amount}")
    for tag in ("event.cities-rise", "fear-card.demoralized", "fear-card.trade-suffers"):
        scan(game, tag)
    assert game.place[:2] == (3, "invader")
    assert len(in_force(game)) == 3
    assert scan(game, "invader.2J").place[:2] == (3, "slow")


@pytest.mark.parametrize("phase", ["spirit", "fast", "slow"])
@pytest.mark.parametrize("tag", ["event.cities-rise", "fear-card.demoralized"])
def test_a_named_card_catches_up(phase, tag):
    game = Island(pace="phases", events=True).until(phase, 2).do("add_fear", amount=8)
    assert scan(game, tag).place[:2] == (3 if phase == "slow" else 2, "invader")
    assert [at for _, at, _ in in_force(game)] == ["ravage"]


def test_a_fear_card_with_a_level_is_resolved_on_the_spot():
    game = Island(pace="phases").until("fast").do("add_fear", amount=8)
    game.do("resolve_fear", card="Demoralized", level=3)
    assert (game.state.phase, calculate(game, cities=2).damage) == ("fast", 3)


def test_the_first_event_is_discarded():
    game = Island(pace="phases", events=True).until("spirit")
    game.do("resolve_event", card="far-off-wars-touch-the-island")
    assert (game.fear("deck"), game.view["cards"]["questions"]) == ((9,), [])
    assert "far-off-wars-touch-the-island" in game.view["cards"]["gone"]


def test_frances_event_draws_another_and_comes_back():
    assert "slave-rebellion" in Island(events=True).view["cards"]["gone"]
    game = against("france 2", pace="phases", events=True).until("invader", 4)
    assert game.view["cards"]["expected_event"] == "slave-rebellion"
    game.do(**game.view["todo"][0]["command"])
    assert game.refused("resolve_event", card="slave-rebellion").code == "already_played"
    answer(game.do("resolve_event", card="missionaries-arrive"), "Ignore")
    assert game.state.known_events == {7: "Missionaries Arrive", 8: "Slave Rebellion"}
    assert game.view["cards"]["gone"] == []
    game.until("invader", 7).do("resolve_event", card="missionaries-arrive")
    assert game.view["cards"]["gone"] == ["missionaries-arrive"]


def test_a_face_up_fear_card_is_expected():
    game = invader_phase().do("reveal_fear", name="Retreat!").do("add_fear", amount=7)
    assert game.view["cards"]["expected_fear"] == "retreat"


def test_face_up_fear_cards_with_no_name_are_counted():
    game = against("", pace="phases").do("correct", turn=3, phase="fast")
    for name in ({}, {"name": "Retreat!"}, {}):
        game.do("reveal_fear", **name).do("edit_fear", earned=1)
    lines = " ".join(it["text"] for it in game.next().view["todo"])
    assert "Among them: Retreat! and 2 face-up cards." in lines


def test_prussias_early_stage_3_counts_as_stage_2_and_is_not_boxed():
    game = against("prussia 2", pace="phases", events=True).until("invader", 3)
    assert game.view["invaders"]["deck"].startswith("32")
    game.do("resolve_event", card="mapmakers-chart-the-wild")
    assert game.view["cards"]["named"][0]["branch"] == "Stage II."
    game.do("replace_named", old="mapmakers-chart-the-wild", card="rising-interest-in-the-island")
    assert answer(game, "Ignore").view["invaders"]["deck"] == "32223333"


def test_an_event_waits_for_the_blight_cards_back():
    game = Island(pace="phases", events=True).until("fast", 2).do("edit_blight", on_card=-5)
    assert game.do("resolve_event", card="heavy-farming").view["changes_in_force"] == {}
    scan(game, "blight-card.downward-spiral")
    assert "1 Blight a board" in game.view["cards"]["questions"][0]["text"]


def test_a_card_that_is_earned_by_a_card_is_due_at_the_new_terror_level():
    game = invader_phase().do("correct", fear_deck=7, fear_generated=6)
    answer(game.do("resolve_event", card="new-species-spread"), "Transmute")
    assert "Resolve 1 Fear card: Oldest first, using the Terror Level 2" in game.todo
    assert calculate(game.do("resolve_fear", card="demoralized"), cities=1).damage == 1


def test_terror_spikes_raises_one_fear_card():
    game = event("terror-spikes-upwards", earned=2)
    game.do("resolve_fear", card="demoralized").do("resolve_fear", card="retreat")
    levels = [it["branch"] for it in game.view["cards"]["named"][1:]]
    assert levels == ["Terror Level 2.", "Terror Level 1."]


def test_a_question_blocks_nothing_and_its_answer_can_change():
    game = event("well-prepared-explorers")
    assert game.reveal("1M").fear("generated") == (1,)
    assert any(it["question"] for it in game.view["todo"])
    question = game.view["cards"]["questions"][0]["id"]
    assert game.do("answer_card", question=question, answer=9).fear("generated", "earned") == (2, 1)
    assert answer(game, "2 Fear").fear("generated", "earned") == (3, 0)
    assert not any(it["question"] for it in game.view["todo"])
    assert game.next().refused("answer_card", question=question, answer=1).code == "no_question"


def test_another_option_takes_the_first_back():
    game = answer(event("numinous-crisis"), "Draw Strength")
    assert game.view["blight"]["side"] == "unread"
    blight = answer(game, "Pour").view["blight"]
    assert (blight["side"], blight["on_card"]) == ("healthy", 7)
    refusal = game.refused("answer_card", question="numinous-crisis/option", answer=3)
    assert refusal.code == "wrong_answer"


def test_a_saved_ward_is_spent_in_a_later_turn():
    game = answer(event("remnants-of-a-spirits-heart"), "With Patient")
    assert calculate(game, cities=2, defend=5).damage == 5
    assert calculate(game.until("spirit", 5), cities=2).damage == 6
    assert calculate(answer(game, "Spend"), cities=2).damage == 2
    assert in_force(game.until("spirit", 6)) == []


def test_omens_ask_for_their_fear_next_turn():
    game = answer(event("visions-out-of-time"), "Yes")
    assert "Omen" not in game.todo
    assert "Omen lands" in game.until("invader", 4).todo
    assert answer(game, "4 Fear").fear("generated") == (5,)


def test_blight_comes_from_the_box_once_a_player():
    game = event("the-frontier-calls", blighted=True)
    before = game.state.blight.on_card
    assert [before - game.do("add_blight").state.blight.on_card for _ in range(3)] == [0, 0, 1]


def test_buildings_give_no_fear_for_one_turn():
    game = event("relentless-optimism").do("destroyed", piece="city")
    assert (game.fear("generated"), calculate(game, towns=1, dahan=3).ways[0].fear) == ((1,), 0)
    assert game.until("fast", 4).do("destroyed", piece="city").fear("generated") == (3,)


def test_the_calculator_takes_ticks_and_lists_what_it_leaves_out():
    game = fear_card("belief-takes-root", 1)
    assert [calculate(game, cities=1, ticked=n).damage for n in (0, 1)] == [3, 1]
    game = event("putting-down-roots")
    spared = [calculate(game, cities=1, dahan=3, ticked=n) for n in (0, 1)]
    assert [(it.blight_added, it.counterattack) for it in spared] == [(1, 4), (0, 0)]
    assert (
        "sheds one building"
        in calculate(event("terror-spikes-upwards", terror=3), cities=1).by_hand[0]
    )
    with pytest.raises(ValidationError, match="not a card's rule"):
        RavagedLand(cards={"nerves-fray/2.0*1": 1})


def test_a_wrong_card_is_replaced_after_other_moves():
    game = fear_card("nerves-fray", 3).do("add_fear", amount=1)
    game.do("replace_named", old="nerves-fray", card="immigration-slows")
    assert (game.fear("generated", "earned"), game.state.invaders.acting("build")) == ((2, 0), ())
    assert "nerves-fray" not in game.view["cards"]["gone"]


def test_a_card_that_is_replaced_after_its_turn_does_not_act_on_the_next():
    game = fear_card("retreat", 3).until("spirit", 4)
    game.do("replace_named", old="retreat", card="immigration-slows")
    assert (game.state.invaders.marks, in_force(game)) == ({}, [])
    assert "Its moment has passed" in game.said


def test_one_undo_takes_back_a_scanned_card_and_its_catch_up(bench):
    bench.start(pace="phases", events=True).do("correct", turn=2, phase="fast")
    before = bench.state
    bench.scan("TS:event.far-off-wars-touch-the-island")
    bench.restart()
    assert (bench.state["phase"], bench.state["fear"]["deck"]) == ("invader", 10)
    bench.table.undo(MoveRequest())
    assert bench.state == before


def test_fear_is_not_taken_back_twice():
    game = fear_card("nerves-fray", 3)
    game.do("take_back_fear", entry=game.state.fear.entered).do("replace_named", old="nerves-fray")
    assert game.fear("generated", "deck") == (1, 3)


def test_replacing_the_card_that_won_withdraws_the_victory():
    game = invader_phase(terror=3, earned=1).do("correct", fear_deck=1, fear_generated=7)
    assert game.do("resolve_fear", card="nerves-fray").state.won
    assert not game.do("replace_named", old="nerves-fray", card="retreat").state.over


def test_a_card_ends_early_with_its_marks():
    game = fear_card("immigration-slows", 2).do("end_effect", effect="immigration-slows")
    assert (game.state.invaders.marks, in_force(game)) == ({}, [])
    assert game.refused("end_effect", effect="immigration-slows").code == "not_in_force"


REFUSALS = {
    "an unknown Fear card": (invader_phase, "resolve_fear", "Cities Rise", "unknown_card"),
    "an unknown Event": (invader_phase, "resolve_event", "Quarantine", "unknown_card"),
    "no Fear card due": (invader_phase, "resolve_fear", "Quarantine", "no_fear_card"),
    "a played Fear card": (lambda: fear_card("panic"), "resolve_fear", "Panic", "already_played"),
    "a played Event": (lambda: event("outpaced"), "resolve_event", "Outpaced", "already_played"),
    "a second Event": (lambda: event("outpaced"), "resolve_event", "Cities Rise", "event_named"),
    "no Events": (Island, "resolve_event", "Cities Rise", "no_events"),
    "in the set-up": (lambda: Island(events=True), "resolve_event", "Outpaced", "out_of_turn"),
}


@pytest.mark.parametrize(("start", "type", "card", "code"), REFUSALS.values(), ids=list(REFUSALS))
def test_a_refusal_does_not_name_the_card(start, type, card, code):
    refusal = start().refused(type, card=card)
    assert refusal.code == code
    assert card not in " ".join([refusal.message, *(offer.label for offer in refusal.offers)])


def test_a_scanned_fear_card_that_is_earned_but_not_due_is_refused():
    game = Island().until("fast").do("add_fear", amount=8)
    with pytest.raises(Refused, match="No Fear card is due"):
        scan(game, "fear-card.panic")


def test_the_cards_tags_are_veiled_and_not_ticked_unasked():
    decks = ("fear-card", "event", "blight-card")
    found = [it for it in Island.rules.meanings() if it.id.partition(".")[0] in decks]
    assert len(found) == 50 + 65 + 24
    assert all(it.veiled and not it.usual and Island.rules.meaning(it.id.upper()) for it in found)


@pytest.mark.parametrize("pace", ["steps", "phases"])
@pytest.mark.parametrize("at", ["spirit", "fast", "ravage", "build", "explore", "slow", "always"])
@pytest.mark.parametrize(
    ("lasts", "turns"),
    [("turn", {1}), ("next_turn", {1, 2}), ("game", {1, 2, 3})],
    ids=["turn", "next_turn", "game"],
)
def test_a_note_shows_at_its_step_for_as_long_as_it_lasts(pace, at, lasts, turns):
    game = Island(pace=pace).until("spirit").do("remember", note="<b>{x}", at=at, lasts=lasts)
    assert in_force(game) == [(None, at, lasts)]
    shown = []
    while game.state.turn < 4:
        shown += [game.place] * ("Note: <b>{x}" in game.todo)
        game.step_on()
    assert {turn for turn, *_ in shown} == turns
    in_checklist = pace == "phases" and at in ("ravage", "build", "explore")
    if at != "always":
        allowed = {"invader", "slow"} if in_checklist else {at}
        assert all(allowed & {*place} for place in shown)


def test_notes_end_early_and_are_limited():
    game = Island()
    for n in range(20):
        game.do("remember", note=f"Note {n}", lasts="game")
    assert game.refused("remember", note="More").code == "too_many_notes"
    assert len(in_force(game.do("end_effect", effect="note-3"))) == 19


def on_island(card, level=1, **lands):
    """The Fear step, with a Ravage in the Jungles A3 (coastal) and A8 to come."""
    game = board_a("ravage", "1J", options={"events": True}, **lands)
    game.do("correct", fear_earned=1, step="event")
    if cards()[card].kind == "event":
        return game.do("correct", fear_earned=0).do("resolve_event", card=card)
    return game.do("resolve_fear", card=card, level=level)


def test_defend_holds_in_forecast_preview_and_step():
    game = on_island("overseas-trade-seems-safer", A3={"cities": 1}, A8={"cities": 1})
    assert game.view["island"]["forecast"]["blight"] == 1
    assert game.until("ravage").view["island"]["preview"]["blight"] == 1
    game.next()
    assert [game.counts(id, "blight") for id in ("A3", "A8")] == [(0,), (1,)]
    assert game.until("slow").view["island"]["forecast"]["next_turn"]


def test_more_damage_is_for_one_ravage_card():
    game = on_island("heavy-farming", A3={"towns": 1, "defend": 1}, A4={"towns": 1, "defend": 1})
    game.do("correct", ravage=["1J", "1S"]).until("ravage").next()
    assert [game.counts(id, "blight") for id in ("A3", "A4")] == [(1,), (0,)]


def test_a_ravage_card_builds_instead():
    game = answer(on_island("farmers-seek-the-dahan-for-aid", A3={"towns": 1}), "Teach")
    assert game.until("ravage").next().counts("A3", "cities blight") == (1, 0)


def test_strife_weakens_and_wounds_stay():
    game = on_island("panic", 2, A3={"cities": 1}).do("add_strife", land="A3", piece="city")
    assert game.do("damage", land="A3", amount=2).counts("A3", "cities") == (0,)
    game = on_island("communities-in-disarray").do("damage", land="A2", amount=1)
    assert game.until("spirit").view["lands"]["A2"]["marked"][0]["damage"] == 1


def test_the_map_counts_fear_and_takes_blight_in_a_land():
    assert on_island("bureaucrats-adjust-funding", A3={"beasts": 2}).fear("generated") == (2,)
    game = on_island("eager-explorers", A3={"cities": 1, "dahan": 1})
    answers = game.view["cards"]["questions"][0]["answers"]
    assert [it["label"] for it in answers if it["suggested"]] == ["2 Fear"]
    assert game.fear("generated") == (0,)
    game = on_island("cultural-assimilation", A8={"towns": 2, "dahan": 2})
    assert [it["label"] for it in game.view["cards"]["questions"][0]["answers"]] == ["A8", "None"]
    assert answer(game, "A8").counts("A8", "blight") == (1,)
    assert game.do("replace_named", old="cultural-assimilation").counts("A8", "blight") == (0,)


def test_a_rule_that_is_played_by_hand_makes_an_ending_an_offer():
    game = board_a("ravage", "1J").do("correct", fear_earned=1)
    game.do("resolve_fear", card="spreading-timidity", level=3)
    assert [it["handled"] for it in game.view["todo"] if it["question"]] == [None]
    view = game.do("destroyed", piece="city", land="A2").view
    assert view["outcome"] is None
    assert "Spreading Timidity" in view["offered_endings"][0]["check"]


def test_every_condition_can_be_tested_on_the_map():
    state = board_a("ravage", "1J").state
    found = [it for card in cards().values() for it in card.clauses.values()]
    texts = {
        text for it in found for text in (it.where, it.on_boards, (it.effect or {}).get("where"))
    }
    terms = {term for text in texts if text for term in text.replace("|", "&").split("&")}
    results = {conditions.holds(term, Place(state.lands["A2"], state, "A2")) for term in terms}
    assert results == {True, False}


@pytest.mark.parametrize("seed", range(24), ids="seed {}".format)
def test_random_games_with_named_cards(seed):
    dice = Random(seed)
    options = random_games.options(dice, dice.choice(list(adversaries())), 2, seed % 3 == 0)
    game, taken = Island(**options | {"events": True, "spirits": []}), 0
    for _ in range(120):
        source = dice.choice([*[random_games.card_move] * 6, random_games.move, None, None, None])
        try:
            if source:
                type, fields = source(dice, game.state)
                taken += bool(game.do(type, **fields).said) and source is random_games.card_move
            else:
                game.step_on()
        except Refused:
            continue
        state, view = game.state, game.view
        assert 0 <= state.fear.due <= state.fear.earned
        assert min(state.fear.deck, state.invaders.to_draw, *state.fear.layout) >= 0
        assert {it["question"] for it in view["todo"]} <= {
            None,
            *(it["id"] for it in view["cards"]["questions"] if it["open"]),
        }
        calculate(game, cities=1, dahan=1)
    assert taken > 10


def test_a_skipped_build_leaves_out_the_rules_for_it():
    game = event("urban-development", terror=2, earned=1)
    assert "despite Disease" in game.todo
    assert "despite Disease" not in game.do("resolve_fear", card="immigration-slows").todo


def test_an_explore_of_other_lands_is_one_plain_sentence():
    said = event("fortune-seekers").said
    sentence = "The next Explore card matches every land that has no Town or City instead."
    assert said.count(sentence) == 1
    assert "does not escalate" in said


def test_the_checklist_names_a_changed_explore_once():
    game = event("fortune-seekers").reveal("1W")
    assert "Explore now: lands without a Town or City: Add 1 Explorer" in game.todo
    assert game.view["invaders"]["marks"]["1W"]["unbuilt"]
    assert game.next().view["invaders"]["marks"] == {}


def test_the_log_of_a_changed_explore_names_the_lands_that_it_reaches():
    game = event("fortune-seekers", players=1, island={"boards": ["A"]}, pace="steps")
    while not game.view["next_card"]["awaited"]:
        game.next()
    said = game.reveal("1W").next().said
    assert "Explore: lands without a Town or City." in said
    assert "Explore: Wetland." not in said


def test_an_event_names_the_parts_that_are_left_to_the_table():
    game = event("fortune-seekers", players=1, island={"boards": ["A"]})
    assert "Not automatic: Tell the Old Stories." in game.todo
    assert "This is not automatic." not in game.todo
