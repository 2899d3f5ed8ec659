"""A phone that sleeps in mid-game, through a stand-in that follows the specifications."""

import pytest

from tests.browser import party
from tests.browser.relay import Relay
from tests.browser.test_releases import shown
from tests.browser.test_trainer import open_sheet

NIGHT = 8 * 3_600_000
_COUNT_REQUESTS = """() => {
    const { request } = navigator.wakeLock;
    window.requests = 0;
    navigator.wakeLock.request = (type) => (requests++, request(type));
}"""


def start_snapstack(player):
    player.open("#/snapstack").do("sheet settings", "timed on", "close")


def start_speed_round(player):
    open_sheet(player.open("#/trainer"), "modes")
    player.do("go speed")


def start_klondike(player):
    player.open("#/klondike").tap("draw")


# How each clock starts, where it is saved, and whether it keeps the screen awake.
CLOCKS = {
    "snapstack": (start_snapstack, lambda save: save["regular"]["clock"], 1),
    "trainer": (start_speed_round, lambda save: save["speed"]["ran"], 1),
    "klondike": (start_klondike, lambda save: save["time"], 0),
}


def stop_time(player):
    player.look().page.clock.pause_at(player.page.evaluate("Date.now() / 1000") + 5)


def pass_the_night(player, counted):
    """Some systems count a sleep in performance.now(), and some only in the date."""
    if counted:
        player.page.clock.fast_forward(NIGHT)
    else:
        player.page.clock.set_system_time((player.page.evaluate("Date.now()") + NIGHT) / 1000)


def locks(player):
    return player.page.evaluate("phone.locks.size")


@pytest.mark.parametrize("game", CLOCKS)
def test_a_clock_stands_still_in_sleep_and_the_wake_lock_comes_back(player, game):
    start, clock_in, wanted = CLOCKS[game]
    player.page.clock.install()
    start(player)
    stop_time(player)
    assert locks(player) == wanted
    for counted in (True, False):
        before = clock_in(player.sleep().saved(game))
        assert before > 0 and locks(player) == 0
        pass_the_night(player, counted)
        player.wake().page.clock.run_for(3000)
        assert locks(player) == wanted
        assert clock_in(player.sleep().saved(game)) - before == pytest.approx(3000, abs=1)
        player.wake()
    player.page.clock.resume()
    assert locks(player.go("#/")) == 0


@pytest.mark.parametrize("game", CLOCKS)
def test_a_page_that_is_discarded_in_sleep_opens_as_it_was_left(new_player, game):
    start, clock_in, _ = CLOCKS[game]
    player = new_player()
    player.page.clock.install()
    start(player)
    stop_time(player)
    table, before = shown(player), clock_in(player.sleep().saved(game))
    pass_the_night(player, counted=True)
    heir = new_player(beside=player)
    player.page.close()  # a discarded page gets no event
    heir.page.clock.resume()
    heir.open("#/" + game)
    assert shown(heir) == table and heir.text("#notices") == ""
    open_for = heir.sleep().page.evaluate("performance.now()")
    assert 0 < clock_in(heir.saved(game)) - before < min(open_for, NIGHT)


def test_bots_wait_for_a_sleeping_phone(new_player):
    player = new_player()
    player.page.clock.install()
    player.open("#/snapstack?seats=3&seed=2&first=1")
    stop_time(player)
    player.tap("draw")
    player.page.clock.run_for(400)
    if player.can("pass"):
        player.tap("pass")
    table = player.sleep().text("#screen")
    player.page.clock.run_for(60_000)
    assert player.wake().text("#screen") == table and not player.can("draw")
    player.page.clock.run_for(60_000)
    assert player.text("#screen") != table and player.can("draw")


def test_a_run_of_cards_that_a_sleep_cut_short_is_dealt_again_and_not_marked(player):
    player.open("#/count?step=running").tap("deal")
    assert player.cards("player") and locks(player) == 1
    player.sleep().wake()
    assert player.can("deal") and (player.value("right"), player.value("wrong")) == (0, 0)
    assert locks(player) == 0


def test_a_lock_that_is_refused_for_want_of_a_tap_comes_with_the_first_and_is_kept(player):
    start_snapstack(player)
    player.reload().page.evaluate(_COUNT_REQUESTS)
    assert locks(player.next_frame()) == 0
    for _ in range(2):
        player.page.locator("h1").tap()
        assert locks(player.next_frame()) == player.page.evaluate("requests") == 1
    player.page.evaluate("phone.locks.forEach(lock => lock.release())")  # as a low battery may
    player.page.locator("h1").tap()
    assert locks(player.next_frame()) == 1
    player.go("#/war").tap("deal")
    assert (locks(player), player.page.evaluate("requests")) == (0, 2)


def test_whoever_is_seated_again_without_a_tap_gets_the_lock_at_their_first(new_player):
    host, guest = players = [party.phone(new_player) for _ in "ab"]
    with Relay() as relay:
        party.join(guest, party.host_online(host, relay.url))
        party.peers(1, *players)
        party.start("klondike", *players)
        for player in players:
            assert locks(player) == 1
            party.peers(1, player.reload())
            player.page.wait_for_selector("[data-ready] [data-zone=column-7] [data-card]")
            assert locks(player) == 0
            player.tap("draw")
            assert locks(player) == 1
            assert locks(player.sleep()) == 0 and locks(player.wake()) == 1
