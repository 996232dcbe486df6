"""What the table sees, computed from the state. It lists what can be done now, and why not."""

from typing import Literal

from pydantic import Field

from engine.game import Refused
from engine.message import NOTHING, Message, joined, msg
from engine.model import Frozen
from engine.spirit_island import blight, ending, guide, phases, turn
from engine.spirit_island.calculators.score import difficulty
from engine.spirit_island.cards import view as cards_view
from engine.spirit_island.effects import sources
from engine.spirit_island.fear import victory_condition
from engine.spirit_island.guide.instruction import explore_in_order, instruction
from engine.spirit_island.guide.todo import Todo
from engine.spirit_island.invaders import deck, slots
from engine.spirit_island.island import steps
from engine.spirit_island.island import view as island_view
from engine.spirit_island.model.adversaries import Foe
from engine.spirit_island.model.cards import UNNAMED, BlightCard
from engine.spirit_island.model.state import (
    NEXT_CARD,
    PLAIN,
    SLOTS,
    Cards,
    Change,
    FearEntry,
    Mark,
    Phase,
    Slot,
    State,
    Step,
)
from engine.spirit_island.model.strength import Quality
from engine.spirit_island.spirits.view import PadView, pad_view

SIDE_NAMES = {
    "healthy": msg("Healthy Island"),
    "unread": msg("Flip the Blight card"),
    "still_healthy": msg("Still-Healthy Island"),
    "blighted": msg("Blighted Island"),
}
ESCALATE, SLIDE = msg("Escalate"), msg("Slide")


class FearView(Frozen):
    pool: int
    generated: int
    earned: int
    deck: int
    terror_level: int
    markers: int
    deck_by_level: tuple[int, ...]  # cards left at Terror Level 1, 2 and 3
    victory: Message
    top_card: Message | None  # its name, if it is face up
    invader_cards: tuple[tuple[int, int], ...]  # in the deck: Fear cards above each, and its stage


class MarkView(Mark):
    text: Message


class InvadersView(Frozen):
    """Slots hold card ids, oldest first."""

    discard: Cards
    extra_build: Cards
    ravage: Cards
    build: Cards
    explore: Cards
    deck: str
    boxed: Cards
    extra_slot: bool
    to_draw: int  # Explore cards still to come this turn
    above_reminder: int | None  # cards on the Habsburg reminder
    marks: dict[str, MarkView]  # by card; "next" is the coming Explore card
    unnamed: dict[str, Cards]  # what each unnamed card can be


class Exploring(Frozen):
    """The Explore that the table has yet to do, although `phase` and the slots have moved on."""

    cards: Cards
    note: Message  # what an effect has made of them, such as other lands to match
    then: Message  # the phase that follows
    slots: dict[Slot, Cards]  # as the cards still lie
    slides_to: dict[Slot, Slot]  # for each slot whose cards all go to one other


class NextCard(Frozen):
    awaited: bool  # the table is waiting for a physical card
    cards: Cards  # those that can come next
    odds: dict[str, int]  # by terrain: how many of `cards` show it
    unseen: Cards  # all that are not revealed, for replacing and for `force`
    might_name: dict[str, str]  # those of `cards` that could also be an unnamed card, and which


class BlightView(Frozen):
    on_card: int
    owed: int  # Blight to take from the card's back, once that is known
    flipped: bool
    full: int  # what this side began with, or holds now if that is more
    on_island: int
    beyond_lands: int  # the part of `on_island` that is in no tracked land
    has_card: bool
    side: Literal["healthy", "unread", "still_healthy", "blighted"]  # unread: ask for the back
    title: Message
    card: BlightCard | None
    held: int | None  # on France's panel
    heavy: int | None  # Habsburg's count


class NextButton(Frozen):
    label: Message  # where Next leads
    blocked: Message | None = None
    unnamed: str | None = None  # a card to name first: the map cannot act on an unnamed card
    choices: int = 0  # of the preview, which the table has not answered


class View(Frozen):
    players: int
    pace: str
    invader_deck: str
    difficulty: int
    adversary: Foe | None
    supporting: Foe | None
    scenario: str | None
    events: bool
    turn: int
    phase: Phase
    step: Step | None
    title: Message
    step_title: Message  # empty outside the Invader Phase and at `phases` pace
    steps: tuple[Message, ...]  # in a word each, where `todo` runs through several
    instruction: Message = Field(NOTHING, exclude=True)  # for the panel, which screens get too
    escalation: Message  # "England escalates", while that is due
    exploring: Exploring | None
    todo: tuple[Todo, ...]
    ravage_due: bool  # the table has a Ravage to work out by hand
    next: NextButton
    fear: FearView
    fear_entries: tuple[FearEntry, ...]  # newest first
    invaders: InvadersView
    next_card: NextCard
    blight: BlightView
    hunted_beasts: int | None  # on Russia's panel
    changes: tuple[Change, ...]
    changes_in_force: dict[Quality, int]  # as the Ravage calculator takes them
    in_force: tuple[cards_view.InForce, ...]  # what named cards and notes still have to do
    cards: cards_view.CardsView
    lands: dict[str, island_view.LandView]
    island: island_view.IslandView | None
    spirits: dict[str, PadView]
    offered_endings: tuple[ending.Offered, ...]  # `outcome` stays None until one is confirmed
    outcome: ending.Outcome | None


def view(state: State) -> View:
    stepwise = state.phase == "invader" and not state.checklist
    button, possible, options = _next(state), deck.possible(state), state.options
    island = island_view.island(state)
    todo, exploring = guide.checklist(state), _exploring(state)
    escalations = [it.title for it in todo if it.kind == "escalation"]
    in_force: dict[Quality, int] = {}
    for quality, by in state.changes_in_force:
        in_force[quality] = in_force.get(quality, 0) + by
    return View(
        players=state.players,
        pace=options.pace,
        invader_deck=options.invader_deck,
        difficulty=difficulty(options),
        adversary=options.adversary,
        supporting=options.supporting,
        scenario=options.scenario,
        events=options.events,
        turn=state.turn,
        phase=state.phase,
        step=state.step,
        title=phases.heading(state) if exploring else phases.PHASE_NAMES[state.phase],
        step_title=phases.STEP_NAMES[state.step] if state.step and stepwise else NOTHING,
        steps=_steps(state, exploring),
        instruction=NOTHING if state.over else instruction(state),
        escalation=joined(dict.fromkeys(escalations), ", "),
        exploring=exploring,
        todo=todo,
        ravage_due=_ravage_due(state, todo),
        next=_on_island(state, button, island) if island and not state.over else button,
        fear=_fear(state),
        fear_entries=state.fear.entries[::-1],
        invaders=_invaders(state, exploring),
        next_card=NextCard(
            awaited=bool(button.blocked) and not state.over,
            cards=possible,
            odds=deck.odds(possible),
            unseen=deck.unseen(state),
            might_name={c: old for c in possible if (old := turn.might_name(state, c))},
        ),
        blight=_blight(state),
        hunted_beasts=sources.counts(state).get("hunted_beasts"),
        changes=state.all_changes,
        changes_in_force=in_force,
        in_force=cards_view.in_force(state),
        cards=cards_view.cards_view(state),
        lands=island_view.lands(state),
        island=island,
        spirits={id: pad_view(state, pad) for id, pad in state.pads.items()},
        offered_endings=ending.offered(state),
        outcome=ending.outcome(state),
    )


def _ravage_due(state: State, todo: tuple[Todo, ...]) -> bool:
    if state.phase != "invader" or state.has_island:
        return False
    ravaging = {it for it in state.invaders.acting("ravage") if not state.invaders.mark(it).builds}
    return any(ravaging.intersection(it.cards) for it in todo)


def _exploring(state: State) -> Exploring | None:
    invaders = state.invaders
    if state.over or not (invaders.before_slide and phases.opens_with_explore(state)):
        return None
    slides_to: dict[Slot, Slot] = {}
    for slot, cards in invaders.before_slide.items():
        targets = {invaders.slot_of(card) or slot for card in cards}
        if slot != "discard" and len(targets) == 1 and slot not in targets:
            slides_to[slot] = targets.pop()
    return Exploring(
        cards=invaders.explored,
        note=joined(map(slots.describe, invaders.explored_marks.values()), ", "),
        then=phases.PHASE_NAMES[state.phase],
        slots=invaders.before_slide,
        slides_to=slides_to,
    )


def _steps(state: State, exploring: Exploring | None) -> tuple[Message, ...]:
    if exploring:
        explore = phases.STEP_NAMES["explore"]
        return tuple(explore_in_order(state, exploring.cards, ESCALATE, explore, SLIDE))
    if state.over or not (state.checklist and state.phase == "invader"):
        return ()
    stops = (stop for stop in phases.TURN if stop.step and stop.has_work(state))
    return tuple(_step_name(state, stop) for stop in stops)


def _step_name(state: State, stop: phases.Stop) -> Message:
    slot = next((slot for slot in SLOTS if slot == stop.step), None)
    if slot and state.invaders.cards(slot) and not state.invaders.acting(slot):
        return msg("{step} (skipped)", step=stop.name)
    return msg("Fear") if stop.step == "fear" else stop.name


def _next(state: State) -> NextButton:
    if state.over:
        return NextButton(label=msg("Game over"), blocked=msg("The game is over."))
    try:
        turn.check_advance(state)
    except Refused as refusal:
        return NextButton(label=msg("Explore card"), blocked=refusal.message)
    if turn.awaits_card(state) and (state.invaders.deck or not deck.surge_goes_on(state)):
        return NextButton(
            label=msg("Draw the card") if state.invaders.deck else msg("Time runs out")
        )
    if state.step == "fear" and state.fear.earned > 1:
        return NextButton(label=msg("Next Fear card"))
    if steps.acts_on_map(state):
        return NextButton(label=msg("Carry it out"))
    stop = phases.next_stop(state)
    if stop.phase == "spirit":
        return NextButton(label=msg("Turn {turn}", turn=state.turn + 1))
    return NextButton(label=phases.PHASE_NAMES[stop.phase] if state.checklist else stop.name)


def _on_island(state: State, button: NextButton, island: island_view.IslandView) -> NextButton:
    """The button, with the unnamed card or the open choices that come before Next."""
    unnamed = (
        card
        for slot, card in slots.to_name(state)
        if slot == "discard" or (slot == state.step and card in state.invaders.acting(slot))
    )
    choices = island.preview.choices if island.preview and not turn.awaits_card(state) else ()
    return button.but(
        unnamed=next((card for card in unnamed if "unknown" in deck.terrains(state, card)), None),
        choices=sum(choice.key not in state.answers for choice in choices),
    )


def _invaders(state: State, exploring: Exploring | None) -> InvadersView:
    invaders = state.invaders
    under = invaders.under_reminder
    return InvadersView(
        **{field: getattr(invaders, field) for field in (*SLOTS, "boxed", "to_draw")},
        deck=deck.backs(state),
        extra_slot=invaders.extra_slot != "closed",
        above_reminder=None if under is None else max(0, len(invaders.deck) - under),
        marks=_marks(state, exploring),
        unnamed={c: deck.candidates(state, c) for c in invaders.revealed if c in UNNAMED},
    )


def _marks(state: State, exploring: Exploring | None) -> dict[str, MarkView]:
    """A cancelled escalation is shown only against an Adversary, and until the card slides."""
    explore = exploring.slots.get("explore", ()) if exploring else state.invaders.explore
    cancellable = (NEXT_CARD, *explore) if state.options.adversary else ()
    marks, shown = dict(state.invaders.marks), {}
    for card, before in state.invaders.explored_marks.items() if exploring else ():
        if before.unbuilt:  # the slide has cleared it, but the table has yet to Explore
            marks[card] = state.invaders.mark(card).but(unbuilt=True)
    for card, mark in marks.items():
        if mark.escalates is False and card not in cancellable:
            mark = mark.but(escalates=None)
        if mark != PLAIN:
            shown[card] = MarkView(**dict(mark), text=slots.describe(mark))
    return shown


def _fear(state: State) -> FearView:
    fear = state.fear
    return FearView(
        pool=fear.pool,
        generated=fear.generated,
        earned=fear.earned,
        deck=fear.deck,
        terror_level=fear.terror_level,
        markers=fear.markers,
        deck_by_level=tuple(
            max(0, min(cards, sum(fear.layout[: level + 1]) - fear.taken))
            for level, cards in enumerate(fear.layout if fear.rituals is None else ())
        )
        or (fear.deck,),
        victory=victory_condition(state, fear.terror_level),
        top_card=fear.face_up.get(fear.taken),
        invader_cards=tuple((it.under - fear.taken, it.stage) for it in fear.buried if not it.card),
    )


def _blight(state: State) -> BlightView:
    pool = state.blight
    return BlightView(
        on_card=max(0, pool.on_card),
        owed=max(0, -pool.on_card),
        flipped=pool.side != "healthy",
        full=max(pool.full, pool.on_card),
        on_island=state.blight_on_island,
        beyond_lands=pool.on_island,
        has_card=state.options.blight_card,
        side=pool.side,
        title=SIDE_NAMES[pool.side] if state.options.blight_card else msg("No Blight card"),
        card=blight.card_of(state),
        held=blight.held(state),
        heavy=blight.heavy(state),
    )
