"""Drawn cards in simulated frames, read by the real models."""

import os
import subprocess
import sys

import numpy as np
import pytest
import zxingcpp

from firmware_bridge.readers.camera.reading import FrameReader, Reading
from tests.support import card_frames as draw


@pytest.fixture(scope="module")
def reader():
    return FrameReader()


@pytest.mark.parametrize("angle", [20, 95, 215])
def test_lines_come_as_the_card_reads_at_any_angle(reader, angle):
    card = draw.event_card("Distant Bells", "Quiet Harbours")
    lines = reader.read(draw.frame(card, **draw.poor_conditions(1) | {"angle": angle})).lines
    assert lines[0] == "DISTANT BELLS"
    assert "QUIET HARBOURS" in lines[2:]
    assert not any("ISLAND" in line for line in lines)  # the sideways tabs


@pytest.mark.parametrize("size", [(640, 480), (3840, 2160)], ids=["VGA", "4K"])
def test_a_small_or_large_frame_is_read(reader, size):
    frame = draw.frame(draw.fear_card("Distant Bells"), angle=170, size=size)
    assert reader.read(frame).lines[0] == "DISTANT BELLS"


def test_a_label_gives_its_code(reader):
    frame = draw.poor_frame(draw.labelled_card("TS:invader.1J"), 2)
    assert reader.read(frame) == Reading(codes=("TS:invader.1J",))


def test_slanted_bars_give_their_code(reader):
    bars = zxingcpp.create_barcode("TS:next", zxingcpp.BarcodeFormat.Code128)
    row = np.array(zxingcpp.write_barcode_to_image(bars, scale=4))[0]
    card = draw.card_back()
    card[350:480, 20 : 20 + len(row)] = row[:, None]
    assert reader.read(draw.frame(card, angle=40)) == Reading(codes=("TS:next",))


def test_a_hand_or_a_sliver_of_a_frame_gives_nothing(reader):
    assert reader.read(draw.frame(hand=True)) == Reading()
    for shape in ((1, 1, 3), (2, 4000, 3), (900, 8, 3)):
        assert reader.read(np.zeros(shape, np.uint8)) == Reading()


ALONE = """
import os, sys

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        os._exit(3)

sys.addaudithook(refuse)
from firmware_bridge.readers.camera.reading import FrameReader

reader = FrameReader()
print(len(os.listdir("/proc/self/task")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_the_models_load_with_no_network_and_no_thread_of_their_own():
    """ONNX Runtime's telemetry would show as a thread."""
    plain = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    ran = subprocess.run(
        [sys.executable, "-c", ALONE],
        env=plain | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "1\n", "")
