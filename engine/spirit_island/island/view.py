"""The island as the table sees it: its lands, the current step and the forecast."""

from functools import lru_cache

from engine.game import Event
from engine.message import NOTHING, Message, listed, msg
from engine.model import Frozen
from engine.spirit_island import ending, owners, phases
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.ending import Result
from engine.spirit_island.island import carrying_on, cascade, matching, oceans, ravage, steps, ways
from engine.spirit_island.island.oceans import OceanView
from engine.spirit_island.island.ways import WaysView
from engine.spirit_island.model.boards import Site
from engine.spirit_island.model.land import Action, Land
from engine.spirit_island.model.state import CarriedOut, Slot, State
from engine.spirit_island.model.strength import Kind
from engine.spirit_island.play import ByHand, Choice, Happening, Play

ACTIONS: dict[Slot, Action] = {
    "extra_build": "build",
    "ravage": "ravage",
    "build": "build",
    "explore": "explore",
}


class Group(Frozen):
    """Pieces that are alike."""

    piece: Kind
    damage: int
    strife: int
    count: int


class LandView(Frozen):
    terrain: str
    coastal: bool
    adjacent: tuple[str, ...]
    explorers: int
    towns: int
    cities: int
    dahan: int
    blight: int
    beasts: int
    wilds: int
    disease: int
    badlands: int
    vitality: int
    defend: int
    standing_defend: int  # on top of `defend`, from a Spirit's special rule
    cascades: bool  # Blight that is added here cascades
    isolated: bool
    skips: tuple[Action, ...]
    presence: dict[str, int]  # by owner
    marked: tuple[Group, ...]  # the pieces that have damage or Strife


class Outlook(Frozen):
    happenings: tuple[Happening, ...]
    blight: int
    flips: bool  # the Blight card
    fear: int
    ending: Message  # how it would end the game, if it would
    result: Result | None
    certain: bool  # false: the ending would only be offered
    next_turn: bool  # Time Passes comes first, and ends this turn's Defend
    defend_expires: bool  # Defend that is added now ends before that Ravage
    by_hand: tuple[ByHand, ...]  # the rules that it leaves out


class Preview(Outlook):
    lines: tuple[Event, ...]
    choices: tuple[Choice, ...]


class CarryOn(Frozen):
    """What `advance` with `carry_on` carries out, if that is more than the present step."""

    steps: tuple[str, ...]
    label: Message


class IslandView(Frozen):
    boards: tuple[str, ...]
    layout: str
    owners: dict[str, Message]  # the name of each owner of Presence, by id
    without_presence: tuple[Message, ...]  # the owners who have no Presence on the map
    matching: dict[Slot, tuple[str, ...]]  # the lands on each slot's cards
    acting: dict[Slot, tuple[str, ...]]  # those where something is still to happen
    preview: Preview | None  # what Next is about to do
    forecast: Outlook  # every Ravage and Build before the next Explore
    oceans: dict[str, OceanView]
    ways: WaysView | None
    uncertain: tuple[str, ...]  # the lands where the preview or the forecast leaves out a rule
    carry_on: CarryOn | None
    carried_out: CarriedOut | None
    taken: tuple[Choice, ...]  # made by the last moves, and still open to change


def lands(state: State) -> dict[str, LandView]:
    sites, standing = state.geography, ravage.standing_defend(state)
    ask = sources.in_force(state).ask
    return {
        id: _land(
            sites[id],
            land,
            standing.get(id, 0),
            _cascades(state, id),
            ask(hooks.ISOLATED, land.isolated, (state, id)),
        )
        for id, land in state.lands.items()
    }


def _cascades(state: State, id: str) -> bool:
    land = state.lands[id]
    return land.blight > 0 and (not state.pads or cascade.harm_if_added(state, id).cascades)


@lru_cache(maxsize=128)  # a move changes few lands
def _land(site: Site, land: Land, standing: int, cascades: bool, isolated: bool) -> LandView:
    kinds = [piece.kind for piece in land.pieces]
    marked = [piece for piece in land.pieces if piece.damage or piece.strife]
    return LandView(
        terrain=site.terrain,
        coastal=site.coastal,
        adjacent=site.adjacent,
        explorers=kinds.count("explorer"),
        towns=kinds.count("town"),
        cities=kinds.count("city"),
        dahan=kinds.count("dahan"),
        blight=land.blight,
        beasts=land.beasts,
        wilds=land.wilds,
        disease=land.disease,
        badlands=land.badlands,
        vitality=land.vitality,
        defend=land.defend,
        standing_defend=standing,
        cascades=cascades,
        isolated=isolated,
        skips=land.skips,
        presence={owner: land.presence.count(owner) for owner in land.presence},
        marked=tuple(
            Group(
                piece=piece.kind,
                damage=piece.damage,
                strife=piece.strife,
                count=marked.count(piece),
            )
            for piece in dict.fromkeys(marked)
        ),
    )


def island(state: State) -> IslandView | None:
    options = state.options.island
    if options is None:
        return None
    play = steps.preview(state)
    forecast = steps.forecast(state, play)
    acts = {(it.slot, it.land) for it in forecast.happenings + play.happenings if not it.stopped}
    on_cards = {slot: _matching(state, slot) for slot in ACTIONS}
    return IslandView(
        boards=options.boards,
        layout=options.layout or "",
        owners={owner: owners.name(state, owner) for owner in owners.everyone(state)},
        without_presence=tuple(
            owners.name(state, it)
            for it in owners.everyone(state)
            if not owners.has_presence(state, it)
        ),
        matching=on_cards,
        acting={
            slot: tuple(id for id in ids if (slot, id) in acts) for slot, ids in on_cards.items()
        },
        preview=_preview(state, play) if play.events else None,
        forecast=_outlook(state, forecast, forecast.ended),
        oceans=oceans.view(state),
        ways=ways.view(state),
        uncertain=_uncertain(forecast, play),
        carry_on=_carry_on(state, forecast),
        carried_out=state.carried_out,
        taken=tuple(it.but(key=move.key_of(it)) for move in state.taken for it in move.choices),
    )


def _uncertain(*plays: Play) -> tuple[str, ...]:
    found: set[str] = set()
    for play in plays:
        found.update(it.land for it in play.left_by_hand if it.land)
        if anywhere := {it.slot for it in play.left_by_hand if it.land is None}:
            found.update(it.land for it in play.happenings if it.slot in anywhere)
    return tuple(sorted(found))


def _carry_on(state: State, forecast: Play) -> CarryOn | None:
    stops = carrying_on.planned(state, forecast)
    here = phases.Stop(state.phase, state.step)
    last = stops[-1] if stops else here
    after = phases.next_stop(state.but(phase=last.phase, step=last.step)) if state.virtual else last
    before_explore = last.step != "explore" and last.phase != "setup" and after.step == "explore"
    if before_explore and carrying_on.draws(state):
        stops += (after,)
    if not stops:
        return None
    if stops[0].phase == "time_passes":
        return CarryOn(steps=("time_passes",), label=msg("Turn {turn}", turn=state.turn + 1))
    stops = (here, *stops) if steps.acts_on_map(state) else stops
    return CarryOn(
        steps=tuple(it.step or it.phase for it in stops), label=listed(it.name for it in stops)
    )


def _matching(state: State, slot: Slot) -> tuple[str, ...]:
    cards = state.invaders.acting(slot)
    return tuple(sorted({id for c in cards for id in matching.of_card(state, c, ACTIONS[slot])}))


def _preview(state: State, play: Play) -> Preview:
    outlook = dict(_outlook(state, play))
    return Preview(**outlook, lines=tuple(play.events), choices=tuple(play.choices))


def _outlook(state: State, play: Play, ended: State | None = None) -> Outlook:
    was, now = state.fear, play.state.fear
    pools = now.taken + now.spilled - was.taken - was.spilled
    end = None if state.over else _ending(state, ended or play.state)
    certain = isinstance(end, ending.Outcome)
    return Outlook(
        happenings=tuple(play.happenings),
        blight=play.state.blight_on_island - state.blight_on_island,
        flips=play.state.blight.side != state.blight.side,
        fear=pools * now.markers + now.generated - was.generated,
        ending=_ending_words(end) if end else NOTHING,
        result=end.result if end else None,
        certain=certain,
        next_turn=steps.is_next_turn(state),
        defend_expires=state.phase == "slow",
        by_hand=tuple(dict.fromkeys(play.left_by_hand)),
    )


def _ending_words(end: ending.Outcome | ending.Offered) -> Message:
    title = ending.TITLES[end.result]
    if isinstance(end, ending.Outcome):
        return msg("{result}. {cause}", result=title, cause=end.text)
    return msg("{result}? {cause}", result=title, cause=end.text)


def _ending(state: State, after: State) -> ending.Outcome | ending.Offered | None:
    """The ending that `after` has or offers, unless `state` offers it already."""
    if after.over:
        return ending.outcome(after)
    offers = ending.offered(after)
    known = [offer.command for offer in ending.offered(state)] if offers else []
    return next((offer for offer in offers if offer.command not in known), None)
