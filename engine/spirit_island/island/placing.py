"""Pieces that an Adversary or a Blight card adds or upgrades, in lands of the table's choice."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from engine.message import Message, msg, verbatim
from engine.spirit_island.island import lookahead, matching, verdict
from engine.spirit_island.model.land import Action, Land, Piece, named
from engine.spirit_island.model.state import State
from engine.spirit_island.model.strength import Kind
from engine.spirit_island.play import Happening, Play

Measure = Callable[[Land], int]
UPGRADES: dict[Kind, Kind] = {"explorer": "town", "town": "city"}


def boards(state: State) -> dict[str, list[str]]:
    """The lands of each board."""
    return {ids[0][0]: ids for ids in matching.by_board(state.lands)}


def first_time(play: Play, action: str) -> bool:
    """Records an Adversary's action until its step is finished.

    A step that an ending cut short starts again if the table withdraws that ending.
    """
    state = play.state
    key = f"{state.turn}/{play.slot}/{action}"
    if key in state.invaders.done:
        return False
    play.set_invaders(done=(*state.invaders.done, key))
    return True


def each(play: Play, rule: str, places: Iterable[str]) -> Iterator[str]:
    """The boards or lands in which the rule has yet to act, for as long as the game goes on."""
    for place in places:
        if not lookahead.stops(play) and first_time(play, f"{play.scope}/{rule}/{place}"):
            yield place


def each_board(
    play: Play, rule: str, lands: Iterable[str] | None = None
) -> Iterator[tuple[str, list[str]]]:
    """Like `each` for boards, each with its lands. `lands` limits them."""
    groups = matching.by_board(play.state.lands if lands is None else lands)
    on_board = {ids[0][0]: ids for ids in groups}
    return ((board, on_board[board]) for board in each(play, rule, on_board))


def blight_on(state: State, board: str) -> int:
    places = state.lands | state.oceans
    return sum(it.blight for id, it in places.items() if id[0] == board)


def pick(
    play: Play,
    key: str,
    question: Message,
    lands: Sequence[str],
    *,
    avoid: Measure = lambda _: 0,
    near: str | None = None,
) -> str | None:
    """The table's land, if there is any. The suggestion has the least of `avoid`, then of harm."""
    if len(lands) < 2:
        return next(iter(lands), None)
    state = play.state
    ranked = sorted(lands, key=lambda id: (avoid(state.lands[id]), matching.harm(state, id)))
    return play.choose(key, question, {id: verbatim(id) for id in ranked}, near)


def pick_several(
    play: Play,
    key: str,
    question: Message,
    lands: Iterable[str],
    n: int,
    *,
    fewest: Measure = lambda _: 0,
    avoid: Measure = lambda _: 0,
    near: str | None = None,
) -> list[str]:
    """The `n` lands with the fewest of something. The table breaks a tie for the last places."""
    amounts = {id: fewest(play.state.lands[id]) for id in lands}
    if len(amounts) <= n:
        return list(amounts)
    last = sorted(amounts.values())[n - 1]
    picked = [id for id, amount in amounts.items() if amount < last]
    tied = [id for id, amount in amounts.items() if amount == last]
    places = n - len(picked)
    if len(tied) == places:
        return picked + tied
    for place in range(1, places + 1):
        left = [id for id in tied if id not in picked]
        asked = numbered(question, place, places)
        picked.append(pick(play, f"{key}/{place}", asked, left, avoid=avoid, near=near) or left[0])
    return picked


def numbered(question: Message, n: int, total: int) -> Message:
    if total == 1:
        return question
    return msg("{question} ({n} of {total})", question=question, n=n, total=total)


def add(play: Play, id: str, kinds: tuple[Kind, ...], rule: Message, action: Action) -> None:
    """Add an Adversary's pieces. The map shows them as the result of `action`."""
    play.put_land(id, play.state.lands[id].swap(new=map(Piece, kinds)))
    text = msg("+{pieces} ({rule}).", pieces=named(kinds), rule=rule)
    play.report(Happening(land=id, action=action, text=text, adds=kinds))
    verdict.check_losses(play)


def upgrade(play: Play, id: str, kind: Kind) -> None:
    """Replace one Explorer with a Town, or one Town with a City. It keeps its damage and Strife."""
    land = play.state.lands[id]
    old = land.of(kind)[0]
    play.put_land(id, land.swap([old], [old._replace(kind=UPGRADES[kind])]))
    if kind == "explorer":
        play.say_in(id, msg("1 Explorer becomes a Town."))
    else:
        play.say_in(id, msg("1 Town becomes a City."))
