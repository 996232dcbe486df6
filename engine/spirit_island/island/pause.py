"""The Blight card flips in mid-Ravage: the step waits for its name, and then goes on.

The land whose Blight empties the card finishes its Ravage first. If the card then turns out to act
on the map, that Ravage is played again, with the card taking effect at the point where it flips.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from engine.message import AS_DATA, msg
from engine.spirit_island import blight
from engine.spirit_island.commands.moves import FlipBlight
from engine.spirit_island.island import lookahead
from engine.spirit_island.model.cards import BLIGHT_CARDS
from engine.spirit_island.model.pause import Pause
from engine.spirit_island.model.state import State
from engine.spirit_island.play import ByHand, Play

Ravage = Callable[[str], None]
BACK = msg("the Blight card's back")
MAY_CHANGE = msg("The card flips first, and may change what happens here.")


class Paused(Exception):
    """Raised to leave a step midway. `state.blight.pause` says where it goes on."""


class Preview(Play):
    """A scratch copy that pauses where Next would, unlike a forecast."""


def _of(state: State) -> Pause | None:
    """The present step's pause. None if there is none, or a correction has moved the game on."""
    pause = state.blight.pause
    if pause is None or pause.turn != state.turn:
        return None
    step, card, *_ = pause.scope.split("/")
    return pause if step == state.step and card in state.invaders.ravage else None


def waits(state: State) -> bool:
    return _of(state) is not None


def lands_left(play: Play) -> list[str]:
    """While the step waits: the land in which the card emptied, and those after it."""
    pause = _of(play.state)
    return [pause.land, *pause.left] if pause else []


def threatened(play: Play) -> set[str]:
    """While the step waits: the lands that were to take Blight, which cascades go on avoiding."""
    pause = _of(play.state)
    return set(pause.threatened) if pause else set()


def passed(play: Play, scope: str) -> bool:
    """Was that part of the step carried out before it waited?"""
    pause = _of(play.state)
    return pause is not None and not f"{pause.scope}/".startswith(f"{scope}/")


def each_land(
    play: Play, order: Sequence[str], ravage: Ravage, avoided: Collection[str] = ()
) -> None:
    # A table that goes on without naming the card is not stopped again.
    may_wait = play.back is not None or play.state.blight.side != "unread"
    may_wait &= isinstance(play, Preview) or not play.trial
    if pause := _of(play.state):
        play.set_blight(pause=None)
        order = [id for id in pause.left if id in play.state.lands]
        if back := play.back:
            play.back = None
            _name_card(play, pause, back, ravage)
            if play.state.blight.side == "unread":  # a Still-Healthy card has emptied at once
                _wait(play, play.state, len(play.events), pause.land, order, avoided)
    for done, id in enumerate(order, 1):
        if lookahead.stops(play):
            return
        before, said = play.state, len(play.events)
        ravage(id)
        if play.state.blight.side == "unread":
            play.left_by_hand.append(ByHand(land=id, slot=play.slot, name=BACK, text=MAY_CHANGE))
            if may_wait:
                _wait(play, before, said, id, order[done:], avoided)


def _wait(
    play: Play, before: State, said: int, land: str, left: Sequence[str], avoided: Collection[str]
) -> None:
    now = play.state
    if now.over:
        return
    text = msg("The Ravage waits for the Blight card's name, as the card acts at once.")
    play.say(text)
    changed = {name for name, value in before if value != getattr(now, name)} - {"lands"}
    pause = Pause(
        turn=now.turn,
        scope=play.scope,
        land=land,
        left=tuple(left),
        threatened=tuple(sorted(avoided)),
        lines=len(play.events) - said,
        lands={id: it for id, it in before.lands.items() if it != now.lands[id]},
        fields=before.model_dump(mode="json", include=changed, context=AS_DATA),
    )
    play.set_blight(pause=pause)
    raise Paused


def _name_card(play: Play, pause: Pause, back: FlipBlight, ravage: Ravage) -> None:
    card = BLIGHT_CARDS.get(back.card or "")
    before = _before(play, pause, ravage) if card and card.on_map else None
    if before is None:
        blight.flip(play, back)
        return

    def flip(_: str | None) -> None:
        play.at_flip = None
        blight.flip(play, back)

    play.state = before
    if (last := before.carried_out) and last.fresh:
        kept = last.lines[: -pause.lines]
        if kept and kept[-1].heading:  # the replay gives the heading again
            kept = kept[:-1]
        play.set(carried_out=last.but(lines=kept))
    text = msg(
        "The card acts before that last Blight, so this replaces the Ravage in {land}. Do not play"
        " it twice.",
        land=pause.land,
    )
    play.say(text)
    play.at_flip = flip
    ravage(pause.land)


def _before(play: Play, pause: Pause, ravage: Ravage) -> State | None:
    """The game before that land's Ravage. None if the table has since changed what it touched."""
    now = play.state
    if not (pause.fields and pause.lands.keys() | {pause.land} <= now.lands.keys()):
        return None
    before = State.model_validate(dict(now) | {"lands": now.lands | pause.lands} | pause.fields)
    records: list[list[Any]] = [play.events, play.choices, play.happenings, play.left_by_hand]
    lengths, offered = [len(it) for it in records], play.win_offered
    play.state = before
    ravage(pause.land)
    same = play.state == now
    play.state, play.win_offered = now, offered
    for record, length in zip(records, lengths, strict=True):
        del record[length:]
    return before if same else None
