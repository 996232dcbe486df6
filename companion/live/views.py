"""The view that screens get, and the panel that displays get."""

from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Any

from companion.live.display_words import display_words
from companion.live.overlay import Overlays
from companion.table import banks
from companion.table.device_names import shown_name
from companion.table.journal import Entry
from companion.table.log import LogEntry, log_entry
from companion.table.open_game import OpenGame
from companion.table.table import Table
from companion.table.timer import Reading
from engine.message import (
    ENGLISH,
    NOTHING,
    Message,
    capital,
    listed,
    msg,
    msg_in,
    plural,
    spoken,
    translated,
)
from engine.model import Frozen
from firmware_bridge.panel import Panel, Player, Question, Timer

PLAY_AGAIN = msg("To play: scan Same again")
NAMES_FIT = 48  # characters, in a panel's detail
FRESH_S = 0.01  # screens that ask within this time share one text, and so one timer reading


class TimerView(Frozen):
    running: bool
    elapsed_ms: int
    limit_ms: int | None
    label: Message


class SeatView(Frozen):
    id: str
    name: Message
    colour: str
    taken: bool
    by: Message | None
    ready: bool
    thinking_ms: int
    bank_ms: int | None  # what is left of its time bank, in a game with one


class Mover(Frozen):
    seat: str | None
    name: Message


class View(Frozen):
    revision: int
    game: str | None = None
    game_id: str | None = None
    game_name: Message | None = None
    state: Any = None
    over: bool = False
    step: str = ""  # an opaque id, which changes whenever the table moves on or back
    undo: Message | None = None
    redo: Message | None = None
    undo_by: Mover | None = None
    redo_by: Mover | None = None
    by_ready: bool = False
    thinking: str | None = None
    log: tuple[LogEntry, ...] = ()
    panel: Panel
    timer: TimerView
    seat: str | None = None
    seats: tuple[SeatView, ...] = ()


@dataclass
class _Revision:
    """What has been worked out for one revision of the table."""

    number: int
    game: OpenGame | None  # with its players' names
    states: dict[str, Any] = field(default_factory=dict)  # by seat, in a game with secrets
    panels: dict[NullTranslations, Panel] = field(default_factory=dict)
    # By seat and language, each with the time at which it was made.
    texts: dict[tuple[str | None, NullTranslations], tuple[float, str]] = field(
        default_factory=dict
    )


class Views:
    """Asks the rules once for each revision, and again only for a seat that has secrets."""

    def __init__(self, table: Table, address: str) -> None:
        self._table = table
        self._address = address
        self.overlays = Overlays(table)
        self.disk_fault = NOTHING  # such as "the disk is full"
        self.enrolling = NOTHING  # what to scan, while scans are enrolled and not played
        self._revision: _Revision | None = None
        self._logs: dict[str | None, dict[int, tuple[Entry, LogEntry]]] = {}  # by seat and move
        self._greeting_at: int | None = None  # the revision at which the greeting began

    def view(self, seat: str | None = None) -> View:
        now = self._now()
        game, reading = now.game, self._table.timer.read()
        label = game.moment.heading or game.moment.label if game and not game.over else NOTHING
        timer = TimerView(label=label, **_shown(reading))
        if game is None:
            return View(revision=now.number, panel=self._panel(now), timer=timer, seat=seat)
        panel = self._panel(now)
        reader = seat if game.rules.has_secrets else None
        if reader and reader not in now.states:
            now.states[reader] = game.rules.view(game.state, reader)
        last, undone = game.head if game.head.n else None, game.undone
        return View(
            revision=now.number,
            game=game.rules.id,
            game_id=game.id,
            game_name=game.name,
            state=now.states[reader] if reader else game.public_view,
            over=game.over,
            step=str(self._table.state.moved_at),
            undo=last.headline(reader) if last else None,
            redo=undone.headline(reader) if undone else None,
            undo_by=Mover(seat=last.owner, name=game.mover(last)) if last else None,
            redo_by=Mover(seat=undone.owner, name=game.mover(undone)) if undone else None,
            by_ready=game.moment.by_ready,
            thinking=game.moment.thinking,
            log=self._log(game, reader),
            panel=panel,
            timer=timer,
            seat=seat,
            seats=self._seats(game, reading),
        )

    def json(self, seat: str | None = None) -> str:
        """In the language that is being spoken."""
        texts, key, time = self._now().texts, (seat, spoken()), self._table.clock()
        if key not in texts or time - texts[key][0] > FRESH_S:
            texts[key] = time, self.view(seat).model_dump_json()
        return texts[key][1]

    def panel(self) -> Panel:
        """What displays show: the view's panel or how to join, with the overlay and the timer."""
        table = self._table
        if table.game and self.greeting:
            panel = self._join_panel(msg("Join to carry on the game"))
        else:
            panel = self._panel(self._now())
        update = self._disk_alert() if self.disk_fault else self._overlay()
        if table.game is None and table.journal.has_games():
            update["prompt"] = translated(PLAY_AGAIN)
        elif table.game and not table.game.over and not self.greeting:
            update["timer"] = Timer(**_shown(table.timer.read()))
        if self.enrolling:
            update |= {"prompt": translated(self.enrolling), "question": None}
        if spoken() is not ENGLISH:
            update["words"] = display_words()
        return panel.model_copy(update=update)

    @property
    def greeting(self) -> bool:
        return self._greeting_at == self._table.revision

    def greet(self, greeting: bool) -> None:
        """Show how to join even during a game. The table's next revision ends the greeting."""
        self._greeting_at = self._table.revision if greeting else None

    def set_address(self, address: str) -> None:
        self._address, self._revision = address, None

    def _overlay(self) -> dict[str, Any]:
        overlay = self.overlays.now()
        question = overlay.question and Question(
            text=translated(overlay.question.text),
            answers=tuple(map(translated, overlay.question.answers)),
            more=overlay.question.more,
        )
        return {"question": question, "refusal": translated(overlay.refusal)}

    def _disk_alert(self) -> dict[str, Any]:
        """The disk's alert, which replaces any question because no answer could be saved."""
        alert = capital(msg("{fault}: play waits", fault=self.disk_fault))
        return {"alert": translated(alert), "short_alert": translated(msg_in("8 letters", "Disk"))}

    def _now(self) -> _Revision:
        table = self._table
        if self._revision is None or self._revision.number != table.revision:
            game = table.game and table.game.named(table.state.seating, table.corrected_names)
            self._revision = _Revision(table.revision, game)
        return self._revision

    def _panel(self, now: _Revision) -> Panel:
        language = spoken()
        if language not in now.panels:
            now.panels[language] = (
                self._game_panel(now.game)
                if now.game
                else self._join_panel(msg("Start a game on the tablet"))
            )
        return now.panels[language]

    def _game_panel(self, game: OpenGame) -> Panel:
        panel = game.plugin.panel(game.public_view)
        awaited = translated(self._awaited(game)) if game.moment.by_ready else ""
        players = tuple(Player(name=translated(it.name), colour=it.colour) for it in game.seats)
        detail = " · ".join(filter(None, (awaited, panel.detail)))
        update = {"revision": self._table.revision, "detail": detail, "players": players}
        if game.over and not panel.prompt:
            update["prompt"] = translated(PLAY_AGAIN)
        return panel.model_copy(update=update)

    def _join_panel(self, detail: Message) -> Panel:
        return Panel(
            revision=self._table.revision,
            headline="Tableside",
            detail=translated(detail),
            address=self._address,
        )

    def _awaited(self, game: OpenGame) -> Message:
        """Who is not ready yet. Empty at a table that uses no seats."""
        seating = self._table.state.seating
        if not (seating.claims or seating.ready):
            return NOTHING
        names = [seat.name for seat in game.seats if seat.id not in seating.ready]
        if not names:
            return msg("All are ready")
        if len(names) > 2 and len(translated(listed(names))) > NAMES_FIT:
            return plural(
                len(names) - 1,
                "Waiting for {name} and {n} other",
                "Waiting for {name} and {n} others",
                name=names[0],
            )
        return msg("Waiting for {names}", names=listed(names))

    def _seats(self, game: OpenGame, reading: Reading) -> tuple[SeatView, ...]:
        seating, left = self._table.seating, banks.left_ms(game.moment, reading)
        return tuple(
            SeatView(
                id=seat.id,
                name=seat.name,
                colour=seat.colour,
                taken=seat.id in seating.claims,
                by=shown_name(claim.by) if (claim := seating.claims.get(seat.id)) else None,
                ready=seat.id in seating.ready,
                thinking_ms=seating.thinking_ms.get(seat.id, 0),
                bank_ms=left.get(seat.id),
            )
            for seat in game.seats
        )

    def _log(self, game: OpenGame, seat: str | None) -> tuple[LogEntry, ...]:
        """Newest first. A move adds one entry, so the others are taken from the last view."""
        before, log = self._logs.get(seat, {}), {}
        for entry in reversed(game.recent):
            known = before.get(entry.n)
            log[entry.n] = known if known and known[0] is entry else (entry, log_entry(entry, seat))
        self._logs[seat] = log
        return tuple(worded for _, worded in log.values())


def _shown(reading: Reading) -> dict[str, Any]:
    return {name: getattr(reading, name) for name in ("running", "elapsed_ms", "limit_ms")}
