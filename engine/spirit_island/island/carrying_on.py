"""Which steps need nothing of the table, so that one Next can go on through them."""

from engine.spirit_island import ending, phases
from engine.spirit_island.cards import questions
from engine.spirit_island.invaders import slots
from engine.spirit_island.island import by_hand, steps
from engine.spirit_island.model.named_cards import clause
from engine.spirit_island.model.state import State
from engine.spirit_island.phases import Stop
from engine.spirit_island.play import Play

# The points at which a note or a card's line is shown in each step.
POINTS = {
    "extra_build": ("build",),
    "ravage": ("ravage", "after_ravage"),
    "build": ("build",),
    "explore": ("explore", "advance", "after_advance"),
    "time_passes": ("time_passes",),
}


def planned(state: State, forecast: Play | None = None) -> tuple[Stop, ...]:
    """The stops after the present one that Next goes through, as far as can be told beforehand."""
    if state.phase in ("setup", "spirit") or state.step == "explore" or _waits(state):
        return ()
    if state.step == "fear" and state.fear.waiting > 1:
        return ()
    found: list[Stop] = []
    for stop in phases.ahead(state):
        if not phases.stops_at(state, stop):
            continue
        if stop.phase == "time_passes":
            return (stop,) * _time_just_passes(state)
        if stop.step not in ("extra_build", "ravage", "build") or _has_lines(state, stop.step):
            break
        forecast = forecast or steps.forecast(state)
        if forecast.needs_table(stop.step):
            break
        found.append(stop)
    return () if found and forecast and _is_eventful(state, forecast) else tuple(found)


def draws(state: State) -> bool:
    """Is a virtual Explore card due? Running out of cards always takes a Next of its own."""
    due = state.virtual and state.invaders.to_draw > 0 and bool(state.invaders.deck)
    return due and not (_waits(state) or _has_lines(state, "explore"))


def passes(state: State) -> bool:
    """Does the step at which the game stands need nothing of the table?"""
    if _waits(state):
        return False
    if state.phase == "time_passes":
        return _time_just_passes(state)
    slot = steps.slot_of(state.step)
    if slot is None or state.phase == "setup" or _has_lines(state, slot):
        return False
    if slot == "explore" and state.invaders.to_draw:
        return draws(state)
    preview = steps.preview(state)
    return not (preview.needs_table(slot) or _is_eventful(state, preview))


def _waits(state: State) -> bool:
    """Does the game need the table first, such as for a card's name or an answer?"""
    return (
        not state.has_island
        or state.over
        or state.blight.side == "unread"
        or any(slots.to_name(state))
        or (bool(state.named) and any(it.answer is None for it in questions.questions(state)))
    )


def _is_eventful(state: State, ahead: Play) -> bool:
    """The table gets a last look before the Blight card flips or the game ends."""
    after = ahead.state
    return after.over or after.blight.side != state.blight.side or bool(ending.offered(after))


def _has_lines(state: State, step: str) -> bool:
    return any(
        it.at in POINTS[step] and state.has_begun(it) and (it.note or clause(it.id).by_hand)
        for it in state.lasting
    )


def _time_just_passes(state: State) -> bool:
    return not (_has_lines(state, "time_passes") or any(by_hand.of_spirits(state, "time_passes")))
