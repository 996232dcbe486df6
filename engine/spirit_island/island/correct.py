"""Making a land match the table."""

from engine.game import Refused
from engine.message import Message, changed, msg
from engine.spirit_island import owners
from engine.spirit_island.commands.island import SetLand, StrifeCounts
from engine.spirit_island.island import harm
from engine.spirit_island.island.pieces import land_of
from engine.spirit_island.model.land import COUNTS, TOKEN_NAMES, Land, Piece
from engine.spirit_island.model.state import State
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import loss, supply

NUMBERS = {"blight", "beasts", "wilds", "disease", "badlands", "vitality", "defend"}
NAMES = TOKEN_NAMES | {
    "defend": msg("Defend"),
    "explorers": msg("Explorers"),
    "towns": msg("Towns"),
    "cities": msg("Cities"),
    "dahan": msg("Dahan"),
}


def set_land(play: Play, command: SetLand) -> None:
    was = land_of(play.state, command.land)
    counts = command.model_dump(include=set(COUNTS), exclude_none=True)
    land = with_counts(was, counts, command.wounded_dahan, command.strife)
    land = land.but(**command.model_dump(include=NUMBERS, exclude_none=True))
    for owner, count in (command.presence or {}).items():
        others = [other for other in land.presence if other != owners.check(play.state, owner)]
        land = land.but(presence=tuple(sorted(others + [owners.check(play.state, owner)] * count)))
    land = _all_alive(play.state, land)
    play.put_land(command.land, land)
    changes = changed(_readings(was), _readings(land))
    play.say(
        msg("Corrected {land}: {changes}.", land=command.land, changes=changes)
        if changes
        else msg("Corrected {land}: no change.", land=command.land)
    )
    for seat in owners.everyone(play.state):
        change = land.presence.count(seat) - was.presence.count(seat)
        supply.follow_map(play, seat, change)
        if change < 0:
            loss.note(play, seat)


def _all_alive(state: State, land: Land) -> Land:
    """Keep each piece's damage below its Health: a piece that the players count is alive."""
    health = harm.conditions(state).health
    dead = [piece for piece in land.pieces if piece.damage >= health(land, piece.kind)]
    return land.swap(dead, [it._replace(damage=health(land, it.kind) - 1) for it in dead])


def with_counts(
    land: Land, counts: dict[str, int], wounded_dahan: int | None, strife: StrifeCounts | None
) -> Land:
    for name, wanted in counts.items():
        kind = COUNTS[name]
        have = land.of(kind)
        land = land.swap(have[: max(0, len(have) - wanted)], [Piece(kind)] * (wanted - len(have)))
    if wounded_dahan is not None:
        dahan = land.of("dahan")
        if wounded_dahan > len(dahan):
            raise Refused("too_many", msg("There cannot be more wounded Dahan than Dahan."))
        hurt = [
            it._replace(damage=_mark(it.damage, n < wounded_dahan)) for n, it in enumerate(dahan)
        ]
        land = land.swap(dahan, hurt)
    for name, strifed in strife.model_dump(exclude_none=True).items() if strife else ():
        have = sorted(land.of(COUNTS[name]), key=lambda piece: -piece.strife)
        if strifed > len(have):
            raise Refused(
                "too_many",
                msg("There cannot be more {pieces} with Strife than {pieces}.", pieces=NAMES[name]),
            )
        marked = [it._replace(strife=_mark(it.strife, n < strifed)) for n, it in enumerate(have)]
        land = land.swap(have, marked)
    return land


def _mark(had: int, marked: bool) -> int:
    """A piece that stays marked keeps all of its damage or Strife."""
    return max(1, had) if marked else 0


def _readings(land: Land) -> dict[Message, int]:
    return {
        **{NAMES[name]: land.count(kind) for name, kind in COUNTS.items()},
        msg("damage"): sum(piece.damage for piece in land.pieces),
        msg("Strife"): sum(piece.strife for piece in land.pieces),
        **{NAMES[name]: getattr(land, name) for name in sorted(NUMBERS)},
        msg("Presence"): len(land.presence),
    }
