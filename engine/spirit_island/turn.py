"""Moving the table on: Next, and the Explore card."""

from engine.game import Event, Offer, Refused
from engine.message import Message, capital, joined, listed, msg, plural
from engine.model import Frozen
from engine.spirit_island import blight, fear, phases, time_passes
from engine.spirit_island.cards import lasting, questions
from engine.spirit_island.commands.moves import (
    AddFear,
    Advance,
    Destroyed,
    FlipBlight,
    ReplaceCard,
    Reveal,
)
from engine.spirit_island.commands.spirits import UsePower
from engine.spirit_island.effects import hooks, reminders, sources
from engine.spirit_island.invaders import deck, rearranging, slots
from engine.spirit_island.island import carrying_on, pause, steps
from engine.spirit_island.model.cards import INVADER_CARDS
from engine.spirit_island.model.named_cards import cards as named_cards
from engine.spirit_island.model.state import SLOT_NAMES, SLOTS, Cards, State, Step
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import growth

TIME_PASSES = msg("Discard played Power Cards. Damage and Elements go away.")


def awaits_card(state: State) -> bool:
    return state.step == "explore" and state.invaders.to_draw > 0


def check_advance(state: State) -> None:
    if awaits_card(state) and state.invaders.deck and not state.virtual:
        raise Refused("card_needed", msg("Scan or tap the Explore card first."))


def advance(play: Play, command: Advance) -> None:
    state = play.state
    check_advance(state)
    planned = carrying_on.planned(state) if command.carry_on else ()
    if not pause.lands_left(play):
        steps.move_on(play)
    _next(play)
    if command.carry_on and state.phase != "setup":
        _carry_on(play, planned)


def _carry_on(play: Play, planned: tuple[phases.Stop, ...] = ()) -> None:
    """Go on through the steps that were announced, and through an Explore that needs nothing."""
    allowed = [("invader", "explore"), *(stop[:2] for stop in planned)]
    while (play.state.phase, play.state.step) in allowed and carrying_on.passes(play.state):
        if not all(choice.in_step for choice in play.choices):
            return
        said, exploring = len(play.events), play.state.step == "explore"
        if play.state.phase == "time_passes":
            play.say(TIME_PASSES)
            steps.record(play, phases.PHASE_NAMES["time_passes"], said)
        slides = exploring and not (awaits_card(play.state) or play.state.virtual)
        _next(play)
        lines = []
        if slides and play.state.step != "explore":
            text = msg("Slide the cards left. {places}", places=slots.places(play.state))
            lines.append(Event(text=text, kind="reminder", heading=True))
        if play.state.phase != "spirit":
            steps.note_passing(play, lines)


def flip_blight(play: Play, command: FlipBlight) -> None:
    """A Ravage that waits for the card goes on."""
    if pause.lands_left(play) and play.state.blight.side == "unread":
        play.back = command
        _leave_step(play)
    else:
        blight.flip(play, command)


def _next(play: Play) -> None:
    state = play.state
    if not awaits_card(state):
        _leave_step(play)
    elif state.invaders.deck:
        _explore(play, deck.identify(state, state.invaders.deck[0]))
    elif deck.surge_goes_on(state):
        _leave_step(play)
    else:
        _resolve_due_fear(play)
        _carry_out(play)
        if not play.state.lost:
            play.set(lost="time")


def _carry_out(play: Play) -> None:
    """If the game ends within the step and that is withdrawn, no land may act a second time."""
    state, since = play.state, len(play.happenings)
    steps.carry_out(play)
    play.scope = ""
    if not (play.state.over or (awaits_card(state) and not deck.surge_goes_on(state))):
        return
    action = "build" if state.step == "extra_build" else state.step
    for it in play.happenings[since:]:
        land = play.state.lands[it.land]
        if it.action == action and action not in land.skips:
            play.set_land(it.land, skips=(*land.skips, action))


def reveal(play: Play, command: Reveal) -> None:
    state = play.state
    deck.check_unrevealed(state, command.card)
    if state.virtual:
        raise Refused(
            "virtual_deck", msg("This game's Invader deck is virtual: Next draws the card.")
        )
    if unnamed := _unnamed_card(state, command):
        rearranging.replace_card(play, ReplaceCard(card=command.card, old=unnamed))
        return
    none_drawn = state.step == "explore" and not (awaits_card(state) or state.invaders.explore)
    if none_drawn and not command.jump:
        raise Refused(
            "out_of_turn",
            msg("No Explore card is drawn this turn."),
            Offer(msg("Jump to the next Explore"), command.but(jump=True)),
        )
    if not (awaits_card(state) or state.checklist or command.jump):
        raise Refused(
            "out_of_turn",
            msg("It is not time for an Explore card."),
            Offer(
                msg("Jump to the next Explore")
                if state.step == "explore"
                else msg("Jump to Explore"),
                command.but(jump=True),
            ),
            *deck.replace_offers(state, command.card),
        )
    steps.move_on(play)
    if not awaits_card(state):
        _catch_up(play)
    if not play.state.over:
        deck.check_next(play.state, command)
        _explore(play, command.card)
    if command.carry_on:
        _carry_on(play)


def might_name(state: State, card: str) -> str | None:
    """The unnamed card on the Invader board that this one could be."""
    unnamed = f"{INVADER_CARDS[card].stage}?"
    waits = any(it == unnamed for _, it in slots.to_name(state))
    return unnamed if waits and card in deck.candidates(state, unnamed) else None


def which_card(state: State, card: str) -> Refused | None:
    """The question for a card that could be an unnamed one as well as the Explore card.

    It does not name the card, which a reader may have seen face down.
    """
    unnamed = might_name(state, card)
    if not (unnamed and card in deck.possible(state) and (state.checklist or awaits_card(state))):
        return None
    slot = state.invaders.slot_of(unnamed) or "discard"
    discards = deck.set_up_discards(state) if slot == "discard" else ()
    other = discards[0] if discards else msg("the card in {slot}", slot=SLOT_NAMES[slot])
    return Refused(
        "choice_needed",
        msg("Is that {other}, or the Explore card?", other=other),
        Offer(capital(other), ReplaceCard(card=card, old=unnamed)),
        Offer(msg("The Explore card"), Reveal(card=card, jump=True)),
    )


def _unnamed_card(state: State, command: Reveal) -> str | None:
    """The card in a slot that this one names, unless it is more likely the Explore card."""
    unnamed = might_name(state, command.card)
    if not unnamed or command.jump:
        return None
    can_explore = command.force or command.card in deck.possible(state)
    in_build = state.invaders.slot_of(unnamed) == "build"
    explores = awaits_card(state) or (state.checklist and not in_build)
    return None if can_explore and explores else unnamed


def _explore(play: Play, card: str) -> None:
    _resolve_due_fear(play)
    deck.turn_up(play, card)
    if rule := reminders.escalation(play.state, card, exploring=True):
        play.say(msg("{escalation}!", escalation=reminders.title(rule)), "alert")
    if play.state.checklist and not awaits_card(play.state):
        _leave_step(play)


def _leave_step(play: Play) -> None:
    state = play.state
    if state.step == "fear" and state.fear.waiting:
        fear.resolve_cards(play, 1)
        if play.state.fear.earned:
            return
    if state.phase == "spirit":
        growth.close_spirit_phase(play)
    _carry_out(play)
    if play.state.over or pause.lands_left(play):
        return
    _forget_escalations(play, _resolved_cards(state))
    if state.step == "explore":
        _resolve_due_fear(play)
        lying = {slot: play.state.invaders.cards(slot) for slot in SLOTS}
        lasting.before_slide(play)
        slots.slide(play)
        if state.checklist and play.state.invaders.explored:
            play.set_invaders(before_slide=lying)
    elif state.invaders.before_slide:
        play.set_invaders(before_slide={})
    if phases.next_stop(play.state).phase != state.phase:
        sources.in_force(play.state).run(hooks.PHASE_ENDED, play, state.phase)
    if not play.state.over:
        _enter(play, phases.next_stop(play.state))
        for name in questions.lapsed(state, play.state):
            text = msg(
                "{card}: a question was not answered, so that part was not entered.", card=name
            )
            play.say(text, "reminder")


def notice_slide(play: Play, before: State, command: Frozen) -> None:
    """Stop showing the slots as before the slide, once the real cards must have slid too.

    That is when Powers are used or the table rearranges the slots. Fear counts as a sign of a
    Power, unless that would take an escalation off the screens.
    """
    was, now = before.invaders, play.state.invaders
    if not was.before_slide or isinstance(command, (Advance, Reveal, ReplaceCard)):
        return
    moved = any(was.cards(slot) != now.cards(slot) for slot in SLOTS)
    elsewhere = (before.turn, before.phase) != (play.state.turn, play.state.phase)
    powers = isinstance(command, UsePower) or (
        isinstance(command, AddFear | Destroyed)
        and not any(reminders.escalation(before, card, exploring=True) for card in was.explored)
    )
    if moved or elsewhere or (before.phase == "slow" and powers):
        play.set_invaders(before_slide={})


def _resolved_cards(state: State) -> Cards:
    if state.checklist:
        return state.invaders.revealed if state.step == "explore" else ()
    slot = next((slot for slot in SLOT_NAMES if slot == state.step), None)
    return state.invaders.cards(slot) if slot else ()


def _forget_escalations(play: Play, cards: Cards) -> None:
    """A card that joined a slot escalates only once. An unnamed card keeps its mark."""
    marks = play.state.invaders.marks
    done = {
        card: mark.but(escalates=None)
        for card, mark in marks.items()
        if mark.escalates and card in cards and card != reminders.MAY_ESCALATE
    }
    if done:
        play.set_invaders(marks=marks | done)


def _enter(play: Play, stop: phases.Stop) -> None:
    state = play.state
    turn = state.turn + (stop.phase == "spirit")
    opening = state.as_now if stop.phase == "invader" else None
    play.set(turn=turn, phase=stop.phase, step=stop.step, opening=opening)
    if stop.phase == "invader" and state.phase != "invader":
        play.set_fear(due=state.fear.waiting if state.checklist else 0, resolved=0)
    names = [phases.PHASE_NAMES[stop.phase]] if stop.phase != state.phase else []
    if stop.step and not state.checklist:
        names.append(stop.name)
    place = joined(names, ", ")
    if turn != state.turn:
        play.say(msg("Turn {turn}: {place}.", turn=turn, place=place))
    else:
        play.say(msg("{place}.", place=place))
    if state.phase == "slow":
        time_passes.clear(play, state)
    if state.lasting:
        lasting.forget_old(play)
        lasting.act_if_due(play)


def _resolve_due_fear(play: Play) -> None:
    if play.state.fear.due:
        fear.resolve_cards(play, play.state.fear.due)


def _catch_up(play: Play) -> None:
    """Move on to the next Explore as Next would, and say in one line what was passed over."""
    start, said = play.state, len(play.events)
    passed: list[Message] = []
    while not (awaits_card(play.state) or play.state.over):
        state = play.state
        if state.step != "explore":
            passed.append(phases.Stop(state.phase, state.step).name)
        _leave_step(play)
    if not start.has_island:
        play.events[said:] = [event for event in play.events[said:] if event.kind != "info"]
    state = play.state
    if state.checklist:
        passed += _checklist_passed(state)
        for slot in ("extra_build", "ravage", "build"):
            for it in reminders.escalations_in(state, slot):
                name, rule = reminders.title(it.rule), reminders.due_text(state, it)
                play.say(msg("{name}: {rule}", name=name, rule=rule), "reminder")
    past = listed(dict.fromkeys(passed))
    play.say(msg("Caught up to turn {turn}, past {steps}.", turn=state.turn, steps=past))
    due = state.fear.due + max(0, start.fear.earned - state.fear.earned)
    if due:
        text = plural(
            due,
            "{n} Fear card was due, at Terror Level {level}.",
            "{n} Fear cards were due, at Terror Level {level}.",
            level=state.fear.terror_level,
        )
        play.say(text, "reminder")


def go_to(play: Play, step: Step) -> None:
    """Move on to the Event or the Fear cards as Next would, unless that step has come."""
    start, said = play.state, len(play.events)
    earlier = ("blighted_island", "event") if step == "fear" else ("blighted_island",)
    passed: list[Message] = []
    while not play.state.over and (play.state.phase != "invader" or play.state.step in earlier):
        passed.append(phases.Stop(play.state.phase, play.state.step).name)
        steps.move_on(play)
        _leave_step(play)
    if start.phase != "invader":
        play.events[said:] = [event for event in play.events[said:] if event.kind != "info"]
        turn, past = play.state.turn, listed(passed)
        if start.slid:
            text = msg(
                "Now in turn {turn}. Meant for the last turn? Use Undo, then Replace.", turn=turn
            )
            play.say(text, "reminder")
        else:
            play.say(msg("Caught up to turn {turn}, past {steps}.", turn=turn, steps=past))


def _checklist_passed(state: State) -> list[Message]:
    passed = [msg("the Blighted Island effect")] if blight.acts_each_invader_phase(state) else []
    kinds = {named_cards()[it.card].kind for it in state.named_in(state.turn)}
    if state.options.events and "event" not in kinds:
        passed.append(msg("the Event"))
    for slot in ("extra_build", "ravage", "build"):
        if cards := state.invaders.acting(slot):
            lands = deck.lands_of(state, cards)
            passed.append(msg("{slot} ({lands})", slot=SLOT_NAMES[slot], lands=lands))
    return passed
