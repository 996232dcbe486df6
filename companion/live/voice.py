"""Which news still stands, for the screens that read it aloud."""

from collections import deque
from dataclasses import dataclass, replace

from companion.live.messages import NewsItem, NewsMessage
from companion.table.changes import Announced, Change, GameSwapped, Moved
from companion.table.open_game import OpenGame
from companion.table.table import Table
from engine.news import News

KEPT = 32  # moves, and items of news: more than a voice can fall behind
EARLY_MS = 100  # the timer's alarm may ring just before its limit


@dataclass(frozen=True)
class _AfterMove:
    game: OpenGame
    step: int


@dataclass(frozen=True)
class _Item:
    id: int
    news: News
    revision: int


class StandingNews:
    """The recent news. A move is only noted: what still stands is checked when a screen asks."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._moves: dict[int, _AfterMove] = {}  # by revision; none undone or corrected since
        self._items: deque[_Item] = deque(maxlen=KEPT)
        self.last_id = 0

    def hear(self, change: Change) -> None:
        table = self._table
        match change:
            case Announced(items, revision):
                for news in items:
                    self.last_id += 1
                    self._items.append(_Item(self.last_id, news, revision))
            case Moved(move) if move.how == "undo":
                moves = self._moves.items()
                self._moves = {at: it for at, it in moves if it.game.head.n < move.entry.n}
            case Moved(move) if table.game:
                if move.corrects or move.entry.n == 0:
                    self._moves.clear()
                game = replace(table.game)  # a copy, which does not keep the game's view in memory
                self._moves[table.revision] = _AfterMove(game, table.state.moved_at)
                if len(self._moves) > KEPT:
                    del self._moves[min(self._moves)]
            case GameSwapped():
                self._moves.clear()
                self._items.clear()

    def among(self, ids: set[int]) -> list[NewsItem]:
        """The items with these ids that still stand, oldest first."""
        items = (it for it in self._items if it.id in ids and self._stands(it))
        return [NewsItem(id=it.id, text=it.news.text) for it in items]

    def _stands(self, item: _Item) -> bool:
        table, kind = self._table, item.news.kind
        now, then = table.game, self._moves.get(item.revision)
        if now is None:
            return False
        if kind == "time_up":
            timer = table.timer.read()
            overtime = timer.limit_ms is not None and timer.elapsed_ms + EARLY_MS >= timer.limit_ms
            return overtime and not now.over
        if then is None or then.game.over != now.over:
            return False
        if item.news.passing and then.step != table.state.moved_at:
            return False
        return _subject(kind, then.game) == _subject(kind, now)


def _subject(kind: str, game: OpenGame) -> object:
    """What news of that kind tells of. Once this changes, the news is out of date."""
    moment = game.moment
    if kind == "turn":
        return moment.stamp, moment.thinking, moment.turn
    report = game.report
    if kind == "phase":
        return moment.stamp, moment.heading, report.phase
    return next((it.value for it in report.figures if it.key == kind), None)


class Listener:
    """One screen's place in the news. It hears nothing from before it began to listen."""

    def __init__(self, news: StandingNews) -> None:
        self._news = news
        self._heard = news.last_id
        self._standing: tuple[int, ...] = ()

    def update(self) -> NewsMessage | None:
        """None if nothing has come or gone since the last call."""
        unheard = range(self._heard + 1, self._news.last_id + 1)
        items = self._news.among({*self._standing, *unheard})
        before, self._standing = self._standing, tuple(it.id for it in items)
        self._heard = self._news.last_id
        if self._standing == before:
            return None
        fresh = tuple(it for it in items if it.id in unheard)
        return NewsMessage(fresh=fresh, standing=self._standing)
