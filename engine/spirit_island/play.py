"""One command of Spirit Island being worked out."""

from collections.abc import Callable, Mapping
from typing import Literal

from engine.game import Actor, EventKind, Refused
from engine.message import NOTHING, Message, msg
from engine.model import Frozen
from engine.play import Working
from engine.spirit_island.commands.moves import FlipBlight
from engine.spirit_island.effects import doubts
from engine.spirit_island.model.choice import Answer, Choice
from engine.spirit_island.model.land import Land
from engine.spirit_island.model.pad import Pad
from engine.spirit_island.model.spirits import spirits
from engine.spirit_island.model.state import Loss, State

__all__ = ["Answer", "ByHand", "Choice", "Happening", "Play"]


class Happening(Frozen):
    """What an Invader action did in one land, for the map."""

    land: str
    action: Literal["ravage", "cascade", "build", "explore"]
    text: Message
    slot: str = ""  # whose card it comes from
    stopped: bool = False  # it does not happen after all
    blight: int = 0
    defend_needed: int = 0  # how much more Defend would prevent that Blight
    dahan_lost: int = 0
    adds: tuple[str, ...] = ()


class ByHand(Frozen):
    """A rule that the table must play itself in one land, so that the result there is uncertain."""

    land: str | None  # None: any land of the step
    slot: str
    name: Message  # of the rule or its card
    text: Message
    stops: bool = True  # Next stops before its step


class Play(Working[State]):
    explains = True  # False in a forecast, which needs no events or choices

    def __init__(self, state: State, actor: Actor | None = None, *, trial: bool = False) -> None:
        super().__init__(state, actor)
        self.trial = trial  # a preview or a forecast, which must turn up no card
        self.choices: list[Choice] = []
        self.happenings: list[Happening] = []
        self.left_by_hand: list[ByHand] = []
        self.win_offered = False  # this move may have won, so a loss that follows is not certain
        self.reminded: set[str] = set()  # the sources that have given their reminder in this move
        self.scope = ""  # "slot/card/...": keeps apart the choices of two cards
        self.by_spirit: str | None = None  # the Spirit whose action this command is, if known
        self.by_power: str | None = None  # the Power that it is part of, if the command names one
        self.asked_in: set[str] = set()  # the steps that had a choice
        # By land: rules to play by hand, which are said if the Invaders act there in this step.
        self.rules_in: dict[str, list[tuple[Message, Message]]] = {}
        self.back: FlipBlight | None = None  # named while a Ravage waits
        self.at_flip: Callable[[str | None], None] | None = None  # told where the card empties

    @property
    def slot(self) -> str:
        return self.scope.partition("/")[0]

    def say_in(
        self, land: str, text: Message, kind: EventKind = "info", seats: tuple[str, ...] = ()
    ) -> None:
        """A line about one land."""
        if self.explains:
            line = msg("{land}: {text}", land=land, text=text)
            self.say(line, kind, land=land, brief=text, seats=seats)

    def report(self, happening: Happening) -> None:
        self.happenings.append(happening.but(slot=self.slot))
        self.say_in(happening.land, happening.text)
        if self.rules_in and not happening.stopped:
            for name, text in self.rules_in.pop(happening.land, ()):
                self.by_hand(happening.land, name, text)

    def by_hand(self, land: str | None, name: Message, text: Message) -> None:
        """Without a land, the rule may matter in any land of the step."""
        self.left_by_hand.append(ByHand(land=land, slot=self.slot, name=name, text=text))
        if land:
            self.say_in(land, msg("By hand, {rule}: {text}", rule=name, text=text))

    def needs_table(self, slot: str) -> bool:
        """Has that step a choice, or a rule to play by hand?"""
        return slot in self.asked_in or any(
            it.stops and it.slot == slot for it in self.left_by_hand
        )

    def choose(
        self, key: str, question: Message, answers: Mapping[str, Message], land: str | None = None
    ) -> str:
        """The table's answer if it is still possible, else the first, which is the suggestion."""
        key = f"{self.scope}/{key}"
        given = self.state.answers.get(key, "")
        chosen = given if given in answers else next(iter(answers))
        if len(answers) > 1:
            self.asked_in.add(self.slot)
        if len(answers) > 1 and self.explains:
            listed = tuple(Answer(id=id, label=label) for id, label in answers.items())
            pad = self.state.pads.get(self.by_spirit or "")
            choice = Choice(key=key, land=land, question=question, answers=listed, chosen=chosen)
            self.choices.append(choice.but(seat=pad.seat) if pad else choice)
        return chosen

    def lose(self, loss: Loss, how: Message = NOTHING, *, by_map: bool = False) -> None:
        """A loss on the map or in an Invader step is only offered while a rule puts it in doubt."""
        if self.state.lost:
            return
        if (by_map or self.scope) and (self.win_offered or doubts.about_map(self.state, "defeat")):
            return
        self.set(lost=loss, lost_how=how)

    def set_fear(self, **changes: object) -> None:
        self.set(fear=self.state.fear.but(**changes))

    def set_invaders(self, **changes: object) -> None:
        self.set(invaders=self.state.invaders.but(**changes))

    def set_blight(self, **changes: object) -> None:
        self.set(blight=self.state.blight.but(**changes))

    def put_land(self, id: str, land: Land) -> None:
        self.set(lands=self.state.lands | {id: land})

    def set_land(self, id: str, **changes: object) -> None:
        self.put_land(id, self.state.lands[id].but(**changes))

    def pad(self, spirit: str) -> Pad:
        if spirit not in self.state.pads:
            raise Refused(
                "no_pad", msg("{spirit} has no pad in this game.", spirit=spirits()[spirit].name)
            )
        return self.state.pads[spirit]

    def put_pad(self, pad: Pad) -> None:
        self.set(pads=self.state.pads | {pad.spirit: pad})
