"""The fault run in short: each kind of fault once."""

import pytest

from tests.faults.run import FAULTS, Miscounted, run


@pytest.mark.parametrize(
    ("broker", "faults"),
    [("mosquitto", FAULTS), ("embedded", ("twice", "kill service", "cut", "kill bridge"))],
    ids=["mosquitto", "embedded"],
)
def test_each_scan_counts_once_in_order_and_the_screens_agree(tmp_path, broker, faults):
    figures = run(tmp_path, broker, faults, seed=1)
    assert figures["applied"] + figures["late"] == 20 * len(faults)
    assert figures["deliveries"] > figures["scans"]


def test_the_run_fails_without_receipts(tmp_path):
    with pytest.raises(Miscounted):
        run(tmp_path, "embedded", ["twice"], seed=1, receipts=False)
