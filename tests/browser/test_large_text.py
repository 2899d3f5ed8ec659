"""Cards are glyphs, and must not grow with the system's text, however a browser enlarges it."""

from contextlib import contextmanager

import pytest

from pocketdeck.play.catalogue import PAGES
from tests.browser.audit import LAYOUT
from tests.browser.player import NEXT_FRAME, PHONE

pytestmark = pytest.mark.long

SCREENS = (PHONE, {"width": 640, "height": 360}, {"width": 1280, "height": 800})
_OTHERWISE = ("snapstack", "learn", "lab", "stats", "settings")  # bots move, or no card shows
_MY_TURN = "[data-action=stand]:enabled"
# An address, the commands that bring out its cards, and what shows once they lie still.
SCENES = [(page.route, (), "main") for page in PAGES if page.route not in _OTHERWISE] + [
    ("", (), "main"),
    ("war", ("deal",), "[data-zone] [data-card]"),
    ("snapstack?seats=4&seed=5", (), "[data-action=draw]:enabled"),
    ("blackjack?cards=TS,7C,6H,9D&bet=10", (), _MY_TURN),
    ("blackjack?others=6&bet=10&seed=1", (), _MY_TURN),
    ("trainer", ("menu sheet modes",), "dialog .card"),
    ("count?step=pairs", (), "main"),
    ("count?step=index&seed=1", (), "[data-zone=dealer] .card"),
    ("lab?hand=5,7&up=9", (), "[data-ev]"),
]
# For each card and chip: its name, its height, and the size of its largest lettering.
PIECES = """() => [...document.querySelectorAll(".card, [data-card], .chip")].map((it) => {
    const sizes = [it, ...it.querySelectorAll("*")].map((part) => getComputedStyle(part).fontSize);
    const name = `${it.parentNode.closest("[class]")?.className} > ${it.className}`;
    return [name, it.offsetHeight, Math.max(...sizes.map(parseFloat))];
})"""
# Cards fill the room that they get, and a table's room depends on the words around it.
HOLD_ROOMS = """holds => [...document.querySelectorAll("main *")]
    .filter((it) => getComputedStyle(it).containerType != "normal" || it.dataset.place)
    .map((it) => [it, it.offsetWidth, it.offsetHeight])
    .forEach(([{ style }, width, height]) => {
        style.minWidth = style.maxWidth = holds ? width + "px" : "";
        style.minHeight = style.maxHeight = holds ? height + "px" : "";
    })"""
TEXT = "parseFloat(getComputedStyle(document.body).fontSize)"


@contextmanager
def larger_default_font(page):
    """A browser's own setting. As CSS Values has it, that is the root's size and so `rem`."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.evaluate(NEXT_FRAME)  # in which the cards follow their places
    yield
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


@contextmanager
def adjusted_text(page):
    """A phone's text zoom. As CSS Size Adjustment has it, all lettering grows, and no box does."""
    page.evaluate("document.body.style.textSizeAdjust = '200%'")
    page.evaluate(NEXT_FRAME)
    yield
    page.evaluate("document.body.style.textSizeAdjust = ''")


def grown(page, share=1):
    page.evaluate(NEXT_FRAME)
    usual = page.evaluate(PIECES)
    assert page.evaluate(TEXT) == 16 and any(height for _, height, _ in usual)
    for enlarged in (larger_default_font, adjusted_text):
        with enlarged(page):
            assert page.evaluate(TEXT) == 32
            large = page.evaluate(PIECES)
        for (name, *before), (_, *after) in zip(usual, large, strict=True):
            if before[0] and any(b > share * a + 1 for a, b in zip(before, after, strict=True)):
                yield f"{page.viewport_size['width']}, {enlarged.__name__}: {name} {before} {after}"


@pytest.mark.parametrize(("address", "commands", "at_rest"), SCENES, ids=[it[0] for it in SCENES])
def test_text_doubles_and_cards_and_chips_keep_their_size(new_player, address, commands, at_rest):
    player = new_player(is_mobile=True).open("#/" + address)
    player.do(*commands)
    page = player.page
    page.wait_for_selector(at_rest, state="attached")
    faults = set(grown(page, 1.1))  # an upright phone has no room to spare
    with larger_default_font(page):  # unlike a style on the root, it reaches media queries
        faults.update(page.evaluate(LAYOUT, {"mustFit": False}))
    for screen in SCREENS:
        page.set_viewport_size(screen)
        page.evaluate(NEXT_FRAME)
        page.evaluate(HOLD_ROOMS, True)
        faults.update(grown(page))
        page.evaluate(HOLD_ROOMS, False)
    assert not faults, "\n".join(sorted(faults))


def test_the_dealers_cards_move_below_the_enlarged_signs_and_stay_legible(player):
    page = player.open("#/blackjack?cards=TS,7C,6H,9D&bet=10").page
    card, sign = page.locator(".dealer .card").first, page.locator(".top .sign")
    usual = card.bounding_box()["height"]
    with larger_default_font(page):
        large, above = card.bounding_box(), sign.bounding_box()
    assert large["height"] > 0.8 * usual and large["y"] > above["y"] + above["height"] - 4


@pytest.mark.parametrize("others", [0, 6])
def test_zoomed_words_leave_ones_own_cards_legible(new_player, others):
    page = new_player(is_mobile=True).open(f"#/blackjack?others={others}&bet=10&seed=1").page
    page.wait_for_selector(_MY_TURN)
    with adjusted_text(page):
        assert page.locator("[data-zone=player] .card").first.bounding_box()["height"] >= 60
