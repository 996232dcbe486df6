"""What an Adversary adds or moves once a step, or an Explore card, is over."""

from engine.message import msg
from engine.spirit_island.effects import hooks
from engine.spirit_island.effects.hooks import Fallen
from engine.spirit_island.island import build, harm, lookahead, matching, moving, placing, verdict
from engine.spirit_island.model.land import Action
from engine.spirit_island.model.state import Slot, State
from engine.spirit_island.play import Happening, Play


def _on_cards(state: State, slot: Slot, action: Action) -> list[str]:
    """The lands that match a card of the slot, even if that card is skipped."""
    found = {id for it in state.invaders.cards(slot) for id in matching.of_card(state, it, action)}
    return [id for id in state.lands if id in found]


@hooks.BLIGHT_FELL.effect
def note_blighted_board(play: Play, fallen: Fallen) -> None:
    if play.slot == "ravage" and fallen.cause == "ravage":
        placing.first_time(play, f"profit/{fallen.id[0]}")


@hooks.ADVERSARY_ACTS_AFTER.effect
def settle_unblighted_boards(play: Play, slot: Slot, *, from_turn: int) -> None:
    state = play.state
    if slot != "ravage" or state.turn < from_turn:
        return
    for board, lands in placing.boards(state).items():
        if lookahead.stops(play) or not placing.first_time(play, f"profit/{board}"):
            continue
        question = msg("Russia's Explorer and Town on board {board}", board=board)
        hunted = [id for id in lands if state.lands[id].count("explorer")]
        for id in placing.pick_several(
            play, f"profit/{board}", question, hunted, 1, fewest=lambda it: -it.count("explorer")
        ):
            placing.add(play, id, ("town", "explorer"), msg("Russia 6"), "build")


@hooks.ADVERSARY_ACTS_AFTER.effect
def towns_inland_after_ravage(play: Play, slot: Slot) -> None:
    state = play.state  # a new Town brings no other land within reach
    if slot != "ravage":
        return
    inland = [id for id in _on_cards(state, slot, "ravage") if not state.geography[id].coastal]
    for id in placing.each(play, "exports", inland):
        if any(land.buildings for land in (state.lands[id], *matching.beside(state, id))):
            placing.add(play, id, ("town",), msg("Scotland 6"), "build")


@hooks.ADVERSARY_ACTS_AFTER.effect
def gather_towns_after_build(play: Play, slot: Slot) -> None:
    """The Gathering lands are fixed first, but with Salt Deposits the giving lands may change."""
    if slot != "build":
        return
    for id in placing.each(play, "herders", _on_cards(play.state, slot, "build")):
        state = play.state
        near = [it for it in matching.within_reach(state, id) if state.lands[it].count("town")]
        on_cards = _on_cards(state, slot, "build") if near else []
        if givers := [it for it in near if it not in on_cards]:
            answers = dict(reversed(matching.least_harm_first(state, givers).items()))
            question = msg("{land} Gathers Habsburg's Town from", land=id)
            giver = play.choose(f"herders/{id}", question, answers, id)
            text = msg("Gathers 1 Town (Habsburg Livestock 1).")
            play.report(Happening(land=id, action="build", text=text, adds=("town",)))
            moving.move(play, giver, id, state.lands[giver].of("town")[:1], "gather")
            harm.bury(play, id)
            verdict.check(play, state)


@hooks.ADVERSARY_ACTS_AFTER.effect
def upgrade_explorer_after_build(play: Play, slot: Slot, *, builds: bool = False) -> None:
    for board, lands in placing.each_board(play, "boom") if slot == "build" else ():
        if builds:
            question = msg("The miners' Build and upgrade on board {board}", board=board)
        else:
            question = msg("The miners' upgrade on board {board}", board=board)
        explored = [id for id in lands if play.state.lands[id].count("explorer")]
        if id := placing.pick(play, f"boom/{board}", question, explored):
            if builds:
                build.build_land(play, id)
            _upgrade_explorer(play, id)


def _upgrade_explorer(play: Play, id: str) -> None:
    land = play.state.lands[id]
    for explorer in land.of("explorer")[-1:]:  # the one with the most Strife
        play.put_land(id, land.swap([explorer], [explorer._replace(kind="town")]))
        text = msg("1 Explorer becomes a Town, as the mines boom.")
        play.report(Happening(land=id, action="build", text=text, adds=("town",)))
        verdict.check_losses(play)


@hooks.EXPLORE_CARD_RESOLVED.effect
def explorer_in_land_without(play: Play, _: None) -> None:
    state = play.state
    for board, lands in placing.each_board(play, "persistent") if state.phase != "setup" else ():
        question = msg("France's Explorer on board {board}", board=board)
        free = [id for id in lands if not state.lands[id].count("explorer")]
        if id := placing.pick(play, f"persistent/{board}", question, free):
            placing.add(play, id, ("explorer",), msg("France 6"), "explore")


@hooks.ADVERSARY_ACTS_AFTER.effect
def wave_after_explore(play: Play, slot: Slot, *, towns: int) -> None:
    if slot == "explore" and play.state.invaders.reminder_shows:
        _wave(play, towns)


@hooks.CARD_LEFT_DECK.effect
def wave_when_uncovered(play: Play, depth: int, *, towns: int) -> None:
    """An Event or a Power may uncover the reminder card, and then the wave comes at once."""
    state = play.state
    shows = state.invaders.reminder_shows and not depth
    if shows and state.has_island and state.step != "explore":
        _wave(play, towns)


def _wave(play: Play, towns: int) -> None:
    play.set_invaders(under_reminder=None)
    state, rule = play.state, msg("Habsburg Livestock 5")
    for board, lands in placing.boards(state).items():
        coast = [id for id in lands if state.geography[id].coastal]
        free = [id for id in coast if not state.lands[id].count("city")]
        question = msg("Habsburg's City on board {board}", board=board)
        if port := placing.pick(play, f"wave/{board}/city", question, free):
            placing.add(play, port, ("city",), rule, "explore")
        inland = [id for id in lands if id not in coast]
        question = msg("Habsburg's inland Town on board {board}", board=board)
        for id in placing.pick_several(
            play, f"wave/{board}", question, inland, towns, fewest=lambda it: it.blight
        ):
            placing.add(play, id, ("town",), rule, "explore")
