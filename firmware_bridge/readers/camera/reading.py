"""Reads one frame: our printed codes with zxing-cpp, and lines of text with RapidOCR.

A card may lie at any angle. RapidOCR alone turns each line by itself and orders the lines as they
lie in the frame, so this finds the angle of the whole card first.
"""

import ctypes
import math
import os
import platform
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

# ONNX Runtime reports its use to Microsoft, unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from rapidocr import RapidOCR

Frame = NDArray[Any]  # rows of blue, green and red bytes, as OpenCV gives them

# RapidOCR downloads a model unless it is given the file. These come in its wheel.
MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}
CODE_FORMATS = "QRCode,Code128"

# In pixels. A search for text takes time and memory in proportion to its picture.
SHORTEST_SIDE, LONGEST_SIDE = 64, 1920
FIRST_SEARCH_PIXELS = 640 * 352
SEARCH_PIXELS = 576 * 576
BORDER = 24
LINE_HEIGHT = 48  # as the model takes a line

# In line heights.
MARGIN = 10  # around the lines of the first search, which may have missed the title
SAMPLE_LENGTH = 6  # of a line that is read both ways up
LONGEST_LINE = 40
MOST_LENGTH = 105  # of all the lines that are read, which bounds the time

CLEAR_LEAD = 10  # how many more letters must be read with confidence one way up than the other
LINES_BESIDE_LABEL = 4  # with more, the card is taken to be face up
LEAST_CONTRAST = 45  # of 255
LEAST_SCORE = 0.6
MOST_SLANT = math.radians(25)  # between a line and the card, seen in perspective


@dataclass(frozen=True)
class Reading:
    codes: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()  # top first, as the card reads


@dataclass(frozen=True)
class _Box:
    """Where a line lies. Its angle is that of its length, clockwise in radians."""

    x: float
    y: float
    length: float
    height: float
    angle: float

    @classmethod
    def around(cls, corners: Frame) -> "_Box":
        long, short = sorted(np.diff(corners[:3], axis=0), key=np.linalg.norm, reverse=True)
        x, y = corners.mean(axis=0)
        return cls(x, y, math.hypot(*long), math.hypot(*short), math.atan2(long[1], long[0]))

    def facing(self, angle: float) -> "_Box":
        """The same box, to be read from the end that is nearer to this direction."""
        turn = 0 if math.cos(self.angle - angle) > 0 else math.pi
        return _Box(self.x, self.y, self.length, self.height, self.angle + turn)

    def along(self, angle: float) -> float:
        return self.x * math.cos(angle) + self.y * math.sin(angle)

    def down(self, angle: float) -> float:
        return self.along(angle + math.pi / 2)

    def cut_from(self, frame: Frame) -> Frame:
        step = self.height / LINE_HEIGHT
        width = round(self.length / step)
        cos, sin = step * math.cos(self.angle), step * math.sin(self.angle)
        turn = np.array([[cos, -sin], [sin, cos]])
        corner = (self.x, self.y) - turn @ (width / 2, LINE_HEIGHT / 2)
        return cv2.warpAffine(
            frame,
            np.column_stack([turn, corner]),
            (width, LINE_HEIGHT),
            flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )


class FrameReader:
    """Holds the models, which take about a second to load. It works on the caller's thread."""

    def __init__(self) -> None:
        cv2.setNumThreads(1)
        folder = files("rapidocr") / "models"
        self._ocr = RapidOCR(
            params={
                **{f"{step}.model_path": str(folder / name) for step, name in MODELS.items()},
                "Global.log_level": "error",
                "EngineConfig.onnxruntime.intra_op_num_threads": 1,
                "EngineConfig.onnxruntime.inter_op_num_threads": 1,
                "Det.limit_type": "max",
                "Det.limit_side_len": LONGEST_SIDE,
                "Det.box_thresh": 0.4,
                "Rec.rec_img_shape": [3, LINE_HEIGHT, 2 * LINE_HEIGHT],  # pads a short line less
            }
        )
        # RapidOCR loads each model at its first use, which would hold up the first card.
        sample = np.full((64, 256, 3), 255, np.uint8)
        cv2.putText(sample, "Ready", (40, 44), cv2.FONT_HERSHEY_SIMPLEX, 1, (0, 0, 0), 2)
        self.read(sample)

    def read(self, frame: Frame) -> Reading:
        """The codes in the frame or, if it has none, its text."""
        if max(frame.shape[:2]) > LONGEST_SIDE:
            frame = _scaled(frame, LONGEST_SIDE / max(frame.shape[:2]))
        if min(frame.shape[:2]) < SHORTEST_SIDE:
            return Reading()
        if codes := _codes(frame):
            return Reading(codes=codes)
        lines = self._lines(_brightened(frame))
        if len(lines) <= LINES_BESIDE_LABEL and (codes := _slanted_codes(frame)):
            return Reading(codes=codes)
        return Reading(lines=lines)

    def _lines(self, frame: Frame) -> tuple[str, ...]:
        frame, boxes = self._level_lines(frame)
        if not boxes:
            return ()
        angle = _common_angle(boxes)
        boxes = [box.facing(angle) for box in boxes if _runs_along(box, angle)]
        if self._upside_down(frame, boxes):
            angle += math.pi
        lines: list[str] = []
        length = 0.0
        for box in _in_reading_order([box.facing(angle) for box in boxes], angle):
            length += max(box.length / box.height, 4)
            if length > MOST_LENGTH:
                break
            text, score = self._recognise(box.cut_from(frame))
            if text and score >= LEAST_SCORE:
                lines.append(text)
        return tuple(lines)

    def _level_lines(self, frame: Frame) -> tuple[Frame, list[_Box]]:
        """The part of the frame that has text, turned to level its lines, and their boxes."""
        boxes = self._find(frame, FIRST_SEARCH_PIXELS)
        if not boxes:
            frame = cv2.rotate(frame, cv2.ROTATE_90_CLOCKWISE)
            boxes = self._find(frame, FIRST_SEARCH_PIXELS)
        # A search may see only the sideways tabs of a card, which then needs another turn.
        for _ in range(2):
            if not boxes:
                break
            frame = _levelled(frame, boxes)
            boxes = self._find(frame, SEARCH_PIXELS)
            if boxes and abs(math.sin(_common_angle(boxes))) < math.sin(MOST_SLANT):
                break
        return frame, boxes

    def _find(self, frame: Frame, pixels: int) -> list[_Box]:
        small = _scaled(frame, math.sqrt(pixels / (frame.shape[0] * frame.shape[1])))
        found: Any = self._ocr(small, use_det=True, use_cls=False, use_rec=False)
        _return_free_memory()
        if getattr(found, "boxes", None) is None:
            return []
        boxes = [_Box.around(it * frame.shape[1] / small.shape[1]) for it in found.boxes]
        return [box for box in boxes if 1.5 < box.length / box.height < LONGEST_LINE]

    def _upside_down(self, frame: Frame, boxes: Sequence[_Box]) -> bool:
        """Reads the largest lines both ways up. RapidOCR's model for this errs on blurred text."""
        lead = 0.0
        for box in sorted(boxes, key=lambda box: -box.length * box.height)[:4]:
            sample = box.cut_from(frame)[:, : SAMPLE_LENGTH * LINE_HEIGHT]
            for sign, way in ((-1, sample), (1, cv2.rotate(sample, cv2.ROTATE_180))):
                text, score = self._recognise(way)
                lead += sign * len(text) * score**4
            if abs(lead) > CLEAR_LEAD:
                break
        return lead > 0

    def _recognise(self, line: Frame) -> tuple[str, float]:
        result: Any = self._ocr.recognize_txt([line])
        return result.txts[0].strip(), result.scores[0]


def _codes(frame: Frame) -> tuple[str, ...]:
    found = zxingcpp.read_barcodes(frame, formats=zxingcpp.barcode_formats_from_str(CODE_FORMATS))
    return tuple(dict.fromkeys(code.text for code in found))


def _slanted_codes(frame: Frame) -> tuple[str, ...]:
    """zxing-cpp reads bars only where a row or a column of pixels crosses them all."""
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    middle, side = np.array(grey.shape[::-1]) / 2, round(math.hypot(*grey.shape))
    for degrees in range(15, 90, 15):
        turn = cv2.getRotationMatrix2D(tuple(middle), degrees, 1)
        turn[:, 2] += side / 2 - middle
        if codes := _codes(cv2.warpAffine(grey, turn, (side, side))):
            return codes
    return ()


def _return_free_memory() -> None:
    """glibc keeps the buffers of past searches, which adds some 50 MB."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _scaled(frame: Frame, scale: float) -> Frame:
    size = [max(1, round(side * scale)) for side in frame.shape[1::-1]]
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def _brightened(frame: Frame) -> Frame:
    brightest = np.percentile(frame[::8, ::8], 99.5)
    return cv2.convertScaleAbs(frame, alpha=255 / max(brightest, 50))


def _edges(frame: Frame) -> Frame:
    """The x and y of places with as much contrast as print has."""
    grey = cv2.cvtColor(_scaled(frame, 1 / 3), cv2.COLOR_BGR2GRAY)
    contrast = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return np.argwhere(contrast > LEAST_CONTRAST)[:, ::-1] * 3


def _levelled(frame: Frame, boxes: Sequence[_Box]) -> Frame:
    """The part of the frame around these lines, turned so that they are level."""
    angle = _common_angle(boxes)
    cos, sin = math.cos(angle), math.sin(angle)
    turn = np.array([[cos, sin], [-sin, cos]])
    middles = np.array([(box.x, box.y) for box in boxes]) @ turn.T
    margin = max(MARGIN * min(box.height for box in boxes), max(box.length for box in boxes))
    first, last = middles.min(axis=0) - margin, middles.max(axis=0) + margin
    # Bare table is left out, so that the card is searched at a larger size.
    edges = _edges(frame) @ turn.T
    edges = edges[((first < edges) & (edges < last)).all(axis=1)]
    if len(edges):
        first, last = edges.min(axis=0) - BORDER, edges.max(axis=0) + BORDER
    size = [max(SHORTEST_SIDE, round(side)) for side in last - first]
    return cv2.warpAffine(frame, np.column_stack([turn, -first]), size, flags=cv2.INTER_CUBIC)


def _runs_along(box: _Box, angle: float) -> bool:
    return abs(math.sin(box.angle - angle)) < math.sin(MOST_SLANT)


def _common_angle(boxes: Sequence[_Box]) -> float:
    """The angle of most of the text, give or take half a turn."""
    groups = ([it for it in boxes if _runs_along(it, box.angle)] for box in boxes)
    most = max(groups, key=lambda group: sum(box.length for box in group))
    return float(np.angle(sum(box.length**2 * np.exp(2j * box.angle) for box in most))) / 2


def _in_reading_order(boxes: Sequence[_Box], angle: float) -> list[_Box]:
    """Top first, and each row from left to right."""
    rows: list[list[_Box]] = []
    for box in sorted(boxes, key=lambda box: box.down(angle)):
        if rows and box.down(angle) - rows[-1][0].down(angle) < box.height / 3:
            rows[-1].append(box)
        else:
            rows.append([box])
    return [box for row in rows for box in sorted(row, key=lambda box: box.along(angle))]
