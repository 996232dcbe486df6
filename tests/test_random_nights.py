"""Seeded games with corrections, undos and restarts, on a real journal.

The checks of an ending are written from the rules, not with the engine's own.
"""

from collections import Counter
from contextlib import closing, suppress
from itertools import product
from random import Random

import pytest

from companion.table.moves import MoveRequest
from engine import Actor, Refused
from engine.kemet import data, opening, places
from engine.kemet.combat import hand
from engine.spirit_island.model.adversaries import adversaries
from engine.spirit_island.model.cards import BLIGHT_CARDS, INVADER_CARDS, UNNAMED
from engine.spirit_island.model.state import SLOTS
from tests.support import kemet_random, random_games
from tests.support.files import exported, imported
from tests.support.kemet import REVISIONS, TRACKS
from tests.support.table import Bench

MUST_BE_GONE = {1: ("explorer", "town", "city"), 2: ("town", "city"), 3: ("city",)}


class Night:
    """One game, and every state that its journal should hold."""

    def __init__(self, bench, dice, **options):
        self.bench, self.dice = bench.start(**options), dice
        self.line, self.head = [self.state], 0

    @property
    def state(self):
        return self.bench.table.current().state

    def play(self, command, seat=None):
        """Whether it was taken."""
        table, before = self.bench.table, self.state
        try:
            table.play(table.current().rules.commands.validate_python(command), by(seat))
        except Refused:
            assert self.state == before
            return False
        self.head += 1
        self.line[self.head :] = [self.state]
        return True

    def disturb(self):
        """Now and then an undo, a redo or a pulled plug."""
        table, roll = self.bench.table, self.dice.random()
        with suppress(Refused):
            if roll < 0.08:
                table.undo(MoveRequest(force=True))
                self.head -= 1
            elif roll < 0.16:
                table.redo(MoveRequest(force=True))
                self.head += 1
        if roll > 0.97:
            self.bench.restart()
        assert self.state == self.line[self.head]

    def check_export(self, folder):
        """Elsewhere, every move shows what it shows here, and the game exports the same."""
        file, id, rules = exported(self.bench), self.bench.view["game_id"], self.rules
        folder.mkdir()
        elsewhere = Bench(folder)
        with closing(elsewhere.database):
            assert imported(elsewhere, file).outcome == "added"
            here, there = self.bench.table.journal, elsewhere.table.journal
            assert there.game(id).head == self.head
            assert there.game(id).summary == here.game(id).summary
            for n in {*range(0, self.head, 7), self.head}:
                assert there.entry(id, n).events_for(None) == here.entry(id, n).events_for(None)
                shown = rules.view(rules.migrate(there.state(id, n)), None)
                assert shown == rules.view(self.line[n], None), n
            assert exported(elsewhere) == file

    @property
    def rules(self):
        return self.bench.table.current().rules


def by(seat):
    return MoveRequest(Actor("Tablet", seat))


def island_correction(dice, state):
    pick, roll = dice.choice, dice.randint
    slot, card = pick(SLOTS[2:4]), pick(list(INVADER_CARDS))
    fields = [
        {"fear_earned": roll(0, 3)},
        {"fear_deck": roll(1, sum(state.fear.layout))},
        {"terror_level": roll(1, 3)},
        {"fear_generated": roll(0, 3)},
        {"blight_on_card": roll(0, 4)},
        {"blight_card": pick(list(BLIGHT_CARDS)), "blight_on_card": roll(1, 4)},
        {"blight_flipped": False, "blight_on_card": roll(1, 4)},
        {slot: [card]},
    ]
    corrections = [("correct", it) for it in fields]
    corrections += [("replace_card", {"card": card})]
    corrections += [("take_back_fear", {"entry": state.fear.entered})]
    if state.lands:
        counts = {"towns": roll(0, 8), "cities": roll(0, 1), "explorers": roll(0, 1)}
        corrections += [("set_land", {"land": pick(list(state.lands))} | counts)] * 3
    return pick(corrections)


def island_move(dice, night):
    state, roll = night.state, dice.random()
    if roll < (0.8 if state.over else 0.12):
        return island_correction(dice, state)
    if roll < 0.25:
        return "add_fear", {"amount": dice.randint(1, 6 * state.players)}
    if roll < 0.6:
        return random_games.move(dice, state)
    next_card = night.rules.view(state, None).next_card
    if next_card.awaited and next_card.cards:
        return "reveal", {"card": dice.choice(next_card.cards)}
    return "advance", {}


def check_island_conserved(type, before, state):
    fear, was = state.fear, before.fear
    named = [card for card in state.invaders.revealed if card not in UNNAMED]
    assert len(set(named)) == len(named)
    assert sum(fear.layout) == sum(was.layout)
    assert 0 <= fear.due <= fear.earned <= fear.taken <= sum(fear.layout)
    assert 0 <= fear.generated < fear.markers
    if type == "correct":  # the table has said what the numbers are
        return
    assert invader_cards(state) == invader_cards(before)
    old, new = ({it.id: it.amount for it in each.entries} for each in (was, fear))
    entered = sum(amount for id, amount in new.items() if id not in old)
    if type == "take_back_fear":
        entered = -sum(amount for id, amount in old.items() if id not in new)
    if fear.markers == was.markers and fear.entered - was.entered <= len(new):
        assert fear.total - was.total == entered


def invader_cards(state):
    spares = sum(bool(it.card) for it in state.fear.buried)
    invaders = state.invaders
    return len(invaders.deck) + len(invaders.revealed) + len(invaders.boxed) - spares


def check_island_ending(state):
    lands = state.lands.values()
    if state.won == "fear_deck":
        assert state.fear.deck == 0
    if state.won == "victory_condition":
        kinds = MUST_BE_GONE[state.fear.terror_level]
        assert lands
        assert not any(land.count(kind) for land in lands for kind in kinds)
    if state.lost == "blight":
        assert state.blight.on_card <= 0
    if state.lost == "time":
        assert not state.invaders.deck
    if state.lost == "adversary" and "England" in state.lost_how:
        assert max(land.buildings for land in lands) >= 7
    if not (state.over or state.scenario or state.has_island):
        assert state.fear.deck
        assert state.blight.on_card > 0 or state.blight.side == "unread"


@pytest.mark.parametrize(("seed", "leading"), list(enumerate(adversaries())))
def test_spirit_island(bench, tmp_path, seed, leading):
    dice = Random(seed)
    options = random_games.options(dice, leading, 1 + seed % 3, island=seed % 3 == 1)
    night, endings = Night(bench, dice, **options), 0
    for _ in range(220):
        before, (type, fields) = night.state, island_move(dice, night)
        if night.play({"type": type, **fields}):
            check_island_conserved(type, before, night.state)
            check_island_ending(night.state)
            endings += night.state.over
        night.disturb()
    assert endings or night.state.scenario or night.state.has_island
    night.check_export(tmp_path / "elsewhere")


def check_kemet(state):
    kemet_random.check_always(state)
    for player in state.players.values():
        known = [*player.face_up, *filter(None, player.face_down + player.given_up)]
        assert max(Counter(known).values(), default=1) == 1
        assert set(known) <= set(data.combat_cards())
        assert hand.size(player) + len(player.face_up) + len(player.face_down) == hand.HAND
    vp = {id: places.vp(state, id) for id in state.order}
    if state.over:
        assert not state.combat
    if state.over and state.won_by:
        began_with = opening.vp(state)
        assert began_with[state.won_by] == max(began_with.values()) >= 9
    if state.over and state.won_by and not state.has_economy:
        assert vp[state.won_by] >= 9


@pytest.mark.parametrize(
    ("seed", "table"),
    list(enumerate(product(REVISIONS, TRACKS))),
    ids=lambda it: "-".join(it) if isinstance(it, tuple) else None,
)
def test_kemet(bench, tmp_path, seed, table):
    dice, colours = Random(seed), ("red", "blue", "green")[: 2 + seed % 2]
    players = [{"id": id, "pyramids": {"ruby": 2, "sapphire": 1}} for id in colours]
    night = Night(bench, dice, game="kemet", players=players, rules=table[0], track=table[1])
    for _ in range(450):
        command, seat = kemet_random.command(dice, night.state, wild=dice.random() < 0.3)
        if dice.random() < (0.6 if night.state.over else 0.12):
            vp = -1 if night.state.over else dice.randint(1, 2)
            command = {"type": "adjust", "player": dice.choice(colours), "vp": vp}
        if night.play(command, seat):
            check_kemet(night.state)
        night.disturb()
    night.check_export(tmp_path / "elsewhere")
