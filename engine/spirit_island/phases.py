"""The order of a turn, and which of its steps have anything to do."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from engine.message import Message, msg
from engine.spirit_island import blight
from engine.spirit_island.effects import reminders
from engine.spirit_island.model.state import Phase, Slot, State, Step

PHASE_NAMES: dict[Phase, Message] = {
    "setup": msg("Set-up"),
    "spirit": msg("Spirit Phase"),
    "fast": msg("Fast Powers"),
    "invader": msg("Invader Phase"),
    "slow": msg("Slow Powers"),
    "time_passes": msg("Time Passes"),
}
STEP_NAMES: dict[Step, Message] = {
    "blighted_island": msg("Blighted Island"),
    "event": msg("Event"),
    "fear": msg("Fear cards"),
    "extra_build": msg("Extra Build"),
    "ravage": msg("Ravage"),
    "build": msg("Build"),
    "explore": msg("Explore"),
}


class Stop(NamedTuple):
    phase: Phase
    step: Step | None = None
    has_work: Callable[[State], object] = lambda _: True

    @property
    def name(self) -> Message:
        return STEP_NAMES[self.step] if self.step else PHASE_NAMES[self.phase]


def _has_lines(state: State, slot: Slot) -> bool:
    """Does a note or a named card have a line at that step, even just that it is skipped?"""
    return any(
        it.at == f"after_{slot}" or (it.at == slot and (it.note or state.invaders.cards(slot)))
        for it in state.lasting
        if state.has_begun(it)
    )


def _slot_stop(slot: Literal["extra_build", "ravage", "build"]) -> Stop:
    """A step whose card is skipped or missing still happens, for the rules that follow it."""

    def has_work(state: State) -> object:
        return (
            state.invaders.acting(slot)
            or reminders.rules_at(state, f"after_{slot}")
            or (state.lasting and _has_lines(state, slot))
        )

    return Stop("invader", slot, has_work)


TURN = (
    Stop("spirit"),
    Stop("fast"),
    Stop("invader", "blighted_island", blight.acts_each_invader_phase),
    Stop("invader", "event", lambda state: state.options.events),
    Stop("invader", "fear", lambda state: state.fear.waiting),
    _slot_stop("extra_build"),
    _slot_stop("ravage"),
    _slot_stop("build"),
    Stop("invader", "explore"),
    Stop("slow"),
    Stop("time_passes"),
)


def opens_with_explore(state: State) -> bool:
    """At `phases` pace the Explore card moves the game on, and the table then does that Explore."""
    follows = state.phase == "slow" or (state.phase, state.turn) == ("spirit", 1)
    return state.checklist and follows and bool(state.invaders.before_slide)


def heading(state: State) -> Message:
    name = PHASE_NAMES[state.phase]
    return msg("Explore, then {phase}", phase=name) if opens_with_explore(state) else name


def stops_at(state: State, stop: Stop) -> bool:
    """At `phases` pace the Invader Phase waits at Explore alone, and Time Passes by itself."""
    if state.checklist and (stop.phase == "time_passes" or stop.step not in (None, "explore")):
        return False
    return bool(stop.has_work(state))


def ahead(state: State) -> tuple[Stop, ...]:
    """The stops after the present one, for one whole turn."""
    here = [stop[:2] for stop in TURN]
    start = 0 if state.phase == "setup" else here.index((state.phase, state.step)) + 1
    return TURN[start:] + TURN[:start]


def next_stop(state: State) -> Stop:
    return next(stop for stop in ahead(state) if stops_at(state, stop))


def first_step(state: State, phase: Phase) -> Step | None:
    if phase == "setup":
        return "explore"
    return next((s.step for s in TURN if s.phase == phase and stops_at(state, s)), None)
