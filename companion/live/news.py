"""The table's public news and figures, worked out after the screens have their view."""

import asyncio
from collections import deque
from collections.abc import Iterator

from companion import tasks
from companion.live.screen import ViewsFirst
from companion.plugins.registry import GAMES
from companion.table.changes import Announced, Change, Moved, Revised, TimeUp
from companion.table.open_game import OpenGame
from companion.table.table import Table
from engine.message import joined, msg
from engine.news import News

TIME_UP = News("time_up", msg("Time is up."))


def every_kind() -> list[str]:
    games = (it.abilities.has_news for it in GAMES.values())
    own = (kind for rules in games if rules for kind in rules.news_kinds)
    return list(dict.fromkeys(("phase", "turn", "time_up", "game_over", *own)))


def news_of(before: OpenGame | None, after: OpenGame, *, corrects: bool) -> Iterator[News]:
    """`before` is None for a new game. Of a correction, only an ending is news."""
    with_news, moment = after.plugin.abilities.has_news, after.moment
    if not (corrects or after.over):
        report = after.report
        new_stamp = before is None or before.moment.stamp != moment.stamp
        if before is None or new_stamp or before.report.phase != report.phase:
            name = moment.heading or report.phase_name
            place = joined([moment.stamp if new_stamp else None, name], ", ")
            yield News("phase", msg("{place}.", place=report.arrival or place))
        was = before and (before.moment.thinking, before.moment.turn)
        if moment.thinking and was != (moment.thinking, moment.turn):
            seat = next(it.name for it in after.seats if it.id == moment.thinking)
            yield News("turn", msg("{place}.", place=msg("{name}'s turn", name=seat)))
    if before and not (corrects or before.over) and with_news:
        yield from with_news.news(before.state, after.state)
    if after.over and not (before and before.over):
        result = after.report.ending or after.rules.standing(after.state).verdict
        yield News("game_over", result or msg("The game is over."))


class NewsWatch:
    """Publishes `Announced`. An undo, a redo, a resumed game and a restart bring no news."""

    def __init__(self, table: Table, views_first: ViewsFirst) -> None:
        self._table = table
        self._views_first = views_first
        self._game = table.game
        self._waiting: deque[tuple[int, Iterator[News]]] = deque()
        self._task: asyncio.Future[None] | None = None

    def hear(self, change: Change) -> None:
        if isinstance(change, TimeUp):
            self._queue(iter([TIME_UP]))
        if not isinstance(change, Revised):
            return
        before, after = self._game, self._table.game
        self._game = after
        if isinstance(change, Moved) and change.move.how == "command" and after:
            before = before if change.move.entry.n else None
            self._queue(self._named_news(before, after, corrects=change.move.corrects))

    def _named_news(
        self, before: OpenGame | None, after: OpenGame, *, corrects: bool
    ) -> Iterator[News]:
        if self._table.holds(after.id):
            after = after.named(self._table.state.seating, self._table.corrected_names)
        yield from news_of(before, after, corrects=corrects)

    def _queue(self, news: Iterator[News]) -> None:
        """`news` is a generator, so none of its work is done yet."""
        self._waiting.append((self._table.revision, news))
        if self._task is None or self._task.done():
            self._task = tasks.start("Working out the news", self._announce())

    async def _announce(self) -> None:
        await self._views_first.wait()
        while self._waiting:
            revision, news = self._waiting.popleft()
            if items := tuple(news):
                self._table.changes.publish(Announced(items, revision))
