"""What the page asks at `score`, put so that a scan can answer it."""

from collections.abc import Iterator

from engine.follow_up import Question
from engine.game import Offer
from engine.kemet import guide, menus, night_view, places
from engine.kemet.commands import CheckVp
from engine.kemet.state import State
from engine.message import Message, msg


def questions(state: State) -> Iterator[Question]:
    if state.has_economy or state.combat:
        return
    if state.order_open and not state.over:
        message, offers = menus.new_order(state)
        yield Question(f"order {state.day} {len(state.night.positions)}", message, tuple(offers))
        return  # the check at 9 VP waits until it is known whose turn it is
    for todo in guide.checklist(state):
        if button := todo.offer:
            key = f"{state.day} {state.tokens_left} {button.command.model_dump_json()}"
            message = _doubt(state, todo)
            yield Question(key, message, (Offer(button.label, button.command),))
    if not state.over and (night := night_view.night_view(state)):
        for line in night.checklist:
            for id, options in line.options.items():
                offers = [Offer(_answer(it), it.command) for it in options]
                message = _night_question(line.id, state.name(id))
                yield Question(f"{line.id} {state.day} {id}", message, tuple(offers))


def _doubt(state: State, todo: guide.Todo) -> Message:
    """The question for a checklist line: its title, unless VP came in the player's own turn."""
    if todo.offer and isinstance(check := todo.offer.command, CheckVp) and not todo.urgent:
        name, vp = state.name(check.player), places.vp(state, check.player)
        return msg("Did {name} begin on {n} VP?", name=name, n=vp)
    return todo.title


def _night_question(step: str, name: Message) -> Message:
    if step == "offering":
        return msg("{name}: 2 Units for 1 VP?", name=name)
    if step == "delta":
        return msg("{name}: 1 Unit at the Delta?", name=name)
    return msg("Hand of God: which of {name}'s Pyramids?", name=name)


def _answer(option: night_view.NightOption) -> Message:
    if option.command.pyramid:
        return option.gain
    return msg("Yes, and leaves") if option.command.empties else msg("Yes")
