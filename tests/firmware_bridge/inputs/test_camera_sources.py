"""Frames from a stream or a webcam, and each way in which they fail to come."""

import io
import struct

import cv2
import numpy as np
import pytest
from PIL import Image
from pydantic import ValidationError

from firmware_bridge.errors import DeviceError
from firmware_bridge.fakes import FakeCamera
from firmware_bridge.readers.camera import frames, mjpeg, usb
from firmware_bridge.readers.config import CameraReader

JPEG = cv2.imencode(".jpg", np.full((48, 64, 3), (200, 100, 0), np.uint8))[1].tobytes()


def reader(source):
    return CameraReader(id="eye", kind="camera", source=source)


def stream(url):
    return mjpeg.stream(url, reader(url).shown, lambda: True)


@pytest.mark.parametrize(
    "source", [-1, True, 1.5, "", "video0", "rtsp://cam/1", "http://", "http://me:se/cret@cam/"]
)
def test_a_bad_source_is_refused_with_examples(source):
    with pytest.raises(ValidationError, match="such as /dev/video0"):
        reader(source)


def test_no_part_of_a_url_that_may_be_secret_is_shown():
    settings = reader("http://me:secret@cam:81/secret?pwd=secret")
    assert settings.shown == "http://cam:81"
    assert "secret" not in repr(settings)


FRAMINGS = {
    "with a length": ("frame", b"\r\n--frame\r\nContent-Length: %d\r\n\r\n" % len(JPEG)),
    "without a length": ("frame", b"\r\n--frame\r\nContent-Type: image/jpeg\r\n\r\n"),
    "declared dashes and bare LF": ("--frame", b"\n--frame\nContent-type: image/jpeg\n\n"),
    "no headers": ("frame", b"\r\n--frame\r\n\r\n"),
}


@pytest.mark.parametrize("chunk", [1, 100, 10_000])
@pytest.mark.parametrize(("declared", "head"), FRAMINGS.values(), ids=list(FRAMINGS))
def test_parts_are_split_however_they_are_framed(declared, head, chunk):
    parts, sent = mjpeg.Parts(declared), (head + JPEG) * 3 + head
    bodies = [it for at in range(0, len(sent), chunk) for it in parts.feed(sent[at : at + chunk])]
    assert [body.rstrip(b"\r\n") for body in bodies] == [JPEG] * 3


@pytest.mark.parametrize(
    "sent", [b"--b\r\nContent-Length: 999999999\r\n\r\n", b"--b\r\n\r\n" + bytes(5_000_000)],
    ids=["stated", "endless"],
)  # fmt: skip
def test_a_long_frame_is_refused_before_it_ends(sent):
    with pytest.raises(frames.BadFrame, match="over 4 MB"):
        mjpeg.Parts("b").feed(sent)


def test_a_huge_picture_is_refused_by_its_header():
    at = JPEG.index(b"\xff\xc0") + 5
    with pytest.raises(frames.BadFrame, match="60000×50000"):
        frames.small(JPEG[:at] + struct.pack(">HH", 50_000, 60_000) + JPEG[at + 4 :])


@pytest.mark.parametrize("frame", [b"", b"\x89PNG\r\n", JPEG[:100], JPEG[:-20]], ids=len)
def test_a_damaged_frame_is_refused(frame):
    with pytest.raises(frames.BadFrame, match="damaged"):
        frames.small(frame)


def test_a_preview_shrinks_until_it_fits():
    noise = np.random.default_rng(0).integers(0, 255, (720, 1280, 3), np.uint8)
    preview = frames.preview(cv2.imencode(".jpg", noise)[1].tobytes(), 20_000)
    assert len(preview) <= 20_000
    assert Image.open(io.BytesIO(preview)).size == (320, 180)


def test_a_stream_takes_its_login_from_the_url():
    with FakeCamera(fps=100, login="me:p@ss") as camera:
        camera.show(JPEG)
        assert next(stream(camera.url.replace("//", "//me:p%40ss@"))) == JPEG
        with pytest.raises(DeviceError, match="refused the login") as refused:
            next(stream(camera.url.replace("//", "//me:hunter2@")))
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize(("fault", "cause"), [("freeze", "frozen"), ("unplug", "closed its")])
def test_a_stream_that_stops_names_the_cause(fault, cause, monkeypatch):
    monkeypatch.setattr(mjpeg, "SILENT_S", 1.0)
    with FakeCamera(fps=100) as camera:
        coming = stream(camera.url)
        next(coming)
        getattr(camera, fault)()
        with pytest.raises(DeviceError, match=cause):
            list(coming)


def test_a_missing_webcam_and_a_file_that_is_none(tmp_path):
    path = tmp_path / "video0"
    for cause in ("does not exist", "cannot be opened as a camera"):
        with pytest.raises(DeviceError, match=cause):
            next(usb.stream(str(path), str(path), lambda: True))
        path.touch()


class Webcam:
    """OpenCV's capture of a webcam that is unplugged after three frames."""

    def __init__(self, has_mjpeg):
        self.settings, self.left, self.released, self._has_mjpeg = {}, 3, False, has_mjpeg

    def isOpened(self):
        return True

    def set(self, name, value):
        if self._has_mjpeg or name != cv2.CAP_PROP_FOURCC:
            self.settings[name] = value

    def get(self, name):
        return float(self.settings.get(name, 0))

    def grab(self):
        self.left -= 1
        return self.left >= 0

    def retrieve(self):
        raw = np.frombuffer(JPEG, np.uint8)[None]
        decodes = self.settings.get(cv2.CAP_PROP_CONVERT_RGB, 1)
        return True, cv2.imdecode(raw, cv2.IMREAD_COLOR) if decodes else raw

    def release(self):
        self.released = True


@pytest.mark.parametrize("has_mjpeg", [True, False])
def test_a_webcam_gives_the_frames_that_are_due_until_it_is_unplugged(
    has_mjpeg, tmp_path, monkeypatch
):
    webcam, due = Webcam(has_mjpeg), iter([False, True, False])
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: webcam)
    coming = usb.stream(0, str(tmp_path), lambda: next(due))
    assert frames.full(next(coming))[0, 0].tolist() == pytest.approx((200, 100, 0), abs=4)
    with pytest.raises(DeviceError, match="unplugged"):
        next(coming)
    assert webcam.released
