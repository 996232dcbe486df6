"""Labels and command cards as PDF, which prints at its true size from any device."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby, product

import segno
from reportlab.graphics.barcode.code128 import Code128
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from companion.tags.meanings import ANSWERS, number_of
from engine.game import Meaning
from engine.message import (
    Message,
    joined,
    msg,
    translated,
)
from firmware_bridge.protocol import CODE_PREFIX

PAPERS = {"a4": A4, "letter": LETTER}
KINDS = {"qr": "QR", "code128": "Code 128"}
ADVICE = msg("Tableside · print at 100%, on matt paper")
MARGIN = 12 * mm
HEADING = 10 * mm
FOOTER = 4 * mm
DOT = 72 / 300  # bars are a whole number of a printer's dots wide
TRIM = DOT / 10
QUIET_BARS = 10
QUIET_SQUARES = 4


@dataclass(frozen=True)
class Style:
    """The sizes of one code and its caption, in points."""

    square: float
    bars: tuple[int, ...]  # the widths, in dots, to try for the narrowest bar
    bar_height: float
    type_size: float
    least_width: float
    most_width: float
    padding: float


# The smallest cards that take a label are 44 mm wide.
LABEL = Style(7 * DOT, (3, 2), 9 * mm, 8, 36 * mm, 43 * mm, 1.5 * mm)
# The first style that fits a page is used. Wide spacing lets a scanner see one code at a time.
COMMANDS = (
    Style(12 * DOT, (5,), 10 * mm, 15, 60 * mm, 186 * mm, 4 * mm),
    Style(10 * DOT, (4,), 10 * mm, 13, 60 * mm, 92 * mm, 4 * mm),
    Style(9 * DOT, (5,), 7 * mm, 11, 60 * mm, 186 * mm, 2.5 * mm),
    Style(8 * DOT, (4, 3), 7 * mm, 11, 46 * mm, 92 * mm, 2.5 * mm),
    Style(7 * DOT, (4, 3), 7 * mm, 10, 36 * mm, 61 * mm, 2 * mm),
    Style(6 * DOT, (3, 2), 6 * mm, 9, 30 * mm, 46 * mm, 1.5 * mm),
)
ANSWER = Style(7 * DOT, (3,), 6 * mm, 11, 36 * mm, 62 * mm, 2 * mm)


def labels(meanings: Sequence[Meaning], paper: str, kinds: Sequence[str]) -> bytes:
    """Each label has one code: a scanner that reads both kinds would play two."""
    sheet = _Sheet(msg("Tableside labels"), paper)
    for kind in kinds:
        for group, members in groupby(meanings, lambda meaning: meaning.group):
            sheet.add(joined([group, KINDS[kind]], " · "), sheet.grid(list(members), kind, LABEL))
    return sheet.finish()


def command_card(name: str, meanings: Sequence[Meaning], paper: str, kinds: Sequence[str]) -> bytes:
    """A page for each kind of code, to lie beside the board. The answers have their own rows."""
    commands = [it for it in meanings if it not in ANSWERS]
    answers = [it for it in meanings if it in ANSWERS]
    sheet = _Sheet(msg("{game} command card", game=name), paper)
    for kind in kinds:
        sheet.turn_page()
        below = [sheet.grid(answers, kind, ANSWER)] if answers else []
        grids = [sheet.grid(commands, kind, style) for style in COMMANDS]
        fitting = (grid for grid in grids if sheet.fits(grid, *below))
        sheet.add(msg("{game} · command card", game=name), next(fitting, grids[-1]))
        for grid in below:
            sheet.add(msg("Answers to the question on the display"), grid)
    return sheet.finish()


@cache
def _font() -> str:
    path = files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf"
    registerFont(TTFont("Semibold", str(path)))
    return "Semibold"


@lru_cache(maxsize=128)
def _qr_rows(text: str) -> tuple[bytearray, ...]:
    """A command card tries many layouts of the same codes."""
    return segno.make_qr(text, error="m").matrix


class _Qr:
    def __init__(self, meaning: Meaning, style: Style) -> None:
        self._rows = _qr_rows(CODE_PREFIX + meaning.id)
        self._square = style.square
        self.width = self.height = (len(self._rows) + 2 * QUIET_SQUARES) * style.square

    def draw(self, canvas: Canvas, left: float, bottom: float) -> None:
        """One path, so that no seams show. It is written out, as ReportLab is slow at numbers."""
        squares = (
            f"{x} {y} 1 1 re"
            for y, row in enumerate(reversed(self._rows), QUIET_SQUARES)
            for x, dark in enumerate(row, QUIET_SQUARES)
            if dark
        )
        canvas.saveState()
        canvas.transform(self._square, 0, 0, self._square, left, bottom)
        canvas.addLiteral(" ".join((*squares, "f")))
        canvas.restoreState()


class _Trimmed(Code128):
    """Narrows each bar a little: one that touches the next dot is printed a whole dot wider."""

    def rect(self, x: float, y: float, w: float, h: float) -> None:
        self.canv.rect(x + TRIM, y, w - 2 * TRIM, h, stroke=0, fill=1)


class _Bars:
    """A barcode of the meaning's id with the widest bars that fit, or else of its number."""

    def __init__(self, meaning: Meaning, style: Style) -> None:
        for text, dots in product((meaning.id, number_of(meaning)), style.bars):
            bar, quiet = dots * DOT, QUIET_BARS * dots * DOT
            self._code = _Trimmed(
                CODE_PREFIX + text,
                barWidth=bar,
                barHeight=style.bar_height,
                lquiet=quiet,
                rquiet=quiet,
            )
            if self._code.width <= style.most_width:
                break
        self.width: float = self._code.width
        self.height = style.bar_height + 2 * mm

    def draw(self, canvas: Canvas, left: float, bottom: float) -> None:
        self._code.drawOn(canvas, left, bottom + 1 * mm)


@dataclass(frozen=True)
class _Grid:
    """Captions and codes, in cells of one size."""

    codes: Sequence[tuple[str, _Qr | _Bars]]
    style: Style
    columns: int
    width: float
    height: float


class _Sheet:
    def __init__(self, title: Message, paper: str) -> None:
        self._file = io.BytesIO()
        self._width, self._height = PAPERS[paper]
        self._canvas = Canvas(self._file, PAPERS[paper])
        self._canvas.setTitle(translated(title))
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._y = self._top = self._height - MARGIN

    def grid(self, meanings: Sequence[Meaning], kind: str, style: Style) -> _Grid:
        make = _Qr if kind == "qr" else _Bars
        codes = [(translated(each.label), make(each, style)) for each in meanings]
        usable = self._width - 2 * MARGIN
        widest = max(style.least_width, *(code.width + 2 * style.padding for _, code in codes))
        columns = max(1, int(usable // min(widest, style.most_width)))
        height = max(code.height for _, code in codes) + style.type_size + 2 * style.padding
        return _Grid(codes, style, columns, min(usable / columns, style.most_width), height)

    def fits(self, *grids: _Grid) -> bool:
        """Whether these grids, each with a heading, fit on the rest of this page."""
        height = sum(HEADING + -(-len(it.codes) // it.columns) * it.height for it in grids)
        return self._y - height >= MARGIN + FOOTER

    def add(self, heading: Message, grid: _Grid) -> None:
        codes, style, columns = grid.codes, grid.style, grid.columns
        width, height = grid.width, grid.height
        for start in range(0, len(codes), columns):
            if self._y - height - (0 if start else HEADING) < MARGIN + FOOTER:
                self.turn_page()
            if not start or self._y == self._top:
                self._y -= HEADING
                self._canvas.setFont(_font(), style.type_size + 4)
                self._canvas.drawString(MARGIN, self._y + 2.5 * mm, translated(heading))
            self._y -= height
            for column, (label, code) in enumerate(codes[start : start + columns]):
                self._cell(label, code, MARGIN + column * width, width, height, style)

    def _cell(
        self, label: str, code: _Qr | _Bars, left: float, width: float, height: float, style: Style
    ) -> None:
        canvas, floor = self._canvas, self._y + style.padding
        canvas.setStrokeGray(0.75)
        canvas.setLineWidth(0.3)
        canvas.rect(left, self._y, width, height)
        on_a_dot = round((left + (width - code.width) / 2) / DOT) * DOT
        code.draw(canvas, on_a_dot, floor + style.type_size)
        fits = (width - 2 * mm) / stringWidth(label, _font(), 1)
        canvas.setFont(_font(), min(style.type_size, fits))
        canvas.drawCentredString(left + width / 2, floor + style.type_size / 5, label)

    def turn_page(self) -> None:
        if self._y != self._top:
            self._canvas.setFont(_font(), 8)
            self._canvas.drawString(MARGIN, MARGIN, translated(ADVICE))
            self._canvas.showPage()
            self._y = self._top

    def finish(self) -> bytes:
        self.turn_page()
        self._canvas.save()
        return self._file.getvalue()
