"""What cards do to Fear, Blight, strength and the Event deck."""

from engine.game import Refused
from engine.message import filled, msg, plural, verbatim
from engine.spirit_island import blight, fear
from engine.spirit_island.commands.edits import (
    ChangeStrength,
    EditBlight,
    EditFear,
    ReturnEvent,
    RevealFear,
)
from engine.spirit_island.model.state import Change
from engine.spirit_island.model.strength import QUALITY_NAMES
from engine.spirit_island.play import Play


def edit_fear(play: Play, command: EditFear) -> None:
    if not (command.generated or command.markers or command.deck or command.earned):
        raise Refused("no_change", msg("That changes nothing."))
    if command.generated:
        _take_markers_back(play, -command.generated)
    if command.markers:
        _resize_pool(play, command.markers)
    if command.deck:
        change_deck(play, command.deck)
    if command.earned:
        _change_earned(play, command.earned)


def _take_markers_back(play: Play, most: int) -> None:
    generated = play.state.fear.generated
    if not generated:
        raise Refused("no_fear", msg("No Fear is generated at the moment."))
    play.set_fear(generated=max(0, generated - most), lowered_at=play.state.fear.entered)
    play.say(
        msg(
            "{amount} Fear goes back, {pool} in the pool.",
            amount=min(most, generated),
            pool=play.state.fear.pool,
        )
    )


def _resize_pool(play: Play, change: int) -> None:
    markers = play.state.fear.markers + change
    if markers < 1:
        raise Refused("pool_empty", msg("The Fear pool needs at least 1 marker."))
    play.set_fear(markers=markers)
    play.say(
        plural(markers, "The Fear pool now has {n} marker.", "The Fear pool now has {n} markers.")
    )
    fear.move_markers(play, 0)


def change_deck(play: Play, change: int, section: int | None = None) -> None:
    """Add Fear cards to the top of the deck, or remove them.

    `section` is the part of the deck to change, even if its divider has been passed since.
    """
    level = play.state.fear.terror_level
    if play.state.fear.deck + change < 0:
        raise Refused(
            "no_fear_card",
            plural(
                play.state.fear.deck, "The Fear deck has {n} card.", "The Fear deck has {n} cards."
            ),
        )
    step = 1 if change > 0 else -1
    for _ in range(abs(change)):
        was = play.state.fear
        layout = list(was.layout)
        layout[was.dividers_passed if section is None else section] += step
        play.set_fear(
            layout=tuple(layout),
            buried=tuple(
                it.but(under=it.under + step) if it.under > was.taken else it for it in was.buried
            ),
            face_up={
                place + step * (place >= was.taken): name
                for place, name in was.face_up.items()
                if step > 0 or place != was.taken
            },
        )
    if change > 0:
        play.say(plural(change, "{n} Fear card onto the deck.", "{n} Fear cards onto the deck."))
    else:
        play.say(
            plural(
                -change,
                "{n} Fear card from the deck to the box.",
                "{n} Fear cards from the deck to the box.",
            )
        )
    fear.uncover(play, level)


def _change_earned(play: Play, change: int) -> None:
    was = play.state.fear
    if not -was.earned <= change <= was.deck:
        raise Refused(
            "no_fear_card",
            msg("{earned} are earned, and the deck has {deck}.", earned=was.earned, deck=was.deck),
        )
    if change > 0:
        fear.earn(play, change)
        return
    play.set_fear(earned=was.earned + change, due=max(0, was.due + change))
    play.say(
        plural(
            -change,
            "{n} earned Fear card discarded unresolved.",
            "{n} earned Fear cards discarded unresolved.",
        )
    )


def reveal_fear(play: Play, command: RevealFear) -> None:
    was = play.state.fear
    name = verbatim(command.name) if command.name else fear.UNNAMED_CARD
    play.set_fear(face_up=was.face_up | {was.taken: name})
    if command.name:
        play.say(msg("The top Fear card is face up: {card}.", card=name))
    else:
        play.say(msg("The top Fear card is face up."))


def edit_blight(play: Play, command: EditBlight) -> None:
    state = play.state
    if not (command.on_card or command.on_island):
        raise Refused("no_change", msg("That changes nothing."))
    both = command.on_card and command.on_island
    told = (
        msg("{change} Blight {where}: now {now}.")
        if both
        else msg("{change} Blight {where} alone: now {now}.")
    )
    if command.on_island:
        on_island = state.blight.on_island + command.on_island
        if state.has_island and on_island < 0:
            raise Refused("land_needed", msg("That Blight lies in a land: remove it there."))
        play.set_blight(on_island=max(0, on_island))
        where = msg("outside the lands") if state.has_island else msg("on the island")
        play.say(filled(told, change=f"{command.on_island:+}", where=where, now=max(0, on_island)))
    if command.on_card:
        left = max(0, state.blight.on_card + command.on_card)
        play.say(
            filled(told, change=f"{command.on_card:+}", where=blight.pool_name(state), now=left)
        )
        blight.change_pool(play, command.on_card)


def change_strength(play: Play, command: ChangeStrength) -> None:
    """Changes of one kind add up, so the opposite change takes one back."""
    if not command.by:
        raise Refused("no_change", msg("That changes nothing."))
    state, kind = play.state, (command.quality, command.lasting)
    alike = [
        it
        for it in state.changes
        if (it.quality, it.lasting) == kind and it.from_turn <= state.turn
    ]
    total = command.by + sum(it.by for it in alike)
    changes = [it for it in state.changes if it not in alike]
    if total:
        changes.append(Change(quality=command.quality, by=total, lasting=command.lasting))
    play.set(changes=tuple(changes))
    quality = QUALITY_NAMES[command.quality]
    if command.lasting:
        play.say(msg("{quality} {change} for good.", quality=quality, change=f"{command.by:+}"))
    else:
        play.say(msg("{quality} {change} this turn.", quality=quality, change=f"{command.by:+}"))


def return_event(play: Play, command: ReturnEvent) -> None:
    state = play.state
    if not state.options.events:
        raise Refused("no_events", msg("This game is played without Events."))
    drawn = state.phase not in ("spirit", "fast") and state.step != "blighted_island"
    put_event(play, command.name, state.turn + drawn + command.depth)


def with_event(known: dict[int, str], name: str, turn: int) -> dict[int, str]:
    return {when + (when >= turn): other for when, other in known.items()} | {turn: name}


def put_event(play: Play, name: str, turn: int) -> None:
    play.set(known_events=with_event(play.state.known_events, name, turn))
    play.say(
        msg(
            "{card} is back in the Event deck. It comes in turn {turn}.",
            card=name,
            turn=turn,
        )
    )
