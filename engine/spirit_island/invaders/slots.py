"""The cards on the Invader board: how they slide, and the marks that effects leave on them."""

from engine.game import Refused
from engine.message import Message, joined, listed, msg, msg_in, plural
from engine.spirit_island.commands.edits import (
    MarkCard,
    SetExplores,
    SetExtraSlot,
)
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.invaders import deck
from engine.spirit_island.model.cards import ANY_CARD, UNNAMED, terrain_words
from engine.spirit_island.model.state import (
    NEXT_CARD,
    PLAIN,
    SLOT_NAMES,
    SLOTS,
    Cards,
    Invaders,
    Mark,
    Slot,
    State,
)
from engine.spirit_island.play import Play


def to_name(state: State) -> list[tuple[Slot, str]]:
    """The unnamed cards that matter now: in a slot, or the set-up's discard in turn 1."""
    invaders = state.invaders
    discard_matters = state.turn == 1 and deck.set_up_discards(state)
    return [
        (slot, card)
        for slot in SLOT_NAMES
        for card in invaders.cards(slot)
        if card in UNNAMED and (slot != "discard" or discard_matters)
    ]


def slide(play: Play) -> None:
    was = play.state.invaders
    slots = [slot for slot in SLOTS if slot != "extra_build" or was.extra_slot != "closed"]
    now: dict[Slot, Cards] = {}
    for slot, before in zip(slots, [*slots[1:], None], strict=True):
        arriving = (
            [c for c in was.cards(before) if not _stays(play.state, c, before)] if before else []
        )
        now[slot] = (*(c for c in was.cards(slot) if _stays(play.state, c, slot)), *arriving)
    marks = {card: _after_slide(was, card, mark) for card, mark in was.marks.items()}
    play.set_invaders(
        **{str(slot): cards for slot, cards in now.items()},
        to_draw=deck.cards_in_turn(play.state, play.state.turn + 1),
        explored=was.acting("explore"),
        explored_marks={card: was.marks[card] for card in was.explore if card in was.marks},
        marks={c: mark for c, mark in marks.items() if mark != PLAIN and c not in now["discard"]},
    )
    closes = any(ANY_CARD[card].stage == 2 for card in now.get("extra_build", ()))
    if closes and was.extra_slot == "until_stage2":
        _close_extra_slot(play)
    play.say(msg("The cards slide. {places}", places=places(play.state)))


def after_slide(state: State) -> State:
    play = Play(state, trial=True)
    slide(play)
    return play.state


def places(state: State) -> Message:
    """Such as "Ravage: Jungle. Build: Sands."."""
    return joined(
        msg(
            "{slot}: {lands}.",
            slot=SLOT_NAMES[slot],
            lands=deck.lands_of(state, state.invaders.cards(slot)),
        )
        for slot in SLOTS[1:-1]
        if slot != "extra_build" or state.invaders.extra_build
    )


def _stays(state: State, card: str, slot: Slot) -> bool:
    held = slot == "discard" or state.invaders.mark(card).held
    return sources.in_force(state).ask(hooks.CARD_STAYS, held, (slot, card))


def _after_slide(was: Invaders, card: str, mark: Mark) -> Mark:
    if card == NEXT_CARD:
        return mark
    escalates = mark.escalates
    if card in was.explore:
        escalates = False if mark.held or escalates is False else None
    if mark.lasting:
        return mark.but(times=1, held=False, builds=False, unbuilt=False, escalates=escalates)
    return Mark(escalates=escalates)


def _close_extra_slot(play: Play) -> None:
    was = play.state.invaders
    play.set_invaders(extra_slot="closed", extra_build=(), discard=was.discard + was.extra_build)
    if was.extra_build:
        play.say(
            msg("The extra Build slot closes: take it away, and discard its card."), "reminder"
        )
    else:
        play.say(msg("The extra Build slot closes: take it away."), "reminder")


def set_extra_slot(play: Play, command: SetExtraSlot) -> None:
    if command.open == (play.state.invaders.extra_slot != "closed"):
        raise Refused("no_change", msg("That is what Tableside has already."))
    if command.open:
        play.set_invaders(extra_slot="open")
        play.say(msg("An extra Build slot opens, between Ravage and the discard."))
    else:
        _close_extra_slot(play)


def describe(mark: Mark) -> Message:
    """Such as "skipped and held in its slot"."""
    words = []
    if not mark.times:
        words.append(msg_in("Invader card", "skipped"))
    if mark.times > 1:
        words.append(plural(mark.times, "resolved {n} time", "resolved {n} times"))
    if mark.held:
        words.append(msg("held in its slot"))
    if mark.escalates is False:
        words.append(msg("without its escalation"))
    if mark.terrains:
        words.append(msg("matching {lands}", lands=terrain_words(mark.terrains)))
    if mark.builds:
        words.append(msg("resolved as a Build"))
    if mark.unbuilt:
        words.append(msg("matching every land without a Town or City"))
    if mark.note:
        words.append(msg("noted “{note}”", note=mark.note))
    return listed(words)


def mark_card(play: Play, command: MarkCard) -> None:
    invaders, card = play.state.invaders, command.card
    if card != NEXT_CARD and invaders.slot_of(card) in (None, "discard"):
        raise Refused("not_in_slot", msg("That card is not in a slot."))
    mark = invaders.mark(card).but(
        **command.model_dump(exclude={"type", "card"}, exclude_none=True)
    )
    if command.escalates and (card == NEXT_CARD or card in invaders.explore):
        mark = mark.but(escalates=None)
    set_mark(play, card, mark.but(terrains=tuple(dict.fromkeys(mark.terrains or ())) or None))


def put_mark(play: Play, card: str, mark: Mark) -> None:
    marks = play.state.invaders.marks | {card: mark}
    play.set_invaders(marks={card: mark for card, mark in marks.items() if mark != PLAIN})


def set_mark(play: Play, card: str, mark: Mark) -> None:
    """Put the mark on the card, and say what the card now does."""
    put_mark(play, card, mark)
    name = msg("The next Explore card") if card == NEXT_CARD else ANY_CARD[card].name
    if mark.but(escalates=None) == PLAIN.but(unbuilt=True):
        play.say(msg("{card} matches every land that has no Town or City instead.", card=name))
        return
    marked = describe(mark)
    play.say(
        msg("{card} is {marked}.", card=name, marked=marked)
        if marked
        else msg("{card} is as printed.", card=name)
    )


def set_explores(play: Play, command: SetExplores) -> None:
    play.set_invaders(to_draw=command.cards)
    if command.cards:
        play.say(
            plural(
                command.cards,
                "{n} Explore card to draw this turn.",
                "{n} Explore cards to draw this turn.",
            )
        )
    else:
        play.say(msg("No Explore card to draw this turn."))
