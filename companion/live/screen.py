"""What one browser has yet to be sent. A slow one skips to the newest view, and delays nobody."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

from companion import limits
from companion.live.messages import (
    HeartbeatMessage,
    LiveMessage,
    NewsMessage,
    ScanMessage,
    SeatsEndedMessage,
    played_message,
)
from companion.table.moves import Move
from companion.table.seats import Seating, Tokens

HEARTBEAT_S = 2.0
News = LiveMessage | Move  # a move is put into words as it goes out, for the seat held by then


class ViewsFirst:
    """Lets other output wait until the screens that were idle have been sent the new view.

    A screen that is still busy with an earlier message is never waited for.
    """

    def __init__(self) -> None:
        self._expected: set[Screen] = set()
        self._sent = asyncio.Event()

    def expect(self, screen: "Screen") -> None:
        self._expected.add(screen)
        self._sent.clear()

    def served(self, screen: "Screen") -> None:
        self._expected.discard(screen)
        if not self._expected:
            self._sent.set()

    async def wait(self) -> None:
        if self._expected:
            await self._sent.wait()


class _RateLimit:
    """Allows a burst of messages, and after it a steady few each second."""

    def __init__(self) -> None:
        self._spent_until = 0.0

    def allows(self) -> bool:
        now, cost = time.monotonic(), 1 / limits.SCAN_NEWS_PER_S
        if self._spent_until - now > limits.SCAN_NEWS_BURST * cost:
            return False
        self._spent_until = max(now, self._spent_until) + cost
        return True


class Screen:
    def __init__(self, views_first: ViewsFirst) -> None:
        self.messages: deque[News] = deque(maxlen=limits.SCREEN_MESSAGES)
        # Scans have their own queue, so that a flood of them pushes no other message out.
        self.scans: deque[ScanMessage] = deque(maxlen=limits.SCREEN_MESSAGES)
        self.ended = asyncio.Event()
        # Set while the screen reads the public news aloud.
        self.news_update: Callable[[], NewsMessage | None] | None = None
        self._needs_view = self._needs_table = True
        self._needs_news = False
        self._idle = False
        self._views_first = views_first
        self._rate = _RateLimit()
        self._wake = asyncio.Event()
        self._tokens = Tokens()

    def set_tokens(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self.queue_view()

    def queue_view(self) -> None:
        self._needs_view = True
        if self._idle:
            self._views_first.expect(self)
        self._wake.set()

    def queue_table(self) -> None:
        self._needs_table = True
        self._wake.set()

    def queue_news(self) -> None:
        if self.news_update:
            self._needs_news = True
            self._wake.set()

    def queue(self, news: News) -> None:
        self.messages.append(news)
        self._wake.set()

    def queue_scan(self, message: ScanMessage) -> None:
        self.scans.append(message)
        self._wake.set()

    async def feed(
        self,
        write: Callable[[str], Awaitable[None]],
        view: Callable[[str | None], str],
        table: Callable[[], str],
        seating: Callable[[], Seating],
    ) -> None:
        """Sends for ever. Raises TimeoutError once the browser has stopped reading."""

        async def send(text: str) -> None:
            async with asyncio.timeout(limits.SCREEN_STALLED_S):
                await write(text)

        while True:
            seat, ended = self._check_tokens(seating)
            if ended:
                await send(SeatsEndedMessage(tokens=ended).model_dump_json())
            elif self._needs_view:
                self._needs_view = False
                await send(view(seat))
                await self._views_first.wait()
            elif self._needs_news:
                self._needs_news = False
                if self.news_update and (update := self.news_update()):
                    await send(update.model_dump_json())
            elif self._needs_table and self._rate.allows():
                self._needs_table = False
                await send(table())
            elif self.messages:
                news = self.messages.popleft()
                message = played_message(news, seat) if isinstance(news, Move) else news
                await send(message.model_dump_json())
            elif self.scans and self._rate.allows():
                await send(self.scans.popleft().model_dump_json())
            elif self._needs_table or self.scans:
                await self._woken(1 / limits.SCAN_NEWS_PER_S)
            elif not await self._woken(HEARTBEAT_S):
                await send(HeartbeatMessage().model_dump_json())

    def _check_tokens(self, seating: Callable[[], Seating]) -> tuple[str | None, tuple[str, ...]]:
        """Drop the tokens that have ended.

        Gives the seat that the screen acts as, and those tokens.
        """
        held = self._tokens
        if not held.all:
            return None, ()
        now = seating()
        ended = tuple(token for token in held.all if now.seat_of(token) is None)
        others = tuple(token for token in held.others if token not in ended)
        self._tokens = Tokens("" if held.acting in ended else held.acting, others)
        return now.seat_of(held.acting), ended

    async def _woken(self, within_s: float) -> bool:
        self._wake.clear()
        self._idle = True
        try:
            async with asyncio.timeout(within_s):
                return await self._wake.wait()
        except TimeoutError:
            return False
        finally:
            self._idle = False
            self._views_first.served(self)  # `feed` writes the view before it next awaits
