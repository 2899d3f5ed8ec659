"""A short run of random play. benchmarks/endurance.py is the long one."""

import pytest

from pocketdeck.games.catalogue import PAGES
from tests.browser.monkey import held, monkey, seed_the_deals


@pytest.mark.parametrize("route", [page.route for page in PAGES if page.route != "stats"])
def test_random_play_breaks_nothing_and_leaves_nothing_behind(player, host, route):
    host.dropped = "pyodide"  # the worker has its own tests, and takes seconds to start
    player.expect_errors("Failed to (load|fetch)")
    seed_the_deals(player, 1)
    player.open("#/" + route)
    assert monkey(player, route, 1, 120) is None
    before = held(player)
    assert monkey(player, route, 2, 240) is None
    after = held(player)
    assert after["nodes"] <= before["nodes"] + 20, (before, after)  # a toast or a notice may differ
    assert after["listeners"] <= before["listeners"], (before, after)
    assert not [key for key in player.storage() if "damaged" in key or "pocketdeck:" not in key]
