"""Draws the top of a screen: where the game is, and what to do now."""

from firmware_bridge.drawing.box import Box
from firmware_bridge.drawing.canvas import LINE, RIGHT, Canvas
from firmware_bridge.drawing.text import SMALLEST, clean
from firmware_bridge.drawing.timer import place_timer
from firmware_bridge.panel import Panel


def without_repeat(canvas: Canvas, panel: Panel, width: float) -> Panel:
    """Avoid saying a step twice, in the prompt and in a headline like "Explore, then Slow Powers".

    The prompt becomes the headline if it fits `width`. Otherwise the stamp does.
    """
    first, _, then = panel.headline.partition(", ")
    if panel.scores or not (then and first == panel.short_headline and first in panel.prompt):
        return panel
    texts = {"short_headline": "", "stamp": ""}
    if canvas.bold.width(panel.prompt, round(canvas.unit * 1.3)) <= width:
        detail = "" if panel.detail == panel.prompt else panel.detail
        texts |= {"headline": panel.prompt, "prompt": then, "detail": detail}
    else:
        texts["headline"] = panel.stamp or first
    return panel.model_copy(update=texts)


def draw_header(canvas: Canvas, panel: Panel, box: Box) -> Box:
    """Headline, timer, stamp, detail and prompt above a rule. Returns the rest."""
    unit, gap, accent = canvas.unit, canvas.gap, canvas.accent(panel.colour)
    panel = without_repeat(canvas, panel, box.w * (0.7 if panel.timer else 1))
    tallest = unit * 2.5 if canvas.framed else unit * 1.9
    height = max(min(13, box.h * 0.42), min(tallest, canvas.box.h * 0.24, box.h * 0.26))
    if not canvas.framed:
        height = min(height, max(13, canvas.box.h * 0.19 if box.h > 64 else height))
    top, box = box.cut_top(height, canvas.stroke)
    top = place_timer(canvas, panel.timer, top)
    size = canvas.plain.size_for(unit * 1.3 if canvas.framed else unit)
    stamp = clean(panel.stamp)
    detail, own_line, prompt = _under_headline(canvas, panel, top, box.h)
    forms, room = [panel.headline, panel.short_headline], top
    if canvas.framed and canvas.bold.width(panel.headline, top.h // 2) <= top.w:
        forms[1] = ""  # there is no need for the short form
    if panel.short_detail and not own_line and canvas.plain.width(detail, size) > top.w / 2:
        detail = clean(panel.short_detail)
    if detail and not own_line:  # shrink the headline for the detail, while it stays legible
        rest = top.cut_right(canvas.plain.width(detail, max(SMALLEST, size - 2)), gap * 2)[1]
        if canvas.bold.width(forms[1] or forms[0], max(SMALLEST, top.h * 2 // 3)) <= rest.w:
            room = rest
    beside = top.cut_left(canvas.text(forms, room, canvas.bold, accent), gap * 2)[1]
    if detail and not own_line and canvas.plain.width(detail, SMALLEST) <= beside.w:
        canvas.text([detail], beside, canvas.plain, canvas.ink, RIGHT, size)
    elif canvas.plain.width(stamp, size) <= beside.w:
        canvas.text([stamp], beside, canvas.plain, canvas.muted, RIGHT, size)
        stamp = ""
    if own_line and (detail or stamp):
        row, box = box.cut_top(unit * 1.3 if canvas.framed else unit, canvas.stroke)
        wanted = canvas.plain.width(f"{detail} {stamp}", max(SMALLEST, int(size * 0.8)))
        if stamp and (wanted + 2 * gap <= row.w or canvas.framed):
            place = row.cut_right(row.w * 0.4)[0] if detail else row
            width = canvas.text([stamp], place, canvas.plain, canvas.muted, RIGHT, size)
            row = row.cut_right(width, gap * 2)[1]
        canvas.text([detail], row, canvas.plain, canvas.ink)
    if prompt:
        box = draw_prompt(canvas, prompt, box)
    if canvas.framed:
        return box.cut_top(gap)[1]
    rule, box = box.cut_top(1, gap)
    canvas.fill(rule, accent)
    return box


def draw_prompt(canvas: Canvas, prompt: str, box: Box) -> Box:
    """What to do now, on more than one line if need be and there is room. Returns the rest."""
    height = round(canvas.unit * 1.2) if canvas.framed else canvas.unit if box.h > 70 else LINE
    style = canvas.bold if height > 11 else canvas.plain
    size = max(SMALLEST, style.size_for(height))
    least = max(SMALLEST, int(size * 0.8))
    most = max(1, min(3, (box.h - 2 * LINE) // (2 * height) + (box.h >= 4 * height)))
    size = style.largest(prompt, box.w, height, size)
    lines = style.lines(prompt, box.w, least, most)
    if style.width(lines[-1], least) > box.w:
        canvas.left_out.insert(0, prompt)
    for line in lines:
        row, box = box.cut_top(height, 1 if box.h > 3 * LINE else 0)
        canvas.text([line], row, style, canvas.ink, size=max(size, least))
    return box


def _under_headline(canvas: Canvas, panel: Panel, top: Box, room: int) -> tuple[str, bool, str]:
    """The detail, whether it has a line of its own, and the prompt.

    With room for only one line, the prompt has it, or else a detail that fits nowhere else.
    """
    detail, short, prompt = clean(panel.detail), clean(panel.short_detail), clean(panel.prompt)
    roomy = room >= (8 if canvas.box.w < canvas.box.h * 1.15 else 6.4) * canvas.unit
    if not prompt:
        if roomy or short or _fits_beside(canvas, panel, top):
            return detail, roomy, ""
        return "", False, detail
    if detail in ("", prompt):
        return "", False, prompt
    if roomy and (canvas.framed or room >= 9 * canvas.unit):
        return detail, True, prompt
    return short, False, prompt


def _fits_beside(canvas: Canvas, panel: Panel, top: Box) -> bool:
    """Is there room for the detail beside the headline?"""
    size = max(SMALLEST, top.h * 2 // 3)
    headline = canvas.bold.width(panel.short_headline or panel.headline, size)
    detail = canvas.plain.width(panel.detail, max(SMALLEST, canvas.plain.size_for(canvas.unit) - 2))
    return headline + 2 * canvas.gap + detail <= top.w
