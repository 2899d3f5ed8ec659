import pytest
from playwright.sync_api import sync_playwright

from pocketdeck.site.build import built_site
from tests.browser.chromium import find_chromium, launch
from tests.browser.hosting import BASE, Host
from tests.browser.player import PHONE, Player


@pytest.fixture(scope="session")
def site():
    return built_site(BASE)


@pytest.fixture(scope="session")
def chromium():
    path = find_chromium()
    with sync_playwright() as playwright:
        yield launch(playwright, path)


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def new_player(chromium, host):
    """Makes players, each on a phone of their own unless `beside` another in a second tab.

    The service worker runs only with `offline=True`, since caching the site takes time.
    """
    players = []

    def make(beside=None, offline=False, **options):
        phone = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"}
        context = beside.context if beside else chromium.new_context(**phone | options)
        if not offline and not beside:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        players.append(Player(context, host))
        return players[-1]

    yield make
    errors = [error for player in players for error in player.unexpected_errors()]
    for context in {player.context for player in players}:
        context.close()
    assert not errors


@pytest.fixture
def player(new_player):
    return new_player()
