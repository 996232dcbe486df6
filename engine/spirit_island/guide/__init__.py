"""What to do now, in a line or two."""

from collections.abc import Iterator

from engine.message import joined, msg, verbatim
from engine.spirit_island import ending, fear, phases
from engine.spirit_island.commands.moves import Declare, Ritual
from engine.spirit_island.guide import cards, invaders, setup, spirits
from engine.spirit_island.guide.todo import Todo, Todos, left_by_hand
from engine.spirit_island.island import by_hand, steps
from engine.spirit_island.model.state import State


def checklist(state: State) -> tuple[Todo, ...]:
    if state.over:
        return ()
    found: list[Todo] = []
    for step in (_offers(state), _joining(state), *_phase(state), _scenario(state)):
        start = len(found)
        for item in step:
            # A rule is listed under each step where it applies. Other items are listed once.
            if item not in (found if item.kind == "step" else found[start:]):
                found.append(item)
    if state.lasting or state.named:
        found += cards.others(state, tuple(found))
    return tuple(found)


def _phase(state: State) -> Iterator[Todos]:
    """The items of the present phase, grouped by step."""
    if state.phase == "setup":
        if not (state.has_island and state.invaders.explore):
            yield setup.checklist(state)
        yield invaders.STEPS["explore"](state)
    elif state.phase != "invader":
        yield spirits.PHASES[state.phase](state)
        if state.has_island:
            yield left_by_hand(by_hand.of_spirits(state, state.phase))
    else:
        for stop in phases.TURN:
            if stop.step and (stop.has_work(state) if state.checklist else stop.step == state.step):
                yield invaders.STEPS[stop.step](state)
            elif stop.step == "fear" and state.checklist:
                yield cards.named(state, "fear")
        if state.has_island and (slot := steps.slot_of(state.step)):
            # A rule that concerns certain lands is shown in the preview instead.
            yield left_by_hand(it for it in by_hand.in_step(state, slot) if it.lands is None)


def _joining(state: State) -> Todos:
    if state.joined_in == state.turn:
        yield Todo(
            title=msg("Copy the real lands"),
            text=msg(
                "The map has missed the earlier turns: correct each land. "
                "From now on, an ending that the map shows is only offered."
            ),
        )


def _offers(state: State) -> Todos:
    for offer in ending.offered(state):
        yield Todo(
            title=offer.title,
            text=joined([offer.text, offer.check]),
            button=offer.button,
            command=offer.command.model_dump(),
            ending=offer.result,
        )


def _scenario(state: State) -> Todos:
    """The Scenario's own victory and loss conditions, which the players have to watch for."""
    scenario, level = state.scenario, state.fear.terror_level
    if scenario is None or state.phase in ("setup", "time_passes"):
        return
    if scenario.rituals and state.phase in ("fast", "slow"):
        wins = level == max(fear.VICTORY_CONDITIONS)
        text = (
            msg("The next one brings victory.")
            if wins
            else msg(
                "The next one brings Terror Level {level} and every earned Fear card.",
                level=level + 1,
            )
        )
        yield Todo(
            title=msg("Ritual of Terror"),
            text=text,
            button=msg("Ritual done"),
            command=Ritual().model_dump(),
        )
    on_map = state.has_island and scenario.dahan_per_player
    if scenario.victory and level > 1 and state.phase != "invader" and not on_map:
        yield Todo(
            title=verbatim(scenario.name),
            text=msg("To win: {condition}.", condition=fear.victory_condition(state, level)),
            button=msg("We have won"),
            command=Declare(result="victory").model_dump(),
        )
    if scenario.loss and state.step in ("explore", "build") and not on_map:
        yield Todo(
            title=verbatim(scenario.name),
            text=scenario.loss,
            kind="loss",
            button=msg("We have lost"),
            command=Declare(result="defeat", reason="other").model_dump(),
        )
