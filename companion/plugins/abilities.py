"""The optional protocols that the table asks a game about after every move."""

from typing import Any

from engine import Game
from engine.follow_up import Asks, FollowsUp
from engine.news import HasNews, Reports


class Abilities:
    """Each is the game's rules if they meet that protocol, or else None.

    They are checked once, since `isinstance` with a protocol is slow before Python 3.12.
    """

    def __init__(self, rules: Game[Any]) -> None:
        self.asks = rules if isinstance(rules, Asks) else None
        self.follows_up = rules if isinstance(rules, FollowsUp) else None
        self.has_news = rules if isinstance(rules, HasNews) else None
        self.reports = rules if isinstance(rules, Reports) else None
