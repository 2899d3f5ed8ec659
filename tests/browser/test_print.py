"""Everything that has a Print button, through stand-ins for a desktop's and a phone's dialog."""

import pytest
from playwright.sync_api import expect

from pocketdeck.blackjack.rules.house import HouseRules
from tests.browser.test_trainer import answer, open_sheet

# As HTML's printing steps have it. A desktop's print() blocks until the dialog has closed, and
# prints the page as it was at that moment. A phone's returns at once, and the page is hidden behind
# the dialog, which prints it as it is by then.
DIALOG = """blocks => {
    const fire = (name) => dispatchEvent(new Event(name));
    window.dialogs = [];
    window.print = () => {
        fire("beforeprint");
        const dialog = { markup: blocks && document.querySelector("main").innerHTML };
        dialog.close = () => { if (!blocks) phone.wake(), fire("afterprint") };
        dialogs.push(dialog);
        blocks ? fire("afterprint") : setTimeout(phone.sleep);
    };
}"""
STILL_AS_PRINTED = """() => dialogs.length == 1 &&
    (dialogs[0].markup ? dialogs[0].markup == document.querySelector("main").innerHTML
                       : document.hidden)"""
RULES = HouseRules(h17=True, surrender=True)
QUERY = "h17=1&surrender=1"


def printed(player, blocks, most_pages=1):
    """Taps Print, and gives the words on the paper. The screen must then be as it was."""
    page = player.page
    button = page.get_by_role("button", name="Print")
    expect(button).to_be_enabled()
    page.evaluate(DIALOG, blocks)
    before = on_show(page)
    player.look()
    button.tap()
    page.wait_for_function(STILL_AS_PRINTED)
    page.emulate_media(media="print")
    words = on_show(page)
    assert not page.locator(".button:visible").count()
    for paper in ("A4", "Letter"):
        assert 1 <= page.pdf(format=paper).count(b"/Type /Page\n") <= most_pages
    page.emulate_media(media="screen")
    page.evaluate("dialogs[0].close()")
    assert on_show(page) == before and button.is_enabled()
    return words


def on_show(page):
    parts = page.locator(":is(.bar, main, dialog):visible")
    return " ".join(" ".join(parts.all_inner_texts()).split())


@pytest.mark.long
@pytest.mark.parametrize("blocks", [True, False], ids=["desktop", "phone"])
def test_what_is_printed_names_its_rules_and_leaves_the_screen_whole(player, blocks):
    player.open("#/lab?tab=charts&" + QUERY)
    paper = printed(player, blocks)
    for words in ("6 decks", "hits soft 17", "You may surrender", "Hard totals"):
        assert words in paper
    assert "Tap a cell" not in paper
    player.do("cell hard 16 10")
    expect(player.page.locator("dialog")).to_contain_text("Surrender")

    for show in ("list", "chart"):
        player.go(f"#/lab?tab=indexes&system=zen&show={show}&{QUERY}")
        paper = printed(player, blocks, most_pages=2)
        assert "Zen indexes Downtown: 6 decks, hits soft 17, late surrender" in paper
        assert "Betting correlation" not in paper

    player.store_casinos("counts=0&" + RULES.query)
    open_sheet(player.go("#/trainer"), "chart")
    paper = printed(player, blocks)
    for words in ("6 decks", "hits soft 17", "You may surrender", "Hard totals"):
        assert words in paper
    player.do("close")
    assert player.can("stand")

    paper = printed(player.go("#/learn?step=card"), blocks)
    assert "6 decks · H17 · 3 to 2 · DAS surrender" in paper and "Never take insurance" in paper
    player.page.emulate_media(media="print")
    box = player.page.locator(".pocket").bounding_box()
    assert [round(box[side] * 25.4 / 96, 1) for side in ("width", "height")] == [54, 85.6]


def test_two_charts_printed_from_the_browsers_menu_name_both_rules(player):
    page = player.open("#/lab?tab=charts&decks=1&versus=h17%3D1").page
    expect(page.locator("main")).to_contain_text("The charts differ")
    page.emulate_media(media="print")
    assert "1 deck, stands on 17" in on_show(page) and "6 decks, hits soft 17" in on_show(page)


def test_the_chart_prints_on_one_page_in_the_colours_on_screen(player):
    def painted():
        return player.page.locator("dialog .code").evaluate_all(
            """cells => cells.map(cell => [
                getComputedStyle(cell).backgroundColor,
                getComputedStyle(cell, "::after").content,
            ])"""
        )

    answer(player.open("#/trainer?cards=TS,7C,6H"), "stand")
    open_sheet(player, "chart")
    cell = player.page.locator('td:has([data-do="chart cell hard 16 7"])')
    for colours, missed in (("moves", "rgb(255, 255, 255)"), ("mastery", "rgb(255, 185, 179)")):
        player.page.emulate_media(media="screen")
        player.do("chart colours " + colours)
        on_screen = painted()
        player.page.emulate_media(media="print")
        assert painted() == on_screen
        expect(cell).to_have_css("print-color-adjust", "exact")
        expect(cell).to_have_css("background-color", missed)
        for paper in ("A4", "Letter"):
            assert player.page.pdf(format=paper).count(b"/Type /Page\n") == 1


def test_the_pocket_card_has_room_for_all_the_rules_that_change_a_chart(regular):
    rare = {"double_min": 10, "early_surrender": "all", "charlie": 6, "original_bets_only": True}
    regular.store_casinos("counts=0&" + HouseRules(das=False, peek=False, **rare).query)
    page = regular.go("#/learn?step=card").page
    card = page.locator(".pocket").bounding_box()
    for words in ("no DAS · no hole card", "double 10–11 · early surrender · Charlie 6 · OBO"):
        line = page.locator(".pocket text", has_text=words).bounding_box()
        assert line["width"] < card["width"]
