"""What the table does to pieces by hand."""

from collections.abc import Callable
from typing import get_args

from engine.game import Offer, Refused
from engine.message import (
    Message,
    filled,
    joined,
    listed,
    msg,
    plural,
    verbatim,
)
from engine.model import Frozen
from engine.spirit_island import owners
from engine.spirit_island.commands.island import (
    AddPiece,
    AddStrife,
    Damage,
    Defend,
    DestroyBoard,
    MarkLand,
    MovePiece,
    Pieces,
    RemovePiece,
    ReplacePiece,
)
from engine.spirit_island.commands.moves import Destroyed
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.island import harm, moving, oceans, presence_loss
from engine.spirit_island.model.boards import is_ocean
from engine.spirit_island.model.land import Land, Piece, named, tokens_named
from engine.spirit_island.model.pad import Pad
from engine.spirit_island.model.state import SLOT_NAMES, State
from engine.spirit_island.model.strength import Kind
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import lasting, loss, presence, reach, supply, words

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
_NO_SUCH: dict[Kind, Message] = {
    "city": msg("By our count {land} has no such City."),
    "town": msg("By our count {land} has no such Town."),
    "explorer": msg("By our count {land} has no such Explorer."),
    "dahan": msg("By our count {land} has no such Dahan."),
}


def land_of(state: State, id: str, *, ocean: bool = False) -> Land:
    """With `ocean`, the id may be that of a board's Ocean."""
    if not state.has_island:
        raise Refused("no_island", msg("This game does not track the island."))
    if is_ocean(id) and oceans.coast(state, id):
        if ocean:
            return oceans.contents(state, id)
        raise Refused("no_land", msg("That cannot happen in an Ocean."))
    if id not in state.lands:
        raise Refused("no_land", msg("This island has no land {land}.", land=id))
    return state.lands[id]


def ask_for_land(
    state: State, question: Message, command: Frozen, fits: Callable[[Land], object]
) -> Refused:
    offers = [
        Offer(verbatim(id), command.but(land=id)) for id, land in state.lands.items() if fits(land)
    ]
    return Refused("land_needed", question if offers else msg("The island has none."), *offers)


def pick(
    state: State,
    id: str,
    kind: Kind,
    which: Pieces | Damage | AddStrife | Destroyed,
    count: int = 1,
) -> list[Piece]:
    found = [
        piece
        for piece in land_of(state, id).of(kind)
        if which.damage in (None, piece.damage) and which.strife in (None, piece.strife)
    ]
    if len(found) < count:
        has = (
            msg(
                "By our count {land} has only {pieces}.", land=id, pieces=named([kind] * len(found))
            )
            if found
            else filled(_NO_SUCH[kind], land=id)
        )
        raise Refused("no_piece", joined([has, msg("Correct the land if it has more.")]))
    return found[:count]


def _words(state: State, command: Pieces) -> Message:
    if kind := _KINDS.get(command.piece):
        return named([kind] * command.count)
    if command.piece == "presence":
        player = owners.name(state, owners.check(state, command.owner))
        return plural(
            command.count, "{n} Presence of {player}", "{n} Presence of {player}", player=player
        )
    return tokens_named(command.piece, command.count)


def _take(play: Play, command: Pieces) -> list[Piece]:
    """Take the pieces out of their land. Returns the Invaders or Dahan among them."""
    id = command.land
    if kind := _KINDS.get(command.piece):
        pieces = pick(play.state, id, kind, command, command.count)
        play.put_land(id, play.state.lands[id].swap(pieces))
        return pieces
    if command.piece == "presence":
        presence.change(play, _owner_there(play.state, command), id, -command.count)
    else:
        _check_tokens(play.state, command)
        moving.add_tokens(play, id, command.piece, -command.count)
    return []


def _check_tokens(state: State, command: Pieces, *offers: Offer) -> None:
    id = command.land
    if (there := getattr(land_of(state, id, ocean=True), command.piece)) < command.count:
        tokens = tokens_named(command.piece, there)
        text = msg("By our count {land} has {tokens}.", land=id, tokens=tokens)
        raise Refused("no_piece", text, *offers)


def _owner_there(state: State, command: Pieces) -> str:
    owner = owners.check(state, command.owner)
    if (there := land_of(state, command.land, ocean=True).presence.count(owner)) < command.count:
        raise Refused(
            "no_piece",
            plural(
                there,
                "{player} has {n} Presence in {land}.",
                "{player} has {n} Presence in {land}.",
                player=owners.name(state, owner),
                land=command.land,
            ),
        )
    return owner


def _put(play: Play, id: str, command: Pieces, pieces: list[Piece]) -> None:
    land = land_of(play.state, id, ocean=not pieces)
    if command.piece == "presence":
        presence.change(play, owners.check(play.state, command.owner), id, command.count)
    elif pieces:
        play.put_land(id, land.swap(new=pieces))
    else:
        moving.add_tokens(play, id, command.piece, command.count)


def add_piece(play: Play, command: AddPiece) -> None:
    kind = _KINDS.get(command.piece)
    _put(play, command.land, command, [Piece(kind)] * command.count if kind else [])
    pieces = _words(play.state, command)
    if command.piece == "blight":
        play.say_in(command.land, msg("+{pieces}, from the box.", pieces=pieces))
    else:
        play.say_in(command.land, msg("+{pieces}.", pieces=pieces))
    if command.piece == "presence":
        seat = owners.check(play.state, command.owner)
        supply.follow_map(play, seat, command.count)
        presence.arrived(play, hooks.Arrival(seat, command.land, n=command.count))


def remove_piece(play: Play, command: RemovePiece) -> None:
    if command.piece == "presence" and play.state.phase != "setup":
        losers = [_owner_there(play.state, command)] * command.count
        if is_ocean(command.land):
            for seat in losers:
                oceans.destroy_presence(play, seat, command.land, by_hand=True)
        else:
            presence_loss.destroy(play, command.land, losers, by_hand=True)
        return
    _take(play, command)
    _check_removal(play.state, command)
    pieces = _words(play.state, command)
    if command.piece == "blight":
        play.say_in(command.land, msg("{pieces} removed, to the box.", pieces=pieces))
        sources.in_force(play.state).run(hooks.BLIGHT_REMOVED, play, command.land)
    else:
        play.say_in(command.land, msg("{pieces} removed.", pieces=pieces))
    if command.piece == "presence":
        supply.follow_map(play, owners.check(play.state, command.owner), -command.count)


def _check_removal(state: State, command: RemovePiece) -> None:
    kind = _KINDS.get(command.piece)
    if command.force or not kind or state.step != "fear":
        return
    if not sources.in_force(state).ask(hooks.FEAR_CARD_REMOVES, True, kind):
        raise Refused(
            "not_allowed",
            msg("Against this Adversary a Fear card cannot remove that piece. You may Push it."),
            Offer(msg("Remove it anyway"), command.but(force=True)),
        )


def move_piece(play: Play, command: MovePiece) -> None:
    state, source, to = play.state, command.land, command.to
    if to == source:
        raise Refused("no_change", msg("That is the land where it stands."))
    land_of(state, to, ocean=True)
    if kind := _KINDS.get(command.piece):
        pieces = pick(state, source, kind, command, command.count)
        _check_move(play, command)
        if is_ocean(to) and not command.same_action:
            harm.new_action(play)
        moving.move(play, source, to, pieces, command.how)
    elif command.piece == "presence":
        seat = _owner_there(state, command)
        _check_move(play, command)
        presence.move(play, seat, source, to, command.count, command.how)
    else:
        _check_tokens(state, command, *_sacred_sites_instead(state, command))
        _check_move(play, command)
        moving.move_tokens(play, source, to, command.piece, command.count, command.how)


def _sacred_sites_instead(state: State, command: MovePiece) -> list[Offer]:
    """A Sacred Site that counts as the token moves as 2 Presence."""
    effects, asked = sources.in_force(state), (state, command.land, command.piece)
    return [
        Offer(
            msg("Move {whose} Sacred Site", whose=pad.whose),
            command.but(piece="presence", owner=pad.seat, count=2, how="move"),
        )
        for pad in state.pads.values()
        if effects.of(pad.spirit).ask(hooks.ALSO_COUNTS_AS, False, asked)
    ]


def _check_move(play: Play, command: MovePiece) -> None:
    if not command.force and (objection := _objection(play, command)):
        drowns = is_ocean(command.to) and command.piece in _KINDS
        label = msg("Drown it anyway") if drowns else msg("Do it anyway")
        raise Refused(*objection, Offer(label, command.but(force=True)))


def _objection(play: Play, command: MovePiece) -> tuple[str, Message] | None:
    """The code and the reason, if the rules forbid that move."""
    state, source, to = play.state, command.land, command.to
    here, there = words.place(source), words.place(to)
    pad = None
    if command.piece == "presence":
        pad = owners.pad_at(state, owners.check(state, command.owner))
    if pad and (command.how != "move" or is_ocean(to)) and not reach.may_live_in(state, pad, to):
        text = msg("{whose} Presence cannot be in {place}.", whose=pad.whose, place=there)
        return "not_allowed", text
    at_home = pad and reach.may_live_in(state, pad, to)
    if is_ocean(to) and not at_home and to not in oceans.in_play(state):
        text = msg("The Ocean of board {board} is not in play: no piece goes there.", board=to[0])
        return "not_allowed", text
    if is_ocean(to) and state.step in ("event", "fear"):
        return "not_allowed", msg("An Ocean is no land for Fear cards and Events.")
    if command.how == "move":
        return None
    effects, moved = sources.in_force(state), hooks.Moved(source, to, (command.piece,), command.how)
    steps = effects.ask(hooks.MOVE_DISTANCE, 1, (play.by_spirit, command.piece))
    offshore = is_ocean(to) and source in oceans.coast(state, to)
    if offshore or to in moving.within(state, source, steps):
        why = effects.ask(hooks.MOVE_FORBIDDEN, None, (state, moved))
        return ("not_allowed", why) if why else None
    if steps > 1:
        text = msg("{to} is more than {n} lands from {land}.", to=there, n=steps, land=here)
    elif command.how == "push":
        text = msg(
            "A Push goes to an adjacent land, and {to} does not border {land}.", to=there, land=here
        )
    else:
        text = msg(
            "A Gather takes from an adjacent land, and {land} does not border {to}.",
            to=there,
            land=here,
        )
    return "not_adjacent", text


def replace_piece(play: Play, command: ReplacePiece) -> None:
    keeps_strife = command.new != "dahan"
    new = [Piece(command.new, it.damage, it.strife * keeps_strife) for it in _take(play, command)]
    _put(play, command.land, command, new)
    old, now = _words(play.state, command), named(it.kind for it in new)
    play.say_in(command.land, msg("{old} replaced with {new}.", old=old, new=now))


def add_strife(play: Play, command: AddStrife) -> None:
    id, land = command.land, land_of(play.state, command.land)
    pick(play.state, id, command.piece, command)
    alike = [it for it in land.of(command.piece) if command.damage in (None, it.damage)]
    alike = [it for it in alike if command.strife in (None, it.strife)]
    piece = (min if command.amount > 0 else max)(alike, key=lambda it: it.strife)
    strife = max(0, piece.strife + command.amount)
    if strife == piece.strife:
        raise Refused("no_change", msg("That changes nothing."))
    play.put_land(id, land.swap([piece], [piece._replace(strife=strife)]))
    text = plural(
        strife,
        "{pieces} now has {n} Strife.",
        "{pieces} now has {n} Strife.",
        pieces=named([piece.kind]),
    )
    play.say_in(id, text)
    if command.amount > 0:
        sources.in_force(play.state).run(
            hooks.STRIFE_ADDED, play, (id, piece._replace(strife=strife))
        )


def add_defend(play: Play, id: str, amount: int) -> None:
    total = land_of(play.state, id).defend + amount
    play.set_land(id, defend=total)
    if total == amount:
        play.say_in(id, msg("Defend {amount}.", amount=amount))
    else:
        play.say_in(id, msg("Defend {amount}, {total} in all.", amount=amount, total=total))


def defend(play: Play, command: Defend) -> None:
    add_defend(play, command.land, command.amount)
    sources.in_force(play.state).run(hooks.DEFEND_ADDED, play, command.land)


def mark_land(play: Play, command: MarkLand) -> None:
    land = land_of(play.state, command.land)
    land = land.but(**command.model_dump(include={"isolated", "skips"}, exclude_none=True))
    play.put_land(command.land, land.but(skips=tuple(dict.fromkeys(land.skips))))
    actions = listed(SLOT_NAMES[action] for action in dict.fromkeys(land.skips))
    id = command.land
    if land.isolated and land.skips:
        text = msg("{land} is Isolated and skips {actions} this turn.", land=id, actions=actions)
    elif land.isolated:
        text = msg("{land} is Isolated this turn.", land=id)
    elif land.skips:
        text = msg("{land} skips {actions} this turn.", land=id, actions=actions)
    else:
        text = msg("{land} acts as usual this turn.", land=id)
    play.say(text, land=id)


def destroy_board(play: Play, command: DestroyBoard) -> None:
    land_of(play.state, f"{command.board}1")
    play.say(
        msg("Board {board} is destroyed. Its Blight goes to the box.", board=command.board), "alert"
    )
    for pad in play.state.pads.values():
        _leave_board(play, pad, command.board)
    for id, land in play.state.lands.items():
        if id[0] == command.board:
            if land.pieces:
                harm.destroy(play, id, land.pieces)
            for owner in dict.fromkeys(land.presence):
                presence_loss.destroy(play, id, [owner] * land.presence.count(owner), "spirit")
    play.set(
        lands={id: land for id, land in play.state.lands.items() if id[0] != command.board},
        oceans={id: it for id, it in play.state.oceans.items() if id[0] != command.board},
    )


def _leave_board(play: Play, pad: Pad, board: str) -> None:
    """The Spirit loses its Incarna on that board, and its Presence in that board's Ocean."""
    offshore = tuple(id for id in pad.offshore if id[0] != board)
    drowned = len(pad.offshore) - len(offshore)
    incarna = None if pad.incarna and pad.incarna[0] == board else pad.incarna
    if drowned:
        play.say(
            plural(
                drowned,
                "Ocean {board}: {spirit} loses {n} Presence.",
                "Ocean {board}: {spirit} loses {n} Presence.",
                board=board,
                spirit=pad.name,
            ),
            "reminder",
            seats=(pad.seat,),
        )
    if pad.incarna and not incarna:
        text = msg("{whose} Incarna is destroyed.", whose=pad.whose)
        play.say_in(pad.incarna, text, "reminder", seats=(pad.seat,))
    now = pad.but(offshore=offshore, incarna=incarna, destroyed=pad.destroyed + drowned)
    if now != pad:
        lasting.put(play, pad, now)
        loss.check(play, pad.seat, by_hand=False)
