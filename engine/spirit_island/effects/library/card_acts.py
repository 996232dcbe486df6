"""What a Fear card or an Event does once, to Fear, Blight and the Invader board."""

from engine.message import msg, verbatim
from engine.spirit_island import blight, card_edits, fear
from engine.spirit_island.cards.taking_back import blight_since
from engine.spirit_island.commands.edits import EditBlight, EditDeck, EditFear, SetExplores
from engine.spirit_island.commands.moves import RemoveBlight
from engine.spirit_island.effects import hooks
from engine.spirit_island.effects.hooks import Applying
from engine.spirit_island.invaders import deck, rearranging, slots
from engine.spirit_island.island import cascade
from engine.spirit_island.model.cards import INVADER_CARDS
from engine.spirit_island.model.named_cards import Done, cards
from engine.spirit_island.model.state import NEXT_CARD, Slot, State
from engine.spirit_island.play import Play


@hooks.CARD_ACTS.effect
def card_fear(play: Play, it: Applying) -> Done:
    before = play.state.fear
    if it.amount > 0:
        fear.generate(play, it.amount, verbatim(cards()[it.named.card].name))
        return Done(fear=it.amount, fear_entry=play.state.fear.entered)
    if before.generated:
        card_edits.edit_fear(play, EditFear(generated=it.amount))
    return Done(fear=play.state.fear.generated - before.generated)


@hooks.CARD_ACTS.effect
def change_fear_deck(play: Play, it: Applying) -> Done:
    before = play.state.fear
    if before.deck + it.amount < 0:
        return Done()
    card_edits.change_deck(play, it.amount)
    return Done(fear_deck=it.amount, fear_section=before.dividers_passed)


@hooks.CARD_ACTS.effect
def discard_earned(play: Play, it: Applying) -> Done:
    lost = min(it.amount, it.named.earned, play.state.fear.earned)
    if lost:
        card_edits.edit_fear(play, EditFear(earned=-lost))
    return Done(discarded=lost)


@hooks.CARD_ACTS.effect
def card_blight(play: Play, it: Applying, *, cascades: bool = True) -> Done:
    """With an island it acts in one land, and a negative amount removes Blight."""
    before, land = play.state, it.land
    if it.amount < 0:
        for _ in range(-it.amount):
            if land is None:
                blight.remove_untracked(play, RemoveBlight(force=True))
            elif there := play.state.lands[land].blight:
                play.set_land(land, blight=there - 1)
                blight.give_back(play, land)
    elif land is None and cascades:
        blight.add_untracked(play, it.amount)
    elif land is None:
        play.set_blight(on_island=before.blight.on_island + it.amount)
        for _ in range(it.amount):
            blight.take(play)
        play.say(msg("Each Spirit loses 1 Presence where Blight falls."), "reminder")
    else:
        for _ in range(it.amount):
            cascade.add_blight(play, land, cascades=cascades)
    return blight_since(before, play.state)


@hooks.CARD_ACTS.effect
def card_blight_pool(play: Play, it: Applying) -> Done:
    before = play.state
    card_edits.edit_blight(play, EditBlight(on_card=it.amount))
    return blight_since(before, play.state)


@hooks.CARD_ACTS.effect
def drain_blight_card(play: Play, _: Applying) -> Done:
    before = play.state
    if before.blight.side == "healthy":
        card_edits.edit_blight(play, EditBlight(on_card=-before.blight.on_card))
    return blight_since(before, play.state)


def _mark(play: Play, card: str | None, field: str, value: object) -> Done | None:
    if card is None:
        return None
    slots.set_mark(play, card, play.state.invaders.mark(card).but(**{field: value}))
    return Done(marked=(card, field))


def _next_card(state: State, slot: Slot) -> str | None:
    return next(iter(state.invaders.acting(slot)), NEXT_CARD if slot == "explore" else None)


@hooks.CARD_ACTS.effect
def skip_card(play: Play, _: Applying, *, slot: Slot) -> Done | None:
    return _mark(play, _next_card(play.state, slot), "times", 0)


@hooks.CARD_ACTS.effect
def hold_skipped_card(play: Play, it: Applying, *, slot: Slot) -> Done | None:
    """Hold the Invader card that an earlier clause of this Fear card or Event has skipped."""
    marked = (done.marked[0] for done in it.named.done.values() if done.marked)
    lying = play.state.invaders.cards(slot)
    return _mark(play, next((card for card in marked if card in lying), None), "held", True)


@hooks.CARD_ACTS.effect
def build_for_ravage(play: Play, _: Applying) -> Done | None:
    return _mark(play, _next_card(play.state, "ravage"), "builds", True)


@hooks.CARD_ACTS.effect
def explore_unbuilt(play: Play, _: Applying) -> Done | None:
    return _mark(play, _next_card(play.state, "explore"), "unbuilt", True)


@hooks.CARD_ACTS.effect
def cancel_escalation(play: Play, _: Applying) -> Done:
    """It logs nothing, since the clause's note says it all."""
    card = _next_card(play.state, "explore") or NEXT_CARD
    slots.put_mark(play, card, play.state.invaders.mark(card).but(escalates=False))
    return Done(marked=(card, "escalates"))


@hooks.CARD_ACTS.effect
def change_draws(play: Play, it: Applying) -> Done | None:
    draws = play.state.invaders.to_draw + it.amount
    if draws < 0:
        return None
    slots.set_explores(play, SetExplores.model_construct(cards=draws))
    return Done(draws=it.amount)


def _box(play: Play, depth: int | None) -> Done:
    before = play.state.invaders
    if depth is None:
        play.say(msg("The Invader deck has no such card to put in the box."))
        return Done()
    rearranging.edit_deck(play, EditDeck.model_construct(depth=depth, to="box"))
    if not play.state.virtual:
        text = msg("That is card {n} of the Invader deck, from the top.", n=depth + 1)
        play.say(text, "reminder")
    return Done(
        boxed=(before.deck[depth], len(before.deck) - depth - 1),
        from_under_reminder=play.state.invaders.under_reminder != before.under_reminder,
    )


@hooks.CARD_ACTS.effect
def box_top_card(play: Play, _: Applying) -> Done:
    """Box the topmost Invader card that no Adversary has placed specially.

    A card counts as placed specially if it is known, or lies above a lower stage.
    """
    entries = play.state.invaders.deck
    stages = [deck.stage(entry) for entry in entries]
    usual = (
        depth
        for depth, entry in enumerate(entries)
        if entry not in INVADER_CARDS and stages[depth] == min(stages[depth:])
    )
    return _box(play, next(usual, None))


@hooks.CARD_ACTS.effect
def box_lowest_card(play: Play, _: Applying, *, stage: int) -> Done:
    entries = enumerate(play.state.invaders.deck)
    return _box(play, max((n for n, entry in entries if deck.stage(entry) == stage), default=None))


@hooks.CARD_ACTS.effect
def draw_event(play: Play, it: Applying) -> Done:
    turn, known = it.named.turn, play.state.known_events
    later = {when - (when > turn): name for when, name in known.items() if when != turn}
    play.set(known_events=later)
    play.say(msg("Draw another Event when this one is done."), "reminder")
    return Done(event_drawn=True, event_expected=known.get(turn, ""))


@hooks.CARD_ACTS.effect
def put_event_back(play: Play, it: Applying) -> Done:
    """Put the Event back into its deck.

    If another Event drew this one and also goes back, that one keeps the turn in which it is due.
    """
    state, named = play.state, it.named
    drawers = {
        cards()[other.card].name for other in state.named_in(named.turn) if other.draws_event
    }
    fixed = {when: name for when, name in state.known_events.items() if name in drawers}
    name = cards()[named.card].name
    play.set(known_events={k: v for k, v in state.known_events.items() if k not in fixed})
    card_edits.put_event(play, name, named.turn + 1 + it.amount)
    for when, other in fixed.items():
        play.set(known_events=card_edits.with_event(play.state.known_events, other, when))
    return Done(event_back=name)
