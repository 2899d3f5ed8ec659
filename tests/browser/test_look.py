"""The back, the table's colour and solitaire's large faces."""

import re

import pytest
from playwright.sync_api import expect

from pocketdeck.games.solitaire.freecell.rules import FreeCell
from pocketdeck.saves.preferences import BACKS, DEFAULT_SETTINGS, SETTINGS, TABLES
from tests.browser.audit import axe_faults
from tests.browser.test_solitaire import RUN, resume
from tests.solitaire import set_out

LOOK = """() => [
    getComputedStyle(document.documentElement).backgroundColor,
    getComputedStyle(document.querySelector("#screen .card:is(.back, [data-card=back])")).color,
]"""
# The colours of the table's theme, as a canvas paints them.
PAINTED = """(names) => names.map((name) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.fillStyle = getComputedStyle(document.documentElement).getPropertyValue("--" + name);
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
})"""


def contrast(light, dark):
    def luminance(colour):
        parts = [part / 255 for part in colour]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def test_every_choice_has_a_colour_of_its_own_and_keeps_the_contrast(regular):
    player, tables, backs = regular.go("#/pyramid"), set(), set()
    player.do("sheet settings")
    for table, back in zip(TABLES, BACKS + BACKS[:1], strict=True):
        player.do("prefer table " + table, "prefer back " + back)
        text, gold, baize, shade, field = player.page.evaluate(
            PAINTED, ["text", "gold", "baize", "shade", "back"]
        )
        assert 7 <= contrast(text, baize) < 12 and contrast(gold, shade) >= 7, table
        tables.add(tuple(baize))
        backs.add(tuple(field))
    assert (len(tables), len(backs)) == (len(TABLES), len(BACKS))
    assert axe_faults(player.page) == []


@pytest.mark.slow
def test_another_tab_follows_and_the_first_paint_has_the_choice(new_player, host):
    player = new_player().open("#/klondike")
    usual = player.page.evaluate(LOOK)
    other = new_player(beside=player).open("#/settings")
    other.do("prefer back red", "prefer table grey")
    expect(player.next_frame().page.locator("html")).to_have_attribute("data-table", "grey")
    chosen = player.page.evaluate(LOOK)
    assert chosen[0] != usual[0] and (usual[1], chosen[1]) == (
        "rgb(28, 63, 143)",
        "rgb(148, 18, 31)",
    )

    player.page.goto("about:blank")
    player.page.route("**/*.wasm", lambda route: None)  # so Python never starts
    player.page.goto(host.url + "#/klondike", wait_until="domcontentloaded")
    player.page.wait_for_selector("#screen > [inert]")
    painted = player.page.evaluate(PAINTED, ["baize", "back"])
    assert painted == other.page.evaluate(PAINTED, ["baize", "back"])


def test_released_settings_open_with_the_look_that_they_had():
    old = {"sound": False, "speed": "fast", "faces": "large", "four_colour": True}
    assert SETTINGS.open({"version": 1, "data": old}) == DEFAULT_SETTINGS | old


@pytest.mark.slow
def test_large_cards_on_a_desktop_fetch_only_the_face_that_they_show(new_player, host):
    def fetched():
        player.page.evaluate("document.fonts.ready.then(() => {})")
        return set(re.findall("fonts/(index|banner|poster)", " ".join(host.requests)))

    player = new_player(viewport={"width": 1280, "height": 800}).open("#/spider")
    assert fetched() == set()
    player.store("settings", DEFAULT_SETTINGS | {"faces": "large"}, SETTINGS.version)
    player.reload().do("sheet settings", "close")
    assert fetched() == {"banner"}
    for route in ("klondike", "freecell", "pyramid", "tripeaks"):
        card = player.go("#/" + route).page.locator("#screen .card").last
        family = card.evaluate("card => getComputedStyle(card).fontFamily")
        assert family == ('"Pocket Poster"' if route == "tripeaks" else '"Pocket Banner"')
    assert fetched() == {"banner", "poster"}


@pytest.mark.slow
def test_a_column_that_has_closed_up_has_the_lower_rank(player):
    page = player.open().page
    resume(
        player, set_out(FreeCell, {"1": RUN + " KH QS JH TS 9H 8S", "2": "7H 6S 5H 4S 3H 2S AH"})
    )
    assert page.locator(".cramped").count() == 0
    page.set_viewport_size({"width": 740, "height": 360})
    expect(page.locator(".cramped")).to_have_count(18)
    card = page.locator("[data-card=QH]")
    lower = card.screenshot()
    card.evaluate("card => card.classList.remove('cramped')")
    assert card.screenshot() != lower
