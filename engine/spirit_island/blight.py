"""Blight and the Blight card."""

from functools import cache

from engine.game import Offer, Refused
from engine.message import NOTHING, Message, joined, msg, plural
from engine.spirit_island import fear
from engine.spirit_island.commands.edits import Correct
from engine.spirit_island.commands.moves import FlipBlight, RemoveBlight, TakeBackFear
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.model.cards import BLIGHT_CARDS, BlightCard, Ongoing
from engine.spirit_island.model.options import Options
from engine.spirit_island.model.scenarios import SCENARIOS
from engine.spirit_island.model.state import FearEntry, Flip, State
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import words

HEALTHY_PER_PLAYER = 2
NO_CARD_PER_PLAYER = 5
ERRATUM = 1  # the official ruling adds one Blight at set-up, but none at a flip


def starting_pool(options: Options) -> int:
    per_player = HEALTHY_PER_PLAYER if options.blight_card else NO_CARD_PER_PLAYER
    if options.scenario:
        per_player += SCENARIOS[options.scenario].healthy_blight
    return per_player * options.boards + ERRATUM


def card_of(state: State) -> BlightCard | None:
    return BLIGHT_CARDS.get(state.blight.card or "")


def acts_each_invader_phase(state: State) -> bool:
    """Does the Blight card act as the phase begins? One that the table did not name may."""
    opening = state.opening or state.as_now
    card = BLIGHT_CARDS.get(opening.card or "")
    return "each_invader_phase" in card.timing if card else opening.side != "healthy"


def each_invader_phase(play: Play) -> None:
    """The Blighted Island step, on a tracked island."""
    play.scope = "blighted_island"
    sources.in_force(play.state).run(hooks.BLIGHTED_ISLAND, play, None)


def ongoing(state: State, point: Ongoing) -> Message:
    """What the card's lasting rule asks for here, once it has begun."""
    card = card_of(state)
    begun = point == "spirit" or state.blight.from_turn <= state.turn
    return card.reminders.get(point, NOTHING) if card and begun else NOTHING


def _most_to_come(state: State) -> int:
    """The most Blight still to come: every Still-Healthy card, then the largest Blighted side."""
    each = _most_per_player() + (state.scenario.blighted_blight if state.scenario else 0)
    return each * state.options.boards


@cache
def _most_per_player() -> int:
    cards = BLIGHT_CARDS.values()
    each = sum(card.back_per_player for card in cards if card.still_healthy)
    return each + max(card.back_per_player for card in cards if not card.still_healthy)


def exhausted(state: State) -> bool:
    """No Blight is left, whatever an unread card may turn out to be."""
    unread = state.blight.side == "unread"
    return state.blight.on_card + (_most_to_come(state) if unread else 0) <= 0


def how_lost(state: State) -> Message:
    owed = msg("No Blight card could cover the {n} Blight owed.", n=-state.blight.on_card)
    return owed if state.blight.side == "unread" else NOTHING


def pool_name(state: State) -> Message:
    return msg("on the Blight card") if state.options.blight_card else msg("in the Blight pool")


def change_pool(play: Play, change: int) -> None:
    """All Blight that goes to or from the card passes through here."""
    play.set_blight(on_card=play.state.blight.on_card + change)
    blight = play.state.blight
    if blight.on_card > 0:
        return
    if blight.side in ("unread", "blighted") or not play.state.options.blight_card:
        scenario = play.state.scenario
        if exhausted(play.state) and not (scenario and scenario.changes_blight):
            play.lose("blight", how_lost(play.state))
        if play.state.lost and blight.side != "unread":
            if blight.flip and blight.flip.blight is not None:
                # If a correction names a larger card, that card must cover the excess Blight too.
                amend_flip(play, blight=blight.flip.blight - blight.on_card)
            play.set_blight(on_card=0)
        return
    emptied, next_turn = (blight.side, blight.card), play.state.turn + 1
    play.set_blight(side="unread", card=None, emptied=emptied, from_turn=next_turn)
    if play.at_flip:
        return  # the table has named the back already
    if blight.side == "healthy":
        play.say(msg("The Blight card is empty: flip it now."), "alert")
    else:
        text = msg("The card is empty: draw a new Blight card, and use its back at once.")
        play.say(text, "alert")


def take(play: Play, land: str | None = None) -> None:
    """One Blight leaves the card for the island."""
    effects = sources.in_force(play.state)
    from_card = not effects.replace(hooks.BLIGHT_LEAVES_CARD, play, land)
    if play.explains and from_card:
        _say_taken(play, land)
    effects.run(hooks.BLIGHT_ADDED, play, land)
    if from_card:
        change_pool(play, -1)
        if play.at_flip and play.state.blight.side == "unread":
            play.at_flip(land)


def _say_taken(play: Play, land: str | None) -> None:
    state = play.state
    added = msg("+1 Blight in {land}", land=words.place(land)) if land else msg("+1 Blight")
    left = max(0, state.blight.on_card - 1)
    if state.blight.side == "unread":
        play.say(msg("{added}, to be taken from the flipped card.", added=added))
    elif state.options.blight_card:
        play.say(msg("{added}, {n} left on the Blight card.", added=added, n=left))
    else:
        play.say(msg("{added}, {n} left in the Blight pool.", added=added, n=left))


def give_back(play: Play, land: str | None = None) -> None:
    """One Blight has left the island."""
    if not sources.in_force(play.state).replace(hooks.BLIGHT_RETURNS, play, land):
        return_to_pool(play, 1, land)


def one_removed(land: str | None) -> Message:
    return msg("1 Blight removed from {land}", land=land) if land else msg("1 Blight removed")


def return_to_pool(play: Play, amount: int, land: str | None) -> None:
    change_pool(play, amount)
    blight, removed = play.state.blight, one_removed(land)
    if blight.side == "unread":
        play.say(
            msg("{removed}. It goes on the flipped card, which never flips back.", removed=removed)
        )
    elif play.state.options.blight_card:
        play.say(msg("{removed}, {n} on the Blight card.", removed=removed, n=blight.on_card))
    else:
        play.say(msg("{removed}, {n} in the Blight pool.", removed=removed, n=blight.on_card))


def add_untracked(play: Play, how_many: int = 1) -> None:
    """Blight on an island that Tableside does not see."""
    for _ in range(how_many):
        play.set_blight(on_island=play.state.blight.on_island + 1)
        take(play)
    play.say(
        msg(
            "Each Spirit in that land loses 1 Presence. "
            "If it had Blight already, cascade: add 1 more to an adjacent land."
        )
        if how_many == 1
        else msg("Each Spirit loses 1 Presence where Blight falls. A cascade may cascade again."),
        "reminder",
    )


def remove_untracked(play: Play, command: RemoveBlight) -> None:
    on_island = play.state.blight.on_island
    if not on_island and not command.force:
        raise Refused(
            "no_blight",
            msg("By our count there is no Blight on the island."),
            Offer(msg("Remove it anyway"), command.but(force=True)),
        )
    play.set_blight(on_island=max(0, on_island - 1))
    give_back(play)


def scanned_card(state: State, card: str) -> FlipBlight:
    """A card that is scanned after the flip may be the one that lies face up."""
    flip = FlipBlight(card=card)
    if state.blight.side in ("healthy", "unread"):
        return flip
    if card == state.blight.card:
        raise Refused("no_change", msg("That Blight card is in play already."))
    raise Refused(
        "not_flipped",
        msg("The Blight card has been flipped already."),
        Offer(msg("This is that card"), Correct(blight_card=card)),
        Offer(msg("Flip it anyway"), flip.but(force=True)),
    )


def flip(play: Play, command: FlipBlight) -> None:
    state = play.state
    if not state.options.blight_card:
        raise Refused("no_blight_card", msg("This game is played without a Blight card."))
    if state.blight.side != "unread" and not command.force:
        raise Refused(
            "not_flipped",
            plural(
                state.blight.on_card,
                "The Blight card still holds {n} Blight.",
                "The Blight card still holds {n} Blight.",
            ),
            Offer(msg("Flip it anyway"), command.but(force=True)),
        )
    card = BLIGHT_CARDS.get(command.card or "")
    each = card.back_per_player if card else command.per_player or 0
    still_healthy = card.still_healthy if card else command.still_healthy
    amount = _amount(state, each, still_healthy=still_healthy)
    play.set_blight(side="still_healthy" if still_healthy else "blighted", card=command.card)
    play.set_blight(full=amount)
    if state.blight.side != "unread":
        play.set_blight(from_turn=state.turn + 1)
    elif state.opening and state.opening.side == "unread":
        play.set(opening=state.opening.but(side=play.state.blight.side, card=command.card))
    side = msg("Still-Healthy Island") if still_healthy else msg("Blighted Island")
    play.say(
        _fill_it(joined([side, card.name if card else None], ", "), amount, state.blight.on_card),
        "alert",
    )
    booked = Flip(
        blight=amount,
        named=card is not None,
        terror_level=state.fear.terror_level,
        pools=state.fear.taken + state.fear.spilled,
        entered=state.fear.entered,
    )
    play.set_blight(flip=booked)
    on_map = card is not None and card.on_map and state.has_island
    if card:
        _carry_out(play, card, on_map=on_map)
    else:
        play.say(msg("Do what the card says happens at once."), "reminder")
    effects = sources.in_force(play.state)  # the Blight owed may empty this card too
    change_pool(play, amount)
    if on_map and not play.state.lost:
        effects.run(hooks.BLIGHT_CARD_ACTS, play, None)


def _amount(state: State, per_player: int, *, still_healthy: bool) -> int:
    more = state.scenario.blighted_blight if state.scenario and not still_healthy else 0
    return state.options.boards * (per_player + more)


def amend_flip(play: Play, **changes: object) -> None:
    if booked := play.state.blight.flip:
        play.set_blight(flip=booked.but(**changes))


def _carry_out(play: Play, card: BlightCard, *, on_map: bool = False) -> None:
    """Run the card's effects, and record what they did to the Fear."""
    if on_map:
        play.say(msg("The map follows the card ({hint}).", hint=card.hint))
    elif "on_flip" in card.timing or "ongoing" in card.timing:
        play.say(msg("Read the card now ({hint}).", hint=card.hint), "reminder")
    before = play.state.fear
    sources.in_force(play.state).run(hooks.BLIGHT_CARD_FLIPPED, play, None)
    now = play.state.fear
    entries = tuple(entry for entry in now.entries if entry.id > before.entered)
    amend_flip(play, fear=entries, markers=now.markers - before.markers)


def correct_flip(play: Play, booked: Flip) -> int:
    """Take back what the flip did, and apply the card that is up now, if any.

    Gives the change that is due to the Blight on the card.
    """
    card = card_of(play.state)
    for entry in booked.fear:
        _take_back_card_fear(play, entry)
    was = play.state.fear
    if booked.markers:
        play.set_fear(markers=max(1, was.markers - booked.markers))
        text = msg("Take the {n} added Fear markers out of the pool again.", n=booked.markers)
        play.say(text, "reminder")
    if booked.named and play.state.has_island:
        text = msg("The map is unchanged: amend it if either card moves pieces, or use Undo.")
        play.say(text, "reminder")
    if card and booked.named:
        _carry_out(play, card)
    # Each pool that has emptied since the flip took too much Fear, or too little. Fear that
    # the table has lowered since is taken to be right.
    emptied = max(0, was.taken + was.spilled - booked.pools) * (was.lowered_at <= booked.entered)
    surplus = emptied * (was.markers - play.state.fear.markers)
    if surplus < 0:
        _take_back_fear(play, FearEntry(id=was.entered + 1, amount=-surplus, cause=NOTHING, by=""))
    else:
        fear.move_markers(play, surplus)
    amount = 0
    if card:
        amount = _amount(play.state, card.back_per_player, still_healthy=card.still_healthy)
        play.set_blight(full=amount)
    if booked.blight is None:
        return 0
    amend_flip(play, blight=amount)
    return amount - booked.blight


def _take_back_card_fear(play: Play, entry: FearEntry) -> None:
    now = play.state.fear
    too_old_to_list = now.entered - entry.id >= fear.ENTRIES_KEPT and all(
        other.id > entry.id for other in now.entries
    )
    if entry not in now.entries and not too_old_to_list:
        return  # the table has taken this Fear back already
    if entry.id <= now.lowered_at:
        _ask_to_check_fear(play, entry.amount)
    else:
        _take_back_fear(play, entry)


def _take_back_fear(play: Play, entry: FearEntry) -> None:
    """Take back an entry's Fear, even if the entry is no longer in the list of recent Fear."""
    was = play.state.fear
    play.set_fear(entries=(entry, *(other for other in was.entries if other != entry)))
    try:
        fear.take_back(play, TakeBackFear(entry=entry.id))
    except Refused:  # the Fear card that it earned has been resolved
        play.set(fear=was)
        _ask_to_check_fear(play, entry.amount)


def _ask_to_check_fear(play: Play, n: int) -> None:
    text = msg("{n} Fear from the wrong Blight card was not taken back: check the Fear.", n=n)
    play.say(text, "reminder")


def _fill_it(name: Message, n: int, on_card: int) -> Message:
    if on_card < 0:
        return msg(
            "{name}: put {n} Blight on it, less the {owed} added meanwhile.",
            name=name,
            n=n,
            owed=-on_card,
        )
    if on_card:
        return msg(
            "{name}: put {n} Blight on it, beside its {there}.", name=name, n=n, there=on_card
        )
    return msg("{name}: put {n} Blight on it.", name=name, n=n)


def held(state: State) -> int | None:
    """Removed Blight that a rule keeps off the card, if such a rule is in force."""
    return sources.counts(state).get("held_blight")


def heavy(state: State) -> int | None:
    """Blight from heavy Ravages, if a rule counts it."""
    return sources.counts(state).get("heavy_blight")
