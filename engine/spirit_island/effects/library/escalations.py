"""The Adversaries' escalations."""

from collections.abc import Iterator

from engine.message import Message, msg, verbatim
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.effects.hooks import Escalating
from engine.spirit_island.invaders import deck, slots
from engine.spirit_island.island import (
    build,
    cascade,
    explore,
    lookahead,
    matching,
    placing,
    verdict,
)
from engine.spirit_island.island.fighting import vitality_stops
from engine.spirit_island.model.land import Land, Piece
from engine.spirit_island.model.state import Slot, State
from engine.spirit_island.play import Happening, Play


def _boards_with_buildings(play: Play) -> Iterator[tuple[str, list[str]]]:
    for board, lands in placing.each_board(play, "escalation"):
        if any(play.state.lands[id].buildings for id in lands):
            yield board, lands


@hooks.ESCALATE_BEFORE.effect
def town_in_land_without(play: Play, _: Escalating) -> None:
    for board, lands in _boards_with_buildings(play):
        if free := [id for id in lands if not play.state.lands[id].count("town")]:
            question = msg("Prussia's Town on board {board}", board=board)
            answers = matching.least_harm_first(play.state, free)
            id = play.choose(f"escalation/{board}", question, answers)
            play.put_land(id, play.state.lands[id].plus("town"))
            text = msg("+1 Town, as Prussia escalates.")
            play.report(Happening(land=id, action="explore", text=text, adds=("town",)))
    verdict.check_losses(play)


@hooks.ESCALATE_BEFORE.effect
def build_in_most_built_land(play: Play, _: Escalating) -> None:
    for board, lands in _boards_with_buildings(play):
        most = max(play.state.lands[id].buildings for id in lands)
        crowded = [id for id in lands if play.state.lands[id].buildings == most]
        question = msg("England's Build on board {board}", board=board)
        answers = matching.least_harm_first(play.state, crowded)
        id = play.choose(f"escalation/{board}", question, answers)
        play.say(msg("England escalates: {land} Builds.", land=id))
        build.build_land(play, id)
    verdict.check_losses(play)


@hooks.ESCALATE_AFTER.effect
def dahan_become_towns(play: Play, card: Escalating) -> None:
    chosen = matching.of_terrains(play.state, card.terrains)
    for id in card.explored:
        land = play.state.lands[id]
        if id in chosen and 0 < land.count("dahan") <= len(land.invaders):
            dahan = land.of("dahan")[0]
            play.put_land(id, land.swap([dahan], [Piece("town", dahan.damage)]))
            text = msg("1 Dahan becomes a Town, as Sweden escalates.")
            play.report(Happening(land=id, action="explore", text=text, adds=("town",)))
    verdict.check_losses(play)


@hooks.ESCALATE_AFTER.effect
def blight_or_town_in_terrain(play: Play, card: Escalating) -> None:
    of_terrain = matching.of_terrains(play.state, card.terrains)
    for board, lands in placing.each_board(play, "escalation", of_terrain):
        before = play.state
        question = msg("France's cash crops on board {board}", board=board)
        id = play.choose(f"escalation/{board}", question, _crop_lands(before, lands))
        if not before.lands[id].buildings:
            placing.add(play, id, ("town",), msg("France escalates"), "explore")
            continue
        if not vitality_stops(before.lands[id], 1):
            text = msg("+1 Blight (France escalates).")
            play.report(Happening(land=id, action="explore", text=text, blight=1))
        cascade.add_blight(play, id, cause="other")
        verdict.check(play, before)


def _crop_lands(state: State, lands: list[str]) -> dict[str, Message]:
    """A Town is suggested before Blight, unless the supply has none left."""
    built = [id for id in lands if state.lands[id].buildings]
    blights = {
        id: msg("Blight in {land}", land=label)
        for id, label in cascade.least_harm_first(state, built, "other").items()
    }
    unbuilt = matching.least_harm_first(state, (id for id in lands if id not in built))
    towns = {id: msg("Town in {land}", land=id) for id in unbuilt}
    used = sum(land.count("town") for land in state.lands.values())
    return towns | blights if used < sources.counts(state)["towns"] else blights | towns


@hooks.ESCALATE_AFTER.effect
def towns_in_clean_lands(play: Play, _: Escalating, *, up_to_blight: tuple[int, ...]) -> None:
    """A board gets one Town for each limit in `up_to_blight` that its Blight does not exceed."""
    state = play.state
    for board, lands in placing.each_board(play, "escalation"):
        towns = sum(placing.blight_on(state, board) <= limit for limit in up_to_blight)
        clean = [
            id for id in lands if not (state.lands[id].blight or state.lands[id].count("town"))
        ]
        question = msg("Habsburg's Town on board {board}", board=board)
        if towns:
            for id in placing.pick_several(play, f"escalation/{board}", question, clean, towns):
                placing.add(play, id, ("town",), msg("Habsburg Livestock escalates"), "explore")


@hooks.ESCALATE_BEFORE.effect
def explorers_among_beasts(play: Play, _: Escalating, *, explorers: int) -> None:
    """A board with no Beasts sends all its Explorers to one other board."""
    hunted = [id for id, land in play.state.lands.items() if land.beasts]
    for board, _lands in placing.each_board(play, "escalation"):
        lands = [id for id in hunted if id[0] == board] or hunted
        question = msg("Russia's Explorer for board {board}", board=board)
        for n in range(1, explorers + 1):
            asked = placing.numbered(question, n, explorers)
            if id := placing.pick(play, f"escalation/{board}/{n}", asked, lands, avoid=_explorers):
                placing.add(play, id, ("explorer",), msg("Russia escalates"), "explore")
                lands = [other for other in lands if other[0] == id[0]]


def _explorers(land: Land) -> int:
    return land.count("explorer")


@hooks.ESCALATE_BEFORE.effect
def towns_behind_busiest_coast(play: Play, _: Escalating) -> None:
    state, boards = play.state, placing.boards(play.state)
    ports = {
        board: sum(state.lands[id].buildings for id in lands if state.geography[id].coastal)
        for board, lands in boards.items()
    }
    busiest = {board: verbatim(board) for board, n in ports.items() if n == max(ports.values())}
    if not (busiest and placing.first_time(play, f"{play.scope}/escalation")):
        return
    board = play.choose("escalation/board", msg("Scotland's Towns go to board"), busiest)
    question = msg("Scotland's Town on board {board}", board=board)
    for id in placing.pick_several(
        play,
        f"escalation/{board}",
        question,
        boards[board],
        state.players,
        fewest=lambda it: it.count("town"),
    ):
        placing.add(play, id, ("town",), msg("Scotland escalates"), "explore")


@hooks.ESCALATE_AFTER.effect
def escalate_after_slide(play: Play, _: Escalating) -> None:
    if placing.first_time(play, f"{play.scope}/escalation"):
        play.set_invaders(escalations_due=play.state.invaders.escalations_due + 1)


@hooks.ADVERSARY_ACTS_AFTER.effect
def explore_other_terrains(play: Play, slot: Slot, *, lands: int) -> None:
    """This Explore comes after the slide, but runs before it so that the preview shows it."""
    due = play.state.invaders.escalations_due
    if slot != "explore" or not due:
        return
    play.set_invaders(escalations_due=0)
    slid = slots.after_slide(play.state)
    shown = {
        it
        for card in slid.invaders.ravage + slid.invaders.build
        for it in deck.terrains(slid, card)
    }
    scope = play.scope
    for time in range(due):
        play.scope = f"{scope}/{time}"
        play.say(msg("Habsburg Mining escalates, once the cards have slid."), heading=True)
        for board, ids in placing.boards(slid).items():
            question = msg("The miners' Explore on board {board}", board=board)
            others = [id for id in ids if slid.geography[id].terrain not in shown]
            for id in placing.pick_several(play, f"tunnels/{board}", question, others, lands):
                if not lookahead.stops(play):
                    explore.explore_land(play, id)
    play.scope = scope
