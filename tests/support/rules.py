"""A game played straight on the engine."""

import pytest

from engine import Actor, Refused
from engine.spirit_island import SpiritIsland
from engine.spirit_island.commands.spirits import PadMove
from engine.spirit_island.moves import RULES
from engine.spirit_island.spirits.view import pad_view

PAD_MOVES = {it.model_fields["type"].default for it in RULES if issubclass(it, PadMove)}


class Played:
    """Commands go through validation, and every state through storage, as at a table."""

    rules = _viewed = None

    def __init__(self, **options):
        self.take(self.rules.start(self.rules.options.validate_python(options), seed=1))

    def take(self, applied):
        self.state = self.rules.migrate(applied.state.model_dump(mode="json"))
        assert self.state == applied.state
        self.events = applied.events
        return self

    def do(self, type, *, seat=None, **fields):
        command = self.rules.commands.validate_python({"type": type, **fields})
        return self.take(self.rules.apply(self.state, command, Actor("Tablet", seat)))

    def refused(self, type, **fields):
        with pytest.raises(Refused) as caught:
            self.do(type, **fields)
        return caught.value

    def accept(self, offer):
        return self.take(self.rules.apply(self.state, offer.command, Actor("Tablet")))

    def next(self, times=1):
        for _ in range(times):
            self.do("advance")
        return self

    def shown(self, seat=None):
        """The view, worked out once for each state."""
        if self._viewed is not self.state:
            self._viewed, self._views = self.state, {}
        if seat not in self._views:
            self._views[seat] = self.rules.view(self.state, seat)
        return self._views[seat]

    def view_for(self, seat):
        return self.shown(seat).model_dump(mode="json")

    @property
    def view(self):
        return self.view_for(None)

    @property
    def said(self):
        return " ".join(event.text for event in self.events)


class Island(Played):
    rules = SpiritIsland()

    def __init__(self, **options):
        super().__init__(**{"players": 2} | options)

    @property
    def place(self):
        return self.state.turn, self.state.phase, self.state.step

    @property
    def todo(self):
        return " ".join(f"{item['title']}: {item['text']}" for item in self.view["todo"])

    def fear(self, *names):
        fear = self.view["fear"]
        return tuple(fear[name] for name in names or ("pool", "generated", "earned", "deck"))

    def reveal(self, *cards):
        for card in cards:
            self.do("reveal", card=card)
        return self

    def step_on(self):
        """Next, or the first possible card where one is needed."""
        card = self.view["next_card"]
        return self.reveal(card["cards"][0]) if card["awaited"] else self.next()

    def until(self, where, turn=0):
        """Play on to that phase or step, in that turn or later."""
        while where not in self.place or self.state.turn < turn:
            self.step_on()
        return self

    def counts(self, land, names="explorers towns cities dahan blight"):
        there = self.view["lands"][land]
        return tuple(there[name] for name in names.split())


def foe(text):
    """Such as "england 3"."""
    id, level = text.split()
    return {"id": id, "level": int(level)}


def against(foes="", **options):
    """A game against, say, "russia 5, prussia 4": the leading Adversary first."""
    named = [foe(text) for text in foes.split(",") if text]
    return Island(**dict(zip(("adversary", "supporting"), named, strict=False)), **options)


def board_a(step, card, foes="", options=None, **lands):
    """Turn 2 on board A, at that step. It holds the given pieces, and else one City in A2.

    Mountains are 1 and 6, Wetlands 2 and 5, Jungles 3 and 8, Sands 4 and 7.
    """
    game = against(foes, **{"players": 1, "island": {"boards": ["A"]}} | (options or {}))
    bare = dict.fromkeys(("explorers", "towns", "cities", "dahan", "blight", "disease"), 0)
    for id in game.state.lands:
        game.do("set_land", land=id, **bare | ({"A2": {"cities": 1}} | lands).get(id, {}))
    return game.do("correct", turn=2, phase="invader", step=step, **{step: card.split()})


class Seated(Island):
    """Turn 1's Spirit Phase. `do` and `pad` mean the first Spirit, unless another is named."""

    def __init__(self, *spirits, island=False, **options):
        self.spirit = spirits[0]
        if island:
            options["island"] = {"boards": list("ABCDEF"[: len(spirits)])}
        super().__init__(players=len(spirits), spirits=spirits, **options)
        self.until("spirit")

    def do(self, type, **fields):
        return super().do(type, **({"spirit": self.spirit} if type in PAD_MOVES else {}) | fields)

    @property
    def pad(self):
        return pad_view(self.state, self.state.pads[self.spirit]).model_dump(mode="json")

    def shows(self, names):
        pad = self.pad
        return tuple(pad[name] for name in names.split())

    def power(self, id):
        return next(it for it in self.pad["powers"] if it["id"] == id)

    def with_in_play(self, *cards):
        for card in cards:
            self.do("move_power", card=card, to="played")
        return self

    def with_elements(self, **elements):
        for element, amount in elements.items():
            self.do("add_element", element=element, amount=amount)
        return self

    def presence(self, seat="player-1"):
        lands = self.state.lands.items()
        return " ".join(id for id, land in lands for it in land.presence if it == seat)
