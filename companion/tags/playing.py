"""What a meaning or an offer does at the table, and the question that its refusal leaves open."""

from pydantic import ValidationError

from companion.plugins.registry import GAMES
from companion.table.last_set_up import SetUp, last_set_up
from companion.table.moves import Move, MoveRequest
from companion.table.notices import HeldOffer, Notice, held_offers
from companion.table.table import Table
from companion.tags.meanings import AGAIN, NEXT, ON_CARD, UNDO, find_meaning
from engine.game import Meaning, Refused
from engine.message import Message, msg


class _AsksFirst(Refused):
    """Asks for confirmation. A yes plays the same meaning again, with the request's `force` set."""

    def __init__(self, question: Message, yes: Message, meaning: Meaning) -> None:
        super().__init__("confirm", question)
        self.held = HeldOffer(label=yes, meaning=meaning.id)


def play(table: Table, meaning: Meaning, request: MoveRequest) -> Move | None:
    """Raises `Refused`."""
    if meaning == UNDO:
        return _undo(table, request)
    if meaning == AGAIN:
        return _again(table, request)
    if other := _set_up_of_its_game(table, meaning):
        if request.force:
            return _start(table, other, request)
        name = other.plugin.game_name(other.stored.summary["variant"])
        question = msg("Start {game} as last time?", game=name)
        raise _AsksFirst(question, msg("Start it"), meaning)
    game = table.current()
    rules = game.rules
    if meaning == NEXT:
        return table.play(game.next_command(), request)
    if rules.meaning(meaning.id) is None:
        raise Refused("other_game", msg("That is no part of {game}.", game=game.name))
    return table.play(rules.command_for(game.state, meaning), request)


def take_offer(table: Table, held: HeldOffer, request: MoveRequest) -> Move | None:
    if held.meaning and (meaning := find_meaning(held.meaning)):
        return play(table, meaning, request)
    return table.play(table.current().rules.commands.validate_python(held.command), request)


def notice_of(table: Table, refusal: Refused, reader: str) -> Notice | None:
    """None if the refusal offers nothing."""
    offers = (refusal.held,) if isinstance(refusal, _AsksFirst) else held_offers(refusal.offers)
    notice = Notice(
        kind="refused",
        reader=reader,
        message=refusal.message,
        seat=refusal.seat,
        offers=offers,
        revision=table.revision if refusal.code == "confirm" else None,
        menu=refusal.code == "answer_needed",
    )
    return notice if offers else None


def _undo(table: Table, request: MoveRequest) -> Move | None:
    try:
        return table.undo(request)
    except Refused as refusal:
        if refusal.code == "confirm":
            raise _AsksFirst(refusal.message, msg("Undo it"), UNDO) from None
        raise


def _again(table: Table, request: MoveRequest) -> Move | None:
    if table.game and not table.game.over and not request.force:
        question = msg("This game is not finished. Start a new one?")
        raise _AsksFirst(question, msg("Start a new game"), AGAIN)
    last = last_set_up(table.journal, table.state.game_id)
    if last is None:
        raise Refused("no_game", msg("There is no game to repeat. Set one up on the tablet."))
    return _start(table, last, request)


def _set_up_of_its_game(table: Table, meaning: Meaning) -> SetUp | None:
    """Between games, a code of another game's command card offers that game."""
    game = table.game
    if meaning.group not in ON_CARD or (game and (not game.over or game.rules.meaning(meaning.id))):
        return None
    ids = (id for id, plugin in GAMES.items() if plugin.rules.meaning(meaning.id))
    return next(filter(None, (last_set_up(table.journal, None, id) for id in ids)), None)


def _start(table: Table, last: SetUp, request: MoveRequest) -> Move | None:
    try:
        options = last.plugin.rules.options.validate_python(last.options)
    except ValidationError:
        why = msg("The last set-up cannot be repeated. Set one up on the tablet.")
        raise Refused("no_game", why) from None
    return table.start(last.plugin, options, request)
