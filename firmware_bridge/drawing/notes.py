"""Draws the panel's notes along the foot of a screen."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from firmware_bridge.drawing.box import Box
from firmware_bridge.drawing.canvas import LINE, RIGHT, Canvas
from firmware_bridge.drawing.text import SMALLEST, clean

_LEAST_EMS = 22  # a note cut shorter than this would show little more than its card's name


def draw_notes(canvas: Canvas, notes: Sequence[str], box: Box, keep: int) -> Box:
    """As many lines as leave `keep` pixels of the box's height. Returns the rest.

    A note shows whole on a live screen, elsewhere far enough to be of use, or not at all.
    """
    texts = [text for text in map(clean, notes) if text]
    height = round(canvas.unit * 0.85) if canvas.framed else LINE + (canvas.unit > 11)
    size, indent = max(SMALLEST, canvas.plain.size_for(height)), canvas.stroke + canvas.gap
    room = int(min(box.h - keep - canvas.gap, canvas.box.h * 0.33)) // height
    needs = [len(canvas.plain.wrap(text, box.w - indent, size)) for text in texts]
    if not canvas.live:
        needs = [min(need, ceil(_LEAST_EMS * size / max(1, box.w))) for need in needs]
    shown = texts[: sum(total <= room for total in accumulate(needs))]
    canvas.left_out += texts[len(shown) :]
    if not shown:
        return box
    blocks = []
    for index, text in enumerate(shown):
        most = room - sum(needs[index + 1 : len(shown)])
        blocks.append(canvas.plain.lines(text, box.w - indent, size, most))
        room -= len(blocks[-1])
        if canvas.plain.width(blocks[-1][-1], size) > box.w - indent:
            canvas.left_out.append(text)
    foot, rest = box.cut_bottom(height * sum(map(len, blocks)), canvas.gap)
    for lines in blocks:
        block, foot = foot.cut_top(height * len(lines))
        canvas.fill(block.cut_left(canvas.stroke)[0].inset(0, 1), canvas.alarm)
        rows = block.cut_left(indent)[1].rows([1] * len(lines))
        if lines is blocks[-1] and not canvas.live and (more := len(texts) - len(shown)):
            width = canvas.text([f"+{more}"], rows[-1], canvas.bold, canvas.ink, RIGHT, size)
            rows[-1] = rows[-1].cut_right(width, canvas.gap + 1)[1]
        for line, row in zip(lines, rows, strict=True):
            canvas.line(canvas.plain.at_size(line, row.w, row.h, size), row, canvas.ink)
    return rest
