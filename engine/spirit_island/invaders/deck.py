"""The Invader deck: what it holds, and what can come next."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.game import Offer, Refused
from engine.message import Message, msg
from engine.spirit_island.commands.moves import ReplaceCard, Reveal
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.invaders import stacking
from engine.spirit_island.model.cards import (
    ANY_CARD,
    COASTAL,
    INVADER_CARDS,
    SALT,
    STAGE_NAMES,
    terrain_words,
)
from engine.spirit_island.model.chance import shuffled
from engine.spirit_island.model.state import NEXT_CARD, PLAIN, SLOT_NAMES, Cards, Mark, State
from engine.spirit_island.play import Play

PLACED = {"C": COASTAL, "S": SALT}
_BACKS = {card: back for back, card in PLACED.items()}


def from_backs(backs: str) -> Cards:
    return tuple(PLACED.get(back, back) for back in backs)


def back(entry: str) -> str:
    return _BACKS.get(entry, entry[0])


def backs(state: State) -> str:
    return "".join(map(back, state.invaders.deck))


def stage(entry: str) -> int:
    return ANY_CARD[entry].stage if entry in ANY_CARD else int(entry)


def unseen(state: State) -> Cards:
    """The cards that are still in the deck, or in the box unseen."""
    invaders = state.invaders
    gone = {*invaders.revealed, *invaders.boxed} | ({SALT} - {*invaders.deck})
    return tuple(card for card in INVADER_CARDS if card not in gone)


def candidates(state: State, entry: str) -> Cards:
    """The cards that this entry of the deck, or an unnamed card, can be."""
    if entry in INVADER_CARDS:
        return (entry,)
    free = [card for card in unseen(state) if card not in state.invaders.deck]
    wanted, coastal = stage(entry), stacking.coastal_is_random(state.options)
    likely = [c for c in free if INVADER_CARDS[c].stage == wanted and (coastal or c != COASTAL)]
    return tuple(likely or free)


def possible(state: State) -> Cards:
    """The cards that can come next."""
    deck = state.invaders.deck
    if not deck and surge_goes_on(state):
        return candidates(state, "3")
    return candidates(state, deck[0]) if deck else ()


def cards_in_turn(state: State, turn: int) -> int:
    """The Explore cards of that turn. The set-up is turn 0."""
    return sources.in_force(state).ask(hooks.EXPLORE_CARDS, 1, turn)


def surge_goes_on(state: State) -> bool:
    """May the turn go on with an empty deck?

    It may if it draws no card, or has drawn the first of several.
    """
    cards = cards_in_turn(state, state.turn)
    return cards == 0 or (cards > 1 and bool(state.invaders.explore))


def set_up_discards(state: State) -> tuple[Message, ...]:
    """What to call each card that a rule discards before turn 1."""
    return sources.in_force(state).ask(hooks.SET_UP_DISCARDS, (), None)


def odds(cards: Cards) -> dict[str, int]:
    """For each terrain, how many of these cards show it."""
    return Counter(terrain for card in cards for terrain in INVADER_CARDS[card].terrains)


def by_lot(state: State, things: Iterable[str], salt: str = "") -> list[str]:
    """The things in an order that the seed fixes, so that undo and redo draw the same."""
    return shuffled(things, f"{state.options.seed}{salt}")


def identify(state: State, entry: str) -> str:
    """The card that leaves the deck: known, drawn by lot, or left for the table to name."""
    if entry in INVADER_CARDS:
        return entry
    drawn = by_lot(state, candidates(state, entry)) if state.virtual else []
    return drawn[0] if drawn else f"{entry}?"


def spare(state: State, of_stage: int) -> str:
    """A card from the box. A virtual deck gives the card that it would otherwise draw last."""
    drawn = by_lot(state, candidates(state, str(of_stage))) if state.virtual else []
    return drawn[-1] if drawn else f"{of_stage}?"


def spare_joins_build(play: Play, of_stage: int) -> str:
    card = f"{of_stage}?" if play.trial else spare(play.state, of_stage)
    invaders = play.state.invaders
    marks = invaders.marks | {card: Mark(escalates=True)}
    play.set_invaders(build=(*invaders.build, card), marks=marks)
    unnamed = msg("a {stage} card", stage=STAGE_NAMES[of_stage])
    name = INVADER_CARDS[card].name if card in INVADER_CARDS else unnamed
    play.say(msg("The Fear deck uncovers {name}: it joins the Build slot.", name=name), "alert")
    return card


def lift(play: Play, card: str) -> None:
    """Take a card out of its slot."""
    invaders = play.state.invaders
    if slot := invaders.slot_of(card):
        cards = list(invaders.cards(slot))
        cards.remove(card)
        marks = {other: mark for other, mark in invaders.marks.items() if other != card}
        play.set_invaders(**{slot: tuple(cards)}, marks=marks)


def take_out(play: Play, depth: int) -> None:
    invaders = play.state.invaders
    play.set_invaders(deck=invaders.deck[:depth] + invaders.deck[depth + 1 :])
    sources.in_force(play.state).run(hooks.CARD_LEFT_DECK, play, depth)


def _depth_of(deck: Cards, card: str) -> int:
    """Where that card lay: its known place, the topmost of its stage, or else the top."""
    return next((deck.index(e) for e in (card, str(stage(card))) if e in deck), 0)


def following(state: State, returned: Iterable[str], drawn: Iterable[str]) -> Cards:
    """The deck after a correction has put some cards back and shown others."""
    was, start = state.invaders.deck, from_backs(stacking.starting_deck(state.options))
    cards = list(was)
    for card in returned:
        place = next((i for i, e in enumerate(cards) if stage(e) >= stage(card)), len(cards))
        cards.insert(place, card if card in start else str(stage(card)))
    for card in drawn:
        if cards:
            del cards[_depth_of(tuple(cards), card)]
    as_stacked = start[len(start) - len(cards) :]
    untouched = was == start[len(start) - len(was) :]
    return as_stacked if untouched and sorted(as_stacked) == sorted(cards) else tuple(cards)


def check_unrevealed(state: State, card: str) -> None:
    if slot := state.invaders.slot_of(card):
        lying = state.invaders.before_slide.items()  # screens show the cards where they still lie
        slot = next((place for place, cards in lying if card in cards), slot)
        name = INVADER_CARDS[card].name
        raise Refused(
            "already_revealed",
            msg("{name} is already revealed: it is in the discard.", name=name)
            if slot == "discard"
            else msg(
                "{name} is already revealed: it is in the {slot} slot.",
                name=name,
                slot=SLOT_NAMES[slot],
            ),
        )


def replace_offers(state: State, card: str) -> list[Offer]:
    """Offers to put `card` in place of the last one. Their labels never name `card`."""
    return [
        Offer(
            msg("Replace {card} with it", card=ANY_CARD[old].name), ReplaceCard(card=card, old=old)
        )
        for old in state.invaders.revealed[-1:]
    ]


def check_next(state: State, command: Reveal) -> None:
    """Refuse a card that cannot be the top one, without naming it: it may lie face down."""
    deck = state.invaders.deck
    if not deck and surge_goes_on(state):
        return
    if not deck:
        raise Refused(
            "deck_empty",
            msg("By our count the Invader deck is empty. Correct the deck if it is not."),
            *replace_offers(state, command.card),
        )
    if not command.force and command.card not in possible(state):
        top = ANY_CARD[deck[0]].name if deck[0] in ANY_CARD else STAGE_NAMES[int(deck[0])]
        raise Refused(
            "unexpected_card",
            msg("That card cannot come next: the top card should be {top}.", top=top),
            Offer(msg("Take it anyway"), command.but(force=True)),
            *replace_offers(state, command.card),
        )


def turn_up(play: Play, card: str) -> None:
    invaders = play.state.invaders
    play.set_invaders(
        explore=(*invaders.explore, card),
        boxed=tuple(other for other in invaders.boxed if other != card),
        to_draw=invaders.to_draw - 1,
        marks={card if key == NEXT_CARD else key: mark for key, mark in invaders.marks.items()},
    )
    play.say(msg("Explore: {card}.", card=ANY_CARD[card].name))
    take_out(play, _depth_of(invaders.deck, card))


def terrains(state: State, card: str) -> tuple[str, ...]:
    return state.invaders.mark(card).terrains or ANY_CARD[card].terrains


def lands_matched(card: str, marks: Mapping[str, Mark]) -> Message:
    """What the card matches, as an effect may have changed it."""
    mark = marks.get(card, PLAIN)
    if mark.unbuilt:
        return msg("lands without a Town or City")
    return terrain_words(mark.terrains or ANY_CARD[card].terrains)


def lands_of(state: State, cards: Cards, marks: Mapping[str, Mark] | None = None) -> Message:
    """Such as "Jungle, then Sands + Wetland". `marks` replace those of the state."""
    if not cards:
        return msg("no card")
    last = lands_matched(cards[-1], state.invaders.marks if marks is None else marks)
    if len(cards) == 1:
        return last
    return msg("{first}, then {last}", first=lands_of(state, cards[:-1], marks), last=last)
