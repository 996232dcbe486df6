"""Runs the camera's process, and replaces it when it ends or hangs."""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from firmware_bridge.errors import SLOW_RETRY_S, DeviceError
from firmware_bridge.retrying import Retrying

CHILD = [sys.executable, "-P", "-m", "firmware_bridge.readers.camera.child"]
START_S = 120.0  # to load the libraries on a small Pi
SILENT_S = 25.0  # OpenCV itself waits 10 s for a webcam's frame
STUCK = "The camera's process is stuck, and is being restarted. Plug the camera in again."
_ONE_CORE = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
_QUIET = {"OPENCV_LOG_LEVEL": "SILENT"}  # OpenCV would log each try to open a missing camera


class CameraProcess(Retrying):
    """`settings` go through the pipe, as other users can see a command line."""

    def __init__(
        self,
        settings: Callable[[], dict[str, Any]],
        on_message: Callable[[str, Any], None],
        on_health: Callable[[str], None],
    ) -> None:
        super().__init__(on_health)
        self._settings, self._on_message = settings, on_message
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def tell(self, name: str, value: Any) -> None:
        """Dropped if no process is running."""
        with self._lock, suppress(OSError, ValueError):
            if self._child and self._child.stdin:
                self._child.stdin.write(json.dumps([name, value]).encode() + b"\n")
                self._child.stdin.flush()

    def stop(self) -> None:
        super().stop()
        if child := self._child:
            child.kill()

    def _attempt(self) -> None:
        # In its own session, so that Ctrl-C reaches only the bridge.
        child = subprocess.Popen(
            CHILD,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_CORE | _QUIET | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
        assert child.stdin
        assert child.stdout
        try:
            child.stdin.write(json.dumps(["settings", self._settings()]).encode() + b"\n")
            child.stdin.flush()
            self._child = child
            self._follow(child.stdout)
        finally:
            self._child = None
            child.kill()
            with suppress(OSError):
                child.stdin.close()
            code = child.wait()
        if not self._stopping.is_set():
            raise DeviceError(
                f"The camera's process ended (code {code}), and is being restarted. "
                "If that goes on, the machine may be short of memory.",
                1.0,
            )

    def _follow(self, pipe: IO[bytes]) -> None:
        lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=_pump, args=(pipe, lines), daemon=True).start()
        deadline = time.monotonic() + START_S
        while not self._stopping.is_set():
            try:
                line = lines.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise DeviceError(STUCK) from None
            if not line.endswith(b"\n"):
                return
            name, value = json.loads(line)
            if name == "failed":
                raise DeviceError(value, SLOW_RETRY_S)
            self._on_message(name, value)
            if name == "health":
                deadline = time.monotonic() + SILENT_S


def _pump(pipe: IO[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")
