"""Sets a refusal, a question and its numbered answers: as large as fits, else on several sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from firmware_bridge.drawing.box import Box
from firmware_bridge.drawing.canvas import CENTRE, LINE, Canvas
from firmware_bridge.drawing.text import SMALLEST, clean
from firmware_bridge.panel import Panel

_SHARE = 0.55  # of the room; text that needs more is set smaller, while it stays easy to read
_SCROLL_BAR = 3  # pixels, with the gap before it


@dataclass(frozen=True)
class _Cell:
    """One line of a text. Only the first line of a refusal or an answer has a mark."""

    kind: Literal["refusal", "question", "answer"]
    mark: str
    text: str


_Row = Sequence[_Cell | None]
_Block = list[_Row]  # rows that stay on one sheet if they can


@dataclass(frozen=True)
class Sheet:
    rows: list[_Row]
    size: int
    number: int = 0
    count: int = 1

    @property
    def height(self) -> int:
        return len(self.rows) * _row_height(self.size)


def sheets(canvas: Canvas, panel: Panel, box: Box) -> list[Sheet]:
    easy = max(SMALLEST, round(canvas.unit * 0.95))
    size = round(canvas.unit * 1.4)
    question = panel.question
    texts = [panel.refusal, *((question.text, *question.answers) if question else ())]
    longest = max(clean(" ".join(texts)).split(), key=len, default="")
    while size >= SMALLEST:
        whole = size == SMALLEST or canvas.bold.width(longest, size) + _indent(size) <= box.w
        rows = [row for block in _blocks(canvas, panel, box.w, size) for row in block]
        sheet = Sheet(rows, size)
        if whole and sheet.height <= box.h * (_SHARE if size > easy else 1):
            return [sheet]
        size = min(size - 1, max(SMALLEST, int(size * 0.92)))
    room, filled = max(1, box.h // LINE), list[list[_Row]]([[]])
    for block in _blocks(canvas, panel, box.w - _SCROLL_BAR, SMALLEST):
        if len(block) <= room < len(filled[-1]) + len(block):
            filled.append([])
        for row in block:
            if len(filled[-1]) == room:
                filled.append([])
            filled[-1].append(row)
    return [Sheet(rows, SMALLEST, number, len(filled)) for number, rows in enumerate(filled)]


def draw_sheet(canvas: Canvas, sheet: Sheet, box: Box) -> None:
    size, height = sheet.size, _row_height(sheet.size)
    if sheet.count > 1:
        bar, box = box.cut_right(1, _SCROLL_BAR - 1)
        canvas.fill(bar.rows([1] * sheet.count)[sheet.number], canvas.muted)
    for row in sheet.rows:
        line, box = box.cut_top(height)
        for cell, place in zip(row, line.columns([1] * len(row), size // 2), strict=True):
            if cell:
                _draw_cell(canvas, cell, place, size)


def _draw_cell(canvas: Canvas, cell: _Cell, box: Box, size: int) -> None:
    if cell.kind != "question":
        mark, box = box.cut_left(_mark_width(size), size // 4)
        mark = mark.cut_top(mark.h - max(1, size // 9))[0]
        if cell.kind == "refusal":  # a band down the side of all its lines
            canvas.fill(Box(mark.x, box.y, mark.w, box.h), canvas.refused)
        elif cell.mark:
            canvas.fill(mark, canvas.alarm, size * 0.2 if size > 12 else 0)
        canvas.text([cell.mark], mark, canvas.figures, canvas.ground, CENTRE, size)
    style = canvas.plain if cell.kind == "answer" else canvas.bold
    canvas.line(style.at_size(cell.text, box.w, box.h, size), box, canvas.ink)


def _blocks(canvas: Canvas, panel: Panel, width: int, size: int) -> Iterator[_Block]:
    question = panel.question
    lines = canvas.bold.wrap(panel.refusal, width - _indent(size), size)
    yield [[_Cell("refusal", "" if n else "!", line)] for n, line in enumerate(lines)]
    if not question:
        return
    if question.text != panel.refusal:
        text = clean(question.text) + (f" (+{question.more})" if question.more else "")
        yield [[_Cell("question", "", line)] for line in canvas.bold.wrap(text, width, size)]
    grids = (_answers(canvas, question.answers, width, size, across) for across in (1, 2, 3))
    yield from min(filter(None, grids), key=lambda grid: sum(map(len, grid)), default=[])


def _answers(
    canvas: Canvas, answers: Sequence[str], width: int, size: int, across: int
) -> list[_Block]:
    """The answers in `across` columns, numbered row by row. Empty if a word would not fit."""
    room = (width - (across - 1) * (size // 2)) // across - _indent(size)
    words = (word for answer in answers for word in answer.split())
    if across > 1 and any(canvas.plain.width(word, size) > room for word in words):
        return []
    cells = [
        [
            _Cell("answer", "" if n else str(number), line)
            for n, line in enumerate(canvas.plain.wrap(answer, room, size) or [""])
        ]
        for number, answer in enumerate(answers, 1)
    ]
    cells += [[]] * (-len(cells) % across)
    return [list(zip_longest(*cells[at : at + across])) for at in range(0, len(cells), across)]


def _row_height(size: int) -> int:
    return LINE if size == SMALLEST else round(size * 1.15)


def _mark_width(size: int) -> int:
    return round(size * 1.1)


def _indent(size: int) -> int:
    return _mark_width(size) + size // 4
