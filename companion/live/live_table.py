"""The table with its scans, devices, views and screens. Routes and MQTT are handed this."""

from companion.access.network import Addresses
from companion.errors import NotSaved, Unreadable
from companion.languages import Languages, from_bridge
from companion.live.alarms import Chime, EnrolmentWatch, RefusalWatch
from companion.live.devices import DeviceList
from companion.live.messages import NoticeView
from companion.live.messages import TableMessage as TableMessage
from companion.live.news import NewsWatch
from companion.live.overlay import enrolling
from companion.live.pictures import Pictures
from companion.live.screens import Screens
from companion.live.views import Views
from companion.live.voice import StandingNews
from companion.plugins.registry import FAILED_GAMES
from companion.table.changes import (
    Change,
    DeviceForgotten,
    DevicesChanged,
    EnrolmentChanged,
    HistoryChanged,
    JoinPanelChanged,
    KeyChanged,
    Moved,
    NoticesChanged,
    OverlayChanged,
    ProblemsChanged,
    Scanned,
    ScanResult,
)
from companion.table.questions import notice_text
from companion.table.table import Table
from companion.tags.meanings import UNDO
from companion.tags.scans import Scans
from engine.message import NOTHING, Message, joined, msg
from firmware_bridge.protocol import BadScan, Scan

NOTICES_SHOWN = 20
SCAN_HINT = msg(
    "Send {uid}, {code}, or either as bare text.",
    uid='{"uid": "04A1B2C3"}',
    code='{"code": "TS:next"}',
)


class LiveTable:
    """Use it only from the event loop."""

    def __init__(self, name: str, table: Table, key: str, addresses: Addresses) -> None:
        self.name = name
        self.table = table
        self.changes = table.changes
        self.key = key
        self.addresses = addresses
        self.languages = Languages(table.database.path.parent / "languages")
        self.screens = Screens()
        self.news = StandingNews(table)
        self.devices = DeviceList()
        self.pictures = Pictures(self.changes)
        self.views = Views(table, addresses.urls()[0])
        self.scans = Scans(table)
        self.views.enrolling = enrolling(self.scans.enrolment.progress)
        self.problem = NOTHING  # why no scan can arrive through the broker
        self.storage_problem = NOTHING
        self.damage = table.database.damage_report()
        self._history_version = 0
        self._offers_undo = False  # a notice offers Undo, so its text changes with each move
        self.changes.subscribe(self._hear)
        self.changes.subscribe(self.news.hear)
        self.changes.subscribe(self.screens.hear)
        self.changes.subscribe(NewsWatch(table, self.screens.views_first).hear)
        self.changes.subscribe(Chime(table).hear)
        self.changes.subscribe(RefusalWatch(self.views.overlays).hear)
        self.changes.subscribe(EnrolmentWatch(table, self.scans.enrolment).hear)

    def take(self, reader: str, scan: Scan) -> ScanResult:
        """Raises `NotSaved` and `Unreadable`."""
        game = self.table.game
        if scan.text:  # every screen may see the lines
            self.devices.read(reader, () if game and game.rules.has_secrets else scan.text)
        try:
            return self.scans.take(reader, scan)
        except (Unreadable, NotSaved):
            self.scans.missed(reader, scan.id, scan.age_ms)
            raise

    def result_for(self, reader: str, scan: Scan) -> ScanResult | None:
        """None: the scan could not be saved. Without a result, the reader's outbox keeps it."""
        try:
            return self.take(reader, scan)
        except Unreadable as error:  # sending it again would not help
            return self._refuse(reader, scan.id, error.message)
        except NotSaved as error:
            self._refuse(reader, None, error.message)
            return None

    def refuse_payload(self, reader: str, payload: bytes, bad: BadScan) -> ScanResult:
        cause = joined((*bad.place, from_bridge(bad.cause)), ": ")
        message = msg("Not a scan: {cause}.", cause=cause)
        self.scans.missed(reader)
        self.count_refused(reader, payload, joined((message, SCAN_HINT)))
        return self._refuse(reader, bad.id, message)

    def count_refused(self, reader: str, payload: bytes, cause: Message) -> None:
        self.devices.refused(reader, payload, cause)
        self.changes.publish(DevicesChanged())

    def forget_device(self, id: str) -> None:
        device = self.devices.get(id)
        self.devices.forget(id)
        self.changes.publish(DeviceForgotten(id, had_status=bool(device and device.has_status)))

    def table_message(self) -> TableMessage:
        waiting = self.table.notices.oldest(NOTICES_SHOWN)
        self._offers_undo = any(notice.offers_meaning(UNDO.id) for notice in waiting.values())
        notices = tuple(
            NoticeView(
                id=id,
                kind=notice.kind,
                reader=notice.reader,
                message=notice_text(notice, self.table),
                uid=notice.uid,
                seat=notice.seat,
                offers=tuple(offer.label for offer in notice.offers),
                lands=tuple(str((it.command or {}).get("land") or "") for it in notice.offers),
            )
            for id, notice in waiting.items()
        )
        return TableMessage(
            name=self.name,
            problem=self.problem,
            storage_problem=self.storage_problem,
            damage=self.damage,
            failed_games=tuple(it.message for it in FAILED_GAMES),
            devices=self.devices.all(),
            notices=notices,
            overlay=self.views.overlays.now(),
            enrolment=self.scans.enrolment.progress,
            tags_version=self.scans.tags.version,
            history_version=self._history_version,
            knows_rules=self.table.knows_rules,
        )

    def history_changed(self) -> None:
        """Call it after a stored game is renamed, deleted or imported."""
        self._history_version += 1
        self.changes.publish(HistoryChanged())

    def dismiss_damage(self) -> None:
        self.table.database.set_damage_report(NOTHING)
        self.damage = NOTHING
        self.changes.publish(ProblemsChanged())

    def set_problem(self, problem: Message) -> None:
        if problem != self.problem:
            self.problem = problem
            self.changes.publish(ProblemsChanged())

    def set_storage_problem(self, problem: Message, disk_fault: Message = NOTHING) -> None:
        if problem != self.storage_problem:
            self.storage_problem = problem
            self.views.disk_fault = disk_fault
            self.changes.publish(ProblemsChanged())

    def set_address(self, address: str) -> None:
        self.views.set_address(address)
        self.changes.publish(JoinPanelChanged())

    def end_greeting(self) -> None:
        if self.views.greeting:
            self.views.greet(False)
            self.changes.publish(JoinPanelChanged())

    def _refuse(self, reader: str, id: str | None, message: Message) -> ScanResult:
        result = ScanResult(id=id, status="refused", message=message)
        self.changes.publish(Scanned(reader, result))
        return result

    def _hear(self, change: Change) -> None:
        match change:
            case Moved() if self._offers_undo:
                self.changes.publish(NoticesChanged())
            case Scanned(reader, result):
                self.devices.scanned(reader, result)
                # A scan means that play has begun, so displays go back to the game.
                if not result.quiet:
                    self.end_greeting()
            case EnrolmentChanged():
                self.views.enrolling = enrolling(self.scans.enrolment.progress)
                self.changes.publish(OverlayChanged())
            case KeyChanged(key):
                self.key = key
