"""The Adversaries' rules on destruction, and on what a Ravage's Blight sets off."""

from string import digits

from engine.message import Message, msg, plural, verbatim
from engine.spirit_island import fear
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.effects.hooks import Defeat, Hit, Place, RavageDone
from engine.spirit_island.effects.registry import Source
from engine.spirit_island.island import harm, matching, moving, oceans, verdict
from engine.spirit_island.model.land import Piece
from engine.spirit_island.model.state import State
from engine.spirit_island.play import Happening, Play
from engine.spirit_island.spirits import words

STAYS = "destroyed"


@hooks.DESTROY_BECOMES.effect
def damage_for_durable_town(hit: Hit, place: Place, *, damage: int) -> Hit:
    if hit.every or place.land.blight or any(it.kind != "town" for it in hit.pieces):
        return hit
    return Hit(hit.id, hit.pieces, shared=damage * hit.destroys)


@hooks.DESTRUCTION_INSTEAD.effect
def first_explorer_flees(
    play: Play, doomed: tuple[str, tuple[Piece, ...]], *, fear_for: int, source: Source
) -> bool:
    id, pieces = doomed
    explorers = [it for it in pieces if it.kind == "explorer"]
    if not explorers or not harm.first_time(play, source.id):
        return False
    question = msg("The Explorer that flees from {land} goes to", land=words.place(id))
    to = play.choose(f"{id}/flees", question, _ways_out(play, id), id)
    if to == STAYS:
        return False
    fleeing, rest = max(explorers, key=lambda it: it.strife), list(pieces)
    rest.remove(fleeing)
    if oceans.is_ocean(id):
        play.put_land(to, play.state.lands[to].swap(new=[fleeing]))
        play.say_in(to, msg("1 Explorer is Pushed ashore, and does not Drown."))
    else:
        moving.move(play, id, to, [fleeing], "push")
    fear.generate(play, fear_for, msg("An Explorer flees from {land}", land=words.place(id)))
    if rest:
        (moving.drown if oceans.is_ocean(id) else harm.destroy)(play, id, rest)
    return True


def _ways_out(play: Play, id: str) -> dict[str, Message]:
    """The players may let an Explorer cross an Isolated border, but need not."""
    state, ashore = play.state, not oceans.is_ocean(id)
    places = (
        state.neighbours(id) if ashore and not play.by_spirit else moving.destinations(state, id)
    )
    shut_in = not places or (ashore and not matching.within_reach(state, id))
    ways = {STAYS: msg("Nowhere: it is destroyed")} if shut_in else {}
    return ways | pushed_to(state, places)


def pushed_to(state: State, places: list[str]) -> dict[str, Message]:
    """The places as answers to a choice: first where an Invader does the least harm, then by id."""
    cards = () if state.slid else state.invaders.ravage
    ravaging = {id for card in cards for id in matching.of_card(state, card, "ravage")}

    def cost(id: str) -> tuple[object, ...]:
        return id in ravaging, state.lands[id].count("explorer") > 1, matching.harm(state, id)

    lands = sorted((id for id in places if id in state.lands), key=cost)
    lands[1:] = sorted(lands[1:], key=lambda id: (id.rstrip(digits), len(id), id))
    seas = {id: words.place(id) for id in places if id not in state.lands}
    return {id: verbatim(id) for id in lands} | seas


@hooks.RAVAGED.effect
def blight_destroys_beasts(play: Play, done: RavageDone) -> None:
    before = play.state.hunted
    for id in done.blighted:
        there = oceans.contents(play.state, id) if oceans.is_ocean(id) else play.state.lands[id]
        if there.beasts and (oceans.is_ocean(id) or not harm.sheltered(play, id)):
            moving.add_tokens(play, id, "beasts", -1)
            play.set(hunted=play.state.hunted + 1)
            text = msg("1 Beasts goes to Russia's panel, which has {n}.", n=play.state.hunted)
            play.say_in(id, text, "reminder")
    if play.state.hunted > before:
        verdict.check_losses(play)


@hooks.COUNTS.effect
def show_hunted_beasts(counts: dict[str, int], state: State) -> dict[str, int]:
    return counts | {"hunted_beasts": state.hunted} if state.has_island else counts


@hooks.DEFEATS.effect
def lose_to_hunted_beasts(defeats: tuple[Defeat, ...], state: State) -> tuple[Defeat, ...]:
    if not state.hunted:
        return defeats
    left = sum(it.beasts for it in (*state.lands.values(), *state.oceans.values()))
    ask = sources.in_force(state).ask
    left += sum(ask(hooks.ALSO_COUNTS_AS, False, (state, id, "beasts")) for id in state.lands)
    if state.hunted <= left:
        return defeats
    how = plural(
        state.hunted,
        "Russia's panel has {n} Beasts, and the island {left}.",
        "Russia's panel has {n} Beasts, and the island {left}.",
        left=left,
    )
    return (*defeats, Defeat("adversary", how))


@hooks.RAVAGED.effect
def blight_in_ocean(play: Play, done: RavageDone) -> None:
    sites = play.state.geography
    coasts = [id for id in done.blighted if id in sites and sites[id].coastal]
    for board, id in {id[0]: id for id in reversed(coasts)}.items():
        text = msg("1 Blight in Ocean {board}, with no cascade.", board=board)
        play.report(Happening(land=id, action="ravage", text=text))
        oceans.add_blight(play, f"{board}0")
