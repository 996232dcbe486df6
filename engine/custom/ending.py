"""Whether the game is over. It is worked out after every move, so a correction withdraws it."""

from collections.abc import Iterator

from engine.custom.state import Outcome, State
from engine.game import Refused
from engine.message import msg


def outcome(state: State) -> Outcome | None:
    """A declared ending overrules all others. A counter's ending lasts while its limit is met."""
    before = state.outcome
    if before and before.cause == "declared":
        return before
    if found := list(_by_counters(state)):
        return before if before in found else found[0]
    return Outcome(result="finished", cause="rounds") if state.rounds_over else None


def check_running(state: State) -> None:
    if state.outcome:
        raise Refused("game_over", msg("The game is over."))


def can_play_on(state: State) -> bool:
    return state.outcome is not None and state.outcome.cause != "counter"


def _by_counters(state: State) -> Iterator[Outcome]:
    everyone = tuple(state.players)
    left = tuple(it for it in everyone if not state.is_out(it))
    for counter in state.definition.counters:
        own = counter.each_player and not state.definition.together
        win = Outcome(result="victory", cause="counter", counter=counter.id)
        for seat in state.owners(counter):
            value = state.value(counter, seat)
            if counter.reached(counter.win_at, value):
                yield win.but(winners=(seat,) if own else everyone)
            elif counter.reached(counter.lose_at, value):
                if not own or not left:
                    yield win.but(result="defeat")
                elif len(left) == 1:
                    yield win.but(winners=left)
