"""Waiting for conditions, never for a fixed time."""

import socket
import sys
import time
from collections import deque
from contextlib import contextmanager

MOST_RESERVED = 200
_reserved = deque()


def wait_for(condition, timeout=30, what=""):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {timeout} s for {what or condition}")
        time.sleep(0.01)
    return value


def free_port():
    """Reserved for a good while, or Linux might offer it again before its server has started."""
    sock, port = _reserve()
    _reserved.append(sock)
    if len(_reserved) > MOST_RESERVED:
        _reserved.popleft().close()
    return port


@contextmanager
def own_port():
    """A port for one server after another."""
    sock, port = _reserve()
    with sock:
        yield port


def _reserve():
    """While the socket is open, Linux gives its port only to a server that asks for that number."""
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    sock.bind(("127.0.0.1", 0))
    port = sock.getsockname()[1]
    if sys.platform != "linux":  # elsewhere, the server could not bind it too
        sock.close()
    return sock, port
