"""What to do now in one line, for a display that has no room for the checklist."""

from engine.message import Message, capital, joined, msg, plural
from engine.spirit_island import phases
from engine.spirit_island.cards import naming
from engine.spirit_island.effects import reminders
from engine.spirit_island.fear import card_level
from engine.spirit_island.invaders import deck
from engine.spirit_island.model.cards import ANY_CARD
from engine.spirit_island.model.named_cards import cards
from engine.spirit_island.model.state import Cards, Mark, Slot, State, Step

OF_PHASES = {
    "spirit": msg("Grow, Energy, play cards"),
    "fast": msg("Use Powers, then Next"),
    "slow": msg("Use Powers, then Next"),
    "time_passes": msg("Discard, clear damage"),
}


def instruction(state: State) -> Message:
    invaders = state.invaders
    if phases.opens_with_explore(state):
        parts = _explore(state, invaders.explored, invaders.explored_marks)
    elif state.step is None:
        return OF_PHASES[state.phase]
    elif state.checklist and state.phase == "invader":
        parts = _invader_phase(state)
    else:
        parts = _step(state, state.step)
    return capital(joined(parts, ", "))


def _invader_phase(state: State) -> list[Message]:
    """A named card shows that the steps before it are done. The panel's slots give the lands."""
    named = state.named_in(state.turn)
    fear_named = any(cards()[it.card].kind == "fear" for it in named)
    parts = []
    for stop in phases.TURN:
        if not (stop.step and stop.has_work(state)):
            continue
        match stop.step:
            case "blighted_island" if not named:
                parts += _step(state, stop.step)
            case "event" if naming.event_wanted(state) and not fear_named:
                parts += _step(state, stop.step)
            case "fear" if state.fear.due:
                parts.append(_fear_cards(state.fear.due))
            case "extra_build" | "ravage" | "build" if state.invaders.acting(stop.step):
                parts.append(_action(state, stop.step))
    if parts and state.invaders.to_draw and state.invaders.deck:
        return [*parts, phases.STEP_NAMES["explore"]]
    return [*parts, _draw(state)]


def _step(state: State, step: Step) -> list[Message]:
    invaders = state.invaders
    match step:
        case "blighted_island":
            return [msg("follow the Blight card")]
        case "event" if not naming.event_wanted(state):
            return [msg("finish the Event")]
        case "event":
            return [msg("discard an Event") if state.turn == 1 else msg("resolve an Event")]
        case "fear" if not state.fear.earned:
            return [msg("finish the Fear card")]
        case "fear":
            level = card_level(state)
            changed = [msg("the next at Terror Level {level}", level=level)]
            return [_fear_cards(state.fear.earned), *changed * (level != state.fear.terror_level)]
        case "explore" if invaders.to_draw:
            first = [msg("set up")] if state.phase == "setup" and not invaders.explore else []
            return [*first, _draw(state)]
        case "explore":
            return _explore(state, invaders.acting("explore"), invaders.marks)
        case _ if acting := invaders.acting(step):
            lands = _lands(acting, invaders.marks)
            return [msg("{action} in {lands}", action=_action(state, step), lands=lands)]
        case _:
            return [msg("no {step} this turn", step=phases.STEP_NAMES[step])]


def _fear_cards(n: int) -> Message:
    return plural(n, "resolve {n} Fear card", "resolve {n} Fear cards")


def _action(state: State, slot: Slot) -> Message:
    invaders = state.invaders
    ravages = slot == "ravage" and not all(invaders.mark(it).builds for it in invaders.acting(slot))
    return phases.STEP_NAMES["ravage" if ravages else "build"]


def _lands(ids: Cards, marks: dict[str, Mark]) -> Message:
    return joined((deck.lands_matched(id, marks) for id in ids), " / ")


def _draw(state: State) -> Message:
    if not state.invaders.to_draw:
        return msg("no Explore this turn")
    if not state.invaders.deck:
        if deck.surge_goes_on(state):
            return msg("scan a spare Stage III card")
        return msg("no Explore card is left: Next ends the game")
    return msg("Next draws the Explore card") if state.virtual else msg("scan the Explore card")


def _explore(state: State, acting: Cards, marks: dict[str, Mark]) -> list[Message]:
    """A card that is skipped still escalates."""
    drawn = state.invaders.explore or tuple(dict.fromkeys((*acting, *marks)))
    explore = msg("Explore {lands}", lands=_lands(acting, marks)) if acting else msg("no Explore")
    known = tuple(it for it in drawn if it in ANY_CARD)
    return explore_in_order(state, known, msg("escalate"), explore, msg("slide"))


def explore_in_order(
    state: State, drawn: Cards, escalate: Message, explore: Message, slide: Message
) -> list[Message]:
    """The words for an Explore's parts, with each escalation where it belongs."""
    due = [it for it in reminders.for_explore(state, drawn) if it.rule.kind == "escalation"]
    last = [it for it in due if "after_advance" in it.rule.at]
    return [
        *[escalate] * any(it.first for it in due),
        explore,
        *[escalate] * any(not it.first and it not in last for it in due),
        *[slide] * (not state.virtual),
        *[escalate] * bool(last),
    ]
