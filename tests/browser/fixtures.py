import os
from zlib import crc32

import pytest
from playwright.sync_api import sync_playwright

from pocketdeck.site.build import built_site
from tests.browser.chromium import launch
from tests.browser.hosting import BASE, Host
from tests.browser.player import PHONE, Player, Regular

PHONE_SETTINGS = {"viewport": PHONE, "has_touch": True}
STILL = {"reduced_motion": "reduce"}
NO_CACHE = "delete Navigator.prototype.serviceWorker"


@pytest.fixture(scope="session")
def site():
    return built_site(BASE)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def deals(request):
    """A test gets the same deals on every run. POCKETDECK_SEED=2 gives them all others."""
    return crc32((request.node.nodeid + os.environ.get("POCKETDECK_SEED", "")).encode())


@pytest.fixture
def new_player(chromium, host, deals):
    """Makes players, each on a phone of their own unless `beside` another in a second tab.

    The service worker runs only with `offline=True`, since caching the site takes time.
    """
    players = []

    def make(beside=None, offline=False, **options):
        context = beside.context if beside else chromium.new_context(**PHONE_SETTINGS | options)
        if not offline and not beside:
            context.add_init_script(NO_CACHE)
        players.append(Player(context, host, deals + len(players)))
        return players[-1]

    yield make
    errors = [error for player in players for error in player.unexpected_errors()]
    for context in {player.context for player in players}:
        context.close()
    assert not errors


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(scope="session")
def _open_page(chromium, site):
    with Host(site) as host:
        context = chromium.new_context(**PHONE_SETTINGS)
        context.add_init_script(NO_CACHE)
        yield Regular(context, host)
        context.close()


@pytest.fixture
def regular(_open_page, deals):
    """A player whose page stays loaded from test to test. Each begins with empty storage.

    For tests that only play: those that change the page, the host or the window need `player`.
    """
    yield _open_page.start_afresh(deals)
    assert not _open_page.unexpected_errors()
