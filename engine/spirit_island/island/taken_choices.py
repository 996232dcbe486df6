"""Choices that a move made with no preview. The suggestion is taken, and can be changed afterwards.

To change one, what the move changed is put back, and the move is played again with the new answer.
That stays possible for as long as playing it again with the same answers gives the present game.
Once later moves have changed more, such as the Fear, it is enough that it gives the present lands.
The answers that remain are then those that make a difference to nothing but lands.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine.game import Actor, Applied, Event, Refused
from engine.message import AS_DATA, msg
from engine.model import Frozen, union_of
from engine.spirit_island import moves
from engine.spirit_island.commands.island import Choose
from engine.spirit_island.commands.moves import Advance, Reveal
from engine.spirit_island.model.choice import Choice, Taken
from engine.spirit_island.model.pad import Pad
from engine.spirit_island.model.state import State
from engine.spirit_island.play import Play

MOST_MOVES = 2


@cache
def commands() -> TypeAdapter[Any]:
    return union_of(moves.RULES)


def apply(state: State, command: Frozen, actor: Actor) -> Applied[State]:
    if isinstance(command, Choose):
        for taken in state.taken:
            for choice in taken.choices:
                if taken.key_of(choice) == command.key:
                    return _change(state, taken, choice, command.answer)
    play = moves.work_out(state, command, actor)
    if play.choices or state.taken:
        number = max((it.number for it in state.taken), default=0) + 1
        now = play.state
        same_step = (state.turn, state.phase, state.step) == (now.turn, now.phase, now.step)
        old = state.taken if same_step else ()
        _keep(play, old, _record(state, play, command, number), getattr(command, "land", None))
    return play.done()


def _change(state: State, taken: Taken, choice: Choice, answer: str) -> Applied[State]:
    label = next((it.label for it in choice.answers if it.id == answer), None)
    if label is None:
        raise Refused("no_choice", msg("That choice is no longer open."))
    before, command = _before(state, taken), commands().validate_python(taken.command)
    play = _replay(before, taken, _answers_with(taken, choice, answer))
    record = _record(before, play, command, taken.number)
    if not _is_present(_replay(before, taken, _answers(taken)).state, state):
        play.state = state.but(lands=play.state.lands)
        play.events[:] = [it for it in play.events if it.land]
        record = record and _refreshed(play.state, record)
    _keep(play, tuple(it for it in state.taken if it is not taken), record)
    text = msg("Changed. {question}: {answer}.", question=choice.question, answer=label)
    play.events.insert(0, Event(text=text))
    return play.done()


def _answers(taken: Taken) -> dict[str, str]:
    return {it.key: it.chosen for it in taken.choices}


def _answers_with(taken: Taken, choice: Choice, answer: str) -> dict[str, str]:
    """A later answer may have been suggested for the old one, so it is suggested afresh."""
    earlier = taken.choices[: taken.choices.index(choice)]
    return {it.key: it.chosen for it in earlier} | {choice.key: answer}


def _keep(play: Play, old: tuple[Taken, ...], new: Taken | None, target: str | None = None) -> None:
    still_open = [it for taken in old if (it := _refreshed(play.state, taken, target))]
    play.set(taken=(*still_open, *([new] if new else ()))[-MOST_MOVES:])


def _unpreviewed(play: Play, command: Frozen) -> tuple[Choice, ...]:
    """The move's choices, without those that a step's preview showed beforehand."""
    previewed = isinstance(command, Advance) or (isinstance(command, Reveal) and not command.jump)
    found = (it for it in play.choices if not (previewed and it.in_step))
    return tuple({it.key: it for it in found if not it.key.endswith("/order")}.values())


def _record(before: State, play: Play, command: Frozen, number: int) -> Taken | None:
    choices, after = _unpreviewed(play, command), play.state
    if not choices:
        return None
    same_lands = before.lands.keys() == after.lands.keys()
    same_pads = before.pads.keys() == after.pads.keys()
    apart = {"taken", *["lands"] * same_lands, *["pads"] * same_pads}
    return Taken(
        number=number,
        command=command.model_dump(mode="json", include={"type", *command.model_fields_set}),
        by=play.actor.name,
        seat=play.actor.seat,
        choices=choices,
        lands={id: it for id, it in before.lands.items() if same_lands and it != after.lands[id]},
        pads={
            id: _changed(it, after.pads[id])
            for id, it in before.pads.items()
            if same_pads and it != after.pads[id]
        },
        fields=_changed(before, after, apart),
    )


def _changed(before: Frozen, after: Frozen, apart: set[str] | None = None) -> dict[str, Any]:
    names = {name for name, value in before if value != getattr(after, name)}
    return before.model_dump(mode="json", include=names - (apart or set()), context=AS_DATA)


def _before(state: State, taken: Taken) -> State:
    pads = {
        id: Pad.model_validate(dict(pad) | taken.pads[id]) if id in taken.pads else pad
        for id, pad in state.pads.items()
    }
    parts = {"lands": state.lands | taken.lands, "pads": pads, "taken": ()}
    return State.model_validate(dict(state) | parts | taken.fields)


def _replay(before: State, taken: Taken, answers: Mapping[str, str]) -> Play:
    command = commands().validate_python(taken.command)
    answered = before.but(answers={**before.answers, **answers})
    play = moves.work_out(answered, command, Actor(taken.by, taken.seat))
    play.set(answers={key: it for key, it in play.state.answers.items() if key not in answers})
    return play


def _is_present(replayed: State, state: State) -> bool:
    return replayed.but(taken=state.taken, action=state.action) == state


def _refreshed(state: State, taken: Taken, target: str | None = None) -> Taken | None:
    """`taken` with the answers that are legal now, or None once a later move depends on it.

    `target` is the latest move's land: that move may have counted its pieces without changing them.
    """
    try:
        before = _before(state, taken)
        play = _replay(before, taken, _answers(taken))
    except (Refused, ValidationError):
        return None
    keys = {it.key for it in taken.choices}
    choices = tuple({it.key: it for it in play.choices if it.key in keys}.values())
    if not choices:
        return None
    taken = taken.but(choices=choices)
    if _is_present(play.state, state):
        return taken
    if state.over or play.state.lands != state.lands or target in taken.lands:
        return None
    choices = tuple(_on_lands_only(before, play.state, taken, it) for it in choices)
    return taken.but(choices=choices) if any(len(it.answers) > 1 for it in choices) else None


def _on_lands_only(before: State, after: State, taken: Taken, choice: Choice) -> Choice:
    """Without the answers that would change more than lands."""

    def fits(answer: str) -> bool:
        try:
            other = _replay(before, taken, _answers_with(taken, choice, answer)).state
        except Refused:
            return False
        return other.but(lands=after.lands) == after

    kept = (it for it in choice.answers if it.id == choice.chosen or fits(it.id))
    return choice.but(answers=tuple(kept))
