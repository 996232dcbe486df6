"""Both real brokers on loopback, and a client that records what it hears.

Each is a context manager. A broker has `port`, `url` and `address`, and keeps its port through
`stop()` and `start()`.
"""

import asyncio
import getpass
import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import uuid
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from paho.mqtt.client import Client, topic_matches_sub
from paho.mqtt.enums import CallbackAPIVersion

from companion.mqtt.broker import USER, EmbeddedBroker
from firmware_bridge.link import BrokerAddress
from tests.support.waiting import free_port, wait_for


class _Broker:
    @property
    def url(self):
        login = f"{USER}:{quote(self.password, safe='')}@" if self.password else ""
        return f"mqtt://{login}127.0.0.1:{self.port}"

    @property
    def address(self):
        return BrokerAddress.parse(self.url)

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


def _program(name):
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", "/usr/local/sbin"])
    found = shutil.which(name, path=path)
    assert found, f"The tests need {name}: install the mosquitto package."
    return found


class Mosquitto(_Broker):
    """Open to anyone, or with a password for the user `tableside`. `stop` is a kill."""

    def __init__(self, password=None):
        self.password = password
        self.port = free_port()
        self._process = None

    def start(self):
        self._folder = tempfile.TemporaryDirectory(prefix="mosquitto-")
        config, passwords, log = (Path(self._folder.name, n) for n in ("conf", "passwords", "log"))
        lines = [
            f"listener {self.port} 127.0.0.1",
            f"user {getpass.getuser()}",  # as root it would become a user who cannot read our files
            "set_tcp_nodelay true",
            f"allow_anonymous {'false' if self.password else 'true'}",
        ]
        if self.password:
            command = [_program("mosquitto_passwd"), "-c", "-b", passwords, USER, self.password]
            subprocess.run(command, check=True, capture_output=True)
            lines.append(f"password_file {passwords}")
        config.write_text("\n".join(lines) + "\n")
        with log.open("w") as output:
            command = [_program("mosquitto"), "-c", config]
            self._process = subprocess.Popen(command, stdout=output, stderr=output)

        def running():
            assert self._process.poll() is None, log.read_text()
            return " running" in log.read_text()

        wait_for(running)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None
            self._folder.cleanup()


class Embedded(_Broker):
    """The embedded broker, with an event loop in a thread."""

    def __init__(self, password="table-key"):
        self.password = password
        self.port = free_port()
        self._thread = None

    def start(self):
        sock = socket.create_server(("127.0.0.1", self.port))
        self._broker = EmbeddedBroker(sock, lambda: self.password)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._broker.start())

    def stop(self):
        if self._thread:
            self._run(self._broker.stop())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
            self._thread = None

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)


class Message(NamedTuple):
    topic: str
    payload: bytes
    retained: bool


class Listener:
    """A plain paho client, subscribed by the time it is made, and again after a reconnect."""

    def __init__(self, address, filter="#"):
        self.messages = []
        self.subscribed = threading.Event()
        client = self._client = Client(CallbackAPIVersion.VERSION2, uuid.uuid4().hex)
        if address.user:
            client.username_pw_set(address.user, address.password)
        client.reconnect_delay_set(0.05, 0.2)
        client.on_connect = lambda *_: client.subscribe(filter)
        client.on_subscribe = lambda *_: self.subscribed.set()
        client.on_disconnect = lambda *_: self.subscribed.clear()
        client.on_message = lambda _c, _d, message: self.messages.append(
            Message(message.topic, message.payload, bool(message.retain))
        )
        client.connect(address.host, address.port)
        client.loop_start()
        wait_for(self.subscribed.is_set)

    def texts(self, filter):
        """The payloads heard so far on topics that match, oldest first."""
        heard = list(self.messages)
        return [m.payload.decode() for m in heard if topic_matches_sub(filter, m.topic)]

    def json(self, filter):
        return [json.loads(text) for text in self.texts(filter)]

    def last(self, filter):
        return next(reversed(self.texts(filter)), None)

    def publish(self, topic, payload, retain=False):
        """Returns once the broker has it. A dict is sent as JSON."""
        wait_for(self.subscribed.is_set)
        payload = json.dumps(payload) if isinstance(payload, dict) else payload
        self._client.publish(topic, payload, qos=1, retain=retain).wait_for_publish(30)

    def close(self):
        self._client.disconnect()
        self._client.loop_stop()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
