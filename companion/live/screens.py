"""The browsers that are connected, and what each change means for them."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion import limits
from companion.live.messages import (
    ChimeMessage,
    EnrolmentEndedMessage,
    ScanMessage,
    SeatsMessage,
)
from companion.live.screen import News, Screen, ViewsFirst
from companion.table import changes
from companion.table.device_names import shown_name


class Screens:
    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self.views_first = ViewsFirst()

    @property
    def full(self) -> bool:
        return len(self._screens) >= limits.SCREENS

    @contextmanager
    def join(self) -> Iterator[Screen]:
        screen = Screen(self.views_first)
        self._screens.append(screen)
        try:
            yield screen
        finally:
            self._screens.remove(screen)

    def hear(self, change: changes.Change) -> None:
        if isinstance(change, changes.Revised | changes.JoinPanelChanged):
            self.view_changed()
        if isinstance(change, changes.Revised | changes.Announced):
            for screen in self._screens:
                screen.queue_news()
        match change:
            case changes.Moved(move):
                self.tell(move)
            case changes.Scanned(reader, result, brief, notice, seat) if not result.quiet:
                self.table_changed()  # the `table` message holds each device's last scan
                self.tell_scan(
                    ScanMessage(
                        reader=shown_name(reader),
                        status=result.status,
                        message=result.message,
                        brief=brief or result.message,
                        seat=seat,
                        notice=notice,
                    )
                )
            case changes.SeatsChanged(news) if news:
                self.tell(SeatsMessage(text=news.text, kind=news.kind))
            case changes.TimeUp():
                self.tell(ChimeMessage())
            case changes.EnrolmentEnded(why):
                self.tell(EnrolmentEndedMessage(message=why))
            case changes.KeyChanged():
                for screen in self._screens:
                    screen.ended.set()
            case (
                changes.Scanned()
                | changes.NoticesChanged()
                | changes.OverlayChanged()
                | changes.TagsChanged()
                | changes.EnrolmentChanged()
                | changes.DevicesChanged()
                | changes.DeviceForgotten()
                | changes.HistoryChanged()
                | changes.ProblemsChanged()
                | changes.SettingChanged()
            ):
                self.table_changed()

    def view_changed(self) -> None:
        for screen in self._screens:
            screen.queue_view()

    def table_changed(self) -> None:
        for screen in self._screens:
            screen.queue_table()

    def tell(self, news: News) -> None:
        """Once, to the screens that are connected now."""
        for screen in self._screens:
            screen.queue(news)

    def tell_scan(self, message: ScanMessage) -> None:
        for screen in self._screens:
            screen.queue_scan(message)
