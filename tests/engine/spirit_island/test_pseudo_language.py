"""In another language, all that Spirit Island says is translated but for proper names."""

from random import Random

import pytest

from engine import Actor, Refused
from engine.message import AS_DATA, speaking, translated
from engine.spirit_island import SpiritIsland
from engine.spirit_island.calculators.randomiser import BOXES, Wishes, draw
from engine.spirit_island.model.adversaries import adversaries
from engine.spirit_island.model.cards import BLIGHT_CARDS
from engine.spirit_island.model.spirits import spirits
from tests.support import pseudo, random_games
from tests.support.proper_names import of_spirit_island

RULES = SpiritIsland()
DEVICE = "Tablet"
FEAR_CARDS = RULES.choices().fear_cards


class Listener:
    """Collects every text that it is shown, in the pseudo-language."""

    def __init__(self):
        self.texts = set()

    def hear(self, *things):
        with speaking(pseudo.language()):
            for thing in things:
                self._collect(thing)

    def _collect(self, it):
        if isinstance(it, str):
            self.texts.add(translated(it))
        elif hasattr(it, "model_dump"):
            self._collect(it.model_dump(mode="json"))
        elif isinstance(it, dict | list | tuple):
            for inner in it.values() if isinstance(it, dict) else it:
                self._collect(inner)
        elif hasattr(it, "__dict__"):  # a dataclass or a refusal
            self._collect(vars(it))

    @property
    def english(self):
        # Two passes: taking the names out of every text would be slow.
        suspects = pseudo.english_in(list(self.texts))
        return sorted(pseudo.english_in(list(suspects), {*of_spirit_island(), DEVICE}))


def other_move(dice, state):
    """The commands that `random_games` leaves out."""
    land = dice.choice(list(state.lands) or ["A1"])
    return dice.choice(
        [
            ("reveal_fear", dice.choice([{}, {"name": dice.choice(FEAR_CARDS)}])),
            ("resolve_fear", {}),
            ("ritual", {}),
            ("return_event", {"name": DEVICE, "depth": 2}),
            ("edit_blight", {"on_island": 1, "on_card": dice.choice([0, 1])}),
            ("correct", {"turn": state.turn + 1, "blight_on_card": 3}),
            ("correct", {"blight_card": dice.choice(list(BLIGHT_CARDS)), "blight_on_card": 4}),
            ("mark_card", {"card": "next", "terrains": ["sands"], "escalates": False}),
            ("remove_piece", {"land": land, "piece": dice.choice(["blight", "beasts"])}),
            ("damage", {"land": land, "piece": "dahan", "amount": 1}),
            ("destroyed", {"piece": "town"}),
            ("add_blight", {}),
            ("declare", {"result": dice.choice(["victory", "defeat"])}),
        ]
    )


def command_at_random(dice, state, view):
    if state.over and dice.random() < 0.5:
        return RULES.commands.validate_python({"type": "play_on"})
    roll, awaited = dice.random(), view.next_card
    if roll < 0.1:
        held = [f"power.{card}" for pad in state.pads.values() for card in pad.hand + pad.played]
        tag = dice.choice([*held, *(it.id for it in dice.sample(RULES.meanings(), 5))])
        return RULES.command_for(state, RULES.meaning(tag))
    if roll < 0.65:
        source = dice.choice(
            [random_games.extreme, other_move, *[random_games.move, random_games.card_move] * 3]
        )
        type, fields = source(dice, state)
    elif awaited.awaited and awaited.cards:
        type, fields = "reveal", {"card": dice.choice(awaited.cards)}
    else:
        type, fields = "advance", {}
    return RULES.commands.validate_python({"type": type, **fields})


@pytest.mark.parametrize("island", [False, True], ids=["no island", "island"])
@pytest.mark.parametrize("leading", list(adversaries()))
def test_a_random_game_says_nothing_in_english(leading, island):
    dice, listener = Random(f"{leading} {island}"), Listener()
    options = random_games.options(dice, leading, players := dice.randint(1, 3), island)
    options["spirits"] = dice.sample(list(spirits()), max(1, players - 1))
    applied = RULES.start(RULES.options.validate_python(options), seed=1)
    taken = 0
    for _ in range(120):
        # Stored messages must come back as messages.
        state = RULES.migrate(applied.state.model_dump(mode="json", context=AS_DATA))
        view = RULES.view(state, None)
        listener.hear(applied.events, view, RULES.seats(state))
        listener.hear(RULES.moment(state), RULES.standing(state))
        try:
            applied = RULES.apply(state, command_at_random(dice, state, view), Actor(DEVICE))
            taken += 1
        except Refused as refusal:
            listener.hear(refusal.message, [offer.label for offer in refusal.offers])
    assert taken > 40
    assert not listener.english, "\n".join(listener.english)


def test_the_fixed_texts_are_translated():
    listener = Listener()
    listener.hear(RULES.choices(), RULES.meanings(), RULES.timers, BOXES)
    listener.hear(RULES.cast().but(opponents=()))  # as they are stored
    assert not listener.english, "\n".join(listener.english)


WISHES = {
    "too few Spirits": {"players": 6, "boxes": ["branch_and_claw"]},
    "too few boards": {"players": 6, "boards": True},
    "no second Adversary": {"boxes": ["horizons"], "supporting": True},
    "no Scenario": {"boxes": ["horizons"], "scenario": True},
    "too difficult": {"lowest": 40},
}


@pytest.mark.parametrize("wishes", WISHES.values(), ids=list(WISHES))
def test_the_randomisers_refusals_are_translated(wishes):
    with pytest.raises(Refused) as caught:
        draw(Wishes(**{"players": 1, "seed": 1} | wishes))
    listener = Listener()
    listener.hear(caught.value.message)
    assert not listener.english, "\n".join(listener.english)
