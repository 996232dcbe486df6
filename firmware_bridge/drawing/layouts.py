"""Decides what goes where, for each class of screen."""

from dataclasses import dataclass

from PIL import Image, ImageChops

from firmware_bridge.drawing.body import (
    draw_body,
    draw_cards,
    draw_essentials,
    draw_meters,
    essentials_height,
)
from firmware_bridge.drawing.box import Box
from firmware_bridge.drawing.canvas import CENTRE, LINE, RIGHT, Canvas
from firmware_bridge.drawing.code import place_code
from firmware_bridge.drawing.fonts import can_write
from firmware_bridge.drawing.header import draw_header, draw_prompt, without_repeat
from firmware_bridge.drawing.meters import draw_meter
from firmware_bridge.drawing.names import with_writable_names
from firmware_bridge.drawing.notes import draw_notes
from firmware_bridge.drawing.questions import Sheet, draw_sheet, sheets
from firmware_bridge.drawing.text import SMALLEST, clean
from firmware_bridge.drawing.timer import place_large_timer, place_timer
from firmware_bridge.panel import Panel


@dataclass(frozen=True)
class Page:
    image: Image.Image
    timer: Box | None  # left empty for the digits of a running timer


def render(
    panel: Panel, width: int, height: int, *, colour: bool, join: str = "", inverted: bool = False
) -> Image.Image:
    """Draw `panel`: mode "RGB" on a dark background if `colour`, else mode "1", black on white.

    Beside the panel's address goes a QR code of `join`, if there is room. `inverted` makes a
    1-bit picture white on black, except the code: some phones read only dark on light.
    """
    return screen_pages(panel, width, height, colour=colour, join=join, inverted=inverted)[0].image


def screen_pages(
    panel: Panel,
    width: int,
    height: int,
    *,
    colour: bool,
    join: str = "",
    inverted: bool = False,
    live: bool = False,
) -> list[Page]:
    """Like `render`, with further pages for a question or a refusal that needs them.

    A `live` screen may be redrawn for ever. It has room for a running timer, and its game page
    takes turns with a question, or else with texts that it has no room for. On any other screen,
    each page has the first card and meter, unless a question fits one page only without them.
    """
    if width < 1 or height < 1:
        raise ValueError(f"A display must be at least 1×1 pixels, not {width}×{height}.")
    timer = None if panel.timer and panel.timer.running and not live else panel.timer
    panel = with_writable_names(panel, can_write)
    panel = panel.model_copy(update={"cards": panel.shown_cards, "timer": timer})

    def blank() -> Canvas:
        return Canvas(width, height, colour, panel.words, live)

    def finished(canvas: Canvas) -> Page:
        image = ImageChops.invert(canvas.image) if inverted and not colour else canvas.image
        return Page(image, canvas.timer_place)

    canvas, pages = blank(), []
    margin = canvas.gap * 1.4 if canvas.framed else canvas.gap - 1
    if panel.question or clean(panel.refusal):
        box = canvas.box.inset(margin, margin)
        for sheet in _question_sheets(canvas, panel, box):
            _asking(page := blank(), panel, sheet, box)
            pages.append(finished(page))
        if not live:
            return pages
        # A one-page question stays twice as long as the game's page.
        pages *= 2 if len(pages) == 1 else 1

    code = _usual_page(canvas, panel, join, margin)
    game = finished(canvas)
    if code:
        game.image.paste(code[0], (code[1].x, code[1].y))
    if pages or not (live and canvas.left_out):
        return [*pages, game]
    for text in canvas.left_out:
        pages += [game, game, game]
        lines, most = canvas.plain.wrap(text, width, SMALLEST), max(1, height // LINE)
        for at in range(0, len(lines), most):
            _left_out(page := blank(), lines[at : at + most])
            pages.append(finished(page))
    return pages


def _question_sheets(canvas: Canvas, panel: Panel, box: Box) -> list[Sheet]:
    kept = 0 if canvas.live else _least_height(canvas, panel, box)
    parts = sheets(canvas, panel, box.cut_bottom(kept)[1])
    if len(parts) > 1 and kept:
        alone = sheets(canvas, panel, box)
        if len(alone) == 1 or panel.scores or panel.final:  # the game can wait for the answer
            return alone
    return parts


def _left_out(canvas: Canvas, lines: list[str]) -> None:
    """A page of text: large if it is short, else as tight as it can be read."""
    box = canvas.box
    if len(lines) < box.h // LINE - 1:
        canvas.paragraph(" ".join(lines), box, canvas.plain, canvas.ink, 14)
        return
    rows = box.centred(box.w, len(lines) * (LINE + 2)).rows([1] * len(lines))
    for line, row in zip(lines, rows, strict=True):
        canvas.text([line], row, canvas.plain, canvas.ink, CENTRE, SMALLEST)


def _usual_page(
    canvas: Canvas, panel: Panel, join: str, margin: float
) -> tuple[Image.Image, Box, Box] | None:
    """Draw all but the QR code, which is never inverted. Returns that, as `place_code` does."""
    address = clean(panel.address)
    room = canvas.box.inset(margin, margin) if canvas.framed else canvas.box
    code = place_code(join, room) if join and address else None
    box = (code[2] if code else canvas.box).inset(margin, margin)
    if clean(panel.alert):
        box = _alert(canvas, panel.alert, box)
    if _shows_game(canvas, panel):
        _game(canvas, panel, box)
    else:
        box = place_large_timer(canvas, None if address else panel.timer, box)
        cramped = address and min(box.w, box.h) < (90 if code else 44)
        if cramped and panel.prompt:
            panel = panel.model_copy(update={"headline": "", "stamp": ""})
        one_only = cramped or (code and panel.prompt and box.h < 110)
        details = [panel.prompt] if one_only else [panel.detail, panel.prompt]
        _text_only(canvas, panel, box, [text for text in map(clean, details) if text])
    return code


def _shows_game(canvas: Canvas, panel: Panel) -> bool:
    """On a small screen, the result and what to do next matter more than the last cards."""
    ended = panel.final and panel.prompt and not (panel.scores or canvas.framed)
    return bool(panel.cards or panel.meters) and not (clean(panel.address) or ended)


def _game(canvas: Canvas, panel: Panel, box: Box) -> None:
    narrow = box.w < 100
    if panel.timer and narrow:
        foot, box = box.cut_bottom(LINE, 1)
        place_timer(canvas, panel.timer, foot)
        panel = panel.model_copy(update={"timer": None})
    now = clean(panel.prompt or ("" if panel.short_detail else panel.detail))
    now_height = LINE + 1 if now else 0
    least = LINE + 1 + essentials_height(canvas, panel, box.w) + now_height
    names = LINE * (len(panel.meters) + 1) + now_height if panel.scores else 0
    further = LINE * len(canvas.plain.lines(now, box.w, SMALLEST, 3)[1:])  # lines of the prompt
    keep = max(least + further, names, canvas.box.h // 2, 90 * narrow)
    box = draw_notes(canvas, panel.notes, box, keep)
    # Under a header, the cards would need two columns in half the width.
    rows = max(4, len(panel.cards) + 1.5)
    crowded = canvas.box.w > canvas.box.h and box.h - now_height - further < rows * LINE
    if not panel.cards:
        crowded = box.h < least + LINE
    if canvas.box.h >= 48 and not crowded:
        draw_body(canvas, panel, draw_header(canvas, panel, box))
    elif not now or box.h >= least - 3:
        _two_lines(canvas, panel, draw_prompt(canvas, now, box) if now else box)
    elif panel.scores and panel.short_headline:  # one line only, and it says whose turn it is
        canvas.left_out.append(now)
        _two_lines(canvas, panel, box)
    else:
        draw_essentials(canvas, panel, draw_prompt(canvas, now, box))


def _least_height(canvas: Canvas, panel: Panel, box: Box) -> int:
    """What a question must leave for the game, with the gap between them."""
    game = _shows_game(canvas, panel)
    wanted = essentials_height(canvas, panel, box.w) if game else canvas.unit
    if box.h < (3 if game else 6) * LINE + wanted:
        return LINE if wanted <= canvas.unit else 0
    return wanted + canvas.gap + 1


def _asking(canvas: Canvas, panel: Panel, sheet: Sheet, box: Box) -> None:
    """A question or refusal, over as much of the game as there is room for."""
    least, unit = _least_height(canvas, panel, box), canvas.unit
    place, rest = box.cut_top(sheet.height)
    draw_sheet(canvas, sheet, place)
    if not least or rest.h < least:
        return
    if least > LINE:
        between, rest = rest.cut_top(canvas.gap + 1)
        canvas.fill(between.centred(between.w, canvas.stroke), canvas.muted)
    if not _shows_game(canvas, panel) or (panel.final and not panel.scores):
        text = _shown(panel.address) or panel.headline
        canvas.paragraph(text, rest, canvas.bold, canvas.ink, 2 * unit)
    elif rest.h >= (9 if canvas.framed or rest.w < 100 else 6) * unit:
        _game(canvas, panel, _alert(canvas, panel.alert, rest) if panel.alert else rest)
    else:
        if rest.h >= least + unit:
            top, rest = rest.cut_top(unit, canvas.gap // 2)
            panel = without_repeat(canvas, panel, top.w)
            forms = [panel.headline, panel.short_headline]
            width = canvas.text(forms, top, canvas.bold, canvas.accent(panel.colour))
            now, beside = panel.prompt or panel.detail, top.cut_left(width, 2 * canvas.gap)[1]
            if canvas.plain.width(now, canvas.small) <= beside.w:
                canvas.text([now], beside, canvas.plain, canvas.ink, RIGHT, canvas.small)
        draw_essentials(canvas, panel, rest)


def _alert(canvas: Canvas, alert: str, box: Box) -> Box:
    """A banner along the foot, or at the side of a very low display. Returns the rest."""
    unit = canvas.unit
    if box.h < 48:
        banner, box = box.cut_right(min(unit, box.w * 0.28), canvas.gap)
    else:
        height = max(13, min(unit * 1.7, box.h * 0.15))
        crowded = canvas.bold.width(alert, canvas.bold.size_for(unit)) > box.w - 2 * canvas.gap
        if crowded and box.h >= 110:
            height = unit * 2.3
        banner, box = box.cut_bottom(height, canvas.gap)
    canvas.fill(banner, canvas.alarm, unit * 0.28)
    inside = banner.inset(canvas.gap, max(1, banner.h // 14))
    if inside.w < 4 * unit:
        canvas.left_out.append(alert)
        canvas.text(["!"], banner, canvas.figures, canvas.ground, CENTRE, unit * 2)
    else:
        canvas.paragraph(alert, inside, canvas.bold, canvas.ground, round(unit * 1.35))
    return box


def _two_lines(canvas: Canvas, panel: Panel, box: Box) -> None:
    """A very low space: the headline, the timer and the first meter, over the cards or meters."""
    panel = without_repeat(canvas, panel, 0)
    height = max(LINE, min(box.h / 2 - 1, 14)) if panel.cards else LINE
    top, below = box.cut_top(height, 2 if panel.cards and box.h >= 2 * LINE + 2 else 0)
    if panel.cards and panel.meters:
        place, top = top.cut_right(top.w * (0.33 if panel.timer else 0.5), 3 * canvas.gap)
        draw_meter(canvas, panel.meters[0], place, first=True)
    top = place_timer(canvas, panel.timer, top)
    if panel.short_detail and not (panel.cards and panel.meters):
        width = canvas.text([panel.short_detail], top, canvas.plain, canvas.ink, RIGHT)
        top = top.cut_right(width, 2 * canvas.gap)[1]
    forms = [panel.headline if panel.final else "", panel.short_headline or panel.headline]
    canvas.text(forms, top, canvas.bold, canvas.accent(panel.colour))
    if panel.cards:
        draw_cards(canvas, panel.cards, below)
    else:
        draw_meters(canvas, panel, below)


def _text_only(canvas: Canvas, panel: Panel, box: Box, details: list[str]) -> None:
    """With no cards or meters, the headline, detail and address have the whole display."""
    unit, gap, accent = canvas.unit, canvas.gap, canvas.accent(panel.colour)
    address = clean(panel.address)
    stamp = clean(panel.stamp) if box.h >= 90 else ""
    if box.h < 44 and len(details) > 1:  # three lines, and no room between them
        for text, row in zip([panel.headline, *details], box.rows([1, 1, 1]), strict=True):
            canvas.text([text], row, canvas.plain, canvas.ink, CENTRE)
        return
    box = box.centred(box.w, min(max(box.w * 1.2, 120), unit * 13, box.h * 0.94))
    weights = {"headline": 3.0, "detail": 2.2 if box.h >= 90 else 4.6, "address": 2.6, "stamp": 1.3}
    weights["detail"] *= 1 + 0.6 * (len(details) - 1)
    if box.w < 100:  # the address needs several lines
        weights["address"] = 6.0
    texts = {
        "headline": panel.headline or not details,
        "detail": details,
        "address": address,
        "stamp": stamp,
    }
    parts = [part for part in weights if texts[part]]
    rows = dict(zip(parts, box.rows([weights[part] for part in parts], gap), strict=True))
    forms = [panel.headline, panel.short_headline]
    size = canvas.bold.size_for(min(unit * 4, box.w / 4))
    if "headline" in rows:
        canvas.text(forms, rows["headline"], canvas.bold, accent, CENTRE, size)
    if details:
        lines = [len(canvas.plain.wrap(detail, box.w, canvas.small)) for detail in details]
        for detail, row in zip(details, rows["detail"].rows(lines), strict=True):
            canvas.paragraph(detail, row, canvas.plain, canvas.ink, round(unit * 1.5))
    if stamp:
        canvas.paragraph(stamp, rows["stamp"], canvas.plain, canvas.muted, round(unit * 1.2))
    if address:
        place = canvas.frame(rows["address"], first=True)
        canvas.paragraph(_shown(address), place, canvas.bold, canvas.ink, round(unit * 2.4))


def _shown(address: str) -> str:
    """A browser needs no "http://", and without it the rest can be larger."""
    return address.removeprefix("http://").removesuffix("/")
