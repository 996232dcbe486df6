"""Random games, checked after every move against what the rules must keep true."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from companion.games.spirit_island.panel import panel
from engine import Refused
from engine.spirit_island.island import pause
from engine.spirit_island.model.adversaries import adversaries
from engine.spirit_island.model.cards import UNNAMED
from engine.spirit_island.model.pad import HELD
from engine.spirit_island.spirits.view import pad_view
from tests.support import random_games
from tests.support.rules import Island

# Each Adversary meets four table sizes, and each size is played with and without an island.
GAMES = {
    f"{id}, {players} players, {'island' if island else 'no island'}": (id, players, island)
    for n, id in enumerate(adversaries())
    for players in (1 + (n + more) % 6 for more in (0, 1, 3, 4))
    for island in (False, True)
}
# Random moves never win, so in these games the Spirits also fight back.
GAMES |= {
    f"{id}, fought back, {'island' if n % 2 else 'no island'}": (id, 1, bool(n % 2), True)
    for n, id in enumerate(adversaries())
}
# The rules have no objection to these, as `random_games.move` makes them.
NEVER_REFUSED = {
    *("add_fear", "set_explores", "change_strength", "add_piece", "defend", "mark_land"),
    *("move_power", "set_energy"),
}
# The Invaders that must be gone for a victory, by Terror Level.
MUST_BE_GONE = {1: ("explorer", "town", "city"), 2: ("town", "city"), 3: ("city",)}
# The Adversaries that have a loss condition of their own.
CAN_WIN = set(adversaries()) - {"prussia", "sweden"}
ACTING_SLOTS = ("extra_build", "ravage", "build", "explore")
UNCOVERED = "The Fear deck uncovers {name}: it joins the Build slot."


def blight_in_play(state):
    return state.blight.on_card + state.blight.held + state.blight_on_island


def cards_in_play(state):
    spares = sum(bool(it.card) for it in state.fear.buried)
    return len(state.invaders.deck) + len(state.invaders.revealed) - spares


def comparable(state, event):
    """A preview must not name the card that a virtual deck will draw from the Fear deck."""
    is_secret = state.virtual and getattr(event.text.source, "id", None) == UNCOVERED
    return event.but(text=UNCOVERED) if is_secret else event


def step_on(game, dice):
    """Next, after a choice changed at random. Exactly what the preview showed must then happen."""
    view = game.shown()
    assert panel(view).headline
    if view.next_card.awaited:
        return game.reveal(dice.choice(view.next_card.cards))
    draws = game.state.step == "explore" and game.state.invaders.to_draw
    if draws or not view.island or game.state.step not in ACTING_SLOTS:
        return game.next()
    if not view.island.preview:
        assert not game.state.invaders.cards(game.state.step)
        return game.next()
    if choices := view.island.preview.choices:
        choice = dice.choice(choices)
        game.do("choose", key=choice.key, answer=dice.choice(choice.answers).id)
    before, shown = game.state, game.shown().island.preview
    after = game.next().state
    done = after.carried_out.lines if after.carried_out and after.carried_out.fresh else ()
    if pause.waits(before):  # the step's first lines have been shown already
        done = done[len(before.carried_out.lines) :]
    lines = len(shown.lines)
    assert game.events[:lines] == done[:lines]
    assert [comparable(before, it) for it in done[:lines]] == [
        comparable(before, it) for it in shown.lines
    ]
    # Only a reminder of the rules played by hand may follow, or Sweden's discard after set-up.
    assert [it.kind for it in done[lines:]] in ([], ["reminder"]) or before.phase == "setup"
    assert shown.blight == after.blight_on_island - before.blight_on_island
    assert shown.fear == after.fear.total - before.fear.total
    assert shown.flips == (after.blight.side != before.blight.side)
    assert shown.certain == after.over
    return game


def make_move(game, type, fields):
    """Whether the move was taken. A refusal must give its reason."""
    before = game.state
    try:
        game.do(type, **fields)
    except Refused as refusal:
        reason = refusal.message
    else:
        assert game.said
        if type == "add_fear" and before.fear.deck and not game.state.over:
            assert game.state.fear.total == before.fear.total + fields["amount"]
        return True
    assert reason
    assert before.over or type not in NEVER_REFUSED, reason
    return False


def check_counts(before, state):
    named = [card for card in state.invaders.revealed if card not in UNNAMED]
    assert len(set(named)) == len(named)
    assert cards_in_play(state) == cards_in_play(before)
    assert 0 <= state.fear.generated < state.fear.markers
    assert 0 <= state.fear.due <= state.fear.earned <= state.fear.taken
    assert sum(state.fear.layout) == sum(before.fear.layout)
    held = [card for pad in state.pads.values() for pile in HELD for card in pad.pile(pile)]
    assert len(set(held)) == len(held)
    assert all(pad.energy >= 0 for pad in state.pads.values())


def check_blight(before, state, *, flipped):
    """Only a flip brings Blight into play. Blight that was owed is written off by a defeat."""
    expected = blight_in_play(before) + (state.blight.full if flipped else 0)
    if before.blight.on_card < 0 and state.lost and state.blight.on_card == 0:
        assert blight_in_play(state) >= expected
    else:
        assert blight_in_play(state) == expected


def check_ending(game):
    """The ending's cause is read from the pieces and cards, without asking the rules."""
    state, outcome = game.state, game.view["outcome"]
    lands, deck, blight = state.lands.values(), state.invaders.deck, state.blight
    seats = {f"player-{n + 1}" for n in range(state.players)}
    gone = MUST_BE_GONE[state.fear.terror_level]
    causes = {
        "fear_deck": state.fear.deck == 0,
        "victory_condition": lands and not any(it.count(kind) for it in lands for kind in gone),
        "blight": blight.on_card <= 0
        and (blight.side in ("blighted", "unread") or not state.options.blight_card),
        "time": not deck and state.step == "explore" and state.invaders.to_draw,
        "presence": set(state.last_presence)
        & seats - {it for land in lands for it in land.presence},
        "adversary": state.has_island and CAN_WIN & {foe.id for foe in state.options.foes},
    }
    for reason in filter(None, (state.won, state.lost)):
        assert causes[reason], reason
    result = "defeat" if not state.won else "sacrifice" if state.lost else "victory"
    assert (outcome["result"], outcome["reason"]) == (result, state.won or state.lost)
    points = 2 * game.view["difficulty"] + len(state.invaders.revealed)
    if state.won:
        points = 5 * game.view["difficulty"] + 10 + 2 * len(deck)
    dahan = sum(land.count("dahan") for land in lands)
    points += dahan // state.players - state.blight_on_island // state.players
    assert outcome["score"] == points


def check_no_ending_is_missed(game):
    """An ending that depends on a rule played by hand is offered, and the game goes on."""
    state = game.state
    if not state.fear.deck and not state.scenario:
        assert "victory" in [it["ending"] for it in game.view["todo"]]
    if state.blight.on_card <= 0 and state.blight.side != "unread":
        assert state.scenario or state.has_island
        assert "defeat" in [it["ending"] for it in game.view["todo"]]


def attack(state):
    """Remove an Invader, or else generate Fear."""
    for id, land in state.lands.items():
        if land.invaders:
            return "remove_piece", {"land": id, "piece": land.invaders[0].kind}
    return "add_fear", {"amount": 2 * state.players}


def possible_pad_moves(state):
    """Moves that random fields hardly ever make legal, where a pad's view offers them."""
    for spirit, pad in state.pads.items():
        view, who = pad_view(state, pad), {"spirit": spirit}
        for space, pick in view.picks.items():
            yield "pick_element", who | {"space": space, "element": pick.options[0]}
        for power in view.powers:
            if power.status == "ready":
                yield "skip_power", who | {"power": power.id}
        if view.played and state.phase == "spirit":
            yield "take_back_card", who | {"card": view.played[0]}
        if view.growth.can_take_back:
            yield "regrow", who


@cache
def play_to_the_end(leading, players, island, fights=False):
    """Returns how the game ended, and how often each kind of move was taken and refused."""
    dice = Random(f"{leading} {players}")
    game = Island(**random_games.options(dice, leading, players, island))
    moves = Counter()
    for _ in range(2000):
        before, flipped = game.state, False
        if fights and dice.random() < 0.5:
            assert make_move(game, *attack(before))
        elif dice.random() < 0.1 and (possible := list(possible_pad_moves(before))):
            type, fields = dice.choice(possible)
            assert make_move(game, type, fields)
            moves[type, True] += 1
        elif dice.random() < 0.5:
            step_on(game, dice)
        else:
            type, fields = random_games.move(dice, before)
            taken = make_move(game, type, fields)
            moves[type, taken] += 1
            flipped = taken and type == "flip_blight"
        check_counts(before, game.state)
        check_blight(before, game.state, flipped=flipped)
        if game.state.over:
            check_ending(game)
            return game.state.won or game.state.lost, moves
        check_no_ending_is_missed(game)
    return pytest.fail("The game did not end.")


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_random_game_loses_nothing_and_ends_for_a_true_cause(game):
    play_to_the_end(*game)


def test_the_random_games_play_each_kind_of_move_and_reach_each_ending():
    endings, moves = zip(*(play_to_the_end(*game) for game in GAMES.values()), strict=True)
    moves = sum(moves, Counter())
    assert set(endings) >= {"fear_deck", "blight", "time", "victory_condition"}
    assert {type for type, _ in moves if not moves[type, True]} == set()
    assert sum(n for (_, taken), n in moves.items() if taken) > moves.total() / 2


@pytest.mark.parametrize("pace", ["steps", "phases"])
def test_a_game_in_which_nothing_is_done_runs_out_of_time_in_turn_12(pace):
    game = Island(pace=pace, invader_deck="virtual")
    while not game.state.over:
        game.next()
    check_ending(game)
    assert (game.state.lost, game.state.turn) == ("time", 12)


@pytest.mark.parametrize("seed", range(16), ids="seed {}".format)
def test_extreme_commands_are_taken_or_refused(seed):
    dice = Random(seed)
    leading = dice.choice(list(adversaries()))
    game = Island(**random_games.options(dice, leading, dice.randint(1, 6), seed % 4))
    taken = 0
    for _ in range(50):
        source = dice.choice([random_games.extreme, random_games.move, None])
        type, fields = source(dice, game.state) if source else ("advance", {})
        if game.state.over:  # or nearly every later command would be refused
            game.do("play_on")
        if make_move(game, type, fields):
            taken += 1
            assert panel(game.shown()).headline
    assert taken >= 15
