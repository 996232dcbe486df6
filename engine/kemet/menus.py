"""What a code of the command card asks before it can be played: who, and which.

A menu is a refusal with offers. Players are offered in seating order, so that each keeps one
number for the whole game. An offer that needs a further answer is another `Ask`.
"""

from collections.abc import Callable
from typing import NoReturn

from engine.game import Offer, Refused
from engine.kemet import actions, names, night, night_view, places
from engine.kemet.commands import (
    Adjust,
    Ask,
    ChooseOrder,
    Control,
    Correct,
    CorrectPlayer,
    EndGame,
    Topic,
)
from engine.kemet.data import Colour
from engine.kemet.play import Play
from engine.kemet.state import TOKENS, Player, State
from engine.message import NOTHING, Message, capital, msg, plural
from engine.model import Frozen

Menu = tuple[Message, list[Offer]]


def ask(play: Play, command: Ask) -> NoReturn:
    message, offers = _MENUS[command.topic](play.state, command)
    raise Refused("answer_needed", message, *offers)


def _everyone(state: State, command: Callable[[str], Frozen]) -> list[Offer]:
    return [Offer(it.name, command(it.id)) for it in state.players.values()]


def _combat_vp(state: State, _: Ask) -> Menu:
    return msg("Combat VP for whom?"), _everyone(state, lambda id: Adjust(player=id, combat_vp=1))


def _divine_vp(state: State, _: Ask) -> Menu:
    return msg("Divine VP for whom?"), _everyone(state, lambda id: Adjust(player=id, divine_vp=1))


def _holder(state: State, asked: Ask) -> Menu:
    """Ask who holds a place. Choosing its present holder means that they have left it."""
    places.check_holders_tracked(state)
    if asked.place is None:
        return _which_pyramid(state, asked)
    place = places.find(state, asked.place)
    holder = places.holder(state, place)

    def offer(player: Player) -> Offer:
        if player.id != holder or holder == place.owner:
            return Offer(player.name, Control(place=place.id, player=player.id))
        return Offer(msg("{name} leaves", name=player.name), Control(place=place.id))

    name = _pyramid_name(place) or place.short_name
    return msg("{place}: who?", place=name), [offer(it) for it in state.players.values()]


def _pyramid_name(place: places.Place) -> Message:
    """Empty for a place with no Pyramid."""
    if not (place.city_of and place.pyramid):
        return NOTHING
    colour = names.COLOURS[place.pyramid]
    return msg("{name}'s {colour} Pyramid", name=place.city_of.name, colour=colour)


def _which_pyramid(state: State, asked: Ask) -> Menu:
    top = [it for it in places.fixed(state) if places.pyramid_level(state, it) == places.TOP_LEVEL]
    if not top:
        raise Refused("no_pyramid", msg("No Pyramid has been entered as level 4."))
    if len(top) == 1:
        return _holder(state, asked.but(place=top[0].id))
    return msg("Which Pyramid?"), [Offer(_pyramid_name(it), asked.but(place=it.id)) for it in top]


def _with_level(player: Player, colour: Colour, level: int) -> CorrectPlayer:
    return CorrectPlayer(player=player.id, pyramids=player.pyramids | {colour: level})


def _top_pyramid(state: State, asked: Ask) -> Menu:
    if state.has_economy:
        raise Refused("not_allowed", msg("In this game Pyramids rise by Evolve."))
    if asked.player is None:
        return msg("Whose Pyramid is level 4?"), _everyone(state, lambda id: asked.but(player=id))
    player = state.player(asked.player)
    colours = actions.can_evolve(state, player)
    if not colours:
        raise Refused("no_pyramid", msg("{name} has no Pyramid left to raise.", name=player.name))
    return msg("Which of {name}'s Pyramids?", name=player.name), [
        Offer(capital(names.COLOURS[it]), _with_level(player, it, places.TOP_LEVEL))
        for it in colours
    ]


def _who_plays(position: int) -> Message:
    return (
        msg("Who plays first?"),
        msg("Who plays second?"),
        msg("Who plays third?"),
        msg("Who plays fourth?"),
    )[position - 1]


def new_order(state: State) -> Menu:
    """The table reads off the order that the players have chosen, from the first place on."""
    position = night.free_positions(state)[0]
    return _who_plays(position), [
        Offer(it.name, ChooseOrder(player=it.id, position=position, force=True))
        for it in state.players.values()
        if it.id not in state.night.positions
    ]


def _order(state: State, asked: Ask) -> Menu:
    if night_view.destiny(state):
        return new_order(state)
    left = [id for id in state.players if id not in asked.order]
    if len(left) < 2:
        raise Refused("no_player", msg("Nobody is left to choose between."))

    def command(id: str) -> Frozen:
        order, rest = (*asked.order, id), [it for it in left if it != id]
        return asked.but(order=order) if len(rest) > 1 else Correct(order=(*order, *rest))

    position = len(state.players) - len(left) + 1
    return _who_plays(position), [Offer(state.name(id), command(id)) for id in left]


def _correct(state: State, _: Ask) -> Menu:
    topics: tuple[tuple[Topic, Message], ...] = (
        ("fewer_vp", msg("Take a VP back")),
        ("turn", msg("Whose turn")),
        ("tokens", msg("Tokens left")),
    )
    return msg("Correct what?"), [Offer(label, Ask(topic=topic)) for topic, label in topics]


def _fewer_vp(state: State, asked: Ask) -> Menu:
    if asked.player is None:
        return msg("Who has a VP too many?"), _everyone(state, lambda id: asked.but(player=id))
    player = state.player(asked.player)
    offers = []
    if player.combat_vp:
        offers.append(Offer(msg("Combat VP"), Adjust(player=player.id, combat_vp=-1)))
    if player.divine_vp:
        offers.append(Offer(msg("Divine VP"), Adjust(player=player.id, divine_vp=-1)))
    for place in places.held(state, player.id):
        if place.id not in places.scoring(state):
            continue
        if place.owner == player.id and place.pyramid:
            lower = _with_level(player, place.pyramid, places.TOP_LEVEL - 1)
            offers.append(Offer(_pyramid_name(place), lower))
        elif not state.has_troops:
            label = _pyramid_name(place) or place.short_name
            offers.append(Offer(label, Control(place=place.id)))
    if not offers:
        raise Refused("below_zero", msg("{name} has no VP to take back.", name=player.name))
    return msg("Which of {name}'s VP?", name=player.name), offers


def _turn(state: State, _: Ask) -> Menu:
    return msg("Whose turn is it?"), _everyone(state, lambda id: Correct(current=id))


def _tokens(state: State, asked: Ask) -> Menu:
    if asked.player is None:
        return msg("Whose tokens?"), _everyone(state, lambda id: asked.but(player=id))
    player = state.player(asked.player)
    left = player.tokens_left
    message = plural(
        left, "{name} has {n} token left.", "{name} has {n} tokens left.", name=player.name
    )
    return message, [
        Offer(label, Adjust(player=player.id, tokens_left=by))
        for by, label in ((1, msg("One more")), (-1, msg("One fewer")))
        if 0 <= left + by <= TOKENS
    ]


def _stop(state: State, _: Ask) -> Menu:
    if state.over:
        raise Refused("game_over", msg("The game is over."))
    return msg("Stop here? Most VP wins."), [Offer(msg("Stop the game"), EndGame())]


_MENUS: dict[Topic, Callable[[State, Ask], Menu]] = {
    "combat_vp": _combat_vp,
    "divine_vp": _divine_vp,
    "holder": _holder,
    "top_pyramid": _top_pyramid,
    "order": _order,
    "correct": _correct,
    "fewer_vp": _fewer_vp,
    "turn": _turn,
    "tokens": _tokens,
    "stop": _stop,
}
