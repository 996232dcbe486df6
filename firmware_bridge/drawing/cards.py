"""Draws a card: its label, detail and note, and each face as a shape and a word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from math import ceil

from firmware_bridge.drawing.box import Box
from firmware_bridge.drawing.canvas import CENTRE, LEFT, RIGHT, Canvas
from firmware_bridge.drawing.text import SMALLEST, Type, clean
from firmware_bridge.panel import Card, Face

_MOST_FACES = 8
_MOST_CARDS = 4  # in one place; any further cards are merged into the last
_INITIAL = 8  # pixels across for a label's first letter
_LEAST_CELL = 11  # pixels across for a shape and the space round it


def draw_card(canvas: Canvas, card: Card, box: Box, *, first: bool) -> None:
    box = canvas.frame(box, first=first)
    unit = canvas.unit
    low = box.h < (2.5 if first or canvas.framed else 2.9) * unit
    box = _line(canvas, card, box) if low else _heading(canvas, card, box)
    if card.faces:
        _each_card(canvas, card.faces_by_card, box)
    else:
        if canvas.colour:
            canvas.outline(box, canvas.track, canvas.surface, _radius(canvas), canvas.stroke)
        size = canvas.plain.size_for(unit)
        canvas.text(
            [canvas.words.empty, "–"], box.inset(2, 0), canvas.plain, canvas.muted, CENTRE, size
        )


def _line(canvas: Canvas, card: Card, box: Box) -> Box:
    """The label on the left and the detail on the right. Returns the room for the faces."""
    unit, gap = canvas.unit, canvas.gap
    count = max(1, min(len(card.faces), 4)) + 0.4 * (len(card.faces_by_card) - 1)
    label = box.cut_left(min(box.w * 0.5, max(_INITIAL, box.w - count * _LEAST_CELL - gap)))[0]
    size = canvas.bold.size_for(min(box.h, unit))
    forms = [card.label, card.short, card.short[:1]]
    box = box.cut_left(canvas.label(forms, label, size), gap + 1)[1]
    spare = box.cut_left(count * (min(box.h, unit * 1.5) + 2), gap)[1]
    line = canvas.plain.fit([card.detail], spare.w, spare.h, canvas.small)
    if line and not line.text.endswith("…"):
        return box.cut_right(canvas.line(line, spare, canvas.ink, RIGHT), gap + 1)[1]
    return box


def _heading(canvas: Canvas, card: Card, box: Box) -> Box:
    """The label, with detail and note beside it or at the foot. Returns the room for the faces."""
    unit, gap, size = canvas.unit, canvas.gap, canvas.small
    top, box = box.cut_top(max(unit, min(unit * 1.35, box.h * 0.24)), gap * 0.6)
    width = canvas.label([card.label, card.short], top)
    beside: Box | None = top.cut_left(width, gap * 2)[1]
    if beside and not canvas.framed:  # keep clear of the dividing line, which would read as an I
        beside = beside.cut_right(4)[1]
    # The height, in lines, from which the note gets a line of its own.
    spare = 4.5 if card.detail else 2.4 if canvas.framed else 3
    for text, ink, lines in ((card.detail, canvas.ink, 1.8), (card.note, canvas.muted, spare)):
        if not clean(text):
            continue
        if beside and canvas.plain.width(text, max(SMALLEST, round(size * 0.75))) <= beside.w:
            canvas.text([text], beside, canvas.plain, ink, RIGHT, size)
            beside = None
        elif box.h >= lines * unit:
            foot, box = box.cut_bottom(max(10, unit * 0.9), gap * 0.6)
            canvas.text([text], foot, canvas.plain, ink, LEFT, size)
    return box


@dataclass(frozen=True)
class _Plan:
    """One way to arrange faces."""

    cells: list[Box]
    words: list[str]
    style: Type
    beside: bool  # the word stands beside the shape, not under it
    shape: int
    size: int
    space: int
    score: float


def _radius(canvas: Canvas) -> float:
    return canvas.unit * 0.28


def _each_card(canvas: Canvas, cards: Sequence[Sequence[Face]], box: Box) -> None:
    """Draw the cards of one place side by side or one above the other, with lines between."""
    if len(cards) > _MOST_CARDS:
        cards = [*cards[: _MOST_CARDS - 1], [*chain(*cards[_MOST_CARDS - 1 :])]]
    weights = [len(faces) for faces in cards]
    gap = canvas.stroke + 2 * (canvas.gap if box.h >= 2 * canvas.unit else 1)

    def worst(places: list[Box]) -> float:
        pairs = zip(cards, places, strict=True)
        return min(_best_plan(canvas, faces[:_MOST_FACES], place).score for faces, place in pairs)

    places = [box]
    if len(cards) > 1:
        places = max(box.columns(weights, gap), box.rows(weights, gap), key=worst)
    for faces, place in zip(cards, places, strict=True):
        _faces(canvas, faces, place)
    for one, other in pairwise(places):
        if one.y == other.y:
            line = Box(one.x + one.w, box.y, other.x - one.x - one.w, box.h)
            canvas.fill(line.centred(canvas.stroke, line.h), canvas.ink)
        else:
            line = Box(box.x, one.y + one.h, box.w, other.y - one.y - one.h)
            canvas.fill(line.centred(line.w, canvas.stroke), canvas.ink)


def _best_plan(canvas: Canvas, faces: Sequence[Face], box: Box) -> _Plan:
    return max(_plans(canvas, faces, box), key=lambda plan: plan.score)


def _faces(canvas: Canvas, faces: Sequence[Face], box: Box) -> None:
    """Draw the faces in the best arrangement; those that cannot fit are counted."""
    plan = _best_plan(canvas, faces[:_MOST_FACES], box)
    shown = min(len(faces), _MOST_FACES)
    can_count = box.w >= 2 * canvas.unit
    while shown > 1 and plan.shape < 8 and can_count:
        shown -= 1
        plan = _best_plan(canvas, faces[:shown], box)
    if shown < len(faces) and can_count:
        more, box = box.cut_right(min(canvas.unit * 1.5, box.w / 3), 1)
        size = canvas.plain.size_for(canvas.unit)
        canvas.text([f"+{len(faces) - shown}"], more, canvas.plain, canvas.ink, RIGHT, size)
        plan = _best_plan(canvas, faces[:shown], box)
    for face, word, cell in zip(faces, plan.words, plan.cells, strict=False):
        _face(canvas, face, word, cell, plan)


def _plans(canvas: Canvas, faces: Sequence[Face], box: Box) -> Iterator[_Plan]:
    """Every grid, with whole or short words, beside or under the shapes."""
    words = [clean(face.word or face.short) for face in faces]
    shorts = [clean(face.short or face.word[:3]) for face in faces]
    for across in range(1, len(faces) + 1):
        cells = _grid(box, len(faces), across, max(1, canvas.gap // 2))
        cell = Box(0, 0, min(cell.w for cell in cells), min(cell.h for cell in cells))
        margin = min(cell.w, cell.h) * 0.08
        inner = cell.inset(margin, margin if canvas.colour else margin / 2)
        if min(cell.w, cell.h) < 20:
            inner = cell.inset(1, 1 if canvas.colour else 0)
        elif canvas.colour:
            inner = inner.inset(1, 0)
        for beside in (True, False):
            for texts, style, worth in ((words, canvas.bold, 1.6), (shorts, canvas.figures, 1.0)):
                shape, size, space = _measure(texts, style, inner, beside)
                # A word larger than a label gains little, so whole words win where they fit.
                legible = min(size, max(15, canvas.unit)) + size * 0.2
                if size < max(12, canvas.unit * 0.6):  # too small for across a table
                    legible *= 0.75
                score = worth * legible * shape**0.6 if shape >= 8 else 0
                yield _Plan(cells, texts, style, beside, shape, size, space, score)
        yield _Plan(
            cells,
            [""] * len(faces),
            canvas.bold,
            True,
            min(inner.w, inner.h),
            0,
            0,
            min(inner.w, inner.h) / 100,
        )


def _grid(box: Box, count: int, across: int, gap: int) -> list[Box]:
    rows = box.rows([1] * ceil(count / across), gap)
    return [
        cell
        for index, row in enumerate(rows)
        for cell in row.columns([1] * min(across, count - index * across), gap)
    ]


def _measure(words: list[str], style: Type, box: Box, beside: bool) -> tuple[int, int, int]:
    """The size of the shape, of the type, and of the space between them."""
    if beside:
        shape = min(box.h, round(box.w * (0.36 if box.w > 40 else 0.3)))
        space = max(2, shape // 7)
        tallest = box.h - 2 * (style.capitals and box.h > 9)  # or two rows' capitals would touch
        width, height = box.w - shape - space, min(tallest, max(11, round(box.h * 0.62)))
    else:
        space = max(1, box.h // 20)
        width, height = box.w, max(8 if style.capitals else 11, round(box.h * 0.27))
    size = min(style.largest(word, width, height, style.size_for(height)) for word in words)
    if not beside:
        shape = min(round(box.w * 0.85), box.h - space - min(height, _height(style, size)))
    return shape, size, space


def _height(style: Type, size: int) -> int:
    return ceil(size * (0.72 if style.capitals else 0.97))


def _face(canvas: Canvas, face: Face, word: str, cell: Box, plan: _Plan) -> None:
    ink = canvas.ink
    if canvas.colour:
        canvas.fill(cell, face.colour, _radius(canvas))
        ink = canvas.ink_on(face.colour)
    if plan.beside:
        rows = len({other.x for other in plan.cells}) == 1  # line the shapes up
        width = max(plan.style.width(w, plan.size) for w in (plan.words if rows else [word]))
        group = cell.centred(plan.shape + plan.space + width, cell.h)
        shape, text = group.cut_left(plan.shape, plan.space)
    else:
        group = cell.centred(cell.w, plan.shape + plan.space + _height(plan.style, plan.size))
        shape, text = group.cut_top(plan.shape, plan.space)
    canvas.shape(face.shape, shape.centred(plan.shape, plan.shape), ink)
    canvas.text([word], text, plan.style, ink, LEFT if plan.beside else CENTRE, plan.size)
