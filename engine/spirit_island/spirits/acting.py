"""One act of a Power: whether it can do anything, and its command if it leaves no choice."""

from typing import Any

from engine.model import Frozen
from engine.spirit_island.commands import island, moves
from engine.spirit_island.island import harm
from engine.spirit_island.model.acts import INVADERS, Act
from engine.spirit_island.model.land import KIND_NAMES, Action, Piece
from engine.spirit_island.spirits.counting import Use, in_land, settled

ACTIONS: tuple[Action, ...] = ("ravage", "build", "explore")
TAKES_PIECES = ("damage", "damage_each", "destroy", "drown", "remove", "replace", "push", "strife")
MOST_AT_ONCE = 20


def kinds(act: Act) -> tuple[str, ...]:
    return act.pieces or INVADERS


def can_act(use: Use, act: Act) -> bool:
    if not act.n:
        return False
    if act.do == "either":
        return bool(open_ways(use, act))
    if act.do == "gather":
        return any(
            in_land(use.state.lands[id], kind) for id in use.neighbours for kind in kinds(act)
        )
    return act.do not in TAKES_PIECES or any(in_land(use.land, kind) for kind in kinds(act))


def open_ways(use: Use, act: Act) -> dict[int, tuple[Act, ...]]:
    """The ways that would do something, by index, with their numbers worked out."""
    ways = (tuple(it for each in way if (it := settled(use, each)).n) for way in act.ways)
    return {n: way for n, way in enumerate(ways) if any(can_act(use, it) for it in way)}


def without_choice(use: Use, act: Act) -> Frozen | None:
    """The next command of an act on the land's pieces, unless the player has to choose."""
    if act.may or act.do == "push":
        return None
    by: dict[str, Any] = {"land": use.id, "spirit": use.pad.spirit, "power": use.it.power}
    match act.do:
        case "add" if act.pieces == ("blight",):
            return moves.AddBlight(**by)
        case "add":
            return island.AddPiece.model_validate(by | {"piece": act.pieces[0], "count": act.n})
        case "defend":
            return island.Defend(**by, amount=act.n)
        case "isolate":
            return island.MarkLand(**by, isolated=True)
        case "skip":
            skips = dict.fromkeys([*use.land.skips, *(act.pieces or ACTIONS)])
            return island.MarkLand.model_validate(by | {"skips": tuple(skips)})
        case "gather":
            return _gather(use, act, by)
        case "remove" if act.pieces == ("blight",):
            return moves.RemoveBlight(**by)
        case "remove" if kinds(act)[0] not in KIND_NAMES:
            return island.RemovePiece.model_validate(by | {"piece": act.pieces[0]})
        case "damage" | "damage_each":
            return _damage(use, act, by | {"same_action": use.it.harmed})
    return _on_pieces(use, act, by)


def _reached(use: Use, act: Act) -> list[Piece]:
    return [piece for piece in use.land.pieces if piece.kind in kinds(act)]


def _which(piece: Piece) -> dict[str, Any]:
    return {"piece": piece.kind, "damage": piece.damage, "strife": piece.strife}


def _on_pieces(use: Use, act: Act, by: dict[str, Any]) -> Frozen | None:
    pieces = _reached(use, act)
    first, alike = pieces[0], len(set(pieces)) == 1
    by |= _which(first)
    if act.do == "strife":
        certain = len(pieces) == 1 or (alike and act.n == 1)
        return island.AddStrife(**by) if certain else None
    if act.do == "drown":  # the least damaged one, as the others are easier to destroy
        by |= _which(pieces[-1])
        return island.MovePiece(**by, to=f"{use.id[0]}0", force=True)
    if not (alike or act.n >= len(pieces)):
        return None
    by["count"] = min(act.n, pieces.count(first), MOST_AT_ONCE)
    if act.do == "destroy":
        by |= {"count": act.n, "damage": None, "strife": None} if act.every else {}
        return moves.Destroyed(**by, all=act.every, same_action=use.it.harmed)
    if act.do == "replace":
        return island.ReplacePiece.model_validate(by | {"new": act.into})
    return island.RemovePiece(**by)


def _damage(use: Use, act: Act, by: dict[str, Any]) -> Frozen | None:
    pieces = _reached(use, act)
    if act.do == "damage_each":
        by["piece"] = act.pieces[0] if act.pieces else None
        return island.Damage(**by, amount=act.n, each=True)
    health = [harm.conditions(use.state).left(use.land, piece) for piece in pieces]
    alike = len(set(pieces)) == 1 and (act.n == 1 or health[0] == 1)
    if not (len(pieces) == 1 or alike or act.n >= sum(health) or act.pieces == ("dahan",)):
        return None
    if not act.pieces:
        return island.Damage(**by, amount=act.n)
    return island.Damage(**by | _which(pieces[0]), amount=min(act.n, max(1, health[0])))


def _gather(use: Use, act: Act, by: dict[str, Any]) -> Frozen | None:
    """Gathering is certain if it takes all that is near, or if those pieces are alike."""
    near: list[tuple[str, str, int | None, int | None]] = []
    for id in use.neighbours:
        land = use.state.lands[id]
        near += [(id, *piece) for piece in land.pieces if piece.kind in kinds(act)]
        tokens = (kind for kind in kinds(act) if kind not in KIND_NAMES)
        near += [(id, token, None, None) for token in tokens for _ in range(in_land(land, token))]
    if len(set(near)) > 1 and act.n < len(near):
        return None
    source, piece, damage, strife = near[0]
    by |= {"land": source, "piece": piece, "damage": damage, "strife": strife}
    return island.MovePiece(**by, to=use.id, how="gather", count=min(act.n, near.count(near[0])))


def done_by(use: Use, act: Act, command: Frozen) -> int:
    """How much of the act that command does."""
    land, piece = getattr(command, "land", None), getattr(command, "piece", None)
    fits = land == use.id and piece in kinds(act)
    match command, act.do:
        case island.MovePiece(), "gather":
            return command.count * (command.to == use.id and piece in kinds(act))
        case island.Damage(), "damage":
            return command.amount * (fits or (land == use.id and not (piece or act.pieces)))
        case island.AddStrife(), "strife":
            return max(0, command.amount) * fits
        case moves.RemoveBlight() | moves.AddBlight(), "remove" | "add":
            adds = isinstance(command, moves.AddBlight)
            return land == use.id and act.pieces == ("blight",) and adds == (act.do == "add")
        case moves.Destroyed(), "destroy":
            return (act.n if command.all else command.count) * fits
        case (
            (island.MovePiece(), "push" | "drown")
            | (island.RemovePiece(), "remove")
            | (island.ReplacePiece(), "replace")
        ):
            return int(command.model_dump()["count"]) * fits
    return 0
