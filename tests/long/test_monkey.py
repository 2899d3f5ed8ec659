"""A short run of random play. benchmarks/endurance.py is the long one."""

import pytest

from pocketdeck.play.catalogue import PAGES
from tests.browser.monkey import (
    LATE_LISTENERS,
    forget_odds,
    growth,
    held,
    import_everything,
    least_held,
    monkey,
)

pytestmark = pytest.mark.long

ROUTES = [page.route for page in PAGES if page.route != "stats"]


def start(player, address):
    player.open(address)
    player.host.dropped = "pyodide"  # the worker has its own tests, and takes seconds to start
    player.expect_errors("Failed to (load|fetch)")


@pytest.mark.parametrize("route", ROUTES)
def test_random_play_breaks_nothing(player, route):
    start(player, "#/" + route)
    assert monkey(player, route, 1, 120) is None
    before = held(player)
    assert monkey(player, route, 2, 240) is None
    assert held(player)["listeners"] <= before["listeners"] + LATE_LISTENERS
    assert not [key for key in player.storage() if "damaged" in key or "pocketdeck:" not in key]


def test_random_play_leaves_nothing_behind_in_micropython(player):
    def after_playing(seed):
        assert [monkey(player, route, seed, 200) for route in ROUTES] == [None] * len(ROUTES)
        forget_odds(player)
        return least_held(player, "war")

    start(player, "#/")
    import_everything(player)
    before, after = after_playing(1), after_playing(2)
    if growth(before, after):  # a stray's Python can weigh 200 KB, once: a leak grows every time
        before, after = after, after_playing(3)
    assert growth(before, after) is None
    player.page.evaluate("void (window.leak = Array.from({ length: 500 }, () => new Image()))")
    assert "nodes grew" in growth(after, least_held(player, "war"))


def test_nor_a_single_card_in_pyodide_whose_collector_is_exact(player):
    def after_playing(seed):
        assert [monkey(player, route, seed, 100) for route in ROUTES] == [None] * len(ROUTES)
        return held(player)

    start(player, "?python=pyodide#/")
    before, after = after_playing(1), after_playing(2)
    assert after["nodes"] <= before["nodes"] + 40, (before, after)  # a toast or a notice may differ
    assert after["python_kb"] <= before["python_kb"] + 100, (before, after)
    assert monkey(player, "solitaire", 1, 100) is None  # leaves game after game in mid-deal
    assert held(player)["nodes"] <= before["nodes"] + 40
