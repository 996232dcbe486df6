"""A fault in another package's rules refuses the move.

Otherwise a scan would get no answer, or a state that no screen can show would be stored.
"""

import logging
from collections.abc import Callable
from typing import Any

from companion.plugins.plugin import Plugin
from engine.game import Applied, Refused
from engine.message import msg

log = logging.getLogger(__name__)


def guard_moves(plugin: Plugin) -> None:
    """Wraps the rules in place, so that they still meet the same optional protocols."""
    optional = ("follow_up",) if plugin.abilities.follows_up else ()
    for name in ("start", "apply", "command_for", *optional):
        vars(plugin.rules)[name] = _guarded(plugin, name)


def _guarded(plugin: Plugin, name: str) -> Callable[..., Any]:
    method = getattr(plugin.rules, name)

    def guarded(*given: Any, **named: Any) -> Any:
        try:
            result = method(*given, **named)
            if name in ("start", "apply"):
                _check_shows(plugin, result)
        except Refused:
            raise
        except (Exception, SystemExit) as error:
            log.exception("The rules of %s failed.", plugin.rules.name)
            why = msg(
                "{game} has a fault, so nothing has changed: {cause}",
                game=plugin.rules.name,
                cause=type(error).__name__,  # its text could hold a secret
            )
            raise Refused("game_fault", why) from error
        return result

    return guarded


def _check_shows(plugin: Plugin, applied: Applied[Any]) -> None:
    rules, state = plugin.rules, applied.state
    view = rules.view(state, None)
    view.model_dump_json()
    plugin.panel(view).model_dump_json()
    rules.moment(state)
    rules.summary(state)
    if asks := plugin.abilities.asks:
        asks.questions(state)
    for seat in rules.seats(state):
        if rules.has_secrets:
            rules.view(state, seat.id)
