"""War, Open 21 and the deck page."""

import pytest
from playwright.sync_api import expect

from pocketdeck.cards import Deck

WIN, TIE = "KS,2H,QS,3H,", "AS,KH,5D,5C,"
SEED = 2**127 + 5


def test_war_is_played_to_ten_by_touch(regular):
    regular.open("#/war?cards=" + TIE + WIN * 11)
    assert (regular.cards("player"), regular.outcome()) == ([], None)
    regular.tap("deal")
    assert (regular.cards("player"), regular.cards("dealer")) == (["AS", "5D"], ["KH", "5C"])
    assert (regular.outcome(), regular.value("player-score")) == ("push", 0)
    assert "10 + 5 = 15" in regular.text()
    regular.tap(*["deal"] * 10)
    assert "You win the game!" in regular.text()
    assert (regular.value("player-score"), regular.value("dealer-score")) == (10, 0)
    regular.tap("deal")
    assert (regular.value("player-score"), regular.cards("player")) == (1, ["KS", "QS"])
    assert regular.storage() == {}  # practice leaves no trace


def test_war_deals_on_enter_and_space_and_never_on_reload(player):
    player.open("#/war").press("Enter", "Space")
    table = player.cards("player"), player.cards("dealer"), player.outcome()
    player.reload()
    assert (player.cards("player"), player.cards("dealer"), player.outcome()) == table
    assert player.saved("war")["round"] == 2


def test_a_child_adds_by_touch_and_by_typing(regular):
    regular.open("#/war?cards=" + WIN * 2).do("adding on", "deal", "answer 6")
    assert "Not 6" in regular.announced() and regular.outcome() is None
    assert "10 + 10 = ?" in regular.text()
    regular.do("answer 5", "answer 20")
    assert regular.value("player-score") == 1
    regular.press("Enter", "5", "2", "0")
    assert regular.value("player-score") == 2 and "best time" in regular.announced()


def test_typed_sums_show_can_be_corrected_and_may_end_with_enter(regular):
    regular.open("#/war?cards=" + WIN * 2).do("adding on", "deal")
    regular.press("1")
    assert "2 + 3 = 1_" in regular.text()
    regular.press("Backspace", "5", "Enter")
    assert "What is 10 + 10?" in regular.text() and "Not" not in regular.text()
    regular.press("2", "0", "Enter")
    assert (regular.outcome(), regular.value("player-score")) == ("win", 1)
    regular.press("Enter")
    assert regular.outcome() is None and "What is 2 + 3?" in regular.text()


def test_a_war_match_has_next_games_and_can_be_restarted(regular):
    regular.open("#/war?cards=" + WIN * 11).do("best_of 3")
    regular.look()
    for _ in range(10):
        regular.page.locator("[data-action=deal]").evaluate("deck => deck.click()")
    assert "Next game" in regular.text() and "New game" not in regular.text()
    regular.press("n")
    assert "Games: 1" in regular.text() and regular.value("player-score") == 1
    regular.do("sheet settings", "sheet restart")
    assert "points (you 1, dealer 0) and games (you 1, dealer 0)" in regular.text("dialog")
    regular.do("close")
    assert "Games: 1" in regular.text() and regular.value("player-score") == 1
    regular.do("sheet settings", "sheet restart", "restart")
    assert "Games: 1" not in regular.text() and regular.cards("player") == []


def test_open21_by_keyboard_and_a_reload_changes_nothing(player):
    player.open("#/open21?cards=5S,KH,9S,6D,5C,QC").press("h")
    assert "You draw the five of clubs. You have 19." in player.announced()
    assert not player.can("deal")
    player.press("s")
    assert (player.outcome(), player.cards("dealer")) == ("win", ["KH", "6D", "QC"])
    assert "Dealer busts with 26" in player.text() and not player.can("hit")
    player.go("#/open21")
    hand = player.cards("player")
    assert player.reload().cards("player") == hand
    player.tap("stand")
    outcome = player.outcome()
    assert (player.reload().outcome(), player.saved("open21")["tally"][outcome]) == (outcome, 1)


@pytest.mark.parametrize("python", ["", pytest.param("?python=pyodide", marks=pytest.mark.long)])
def test_a_seed_deals_as_in_cpython(player, python):
    player.open(f"{python}#/open21?seed={SEED}").tap("hit")
    first, up, second, last, third = (card.code for card in Deck(SEED).deal(5))
    assert (player.cards("player"), player.cards("dealer")) == ([first, second, third], [up, last])
    assert any("pyodide.asm.wasm" in path for path in player.host.requests) == bool(python)
    player.go("#/war").tap("deal")
    assert player.saved("war")["round"] == 1


def test_a_deal_is_shared_only_once_it_is_over(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("#/open21")
    share = player.page.get_by_role("button", name="Share this deal")
    assert (
        share.is_disabled() and player.saved("open21")["deck"]["seed"] not in player.page.content()
    )
    hand = player.cards("player")
    player.tap("stand")
    share.tap()
    expect(player.page.locator("#toast")).to_contain_text("Copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert new_player().open(link.removeprefix(player.host.url)).cards("player") == hand


def test_the_deck_page(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("#/war")
    assert not any("sets-" in path for path in player.host.requests)
    page = player.go("#/deck?seed=3").page
    assert page.locator(".grid [data-card]").count() == 52
    page.get_by_role("button", name="Queen of hearts").tap()
    assert all(it in player.text("dialog") for it in ("U+1F0BD", "F0 9F 82 BD", "&#x1F0BD;"))
    player.do("copy QH")
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == "🂽"
    player.do("close", "draw", "draw")
    assert player.cards("discard") == [card.code for card in Deck(3).deal(2)]
    player.do("shuffle")
    assert "52 cards left" in player.text()

    text, codes = page.get_by_label("Text", exact=True), page.get_by_label("Code points")
    text.fill("<b>🂡")
    assert codes.input_value() == "U+003C U+0062 U+003E U+1F0A1"
    codes.fill("2665 zz")
    assert "“zz” is not a code point" in player.text() and codes.input_value() == "2665 zz"
    codes.fill("2665")
    assert text.input_value() == "♥"
    assert any("sets-" in path for path in player.host.requests)
