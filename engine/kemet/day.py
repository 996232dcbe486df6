"""The Day: placing tokens in turn, and what follows each."""

from engine.game import Refused
from engine.kemet import actions, board, ending, names, opening
from engine.kemet.combat import council
from engine.kemet.commands import Details, Extra, PlaceAction, TakeAction, UseAction
from engine.kemet.play import Play
from engine.kemet.state import TOKENS, UNNOTED, Action, Night, Player, State, Token
from engine.message import joined, msg


def begin(play: Play, order: tuple[str, ...], *, order_open: bool = False) -> None:
    play.set(phase="day", day=play.state.day + 1, order=order, current=order[0], last=None)
    play.set(night=Night(), unused=None, last_combat=None, withdrawn_trigger=None)
    play.set(order_open=order_open)
    opening.open_turn(play)
    if order_open:
        play.say(msg("Day {n}.", n=play.state.day))
    else:
        say_order(play)
    if not play.state.players[order[0]].tokens_left:  # by a correction
        pass_turn(play)


def say_order(play: Play) -> None:
    players = joined(map(play.state.name, play.state.order), ", ")
    play.say(msg("Day {n}: {names}.", n=play.state.day, names=players))


def settle_order(play: Play) -> None:
    """Keep the present turn order, and stop asking for a new one."""
    if play.state.order_open:
        play.set(order_open=False, night=Night())


def take_tokens_back(play: Play) -> None:
    fresh = {"spaces": (), "silver_played": False, "gold_played": False, "bought": (), "boosts": ()}
    for id in play.state.players:
        play.set_player(id, tokens_left=TOKENS, **fresh)


def is_open(state: State) -> bool:
    """Can something of the Day still be entered? It can until the Night's first entry."""
    return state.phase == "day" or (
        state.phase == "night" and not (state.night.done or state.night.chosen)
    )


def _check_turn(play: Play, id: str) -> None:
    state = play.state
    if state.phase != "day" or state.current is None:
        raise Refused("not_day", msg("Action tokens are played by Day."))
    play.check_no_combat()
    name = state.name(state.current)
    if state.awaited:
        raise Refused(
            "turn_open", msg("Enter what {name}'s action led to, or press Next.", name=name)
        )
    if state.player(id).id != state.current:
        raise Refused("not_your_turn", msg("It is {name}'s turn.", name=name))


def _start_turn(play: Play, id: str) -> bool:
    """Returns False if the player has won at the start of the turn."""
    state = play.state
    _check_turn(play, id)
    if state.acting:
        raise Refused(
            "turn_open", msg("{name} has an action of this turn left.", name=state.name(id))
        )
    settle_order(play)
    ending.check_opening(play, id)
    if play.state.over:
        return False
    play.set(acting=True, last=id, unused=None, last_combat=None)
    play.set_player(id, tokens_left=state.players[id].tokens_left - 1)
    return True


def pass_token(play: Play) -> None:
    """Next, by Day: a token is played, and its space is not entered."""
    id = play.state.current or ""
    if _start_turn(play, id):
        player = play.state.players[id]
        play.set_player(id, spaces=(*player.spaces, UNNOTED))
        played = TOKENS - player.tokens_left
        play.say(
            msg("{name} has played token {n} of {all}.", name=player.name, n=played, all=TOKENS)
        )


def stop_waiting(play: Play) -> None:
    """Next, within a turn: skip the Combat or the actions that the turn waits for."""
    state = play.state
    name = state.name(state.current or state.order[0])
    if state.awaited:
        play.set(awaited=None)
        play.say(msg("{name}'s action leads to nothing more.", name=name))
    else:
        play.set(to_play=())
        play.say(msg("The rest of {name}'s turn is not entered.", name=name))


def place_action(play: Play, command: PlaceAction) -> None:
    """A whole turn at once."""
    id = command.player
    was = play.state.player(id)
    if not _start_turn(play, id):
        return
    # The Buy space of a Pyramid that this turn builds is still blank as the tokens go down.
    built = {it.pyramid for it in (command, *command.extras)} - {None, *was.pyramids}
    blank = {f"1-buy-{colour}": board.BLANK for colour in built}
    own = _on_space(play, blank.get(command.space, command.space), command)
    extras = [(extra.before, _extra(play, extra, blank)) for extra in command.extras]
    _check_balance(play, was)
    queue = [
        *(it for first, it in extras if first),
        own,
        *(it for first, it in extras if not first),
    ]
    play.set(queue=tuple(queue))
    while play.state.queue and not (play.state.clashes or play.state.awaited):
        _resolve_next(play)


def take_action(play: Play, command: TakeAction) -> None:
    """One action at a time, so that each sees what the one before has done."""
    id = command.player
    was = play.state.player(id)
    if play.state.to_play:
        _check_turn(play, id)
    elif _start_turn(play, id):
        _put_tokens_down(play, command)
    else:
        return
    if (command.space is None) == (command.action is None):
        raise Refused("space_needed", msg("Name either a space or the gold token's action."))
    to_play = list(play.state.to_play)
    token: Token = "space" if command.space else "gold"
    if token not in to_play:
        raise Refused("no_token", msg("{name} has no such token left in this turn.", name=was.name))
    to_play.remove(token)
    if command.space:
        play.set_player(id, spaces=board.without_one_unnoted(play.state.players[id]))
        action = _on_space(play, command.space, command)
    else:
        action = _on_gold(play, command.action, command)
    _check_balance(play, was)
    play.set(to_play=tuple(to_play))
    _resolve(play, action)


def _put_tokens_down(play: Play, command: TakeAction) -> None:
    """A turn's tokens go down together. Each token's space is noted later, with its action."""
    player, spaces = play.state.players[command.player], 1 + command.silver
    if command.silver:
        _spend_silver(play)
    gold = command.gold or command.action is not None
    if gold and not board.gold_actions(player):
        play.protest("no_gold", msg("{name} has no gold token to play.", name=player.name))
    play.set_player(player.id, spaces=player.spaces + (UNNOTED,) * spaces)
    play.set(to_play=("space",) * spaces + ("gold",) * gold)


def _check_balance(play: Play, was: Player) -> None:
    now = play.state.players[was.id]
    if play.state.has_economy and board.breaks_balance(was, now):
        need = board.balance_need(now)
        play.protest("balance", msg("{need}. Too few tokens would be left.", need=need))


def _details(given: Details) -> Details:
    return Details.model_construct(**{name: getattr(given, name) for name in Details.model_fields})


def _on_space(play: Play, space: str, details: Details) -> Action:
    player = play.state.players[play.state.current or ""]
    why = board.obstacle(player, space)
    # At `score` the Pyramids are not tracked, so only a taken space is refused.
    if why and (why[0] == "space_taken" or play.state.has_economy):
        raise Refused(*why)
    play.set_player(player.id, spaces=(*player.spaces, space))
    return Action(player=player.id, kind=board.kind(space), space=space, details=_details(details))


def _on_gold(play: Play, wanted: str | None, details: Details) -> Action:
    player = play.state.players[play.state.current or ""]
    offered = board.gold_actions(player)
    action = wanted or (offered[0] if len(offered) == 1 else None)
    if action is None:
        raise Refused(
            "no_gold", msg("Say which action the gold token takes, from a tile that you own.")
        )
    if action not in offered:
        why = msg(
            "{name} has no gold {action} left today.",
            name=player.name,
            action=names.ACTIONS[action],
        )
        play.protest("no_gold", why)
    play.set_player(player.id, gold_played=True)
    return Action(player=player.id, kind=action, details=_details(details))


def _spend_silver(play: Play) -> None:
    player = play.state.players[play.state.current or ""]
    if not board.has_silver(player):
        play.protest("no_silver", msg("{name} has no silver token to play.", name=player.name))
    play.set_player(player.id, silver_played=True)


def _extra(play: Play, extra: Extra, blank: dict[str, str]) -> Action:
    if extra.token == "gold":
        return _on_gold(play, extra.action, extra)
    _spend_silver(play)
    if extra.space is None:
        raise Refused("space_needed", msg("Say which space the silver token takes."))
    return _on_space(play, blank.get(extra.space, extra.space), extra)


def _resolve(play: Play, action: Action) -> None:
    actions.resolve(play, action)
    state = play.state
    if state.last_token_is_down and not state.awaited and actions.leaves_vp_open(state, action):
        play.set(awaited="last_token")


def _resolve_next(play: Play) -> None:
    action, *rest = play.state.queue
    play.set(queue=tuple(rest))
    _resolve(play, action)


def use_action(play: Play, command: UseAction) -> None:
    state, unused = play.state, play.state.unused
    if unused is None or unused.player != command.player or not is_open(state) or state.combat:
        raise Refused("no_action", msg("That player has no unused action to fill in."))
    action = unused.but(details=_details(command))
    if actions.is_unused(state, action):
        raise Refused(
            "no_change",
            msg("Say what the {action} was used for.", action=names.ACTIONS[action.kind]),
        )
    play.set(unused=None, awaited=None if state.awaited == "last_token" else state.awaited)
    _resolve(play, action)


def carry_on(play: Play) -> None:
    """After any move: each action is finished, its Combats included, before the next begins."""
    while play.state.combat is None:
        if play.state.clashes:
            council.open_next(play)
        elif play.state.awaited:
            return
        elif play.state.queue:
            _resolve_or_lose(play)
        else:
            if play.state.toll:  # the Move that paid it led to no Combat
                play.set(toll=0)
            if play.state.acting and not play.state.to_play:
                pass_turn(play)
            return


def _resolve_or_lose(play: Play) -> None:
    before, said = play.state, len(play.events)
    play.command = None
    try:
        _resolve_next(play)
    except Refused as refusal:
        action = before.queue[0]
        play.state = before.but(queue=before.queue[1:], unused=action.but(details=Details()))
        if before.last_token_is_down:
            play.set(awaited="last_token")
        del play.events[said:]
        unused = msg("The {action} is left unused.", action=names.ACTIONS[action.kind])
        play.say(joined([unused, refusal.message]), "reminder")


def follow_corrections(play: Play) -> None:
    """After a correction, work out again whose turn it is and whether the Day or game is over."""
    state = play.state
    if state.awaited == "last_token" and not state.last_token_is_down:
        play.set(awaited=None)
    if not is_open(state) or state.acting or state.won_by or state.stopped == "table":
        return
    if state.current and state.players[state.current].tokens_left:
        return
    if state.phase == "night" and not (state.tokens_left or state.end_triggered_by):
        return
    play.set(phase="day", stopped=None)
    pass_turn(play)


def up_next(state: State) -> str | None:
    """Who has the turn after the present one, if the Day goes on."""
    place = state.order.index(state.current or state.order[-1]) + 1
    for id in state.order[place:] + state.order[:place]:
        if state.players[id].tokens_left > (id == state.current and not state.acting):
            return id
    return None


def pass_turn(play: Play) -> None:
    state = play.state
    settle_order(play)
    play.set(acting=False, current=up_next(state))
    if play.state.current:
        opening.open_turn(play)
        return
    if state.end_triggered_by:
        play.set(stopped="last_day")
    else:
        play.set(phase="night")
        play.say(msg("Night {n}.", n=state.day))
