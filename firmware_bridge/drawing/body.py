"""Arranges the cards and meters."""

from collections.abc import Sequence
from math import ceil

from firmware_bridge.drawing.box import Box
from firmware_bridge.drawing.canvas import LINE, Canvas
from firmware_bridge.drawing.cards import draw_card
from firmware_bridge.drawing.meters import draw_meter
from firmware_bridge.panel import SHORT, Card, Panel, in_position

_ALWAYS_DRAWN = 5  # meters; beyond five, any that do not fit go on a page of text


def draw_essentials(canvas: Canvas, panel: Panel, box: Box) -> None:
    """Only the first card and the first meter, or the scores."""
    if not panel.cards:
        draw_meters(canvas, panel, box)
        return
    if panel.meters:
        if box.w < 100:
            box, place = box.rows([1, 1])
        else:
            box, place = box.columns([1.5, 1], canvas.gap if canvas.framed else 3 * canvas.gap)
        draw_meter(canvas, panel.meters[0], place, first=True)
    draw_card(canvas, panel.cards[0], box, first=True)


def essentials_height(canvas: Canvas, panel: Panel, width: int) -> int:
    """The least height for `draw_essentials`."""
    row = round(canvas.unit * 1.9) if canvas.framed else canvas.unit
    if panel.cards:
        return 2 * row if width < 100 else round(row * 1.3) if canvas.framed else row
    if canvas.framed:
        return row * ceil(len(panel.meters) / max(1, width // (7 * canvas.unit)))
    return LINE * ceil(len(panel.meters) / max(1, width // 40))


def draw_body(canvas: Canvas, panel: Panel, box: Box) -> None:
    cards, meters, gap = panel.cards, panel.meters, canvas.gap
    upright = canvas.box.w < canvas.box.h * 1.15
    if not meters:
        draw_cards(canvas, cards, box)
    elif not cards:
        draw_meters(canvas, panel, box)
    elif len(meters) > 2 and box.h < len(meters) * (LINE + 1):
        above, below = box.cut_top(max(LINE, box.h / 4), 1)
        draw_cards(canvas, cards, above)
        draw_meters(canvas, panel, below)
    elif upright:
        weights = [2.4 + 1.5 * min(len(cards) - 1, 1), 1.9 + min(len(meters) - 1, 4)]
        roomy = box.h > 11 * canvas.unit
        above, below = box.rows(weights if roomy else [1.5, 1], gap if canvas.framed else 2 * gap)
        if not canvas.framed:
            canvas.fill(Box(box.x, below.y - gap - 1, box.w, 1), _divider(canvas))
        draw_cards(canvas, cards, above)
        draw_meters(canvas, panel, below)
    elif canvas.framed and len(cards) > 1 and len(meters) <= 2:
        below, above = box.cut_bottom(box.h * 0.45, gap)
        _card_row(canvas, cards, above, lead=cards[0])
        places = below.columns([1.4, 1][: len(meters)], gap)
        for index, (meter, place) in enumerate(zip(meters, places, strict=True)):
            draw_meter(canvas, meter, place, first=index == 0)
    else:
        weights = [1, 1.4] if len(meters) > 2 and len(cards) == 1 else [1.3, 1]
        left, right = box.columns(weights, gap if canvas.framed else 2 * gap + 1)
        if not canvas.framed:
            canvas.fill(Box(right.x - gap - 1, box.y, 1, box.h), _divider(canvas))
        draw_cards(canvas, cards, left)
        draw_meters(canvas, panel, right)


def _divider(canvas: Canvas) -> str:
    return canvas.track if canvas.colour else canvas.ink


def _card_row(canvas: Canvas, cards: Sequence[Card], box: Box, *, lead: Card | None) -> None:
    cards = in_position(cards)
    weights = [
        (1.4 if card is lead else 1.0 if card.faces else 0.8) + 0.5 * (len(card.faces_by_card) > 1)
        for card in cards
    ]
    for card, place in zip(cards, box.columns(weights, canvas.gap), strict=True):
        draw_card(canvas, card, place, first=card is lead)


def draw_cards(canvas: Canvas, cards: Sequence[Card], box: Box) -> None:
    """Draw the cards from the top down by position. The most important gets the most room."""
    lead, cards = cards[0], in_position(cards)
    at = next(index for index, card in enumerate(cards) if card is lead)
    if canvas.framed and len(cards) > 1 and box.h >= 8 * canvas.unit:
        rows = [row for row in (cards[:at], [lead], cards[at + 1 :]) if row]
        if len(rows) == 3:  # two rows are all that fit
            rows[:2] = [cards[: at + 1]]
        places = box.rows([1.2 if lead in row else 1 for row in rows], canvas.gap)
        for row, place in zip(rows, places, strict=True):
            _card_row(canvas, row, place, lead=lead)
        return
    places = _stack(canvas, len(cards), box, lead=2.5, at=at)
    if len(places) < len(cards):
        places = _equal_rows(canvas, [1 + max(1, len(card.faces)) for card in cards], box)
    for card, place in zip(cards, places, strict=True):
        draw_card(canvas, card, place, first=card is lead)


def draw_meters(canvas: Canvas, panel: Panel, box: Box) -> None:
    meters = panel.meters
    room = max(1, box.h // LINE) * max(1, box.w // 40)
    if len(meters) > max(room, _ALWAYS_DRAWN):
        meters, rest = meters[:room], meters[room:]
        canvas.left_out.append(" · ".join(f"{it.label[:SHORT]} {it.value}" for it in rest))
    if panel.equal_meters:
        places = _equal_rows(canvas, [1] * len(meters), box)
    else:
        places = _stack(canvas, len(meters), box, lead=4.4 if canvas.framed else 3.4)
    for index, place in enumerate(places):
        draw_meter(canvas, meters[index], place, first=index == 0 and not panel.equal_meters)


def _equal_rows(canvas: Canvas, widths: Sequence[int], box: Box) -> list[Box]:
    """Rows of one height, in as few columns as leave room for text.

    A column is as wide, in proportion, as the largest of its `widths`.
    """
    count = len(widths)
    least = round(canvas.unit * 1.2) if canvas.framed else LINE
    across = ceil(count / max(1, box.h // least))
    down = ceil(count / across)
    gap = canvas.gap // 2 if box.h >= down * (LINE + 1) else 0
    columns = box.columns([max(widths[index::across]) for index in range(across)], 5)
    for column in columns[1:]:  # dividers, so that no count seems to belong to the next label
        canvas.fill(Box(max(box.x, column.x - 3), box.y, min(1, column.w), box.h), _divider(canvas))
    rows = box.rows([1] * down, gap)
    height = min(row.h for row in rows)  # a pixel more could change a row's layout
    return [Box(column.x, row.y, column.w, height) for row in rows for column in columns][:count]


def _stack(canvas: Canvas, count: int, box: Box, lead: float, at: int = 0) -> list[Box]:
    """Split `box` into as many of `count` rows as fit. Row `at` is at least `lead` lines high."""
    unit = canvas.unit
    gap = canvas.gap if count <= 3 else canvas.gap // 2
    least = unit * 1.5 if canvas.framed else 11 if count > 3 else unit
    others = max(0, min(count - 1, int((box.h - lead * unit) // (least + gap))))
    if not others:
        return [box]
    room = box.h - others * gap
    share = room / (others + (1.5 if canvas.framed else 2.4))
    row = int(max(least, min(share, (room - lead * unit) / others)))
    heights = [row] * others
    heights.insert(at, room - others * row)
    return box.rows(heights, gap)
