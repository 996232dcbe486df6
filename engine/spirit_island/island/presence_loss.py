"""Presence being destroyed on the map."""

from collections import Counter
from collections.abc import Sequence

from engine.message import listed, plural
from engine.spirit_island import owners
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.effects.hooks import Cause, LostPresence
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import lasting, loss


def likely_cause(play: Play) -> Cause:
    """The cause of a loss that the table enters. Outside the Invader Phase, only Spirits act."""
    theirs = play.by_spirit or play.state.phase not in ("invader", "setup")
    return "spirit" if theirs else "other"


def destroy(
    play: Play,
    id: str,
    losers: Sequence[str],
    cause: Cause | None = None,
    *,
    by_hand: bool = False,
    by_blight: bool = False,
) -> None:
    """`losers` has the seat of each Presence."""
    if not losers:
        return
    effects = sources.in_force(play.state)
    cause = cause or (likely_cause(play) if by_hand else "other")
    due = [LostPresence(id, seat, n, cause, by_blight) for seat, n in Counter(losers).items()]
    losses = [it for it in due if not effects.replace(hooks.PRESENCE_SAVED, play, it)]
    for n in dict.fromkeys(it.n for it in losses):
        _say_lost(play, id, tuple(it.seat for it in losses if it.n == n), n)
    for it in losses:
        take_off(play, id, it.seat, it.n, by_hand=by_hand)
    for it in losses:
        effects.run(hooks.PRESENCE_DESTROYED, play, it)


def take_off(play: Play, id: str, seat: str, n: int, *, by_hand: bool = False) -> None:
    """The Presence goes to the Spirit's destroyed ones, and no rule on destruction applies."""
    presence = list(play.state.lands[id].presence)
    for _ in range(n):
        presence.remove(seat)
    play.set_land(id, presence=tuple(presence))
    if pad := owners.pad_at(play.state, seat):
        lasting.put(play, pad, pad.but(destroyed=pad.destroyed + n))
    loss.check(play, seat, by_hand=by_hand)


def _say_lost(play: Play, id: str, seats: tuple[str, ...], n: int) -> None:
    names = [owners.name(play.state, seat) for seat in seats]
    if len(names) == 1:
        text = plural(n, "{name} loses {n} Presence.", "{name} loses {n} Presence.", name=names[0])
    else:
        text = plural(
            n,
            "{names} each lose {n} Presence.",
            "{names} each lose {n} Presence.",
            names=listed(names),
        )
    play.say_in(id, text, "reminder", seats=seats)
