"""The Spirits' phases."""

from collections.abc import Callable

from engine.message import (
    msg,
    verbatim,
)
from engine.spirit_island import blight
from engine.spirit_island.guide import cards
from engine.spirit_island.guide.invaders import just_explored, unnamed_cards
from engine.spirit_island.guide.todo import Todo, Todos, blight_rule, rules_at
from engine.spirit_island.model.state import State
from engine.spirit_island.turn import TIME_PASSES


def _spirit(state: State) -> Todos:
    if state.checklist and state.turn == 1:
        yield from just_explored(state)
    elif state.checklist:
        yield Todo(title=msg("Time has passed"), text=TIME_PASSES, teaching=True)
        yield from cards.just_passed(state, state.turn - 1, "time_passes")
    yield from unnamed_cards(state)
    card = blight.card_of(state)
    if card and "each_spirit_phase" in card.timing:
        yield Todo(
            title=verbatim(card.name),
            text=msg("From the Blight card: {hint}.", hint=card.hint),
            source=card.id,
        )
    yield from blight_rule(state, "spirit")
    yield Todo(
        title=msg("Grow, gain Energy, play cards"),
        text=msg(
            "Do all of one Growth section, then gain Energy. Pay now for every card "
            "that you play, Fast or Slow."
        ),
        teaching=True,
    )
    yield from cards.at(state, "spirit")


def _fast(state: State) -> Todos:
    yield from unnamed_cards(state)
    yield Todo(
        title=msg("Use Fast Powers"),
        text=msg("Cards and Innate Powers, in any order. A Fast Power cannot be held for later."),
        teaching=True,
    )
    yield from rules_at(state, "fast")
    yield from cards.at(state, "fast")


def _slow(state: State) -> Todos:
    if state.checklist:
        yield from just_explored(state)
    yield from unnamed_cards(state)
    yield Todo(
        title=msg("Use Slow Powers"),
        text=msg(
            "Cards and Innate Powers, in any order. Fear cards earned now wait for next turn."
        ),
        teaching=True,
    )
    yield from rules_at(state, "slow")
    yield from cards.at(state, "slow")


def _time_passes(state: State) -> Todos:
    yield Todo(title=msg("Clear the turn"), text=TIME_PASSES, teaching=True)
    yield from cards.at(state, "time_passes")


PHASES: dict[str, Callable[[State], Todos]] = {
    "spirit": _spirit,
    "fast": _fast,
    "slow": _slow,
    "time_passes": _time_passes,
}
