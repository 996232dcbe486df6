"""Whose turn it is, the line of help and the counters, for the displays."""

from textwrap import shorten

from engine.custom.view import CounterView, PlayerView, View
from engine.message import NOTHING, msg, translated
from firmware_bridge.panel import SHORT, TABLE_COLOUR, Meter, Panel

DANGER_COLOUR = "#f0705a"  # of a counter that can lose the game
MOST_METERS = 4  # of the table's counters; the others are listed in a line
LINE_LENGTH = 100  # characters; the tablet has the whole text
HEADLINE_LENGTH = 32
NOTE_LENGTH = 24


def panel(view: View) -> Panel:
    end = view.outcome
    leads = [it for it in view.players if (it.won if end else it.id == view.current)]
    lead = leads[0] if len(leads) == 1 else None
    own = _by_importance([it for it in view.counter_specs if it.each_player])
    shared = _by_importance([it for it in view.counter_specs if not it.each_player])
    if own:  # in the order of the seats, so that nobody's row moves
        players = sorted(view.players, key=lambda it: (len(it.id), it.id))
        meters, listed = [_score(view, own, it) for it in players], shared
    else:
        meters, listed = [_meter(view, it) for it in shared[:MOST_METERS]], shared[MOST_METERS:]
    colour = DANGER_COLOUR if end and end.result == "defeat" else TABLE_COLOUR
    short = lead.name if lead else view.title
    headline, detail = view.title, end.reason if end else NOTHING
    if lead and not end and len(view.phases) > 1 and len(translated(headline)) > HEADLINE_LENGTH:
        headline, detail = lead.name, view.phase
    return Panel(
        headline=translated(headline),
        short_headline=translated(short)[:SHORT].strip(),
        detail=translated(detail),
        prompt=_cut(translated(view.help)),
        stamp=translated(view.stamp),
        final=end is not None,
        colour=lead.colour if lead else colour,
        meters=tuple(meters),
        scores=bool(own),
        notes=(_line(view, listed),) if listed else (),
    )


def _by_importance(counters: list[CounterView]) -> list[CounterView]:
    """Those that can end the game come first."""
    return sorted(counters, key=lambda it: it.win_at is None and it.lose_at is None)


def _value(view: View, counter: CounterView, seat: str | None) -> int:
    held = view.counters[counter.id]
    return held if isinstance(held, int) else held[seat or ""]


def _meter(view: View, counter: CounterView) -> Meter:
    return Meter(
        label=translated(counter.name),
        value=_value(view, counter, None),
        maximum=counter.top or 0,
        colour=TABLE_COLOUR if counter.lose_at is None else DANGER_COLOUR,
    )


def _score(view: View, counters: list[CounterView], player: PlayerView) -> Meter:
    """A meter of the player's first counter. Its note is "Out", "Passed" or the counter's name."""
    first = counters[0]
    passed = player.passed and not view.outcome
    status = translated(msg("Out") if player.out else msg("Passed") if passed else NOTHING)
    return Meter(
        label=translated(player.name),
        value=_value(view, first, player.id),
        maximum=first.top or 0,
        colour=player.colour,
        note=status or translated(first.name)[:NOTE_LENGTH],
        short_note=status,
    )


def _line(view: View, counters: list[CounterView]) -> str:
    """Such as "Water 3 · Gold 12". A counter is left out whole, so that no number is cut."""
    parts = [f"{translated(it.name)} {_value(view, it, None)}" for it in counters]
    while len(" · ".join(parts)) > LINE_LENGTH:
        parts[-2:] = ["…"] if parts[-1] == "…" else [parts[-2], "…"]
    return " · ".join(parts)


def _cut(text: str) -> str:
    """At a space, if the text has one."""
    cut = shorten(text, LINE_LENGTH, placeholder="…")
    return text[:LINE_LENGTH] + cut if cut == "…" else cut
