"""The steps of the Invader Phase."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import get_args

from engine.message import NOTHING, Message, joined, listed, msg, plural, verbatim
from engine.spirit_island.cards import naming
from engine.spirit_island.cards.view import expected_event
from engine.spirit_island.commands.cards import ResolveEvent
from engine.spirit_island.commands.moves import ResolveFear
from engine.spirit_island.effects import hooks, reminders, sources
from engine.spirit_island.fear import UNNAMED_CARD, card_level
from engine.spirit_island.guide import cards as card_lines
from engine.spirit_island.guide.todo import Todo, Todos, around, blight_rule, rules_at
from engine.spirit_island.invaders import deck, slots
from engine.spirit_island.model.cards import (
    ANY_CARD,
    BLIGHT_CARDS,
    STAGE_NAMES,
    UNNAMED,
    terrain_words,
)
from engine.spirit_island.model.state import PLAIN, SLOT_NAMES, Cards, Mark, Slot, State, Step
from engine.spirit_island.model.strength import Kind, Strength

BUILD = msg("Where there are Invaders: a City if Towns outnumber Cities, otherwise a Town.")
EXPLORE = msg("Add 1 Explorer to each such land that is coastal, or has or borders a Town or City.")


def _blighted_island(state: State) -> Todos:
    card = BLIGHT_CARDS.get((state.opening or state.as_now).card or "")
    yield Todo(
        title=verbatim(card.name) if card else msg("Blighted Island"),
        text=msg("Follow the Blight card: {hint}.", hint=card.hint)
        if card
        else msg("Do what the Blight card says for each Invader Phase, if anything."),
        source=card.id if card else None,
        handled=("automatic" if card else "by_hand") if state.has_island else None,
    )


def _event(state: State) -> Todos:
    yield from card_lines.named(state, "event")
    if naming.event_wanted(state):
        yield from _draw_event(state)


def _draw_event(state: State) -> Todos:
    if state.turn == 1:
        yield Todo(
            title=msg("Event"), text=msg("In turn 1, draw the top Event and discard it unresolved.")
        )
        return
    opening = (None if state.named_in(state.turn) else state.opening) or state.as_now
    island = msg("Blighted Island") if opening.side == "blighted" else msg("Healthy Island")
    top = opening.top
    stage = (
        msg("{stage} on top", stage=STAGE_NAMES[deck.stage(top)])
        if top
        else msg("no Invader card left")
    )
    name, card = state.known_events.get(state.turn), expected_event(state)
    yield Todo(
        title=msg("Event: {name}", name=name) if name else msg("Event"),
        names="event",
        button=msg("Apply it") if card else NOTHING,
        command=ResolveEvent(card=card).model_dump() if card else None,
        brief=msg(
            "{island}, Terror Level {terror_level}, {stage}.",
            island=island,
            terror_level=opening.terror_level,
            stage=stage,
        ),
        text=msg(
            "Draw one and resolve it from top to bottom. {island}, Terror Level "
            "{terror_level}, {stage}.",
            island=island,
            terror_level=opening.terror_level,
            stage=stage,
        ),
    )
    yield from rules_at(state, "event")


def _fear(state: State) -> Todos:
    fear = state.fear
    level = card_level(state)
    at_first = min(fear.terror_level, (state.opening or state.as_now).terror_level)
    if state.named_in(state.turn):
        # A table that names its cards enters their Fear in order, so the present level holds.
        at_first = level
    yield from card_lines.named(state, "fear")
    risen = (
        msg("Any card still to resolve uses Terror Level {level}.", level=level)
        if level > at_first
        else None
    )
    known = [
        fear.face_up[n] for n in range(fear.taken - fear.earned, fear.taken) if n in fear.face_up
    ]
    if (unnamed := known.count(UNNAMED_CARD)) > 1:
        known = [it for it in known if it != UNNAMED_CARD]
        known.append(plural(unnamed, "{n} face-up card", "{n} face-up cards"))
    among = msg("Among them: {cards}.", cards=listed(known)) if known else None
    tick = {"button": msg("Resolved one"), "command": ResolveFear().model_dump()}
    if not state.checklist and fear.earned:
        yield Todo(
            names="fear",
            brief=joined([msg("Terror Level {level}.", level=level), among]),
            title=plural(fear.earned, "{n} Fear card to resolve", "{n} Fear cards to resolve"),
            text=joined(
                [
                    msg(
                        "Flip the oldest and use its Terror Level {level} effect alone. Enter any "
                        "Fear that it gives before you press Next.",
                        level=level,
                    ),
                    among,
                ]
            ),
        )
    elif fear.due:
        title = plural(fear.due, "Resolve {n} Fear card", "Resolve {n} Fear cards")
        text = msg("Oldest first, using the Terror Level {level} effect alone.", level=at_first)
        brief = joined([msg("Terror Level {level}.", level=at_first), among])
        yield Todo(title=title, text=joined([text, among]), brief=brief, names="fear").but(**tick)
    if state.checklist and fear.earned > fear.due:
        yield Todo(
            title=plural(
                fear.earned - fear.due,
                "{n} Fear card earned in this phase",
                "{n} Fear cards earned in this phase",
            ),
            text=joined(
                [
                    msg(
                        "A card earned before the Ravage is resolved now. A later one waits a turn."
                    ),
                    risen,
                ]
            ),
        ).but(**{} if fear.due else tick | {"names": "fear"})
    yield from card_lines.at(state, "fear")
    yield from rules_at(state, "fear")


@lru_cache(maxsize=64)
def _ravage_text(strength: Strength) -> Message:
    explorer, town, city, dahan = map(strength.damage, get_args(Kind))
    deal = msg(
        "Explorers deal {explorer}, Towns {town}, Cities {city}, less Defend.",
        explorer=explorer,
        town=town,
        city=city,
    )
    if more := strength.ravage_damage:
        deal = msg(
            "Explorers deal {explorer}, Towns {town}, Cities {city}, {more} in each "
            "land, less Defend.",
            explorer=explorer,
            town=town,
            city=city,
            more=f"{more:+}",
        )
    harm = msg(
        "{threshold} or more adds a Blight, and every {health} destroys a Dahan. "
        "Each Dahan left strikes back for {dahan}.",
        threshold=strength.blights_at,
        health=strength.health("dahan"),
        dahan=dahan,
    )
    return joined([deal, harm])


def _cards(state: State, slot: Slot, cards: Cards, text: Message, title: Message = NOTHING) -> Todo:
    """The item for a slot's cards, with what effects have made of them."""
    marks = state.invaders.marks
    if slot == "explore" and state.phase not in ("setup", "invader"):
        marks = marks | state.invaders.explored_marks
    notes = [
        msg("{card} is {marked}.", card=terrain_words(ANY_CARD[card].terrains), marked=marked)
        for card in cards
        if (marked := slots.describe(_beyond_title(marks.get(card, PLAIN))))
    ]
    for card in cards:
        notes += sources.in_force(state).ask(hooks.CARD_NOTES, (), (slot, card))
    particular = slot == "ravage" and sources.strength(state) != Strength()
    acts = any(marks.get(card, PLAIN).times for card in cards)
    lands = deck.lands_of(state, cards, marks)
    return Todo(
        title=msg("{slot}: {lands}", slot=title or SLOT_NAMES[slot], lands=lands),
        text=joined([*notes, text] if acts else notes),
        brief=joined([*notes, text] if acts and particular else notes),
        cards=cards,
    )


def _beyond_title(mark: Mark) -> Mark:
    """The title names the lands of an `unbuilt` card, and its Event's lines say the rest."""
    return mark.but(unbuilt=False, escalates=None) if mark.unbuilt else mark


def _slot(slot: Slot, state: State) -> Todos:
    yield from unnamed_cards(state)
    invaders = state.invaders
    cards = invaders.cards(slot)
    ravages = slot == "ravage" and not all(invaders.mark(card).builds for card in cards)
    text = _ravage_text(sources.strength(state)) if ravages else BUILD
    own = [_cards(state, slot, cards, text)] if cards else []
    if ravages and invaders.acting(slot):
        own += blight_rule(state, "ravage")
    if slot == "extra_build":
        own += card_lines.for_extra_build(state)
    else:
        lines = card_lines.at(state, "ravage" if slot == "ravage" else "build")
        own += (it for it in lines if cards or it.kind == "note")
    yield from around(state, own, reminders.for_slot(state, slot))
    if slot == "ravage":
        yield from card_lines.at(state, "after_ravage")


def _explore(state: State) -> Todos:
    invaders = state.invaders
    if invaders.explore:
        text = (
            EXPLORE if invaders.to_draw else joined([EXPLORE, msg("Next slides the cards left.")])
        )
        own = [_cards(state, "explore", invaders.explore, text)]
        yield from around(state, own, reminders.for_slot(state, "explore"))
    elif not invaders.to_draw:
        own = [Todo(title=msg("No Explore this turn"), text=msg("Next slides the cards left."))]
        yield from around(state, own, [] if state.checklist else reminders.for_explore(state, ()))
    if invaders.to_draw:
        yield _draw(state)
    yield from card_lines.at(state, "explore", "advance", "after_advance")


def _draw(state: State) -> Todo:
    invaders, scenario = state.invaders, state.scenario
    if not invaders.deck and deck.surge_goes_on(state):
        text = msg(
            "On an even turn, spare Stage III cards fill up the surge: scan each. Next goes on."
        )
        return Todo(title=msg("The Invader deck is empty"), text=text)
    if not invaders.deck:
        text = msg("Unless you have won by now, time runs out: Next ends the game.")
        return Todo(title=msg("No card is left to Explore"), text=text)
    text = msg("Flip the top Invader card, and scan or tap it.")
    if state.virtual:
        text = msg("Next draws the top Invader card.")
    if scenario and scenario.surge and state.turn:
        text = joined(
            [
                text,
                msg(
                    "This Scenario draws {surge} on even turns and none on odd ones.",
                    surge=scenario.surge,
                ),
            ]
        )
    title = msg("Explore again") if invaders.explore else SLOT_NAMES["explore"]
    if invaders.to_draw > 1:
        title = plural(
            invaders.to_draw,
            "{explore}, {n} card to go",
            "{explore}, {n} cards to go",
            explore=title,
        )
    return Todo(title=title, text=text, brief=NOTHING)


def just_explored(state: State) -> Todos:
    """At `phases` pace the card closes the checklist, so its Explore is shown afterwards."""
    cards = state.invaders.explored
    if cards and not state.invaders.before_slide:
        return
    own = [_cards(state, "explore", cards, EXPLORE, msg("Explore now"))] if cards else []
    rules = reminders.for_explore(state, cards)
    if skipped := tuple(id for id, it in state.invaders.explored_marks.items() if not it.times):
        own.insert(0, _cards(state, "explore", skipped, EXPLORE))
        escalating = reminders.for_explore(state, skipped)
        rules += [it for it in escalating if it.rule.kind == "escalation"]
    if state.slid:
        own += card_lines.just_passed(state, state.turn, "explore")
    after = [it for it in rules if {"after_advance", "after_setup"} & {*it.rule.at}]
    yield from around(state, own, [it for it in rules if it not in after])
    if (cards or skipped) and not state.virtual:
        yield Todo(title=msg("Slide the cards left"), text=slots.places(state))
    yield from around(state, (), after)
    if state.slid:
        yield from card_lines.just_passed(state, state.turn, "advance", "after_advance")


def unnamed_cards(state: State) -> Todos:
    for slot, card in slots.to_name(state):
        yield Todo(
            title=msg(
                "Which {stage} card went to {slot}?",
                stage=STAGE_NAMES[UNNAMED[card].stage],
                slot=SLOT_NAMES[slot],
            ),
            text=msg("Scan it, or tap it to name it."),
            cards=(card,),
        )


STEPS: dict[Step, Callable[[State], Todos]] = {
    "blighted_island": _blighted_island,
    "event": _event,
    "fear": _fear,
    "extra_build": partial(_slot, "extra_build"),
    "ravage": partial(_slot, "ravage"),
    "build": partial(_slot, "build"),
    "explore": _explore,
}
