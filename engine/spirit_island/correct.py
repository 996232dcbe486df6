"""Corrections, which make the state match the real table."""

from collections import Counter

from engine.game import Refused
from engine.message import (
    Argument,
    Message,
    changed,
    joined,
    msg,
    msg_in,
    plural,
)
from engine.spirit_island import blight, phases
from engine.spirit_island import fear as fear_rules
from engine.spirit_island.commands.edits import Correct
from engine.spirit_island.effects import sources
from engine.spirit_island.invaders import deck, joining
from engine.spirit_island.island import verdict
from engine.spirit_island.island.setup import starting_lands
from engine.spirit_island.model.cards import ANY_CARD, BLIGHT_CARDS, UNNAMED
from engine.spirit_island.model.state import SLOT_NAMES, SLOTS, Blight, Fear, Invaders, Phase, State
from engine.spirit_island.play import Play

SIDE_NAMES = {
    "healthy": msg_in("Blight card", "healthy"),
    "unread": msg_in("Blight card", "unread"),
    "still_healthy": msg_in("Blight card", "still-healthy"),
    "blighted": msg_in("Blight card", "blighted"),
}


def correct(play: Play, command: Correct) -> None:
    before = _readings(play.state)
    _apply(play, command)
    changes = changed(before, _readings(play.state))
    if not changes:
        raise Refused("no_change", msg("That is what Tableside has already."))
    play.events, said = [], play.events
    play.say(msg("Corrected: {changes}.", changes=changes))
    play.events += said


def preview(state: State, command: Correct) -> State:
    play = Play(state, trial=True)
    _apply(play, command)
    return play.state


def _apply(play: Play, command: Correct) -> None:
    was = play.state
    _blight(play, command)  # first, so that the Fear which is given overrides a card's effects
    with_blight_card = play.state
    _fear(play, command)
    _cards(play, command)
    _buried_cards(play, with_blight_card)
    _point_in_turn(play, command)
    _opening(play, was)
    _explore_cards(play, was)
    if _leaves_map_behind(was, play.state.turn):
        play.set(joined_in=play.state.turn)


def _readings(state: State) -> dict[Message, Argument]:
    """Everything that can be corrected, as the log names it."""
    card = blight.card_of(state)
    pool = msg("Blight on the card") if state.options.blight_card else msg("Blight in the pool")
    return {
        msg("turn"): state.turn,
        msg("phase"): phases.PHASE_NAMES[state.phase],
        msg("step"): phases.STEP_NAMES[state.step]
        if state.step and not state.checklist
        else msg("none"),
        **{
            name: joined((ANY_CARD[c].short_name for c in state.invaders.cards(slot)), ", ")
            or msg("empty")
            for slot, name in SLOT_NAMES.items()
        },
        msg("Invader deck"): deck.backs(state) or msg("empty"),
        msg("Fear markers"): state.fear.markers,
        msg("generated Fear"): state.fear.generated,
        msg("earned Fear cards"): state.fear.earned,
        msg("Fear deck"): state.fear.deck,
        msg("Terror Level"): state.fear.terror_level,
        msg("Blight card"): card.name if card else SIDE_NAMES[state.blight.side],
        pool: state.blight.on_card,
        msg("Blight on the island"): state.blight_on_island,
        msg("Blight on France's panel"): state.blight.held,
        msg("Habsburg's count of Blight"): state.blight.heavy,
        msg("Beasts on Russia's panel"): state.hunted,
    }


def _cards(play: Play, command: Correct) -> None:
    was = play.state.invaders
    given = {slot: getattr(command, slot) for slot in SLOTS}
    play.set_invaders(**{slot: cards for slot, cards in given.items() if cards is not None})
    joining.name_discards(play, was)
    now = play.state.invaders
    for card, copies in Counter(now.revealed).items():
        if copies > 1 and card not in UNNAMED:
            raise Refused("card_twice", msg("{card} is in two places.", card=ANY_CARD[card].name))
    play.set_invaders(
        boxed=tuple(card for card in now.boxed if card not in now.revealed),
        marks={card: mark for card, mark in now.marks.items() if _stays(card, was, now)},
        explored=now.build[-1:] if now.build != was.build else now.explored,
    )
    if now.explore != was.explore:
        cards = _next_explore(play.state) - len(now.explore)
        play.set_invaders(to_draw=max(0, cards))
    _deck(play, command, was)
    now = play.state.invaders
    if now.extra_build and now.extra_slot == "closed":
        play.set_invaders(extra_slot="open")
    elif now.extra_slot == "until_stage2" and _stage2_has_passed(was, now):
        play.set_invaders(extra_slot="closed")


def _stays(card: str, was: Invaders, now: Invaders) -> bool:
    return was.slot_of(card) == now.slot_of(card)


def _stage2_has_passed(was: Invaders, now: Invaders) -> bool:
    discarded = set(now.discard) - set(was.discard)
    return not now.extra_build and any(ANY_CARD[card].stage == 2 for card in discarded)


def _deck(play: Play, command: Correct, was: Invaders) -> None:
    cards = joining.fit_deck(play, was, *_turn_and_phase(play.state, command))
    if command.deck not in (None, "".join(map(deck.back, cards))):
        cards = deck.from_backs(command.deck or "")
        if command.discard is not None or not was.discard:
            play.set_invaders(discard=command.discard or ())
    state = play.state
    revealed = state.invaders.revealed
    left = deck.unseen(state)
    if len(cards) > len(left):
        raise Refused(
            "deck_too_big",
            plural(
                len(left),
                "Only {n} Invader card is not yet revealed.",
                "Only {n} Invader cards are not yet revealed.",
            ),
        )
    for card, copies in Counter(cards).items():
        if card in ANY_CARD and (copies > 1 or card in revealed):
            raise Refused("card_twice", msg("{card} is in two places.", card=ANY_CARD[card].name))
    play.set_invaders(deck=cards)
    if len(cards) < min(len(was.deck), state.invaders.under_reminder or 0):
        play.set_invaders(under_reminder=None)


def _fear(play: Play, command: Correct) -> None:
    was = play.state.fear
    fear = was.but(
        markers=_given(command.fear_markers, was.markers),
        generated=_given(command.fear_generated, was.generated),
        earned=_given(command.fear_earned, was.earned),
    )
    if fear.generated >= fear.markers:
        raise Refused(
            "pool_empty",
            plural(
                fear.markers,
                "With {n} Fear marker, at most {most} can be generated: the last one earns a card.",
                "With {n} Fear markers, at most {most} can be generated: the last one earns"
                " a card.",
                most=fear.markers - 1,
            ),
        )
    if fear.earned > max(was.earned, sum(was.layout)):
        raise Refused(
            "too_many_cards",
            plural(
                sum(was.layout),
                "This game has only {n} Fear card.",
                "This game has only {n} Fear cards.",
            ),
        )
    fear = _with_deck(fear, _given(command.fear_deck, was.deck))
    if command.terror_level not in (None, fear.terror_level):
        fear = _at_level(fear, command.terror_level or 1, keep_deck=command.fear_deck is not None)
    fear = _conserved(fear, command)
    if was.deck and not fear.deck and fear_rules.last_card(play.state) == "wins":
        raise Refused(
            "fear_deck_empty", msg("An empty Fear deck is a victory: add the Fear instead.")
        )
    # Fear cards that are entered during the Invader Phase's checklist are resolved in that phase.
    due = was.due + fear.waiting - was.waiting if _in_checklist(play.state) else 0
    fear = fear.but(due=max(0, due), spilled=0 if fear.deck else fear.spilled)
    lowered = (fear.taken, fear.generated) < (was.taken, was.generated)
    play.set(fear=fear.but(lowered_at=fear.entered) if lowered else fear)
    if fear.markers != was.markers:
        blight.amend_flip(play, markers=0)


def _conserved(fear: Fear, command: Correct) -> Fear:
    """Earned cards must have left the deck: adjust whichever of the two counts was not given."""
    if fear.earned <= fear.taken:
        return fear
    if command.fear_earned is None:
        return fear.but(earned=fear.taken)
    if command.fear_deck is not None:
        raise Refused(
            "too_many_cards",
            plural(
                sum(fear.layout),
                "{earned} earned and {deck} in the deck are more than this game's {n} Fear card.",
                "{earned} earned and {deck} in the deck are more than this game's {n} Fear cards.",
                earned=fear.earned,
                deck=fear.deck,
            ),
        )
    fear = fear.but(taken=fear.earned)
    if command.terror_level in (None, fear.terror_level):
        return fear
    return _at_level(fear, command.terror_level or 1, keep_deck=True)


def _buried_cards(play: Play, was: State) -> None:
    """Russia's Invader cards follow the corrected Fear deck."""
    fear = play.state.fear
    if fear.taken < was.fear.taken:
        fear_rules.cover(play)
    elif play.state.invaders.revealed == was.invaders.revealed and was.turn:
        fear_rules.uncover_invaders(play)
    else:  # the correction listed the Invader cards, so none is added
        play.set_fear(buried=tuple(it for it in fear.buried if it.card or it.under > fear.taken))


def _with_deck(fear: Fear, cards: int) -> Fear:
    first, second, third = fear.layout
    first += max(0, cards - sum(fear.layout))
    return fear.but(layout=(first, second, third), taken=first + second + third - cards)


def _at_level(fear: Fear, level: int, *, keep_deck: bool) -> Fear:
    """Go to the first card of that Terror Level, or move the dividers if the deck must stay."""
    if fear.rituals is not None:
        return fear.but(rituals=level - 1)
    if not keep_deck and fear.layout[level - 1]:
        return fear.but(taken=sum(fear.layout[: level - 1]))
    layout, below = [0, 0, 0], max(0, fear.deck - 1)
    for later in range(2, level - 1, -1):
        layout[later] = min(fear.layout[later], below)
        below -= layout[later]
    layout[level - 1] = fear.deck - sum(layout)
    layout[0] += fear.taken
    return fear.but(layout=tuple(layout))


def _blight(play: Play, command: Correct) -> None:
    state, was = play.state, play.state.blight
    on_card = _blight_card(play, command)
    on_island = state.blight_on_island
    if state.has_island and command.blight_on_island not in (None, on_island):
        raise Refused(
            "land_needed", msg("The island's Blight is that of its lands: correct a land.")
        )
    play.set_blight(
        on_island=was.on_island + _given(command.blight_on_island, on_island) - on_island,
        held=_given(command.blight_held, was.held),
        heavy=_given(command.blight_heavy, was.heavy),
    )
    play.set(hunted=_given(command.hunted_beasts, state.hunted))
    if play.state.blight.heavy > was.heavy or play.state.hunted > state.hunted:
        met = verdict.defeats(state)
        for defeat in verdict.defeats(play.state):
            if defeat not in met:
                play.lose(defeat.reason, defeat.how)
    now = play.state.blight
    if now.side != "unread" and (on_card, now.card) != (was.on_card, was.card):
        blight.change_pool(play, on_card - was.on_card)


def _blight_card(play: Play, command: Correct) -> int:
    """Correct the Blight card's side and name. Gives the Blight that belongs on the card."""
    was, options = play.state.blight, play.state.options
    on_card = _given(command.blight_on_card, was.on_card)
    card = BLIGHT_CARDS.get(command.blight_card or "")
    if (card or command.blight_flipped) and not options.blight_card:
        raise Refused("no_blight_card", msg("This game is played without a Blight card."))
    side, name, full = was.side, was.card, on_card
    if command.blight_flipped is False:
        side, name = "healthy", None
    elif card:
        side, name = "still_healthy" if card.still_healthy else "blighted", card.id
    elif side == "unread" and on_card > 0 and not command.blight_flipped:
        (side, name), full = was.emptied, was.full  # the pool was not empty after all
    elif command.blight_flipped and (side == "healthy" or (side == "unread" and on_card > 0)):
        side = "blighted"
    if side != was.side:
        play.set_blight(full=blight.starting_pool(options) if side == "healthy" else full)
    from_turn = 0 if "healthy" in (side, was.side) else was.from_turn
    play.set_blight(side=side, card=name, from_turn=from_turn)
    old = BLIGHT_CARDS.get(was.card or "")
    if old and name != old.id and "on_flip" in old.timing:
        play.say(
            msg(
                "If {card} was carried out, take that back ({hint}).", card=old.name, hint=old.hint
            ),
            "reminder",
        )
    return _follow_flip(play, command, was)


def _follow_flip(play: Play, command: Correct, was: Blight) -> int:
    """Redo the flip's effects for the corrected card. Gives the Blight that belongs on it."""
    side, name = play.state.blight.side, play.state.blight.card
    on_card, derived = _given(command.blight_on_card, was.on_card), False
    if was.flip and was.side != "unread" and (side, name) != (was.side, was.card):
        change = blight.correct_flip(play, was.flip)
        if command.blight_on_card is None and was.flip.blight is not None:
            on_card, derived = on_card + change, side != "healthy"
    if side != was.side and on_card <= 0 and not derived:
        raise Refused("blight_needed", msg("Say how much Blight lies on that side of the card."))
    next_card = was.side == "unread" and side != "unread" and (side, name) != was.emptied
    if side == "healthy" or next_card:
        play.set_blight(flip=None)
    elif command.blight_on_card is not None:
        blight.amend_flip(play, blight=None)
    return on_card


def _turn_and_phase(was: State, command: Correct) -> tuple[int, Phase]:
    phase = command.phase or was.phase
    if command.phase is None and command.step not in (None, was.step):
        phase = "invader"
    elif command.phase is None and phase == "setup" and command.turn:
        phase = "spirit"
    return 0 if phase == "setup" else max(1, _given(command.turn, was.turn)), phase


def _point_in_turn(play: Play, command: Correct) -> None:
    was = play.state
    turn, phase = _turn_and_phase(was, command)
    step = was.step if phase == was.phase else phases.first_step(was, phase)
    if phase == "invader" and command.step and not was.checklist:
        step = command.step
    play.set(turn=turn, phase=phase, step=step)
    if phase != was.phase:
        play.set_fear(due=was.fear.waiting if _in_checklist(play.state) else 0)
    if (turn, phase) != (was.turn, was.phase):
        play.set_invaders(explored=())
        play.set_blight(from_turn=min(was.blight.from_turn, turn + 1))


def _opening(play: Play, was: State) -> None:
    """Apply the correction to `state.opening` too, from which the checklist's first lines come."""
    state, opening = play.state, was.opening
    if state.phase != "invader":
        play.set(opening=None)
    elif opening is None or (state.turn, state.step) != (was.turn, was.step):
        play.set(opening=state.as_now)
    else:
        old, new = dict(was.as_now), dict(state.as_now)
        mended = {name: new[name] for name, value in opening if value == old[name]}
        if (opening.side, opening.card) != (old["side"], old["card"]):
            mended = {name: it for name, it in mended.items() if name not in ("side", "card")}
        play.set(opening=opening.but(**mended))


def _next_explore(state: State) -> int:
    """How many cards the Explore that is due next draws in all."""
    return deck.cards_in_turn(state, state.turn + (state.phase in ("slow", "time_passes")))


def _explore_cards(play: Play, was: State) -> None:
    """Update the Explore cards to draw, since their number can depend on the turn."""
    if (cards := _next_explore(play.state)) != _next_explore(was):
        play.set_invaders(to_draw=max(0, cards - len(play.state.invaders.explore)))


def _leaves_map_behind(was: State, turn: int) -> bool:
    """Were turns played that the map has not seen? One turn more may be a miscount."""
    island, missed = was.options.island, turn - max(1, was.turn)
    if not island or missed != 1:
        return bool(island) and missed > 1
    start = starting_lands(island, sources.at_set_up(was.options))
    return all(land.buildings == start[id].buildings for id, land in was.lands.items())


def _in_checklist(state: State) -> bool:
    return state.checklist and state.phase == "invader"


def _given(value: int | None, otherwise: int) -> int:
    return otherwise if value is None else value
