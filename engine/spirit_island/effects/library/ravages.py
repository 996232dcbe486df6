"""Effects on Ravages, Health and damage."""

from engine.message import Message, msg, plural
from engine.spirit_island.effects import hooks
from engine.spirit_island.effects.hooks import Acting, Matching, Place, RavageBlight, Stopped
from engine.spirit_island.island import matching, placing
from engine.spirit_island.model.land import KIND_NAMES, Land
from engine.spirit_island.model.strength import Kind, Quality, Strength
from engine.spirit_island.play import Happening, Play


@hooks.STRENGTH.effect
def change_strength(strength: Strength, _: None, *, by: dict[Quality, int]) -> Strength:
    return strength.changed(by.items())


@hooks.HEALTH.effect
def durable_towns(health: int, piece: tuple[Land, Kind], *, by: int) -> int:
    land, kind = piece
    return health + by * (kind == "town" and not land.blight)


@hooks.MATCHED_LANDS.effect
def ravage_lands_with_explorers(lands: list[str], card: Matching, *, explorers: int) -> list[str]:
    if card.action != "ravage":
        return lands
    everywhere = card.state.lands.items()
    return [id for id, land in everywhere if id in lands or land.count("explorer") >= explorers]


@hooks.ACTION_STOPPED.effect
def disease_stops_ravage(stopped: Stopped | None, at: Acting, *, invaders: int) -> Stopped | None:
    land = at.state.lands[at.id]
    if not stopped and at.action == "ravage" and land.disease and len(land.invaders) >= invaders:
        return Stopped(msg("Disease stops the Ravage."), "disease")
    return stopped


@hooks.RAVAGE_DAMAGE.effect
def damage_beside_town(damage: int, place: Place, *, by: int) -> int:
    beside = matching.beside(place.state, place.id) if place.state else place.beside
    return damage + by * any(land.count("town") for land in beside)


@hooks.RAVAGE_BLIGHT.effect
def second_blight(blight: int, dealt: int, *, damage: int) -> int:
    return blight + (blight > 0 and dealt >= damage)


@hooks.RAVAGE_CASCADE.effect
def no_cascade_for_upgrade(_: Message | None, blight: int) -> Message | None:
    return plural(
        blight,
        "{n} Blight, and an upgrade in place of a cascade.",
        "{n} Blight, and an upgrade in place of a cascade.",
    )


@hooks.RAVAGE_BLIGHTED.effect
def upgrade_for_cascade(play: Play, ravaged: RavageBlight) -> None:
    id = ravaged.id
    if not (id and ravaged.cascade_replaced):
        return
    land = play.state.lands[id]
    kinds = {str(kind): kind for kind in placing.UPGRADES if land.count(kind)}
    if not kinds:
        return
    labels = {key: KIND_NAMES[kind][0] for key, kind in kinds.items()}
    kind = kinds[play.choose(f"{id}/upgrade", msg("Upgrade in {land}", land=id), labels, id)]
    placing.upgrade(play, id, kind)


@hooks.RAVAGE_BLIGHTED.effect
def town_beside_blight(play: Play, ravaged: RavageBlight) -> None:
    state, id = play.state, ravaged.id
    if id is None:
        return
    if free := [it for it in matching.within_reach(state, id) if not state.lands[it].buildings]:
        question = msg("Sweden's Town from {land} goes to", land=id)
        to = play.choose(f"{id}/town", question, matching.least_harm_first(state, free), id)
        play.put_land(to, state.lands[to].plus("town"))
        text = msg("+1 Town, for the Blight in {land}.", land=id)
        play.report(Happening(land=to, action="ravage", text=text, adds=("town",)))
