"""What arrives late must not move a button from under the finger that is about to tap it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_coach import PARTS
from tests.browser.test_trainer import KERNEL, open_sheet

SIZES = [(360, 640), (640, 360), (1280, 1200)]


@pytest.fixture(params=SIZES, ids=str)
def player(new_player, request):
    return new_player(viewport=dict(zip(("width", "height"), request.param)))


def places(player, scope="dialog"):
    return (
        player.land()
        .page.locator(scope + " [data-do]")
        .evaluate_all(
            """controls => Object.fromEntries(controls.map(
            it => [it.dataset.do, Math.round(it.getBoundingClientRect().top)]))"""
        )
    )


def test_a_cells_odds_and_another_up_card_leave_its_buttons_in_place(player, host):
    host.stalled = KERNEL
    open_sheet(player.open("#/trainer"), "chart")
    player.do("chart cell pair 8 10")
    buttons = ".cell-details > :not(.job)"
    before = places(player, buttons)
    host.release.set()
    expect(player.page.locator(".cell-details [data-move]")).to_have_count(4, timeout=60_000)
    assert places(player, buttons) == before
    player.do("chart up 6")
    assert places(player, buttons) == before and len(before) == 12


def test_a_cell_whose_odds_fail_can_try_again(new_player, host):
    host.dropped = KERNEL
    player = new_player()
    player.expect_errors("Failed to (load|fetch)|ERR_")
    open_sheet(player.open("#/trainer"), "chart")
    player.do("chart cell hard 16 10")
    expect(player.page.locator(".cell-details")).to_contain_text("did not load", timeout=30_000)
    host.dropped = None
    player.do("chart job retry")
    expect(player.page.locator(".cell-details [data-move]")).to_have_count(3, timeout=60_000)


def test_a_cells_panel_fits_its_sheet_with_large_text(player):
    open_sheet(player.open("#/trainer"), "chart")
    player.page.evaluate("document.documentElement.style.fontSize = '32px'")
    player.do("chart cell pair 8 10")
    panel, body = [
        player.page.locator(it).bounding_box() for it in (".cell-details", ".sheet-body")
    ]
    assert panel["y"] >= body["y"] - 1


def test_the_house_edge_leaves_the_settings_in_place(player, host):
    host.stalled = r"chart[^/]*\.txt"
    player.open("#/blackjack").do("sheet settings")
    player.page.wait_for_selector('[data-do="aid coach warn"]')
    before = places(player)
    assert not player.page.locator("[data-edge]").count()
    host.release.set()
    expect(player.page.locator("[data-edge]")).to_be_visible(timeout=30_000)
    assert places(player) == before


def test_no_setting_is_offered_before_the_games_own(new_player):
    player = new_player().open("#/blackjack")
    with player.late_code(PARTS + "info"):
        player.do("sheet settings")
        assert list(places(player)) == ["close"]
    assert "Coach" in player.text("dialog") and "All games" in player.text("dialog")


def test_close_stays_in_place_as_the_rules_arrive(player):
    player.open("#/blackjack")
    with player.late_code(PARTS + "info"):
        player.do("sheet rules")
        before = places(player)
    assert "Payouts" in player.text("dialog") and places(player)["close"] == before["close"]


def test_a_review_offers_its_hands_once_it_is_graded_or_cancelled(new_player, host):
    host.stalled = KERNEL
    player = new_player().open("#/blackjack?cards=TS,9D,9H,8C")
    player.tap("stand")
    player.do("review open")
    player.page.wait_for_selector("dialog svg.plot")
    before = places(player)
    assert {command.split()[1] for command in before if " " in command} <= {"run", "job"}
    player.do("review job cancel")
    assert "Cancelled" in player.announced()
    assert {"review hand 0", "review export start"} < set(places(player))
    host.release.set()
    player.do("review job retry")
    expect(player.page.locator("[data-part=luck]")).to_be_visible(timeout=60_000)
    assert places(player)["close"] == before["close"] and "review hand 0" in places(player)
