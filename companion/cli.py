"""The `tableside` command."""

import gc
import io
import logging
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

import click

from companion.errors import CannotStart, NotSaved
from companion.settings import load_settings
from firmware_bridge.command_lines import remember_flags

Command = Callable[..., None]
FLAGS = {
    "config": click.option("--config", type=Path, metavar="FILE", help="A TOML file of settings."),
    "data_dir": click.option(
        "--data-dir", type=Path, metavar="DIR", help="Where games, tags and the key are kept."
    ),
    "host": click.option("--host", help="The address to listen on. Default: the whole LAN."),
    "port": click.option("--port", type=int, help="The port of the pages. Default: 8080."),
    "table": click.option("--table", metavar="NAME", help="This table's name. Default: main."),
    "mqtt_port": click.option(
        "--mqtt-port", type=int, help="The port of the embedded broker. Default: 1883."
    ),
    "broker": click.option(
        "--broker", metavar="URL", help="Use this broker: mqtt[s]://[user:password@]host:port."
    ),
    "ca_file": click.option(
        "--ca-file", type=Path, metavar="FILE", help="The authority of an mqtts:// broker, as PEM."
    ),
    "greet": click.option(
        "--greet", is_flag=True, default=None, help="Show how to join until a screen has joined."
    ),
    "shutdown_command": click.option(
        "--shutdown-command",
        type=shlex.split,
        metavar="COMMAND",
        help="Let the tablet shut this machine down, by running this.",
    ),
}


def flags(*names: str) -> Callable[[Command], Command]:
    def add(run: Command) -> Command:
        @wraps(run)
        def command(**given: object) -> None:
            remember_flags(given)
            run(**given)

        for name in reversed(names):
            FLAGS[name](command)
        return command

    return add


@contextmanager
def _loading() -> Iterator[None]:
    """Keeps the garbage collector off the modules that load here, as they stay for good.

    That shortens the start, and also each later collection, which stops every thread.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (CannotStart, NotSaved) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="tableside")
def main() -> None:
    """A companion for a real board game on a real table."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has the QR code's blocks
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")


@main.command()
@flags(*FLAGS)
def serve(config: Path | None, **given: object) -> None:
    """Run the table: rules, pages, readers and displays."""
    with _loading():
        settings = load_settings(config, given)
        from companion import service

    service.run(service.serve(settings))


@main.command()
@flags("config", "table", "broker", "ca_file", "data_dir")
def bridge(config: Path | None, **given: object) -> None:
    """Run only readers and displays, for a table on another machine."""
    settings = load_settings(config, given)
    from companion.remote_bridge import run_bridge

    run_bridge(settings)


@main.command()
@flags("config", "table", "broker", "ca_file", "data_dir")
def doctor(config: Path | None, **given: object) -> None:
    """Check this machine and a config file, and say how to fix each fault."""
    from companion.doctor import examine

    faults = 0
    for finding in examine(config, given):
        click.echo(finding)
        faults += bool(finding.fix)
    click.echo(f"\n{faults} to fix." if faults else "\nNothing to fix.")
    sys.exit(1 if faults else 0)


@main.command()
@flags("config", "table", "data_dir", "host", "port")
@click.option("--new", is_flag=True, help="Change the key. A running table follows.")
def key(config: Path | None, new: bool, **given: object) -> None:
    """Show the link with the table key, or change the key."""
    from companion.access import join_links, key, network

    settings = load_settings(config, given)
    folder = settings.folder
    if new and key.fixed_key():
        raise CannotStart(key.FIXED)
    if not (key.fixed_key() or folder.exists()):
        raise CannotStart(f"No table keeps its data in {folder}: check --table and --data-dir.")
    value = key.new_key(folder) if new else key.table_key(folder)
    if new:
        advice = key.AFTER_OWN_BROKER if settings.broker else key.AFTER_EMBEDDED
        click.echo(f"The key is changed, so every screen must join again. {advice}\n")
    join_links.show_links(network.Addresses(settings.host, settings.port).join_urls(value))


@main.command()
@click.argument("file", type=Path)
@flags("config", "table", "data_dir")
def backup(file: Path, config: Path | None, **given: object) -> None:
    """Write all games, tags and settings to FILE. Safe during play."""
    from companion.history.backup import back_up

    held = back_up(load_settings(config, given).folder, file)
    click.echo(f"Backed up {held} to {file}. The table key is not in it.")


@main.command()
@click.argument("file", type=Path)
@flags("config", "table", "data_dir")
def restore(file: Path, config: Path | None, **given: object) -> None:
    """Put a backup in place of all games, tags and settings."""
    from companion.history.backup import restore

    held, kept = restore(load_settings(config, given).make_folder(), file)
    click.echo(f"Restored {held}." + (f" What was there is kept as {kept}." if kept else ""))


@main.command(hidden=True)
@flags("config")
def needs(config: Path | None) -> None:
    """For the Pi's installer: the extras, then the buses, that a config file needs."""
    from companion.doctor import extras, pins

    settings = load_settings(config, {})
    click.echo(",".join(extras.needed(settings)))
    click.echo(",".join(pins.buses(settings)))


@main.command()
@flags(*FLAGS)
@click.option(
    "--beat",
    type=click.FloatRange(0.02, 60),
    default=1.5,
    metavar="SECONDS",
    help="The time between two scans. Default: 1.5.",
)
def demo(config: Path | None, beat: float, **given: object) -> None:
    """Play a game by itself, through a fake serial reader."""
    with _loading():
        settings = load_settings(config, given)
        from companion import service
        from companion.demo import demo

    service.run(demo(settings, beat))
