import gc
import sys

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.support.service import Service
from tests.support.table import Bench

Service.forks = sys.platform == "linux"

# Hypothesis also draws the constants of whichever modules are loaded, which varies by worker.
if hasattr(providers, "_local_constants"):
    providers._get_local_constants = lambda: providers._local_constants
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def service(tmp_path):
    """A fresh service with the embedded broker."""
    with Service(tmp_path / "service") as running:
        yield running


@pytest.fixture
def bench(tmp_path):
    """A table with no game yet, in this process."""
    table = Bench(tmp_path)
    yield table
    table.database.close()


def pytest_collection_modifyitems(items):
    """The slow files go first, so that no worker is left with one at the end."""
    slow = ("tests/pages/", "tests/faults/", "tests/test_", "tests/fuzz/")
    items.sort(key=lambda item: not item.nodeid.startswith(slow))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Modules and tests stay for good, so the garbage collector need not go over them."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)  # a random game makes objects by the million
        gc.enable()
