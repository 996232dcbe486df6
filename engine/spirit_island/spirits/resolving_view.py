"""The Power that waits for its player, as actions for the map."""

from collections.abc import Iterable
from typing import Any, Literal

from engine.message import NOTHING, Message, joined, listed, msg, plural
from engine.model import Frozen
from engine.spirit_island.model.acts import Act
from engine.spirit_island.model.land import PIECE_NAMES
from engine.spirit_island.model.pad import Pad
from engine.spirit_island.model.state import SLOT_NAMES, State
from engine.spirit_island.spirits import acting
from engine.spirit_island.spirits.counting import Use, settled
from engine.spirit_island.spirits.resolving import UNLISTED

_NAMES: dict[str, Message] = {**PIECE_NAMES, **{it: SLOT_NAMES[it] for it in acting.ACTIONS}}
OnMap = Literal["damage", "destroy", "remove", "push", "gather", "replace", "strife", "command"]


class ActView(Frozen):
    do: OnMap
    count: int = 1
    pieces: tuple[str, ...] = ()
    into: str = ""
    same_action: bool = False
    label: Message = NOTHING
    command: dict[str, Any] | None = None
    bare: bool = True  # `command` is whole, and takes no land


class ResolvingView(Frozen):
    power: str
    name: str
    land: str
    left: int  # for `answer_power`
    actions: tuple[ActView, ...]
    note: Message


def resolving_view(state: State, pad: Pad) -> ResolvingView | None:
    it = pad.turn.resolving
    if it is None or it.land not in state.lands:
        return None
    use, name = Use(state, pad, it), pad.power_name(it.power)
    return ResolvingView(
        power=it.power,
        name=name,
        land=use.id,
        left=len(it.then),
        actions=tuple(view for act in it.now for view in _actions(use, act)),
        note=_note(use, name),
    )


def _note(use: Use, name: str) -> Message:
    if use.it.now[0].do != "hand":
        return msg("Choose one.") if use.it.now[0].do == "either" else NOTHING
    later = [it for act in use.it.then if (it := settled(use, act)).n and it.do not in UNLISTED]
    parts = [msg("Enter the rest of {power} as the card says.", power=name)]
    if use.it.entered:
        parts.append(msg("Entered already: {acts}.", acts=_all_words(use.it.entered)))
    if later:
        parts.append(msg("After Done comes: {acts}.", acts=_all_words(later)))
    return joined(parts)


def _all_words(acts: Iterable[Act]) -> Message:
    return joined([_words(it) for it in acts], " · ")


def _actions(use: Use, act: Act) -> list[ActView]:
    if act.do == "hand":
        return []
    if act.do != "either":
        fields = act.model_dump(include={"do", "pieces", "into"})
        return [ActView(**fields, count=act.n, same_action=use.it.harmed)]
    answer = {"spirit": use.pad.spirit, "power": use.it.power, "left": len(use.it.then)}
    return [
        ActView(
            do="command",
            label=_all_words(way),
            command={"type": "answer_power", **answer, "way": n},
        )
        for n, way in acting.open_ways(use, act).items()
    ]


def _words(act: Act) -> Message:
    n = act.n
    what = listed((_NAMES[it] for it in act.pieces), "or") if act.pieces else msg("Invader")
    return {
        "fear": plural(n, "{n} Fear", "{n} Fear"),
        "damage": plural(n, "{n} damage to {pieces}", "{n} damage to {pieces}", pieces=what)
        if act.pieces
        else plural(n, "{n} damage", "{n} damage"),
        "damage_each": plural(
            n, "{n} damage to each {pieces}", "{n} damage to each {pieces}", pieces=what
        ),
        "destroy": msg("Destroy {n} × {pieces}", n=n, pieces=what),
        "drown": msg("Drown {n} × {pieces}", n=n, pieces=what),
        "remove": msg("Remove {n} × {pieces}", n=n, pieces=what),
        "add": msg("Add {n} × {pieces}", n=n, pieces=what),
        "replace": msg("Replace {old} with {new}", old=what, new=_NAMES.get(act.into, NOTHING)),
        "push": msg("Push {n} × {pieces}", n=n, pieces=what),
        "gather": msg("Gather {n} × {pieces}", n=n, pieces=what),
        "strife": msg("Add {n} Strife", n=n),
        "defend": msg("Defend {n}", n=n),
        "defend_adjacent": msg("Defend {n} in adjacent lands", n=n),
        "isolate": msg("Isolate"),
        "energy": msg("+{n} Energy", n=n),
        "skip": msg("Skip the {action}", action=what)
        if act.pieces
        else msg("Skip all Invader actions"),
        "pay": plural(n, "Pay {n} Energy", "Pay {n} Energy"),
    }.get(act.do, msg("Its other effect, by hand"))
