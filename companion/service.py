"""`tableside serve`: one process is one table."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from functools import partial
from types import FrameType

import uvicorn

from companion import limits, tasks
from companion.access import join_links, network
from companion.access.key import KeyFile
from companion.api.app import make_app
from companion.errors import NotSaved
from companion.live.live_table import LiveTable
from companion.mqtt.client import MqttClient
from companion.mqtt.home_assistant import Discovery
from companion.recovery.stored_table import StoredTable
from companion.settings import Settings
from companion.table.changes import Change, Changes, KeyChanged
from engine.message import NOTHING, Message, msg
from firmware_bridge.bridge import Bridge
from firmware_bridge.link import BrokerAddress

NotReady = Callable[[], Message]  # why scans are not being taken yet, or empty
Script = Callable[[LiveTable, NotReady], Awaitable[None]]
ADDRESS_EVERY_S = 3.0
STORAGE_EVERY_S = 1.0


class _Server(uvicorn.Server):
    signalled = False

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.signalled = True
        super().handle_exit(sig, frame)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn would raise the signal again, before the rest of the service has stopped."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield


def run(main: Coroutine[None, None, None]) -> None:
    """On uvloop, which is faster than asyncio's own loop, but does not exist for Windows."""
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


async def serve(settings: Settings, script: Script | None = None) -> None:
    """Run until a signal comes. `script` runs beside the table."""
    while await _serve(settings, script):
        pass


async def _serve(settings: Settings, script: Script | None) -> bool:
    """Returns True to start again: the disk works again, and holds other data than was shown."""
    async with contextlib.AsyncExitStack() as stack:
        stored = stack.enter_context(contextlib.closing(StoredTable(settings)))
        folder, table = settings.folder, stored.table
        web = stack.enter_context(network.listen(settings.host, settings.port, "--port"))
        addresses = network.Addresses(settings.host, web.getsockname()[1])
        key_file = KeyFile(
            folder,
            own_broker=bool(settings.broker),
            changed=lambda key: table.changes.publish(KeyChanged(key)),
        )
        live = LiveTable(settings.table, table, key_file.key, addresses)
        live.views.greet(settings.greet)
        table.changes.subscribe(partial(_announce_key, addresses))

        broker = await _broker(settings, key_file, table.changes, stack)
        discovery = Discovery(settings.table, folder, on=settings.home_assistant)
        language = live.languages.translations(settings.language)
        mqtt_client = MqttClient(live, broker, language, discovery)
        bridge = Bridge(
            settings, broker, settings.table, folder, join=lambda: addresses.join_urls(live.key)[0]
        )
        bridge.start()
        stack.push_async_callback(asyncio.to_thread, bridge.stop)
        not_ready = partial(_not_ready, mqtt_client, bridge)

        app = make_app(live, not_ready)
        app.state.shutdown_command = settings.shutdown_command
        app.state.key_file = key_file
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,  # the join link carries the key
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=limits.SOCKET_MESSAGE_BYTES,
            limit_concurrency=limits.WEB_CONNECTIONS,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        server = _Server(config)
        _show_storage(live)
        background: dict[str, Awaitable[None]] = {
            "The MQTT link": mqtt_client.link.run(),
            "Publishing on MQTT": mqtt_client.publisher.run(),
            "Watching the broker": mqtt_client.watch(),
            "Following the address": follow_address(live),
            "Watching the disk": watch_storage(live, stored, key_file, server),
            "Following the key": key_file.follow(),
        }
        if script:
            background["The demo"] = script(live, not_ready)
        for name, work in background.items():
            stack.callback(tasks.start(name, work).cancel)
        with contextlib.suppress(OSError):  # the output may go to a file on a full disk
            _announce(live, settings, broker)
        await server.serve([web])
        return stored.outdated and not server.signalled


async def watch_storage(
    live: LiveTable, stored: StoredTable, key_file: KeyFile, server: uvicorn.Server
) -> None:
    """Tell the screens of a failing disk, or of damage that play has met."""
    while not stored.outdated:
        await asyncio.sleep(STORAGE_EVERY_S)
        stored.check_disk()
        with contextlib.suppress(NotSaved):
            key_file.save()
        _show_storage(live)
    server.should_exit = True


def _show_storage(live: LiveTable) -> None:
    database = live.table.database
    live.set_storage_problem(database.problem, database.disk_fault)


async def follow_address(live: LiveTable) -> None:
    """Keep the address on the displays true: Wi-Fi may come up, or change, after the start."""
    while True:
        await asyncio.sleep(ADDRESS_EVERY_S)
        if not (shown := live.views.panel().address):
            continue
        with contextlib.suppress(OSError):  # an interface went away as it was being read
            if (address := live.addresses.urls()[0]) != shown:
                live.set_address(address)


async def _broker(
    settings: Settings, key_file: KeyFile, changes: Changes, stack: contextlib.AsyncExitStack
) -> BrokerAddress:
    if settings.broker:
        return settings.broker_address()
    # Imported here, since a Pi with Mosquitto need not load amqtt.
    from companion.mqtt.broker import USER, EmbeddedBroker

    sock = stack.enter_context(network.listen(settings.host, settings.mqtt_port, "--mqtt-port"))
    broker = EmbeddedBroker(sock, lambda: key_file.key)
    changes.subscribe(lambda it: broker.end_guests() if isinstance(it, KeyChanged) else None)
    await broker.start()
    stack.push_async_callback(broker.stop)
    host, port = network.local_host(settings.host), sock.getsockname()[1]
    return BrokerAddress(host=host, port=port, user=USER, password=broker.own_password)


def _not_ready(mqtt_client: MqttClient, bridge: Bridge) -> Message:
    if not mqtt_client.link.ready:
        return mqtt_client.problem or msg("Connecting to the broker.")
    return mqtt_client.problem or (NOTHING if bridge.settled else msg("Opening the readers."))


def _announce_key(addresses: network.Addresses, change: Change) -> None:
    if isinstance(change, KeyChanged):
        with contextlib.suppress(OSError):  # the console may have been closed
            print("\nThe table key has been changed.", end=" ")
            join_links.show_links(addresses.join_urls(change.key))


def _announce(live: LiveTable, settings: Settings, broker: BrokerAddress) -> None:
    print(f"Tableside is at the table “{live.name}”.", end=" ")
    join_links.show_links(live.addresses.join_urls(live.key))
    mqtt = broker if settings.broker else f"embedded, on port {broker.port}"
    print(f"\nMQTT: {mqtt}\nData: {settings.folder}\nStop with Ctrl+C.")
    if live.damage:
        print(f"\n{live.damage}")
    sys.stdout.flush()
