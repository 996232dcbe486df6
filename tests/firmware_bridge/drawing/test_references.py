"""Each layout against its picture in references/, pixel by pixel.

The font comes with a dependency and is set by Pillow's basic engine, so the machine's own fonts
and libraries play no part. The panels are fixed here, so a game's wording plays none either.
To renew the pictures, run this file with TABLESIDE_RENEW=1, and look at what changed.
"""

import os
from pathlib import Path

import PIL
import pytest
from PIL import Image, features

from firmware_bridge.displays.eink import lasting
from firmware_bridge.drawing.layouts import screen_pages
from firmware_bridge.drawing.pattern import pattern
from firmware_bridge.drawing.pixels import pages
from firmware_bridge.drawing.strip import strip
from firmware_bridge.drawing.timer import with_digits
from firmware_bridge.panel import Face, Meter, Panel, Timer
from tests.support import panels
from tests.support.panels import ESCALATING, SLOTS, WELCOME, place, playing, scoring

FOLDER = Path(__file__).parent / "references"
TERROR = {
    "note": "Terror Level 2 · 1 card earned",
    "short_note": "Terror 2 · 1 card",
    "short_lines": ("Terror 2", "1 card"),
}
METERS = (
    Meter(label="Fear", value=5, maximum=8, colour="#b08ae6", **TERROR),
    Meter(label="Blight left", value=3, maximum=5, colour="#d9785f", note="Healthy Island"),
)
GAMES = [
    panel.model_copy(update={"meters": METERS})
    for panel in (
        playing(cards=SLOTS[:2]),
        playing(cards=SLOTS),
        ESCALATING,
        playing(
            cards=SLOTS[:2],
            prompt="Scan the Explore card",
            notes=panels.NOTES,
            timer=Timer(elapsed_ms=65_000),
        ),
        playing(cards=SLOTS[:2], question=panels.LONG_QUESTION),
        playing(cards=SLOTS[:2], refusal=panels.REFUSAL),
    )
]
PANELS = [*GAMES, scoring("Maximiliana Wolkenstein", "李小龍", "Zoë", "Дмитрий", "Bo"), WELCOME]
OVERTIME = Timer(elapsed_ms=72_000, limit_ms=60_000, running=True)
OTHER_SHAPES = [
    Face(word=shape.title(), short=shape[:3].upper(), shape=shape, colour="#4f9be8")
    for shape in ("waves", "diamond", "disc", "square")
]
COUNTERS = tuple(
    Meter(label=name, value=3 * n, maximum=0, colour="#f0c84b")
    for n, name in enumerate(("Gold", "Wood", "Stone", "Grain", "Wool", "Clay", "Ore"))
)
SPECIAL_PAGES = {  # each has a layout of its own
    "timer-alone": Panel(headline="Ann", detail="Act", stamp="Round 2", timer=OVERTIME),
    "many-counters": Panel(headline="Trade", stamp="Round 2", meters=COUNTERS, timer=OVERTIME),
    "prompt-as-headline": playing(
        "Explore, then Slow Powers", short_headline="Explore", prompt="Explore: Jungle"
    ),
    "other-shapes": playing(
        cards=(place("Ravage", 1, OTHER_SHAPES[:2]), place("Build", 2, OTHER_SHAPES[2:]))
    ),
    "game-over": playing("Victory", detail="Score: 41", prompt="Scan Same again", final=True),
    "question-with-no-game": WELCOME.model_copy(update={"question": panels.QUESTION}),
}


def screen(width, height, colour=False, **more):
    join = f"{WELCOME.address}/?key=example"
    return lambda panel: [
        with_digits(page.image, page.timer, panel.timer) if page.timer else page.image
        for page in screen_pages(panel, width, height, colour=colour, join=join, **more)
    ]


LAYOUTS = {  # what each shows of a panel
    "oled-128x32": screen(128, 32, inverted=True, live=True),
    "oled-128x64": screen(128, 64, inverted=True, live=True),
    "oled-64x128": screen(64, 128, inverted=True, live=True),
    "eink-212x104": screen(212, 104),
    "eink-296x128": screen(296, 128),
    "eink-250x122": screen(250, 122),
    "eink-250x122-slow": lambda panel: screen(250, 122)(lasting(panel)),
    "eink-122x250": screen(122, 250),
    "eink-264x176": screen(264, 176),
    "eink-400x300": screen(400, 300),
    "eink-300x400": screen(300, 400),
    "eink-800x480": screen(800, 480),
    "colour-320x240": screen(320, 240, colour=True),
    "matrix-32x8": lambda panel: pages(panel, 32, colour=False),
    "clock-32x8": lambda panel: pages(panel, 32, colour=True),
    "strip-30": lambda panel: strip(panel, 30),
}


def stacked(images):
    """One under another, two pixels apart."""
    size = max(it.width for it in images), sum(it.height + 2 for it in images)
    sheet, top = Image.new(images[0].mode, size), 0
    for image in images:
        sheet.paste(image, (0, top))
        top += image.height + 2
    return sheet


def check(name, drawn, tmp_path):
    path, actual = FOLDER / f"{name}.png", tmp_path / f"{name}.png"
    if os.environ.get("TABLESIDE_RENEW"):
        drawn.save(path, optimize=True)
    with Image.open(path) as wanted:
        same = (drawn.size, drawn.tobytes()) == (wanted.size, wanted.tobytes())
    if not same:
        drawn.save(actual)
        versions = f"Pillow {PIL.__version__}, FreeType {features.version('freetype2')}"
        pytest.fail(f"{actual} ({versions}) differs from {path}.")


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_matches_its_reference(name, tmp_path):
    check(name, stacked([image for panel in PANELS for image in LAYOUTS[name](panel)]), tmp_path)


@pytest.mark.parametrize("name", SPECIAL_PAGES)
def test_a_special_page_matches_its_reference(name, tmp_path):
    layouts = ("oled-128x32", "oled-128x64", "eink-250x122", "eink-400x300")
    check(
        name, stacked([it for id in layouts for it in LAYOUTS[id](SPECIAL_PAGES[name])]), tmp_path
    )


def test_the_test_pattern_matches_its_reference(tmp_path):
    check("pattern-128x64", pattern(128, 64, colour=True), tmp_path)
