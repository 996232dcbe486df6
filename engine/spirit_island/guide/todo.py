"""One item of a checklist."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from engine.message import (
    NOTHING,
    Message,
    joined,
    msg,
    verbatim,
)
from engine.model import Frozen
from engine.spirit_island import blight
from engine.spirit_island.effects import reminders
from engine.spirit_island.effects.reminders import Due
from engine.spirit_island.island import by_hand
from engine.spirit_island.model.cards import Ongoing
from engine.spirit_island.model.state import State


class Todo(Frozen):
    """`button`, if any, sends `command`."""

    title: Message
    text: Message
    kind: Literal["step", "rule", "escalation", "loss", "card", "note"] = "step"
    teaching: bool = False  # the whole line only teaches the base rules
    brief: Message | None = None  # `text` without what only teaches, if that differs
    names: Literal["fear", "event"] | None = None  # the deck whose card can be named here
    source: str | None = None  # the Fear card, Event or Blight card that the line comes from
    in_force: str | None = None  # the entry of the view's `in_force` that the line shows
    question: str | None = None  # the entry of the view's `cards.questions` that it asks
    handled: Literal["automatic", "by_hand"] | None = None  # on a tracked island
    cards: tuple[str, ...] = ()  # the Invader cards concerned
    backs: str = ""  # an Invader deck to stack, top first
    button: Message = NOTHING
    command: dict[str, Any] | None = None
    ending: Literal["victory", "defeat"] | None = None  # the ending that the button declares


Todos = Iterator[Todo]
NOT_AUTOMATIC = msg("This is not automatic.")


def not_automatic(todo: Todo, words: Message = NOT_AUTOMATIC) -> Todo:
    """The line as one that is left to the table, with `words` to say so."""
    return todo.but(handled="by_hand", text=joined([todo.text, words]))


def for_rule(state: State, due: Due) -> Todo:
    rule, text = due.rule, reminders.due_text(state, due)
    todo = Todo(title=reminders.title(rule), text=text, kind=rule.kind)
    if not state.has_island:
        return todo
    if due.card != reminders.MAY_ESCALATE:
        return todo.but(handled="automatic")
    return not_automatic(todo)


def rules_at(state: State, point: str) -> Todos:
    return (for_rule(state, Due(rule)) for rule in reminders.rules_at(state, point))


def left_by_hand(rules: Iterable[by_hand.Left]) -> Todos:
    for name, text, lands, unnamed in rules:
        where = msg("{lands}: {text}", lands=joined(lands, ", "), text=text) if lands else text
        todo = Todo(title=name, text=where, kind="rule", handled="by_hand")
        yield todo.but(names="event") if unnamed == "event" else todo


def blight_rule(state: State, point: Ongoing) -> Todos:
    """The Blight card's lasting rule, if it applies here."""
    card, text = blight.card_of(state), blight.ongoing(state, point)
    if card and text:
        todo = Todo(title=verbatim(card.name), text=text, kind="rule", source=card.id)
        handled = "automatic" if point == "ravage" else "by_hand"
        yield todo.but(handled=handled) if state.has_island else todo


def around(state: State, own: Iterable[Todo], rules: list[Due]) -> Todos:
    """A step's own items, with the Adversaries' rules before and after them."""
    yield from (for_rule(state, due) for due in rules if due.first)
    yield from own
    yield from (for_rule(state, due) for due in rules if not due.first)
