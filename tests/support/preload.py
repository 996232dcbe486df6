"""What every service does alike as it starts, done once for those in forked.py."""

import gc
from importlib import import_module

import companion.cli
import companion.mqtt.broker
import companion.service  # noqa: F401
import tests.support.forked  # noqa: F401
from companion.plugins.registry import GAMES
from engine.model import Frozen

# What a service imports only as it runs.
for name in (
    "bs4.dammit",
    "encodings.idna",
    "uvicorn.lifespan.off",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
    "uvloop",
):
    import_module(name)


def build_validators(model):
    model.model_rebuild(raise_errors=False, _parent_namespace_depth=0)
    for each in model.__subclasses__():
        build_validators(each)


build_validators(Frozen)
for plugin in GAMES.values():
    for adapter in (plugin.rules.options, plugin.rules.commands):
        adapter.rebuild()
    plugin.rules.choices().model_dump_json()
    plugin.rules.meanings()
# The first game reads the data files and checks the effects in them.
rules = GAMES["spirit-island"].rules
options = {"players": 2, "spirits": ["river", "earth"], "island": {"boards": ["A", "B"]}}
rules.view(rules.start(rules.options.validate_python(options), seed=1).state, None)
gc.freeze()
