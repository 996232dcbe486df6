"""Whose turn, which phase and which round come next."""

from engine.custom.state import State


def in_play(state: State) -> list[str]:
    """Those who still take turns in this phase, in turn order."""
    return [it for it in state.order if not state.is_out(it) and not state.has_passed(it)]


def begin_phase(state: State, index: int) -> State:
    phase = state.definition.phases[index]
    passed = () if phase.until_all_pass else state.passed
    state = state.but(phase_index=index, phase=phase.name, played=(), passed=passed)
    first = next(iter(in_play(state)), state.order[0])
    return state.but(current=first if phase.has_turns else None)


def after_next(state: State) -> State:
    ended = state.turns_ended
    state = state.but(step=state.step + 1)
    if current := state.current:
        state = state.but(
            played=tuple(dict.fromkeys((*state.played, current))),
            turns_ended=ended | {current: ended[current] + 1},
        )
        if player := _next_player(state, current):
            return state.but(current=player)
    if state.phase_index + 1 < len(state.definition.phases):
        return begin_phase(state, state.phase_index + 1)
    if state.round == state.definition.rounds:
        return state.but(rounds_over=True, turns_ended=ended)  # a correction may reopen the turn
    return begin_phase(state.but(round=state.round + 1, order=_next_order(state), passed=()), 0)


def give_turn(state: State, seat: str) -> State:
    """As if the turn had come to that player in the usual way."""
    passed = tuple(it for it in state.passed if it != seat or not state.rules.until_all_pass)
    return state.but(current=seat, played=state.order[: state.order.index(seat)], passed=passed)


def resumed(state: State) -> State:
    """After a correction: the present turn or phase is open, even if it was the game's last."""
    if state.current and state.has_passed(state.current):
        state = state.but(passed=tuple(it for it in state.passed if it != state.current))
    return state.but(rounds_over=False, step=state.step + 1)


def _next_player(state: State, current: str) -> str | None:
    """Each player has one turn even if the order changes, unless turns go round until all pass."""
    playing = in_play(state)
    if not state.rules.until_all_pass:
        return next((it for it in playing if it not in state.played), None)
    at = state.order.index(current) + 1
    return next((it for it in state.order[at:] + state.order[:at] if it in playing), None)


def _next_order(state: State) -> tuple[str, ...]:
    order = state.order
    if state.definition.turn_order == "passing":
        return tuple(dict.fromkeys(state.passed + order))
    if state.definition.turn_order == "rotate":
        first = next((n for n, it in enumerate(order) if not state.is_out(it)), 0)
        return order[first + 1 :] + order[: first + 1]
    return order
