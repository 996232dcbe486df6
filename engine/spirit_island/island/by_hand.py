"""The rules that the map leaves to the table, at the step and in the lands where they matter."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.message import Message, msg, verbatim
from engine.spirit_island.effects import doubts, reminders
from engine.spirit_island.model.named_cards import CardKind, cards
from engine.spirit_island.model.spirit_rules import Moment, rules_of_spirit
from engine.spirit_island.model.spirits import spirits
from engine.spirit_island.model.state import Slot, State
from engine.spirit_island.play import ByHand, Play
from engine.spirit_island.spirits import reach

ACTIONS: tuple[Moment, ...] = ("ravage", "build", "explore")


class Left(NamedTuple):
    name: Message
    text: Message
    lands: list[str] | None = None  # None: any land
    unnamed: CardKind | None = None  # naming is optional, so Next does not stop for it


def note(play: Play, slot: Slot) -> None:
    """As a step begins. A rule of some lands is said once the Invaders act in one of them."""
    state = play.state
    found = [
        Left(reminders.title(it.rule), reminders.due_text(state, it))
        for it in reminders.escalations_in(state, slot)
        if it.card == reminders.MAY_ESCALATE
    ]
    play.rules_in = {}
    for name, text, lands, unnamed in [*found, *in_step(state, slot)]:
        if lands is None:
            rule = ByHand(land=None, slot=slot, name=name, text=text, stops=not unnamed)
            play.left_by_hand.append(rule)
        for id in lands or ():
            play.rules_in.setdefault(id, []).append((name, text))


def in_step(state: State, slot: Slot) -> Iterator[Left]:
    """The step's rules to play by hand. Escalations and named cards report their own."""
    cards = state.invaders.acting(slot)
    if not cards:
        return
    ravages = slot == "ravage" and not all(state.invaders.mark(it).builds for it in cards)
    action: Moment = "explore" if slot == "explore" else "ravage" if ravages else "build"
    yield from of_spirits(state, action)
    for pad in state.pads.values():
        for it in pad.turn.altered:
            if it.action == action:
                text = msg("The map does not work out what this Power changes here.")
                yield Left(verbatim(pad.power_name(it.power)), text, [it.land])
    yield from _seats(state, action)
    if state.phase == "invader":
        yield from _unnamed_cards(state)
    if state.scenario and state.scenario.changes_map:
        text = msg("The map does not apply this Scenario's rules.")
        yield Left(verbatim(state.scenario.name), text)


def of_spirits(state: State, moment: str) -> Iterator[Left]:
    for pad in state.pads.values():
        for rule in rules_of_spirit(pad.spirit):
            if moment in rule.by_hand_at:
                lands = [id for id in state.lands if reach.fits(state, pad, id, rule.where)]
                if lands:
                    yield Left(verbatim(rule.name), rule.text, lands)


def _seats(state: State, action: Moment) -> Iterator[Left]:
    """Aspects, and the Spirits that are named without a pad."""
    for seat, spirit, aspect in doubts.named_spirits(state):
        name = verbatim(spirits()[spirit].name)
        lands = [id for id, land in state.lands.items() if seat in land.presence] or None
        if aspect:
            text = msg("The map does not know what this Aspect changes.")
            yield Left(msg("{spirit}, {aspect}", spirit=name, aspect=aspect), text, lands)
        if spirit not in state.pads and action in doubts.bears_on(spirit):
            yield Left(name, msg("Its special rules are applied only if it has a pad."), lands)


def _unnamed_cards(state: State) -> Iterator[Left]:
    text = msg("Name it, or enter on the lands what it changes.")
    if doubts.event_is_unnamed(state):
        yield Left(msg("Unnamed Event"), text, unnamed="event")
    named = sum(cards()[it.card].kind == "fear" for it in state.named_in(state.turn))
    if state.fear.resolved > named:
        yield Left(
            msg("Unnamed Fear card"), msg("Enter on the lands what it changes."), unnamed="fear"
        )
