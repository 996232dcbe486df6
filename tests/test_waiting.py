"""Two servers of the tests must never be given one port."""

import socket
import sys

import pytest

from tests.support.waiting import free_port


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can reserve a port")
def test_a_free_port_is_reserved_for_its_server():
    address = ("127.0.0.1", free_port())
    with socket.socket() as other, pytest.raises(OSError, match="in use"):
        other.bind(address)
    socket.create_server(address).close()
