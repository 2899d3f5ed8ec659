"""Audits each page's first view. tests/long goes through the other states."""

import pytest

from pocketdeck.play.catalogue import PAGES
from tests.browser.audit import axe_faults, html_faults, layout_faults


@pytest.mark.long
def test_every_pages_first_view(player, tmp_path):
    page, found, documents = player.open().page, [], []
    for route in ["", "nowhere", *(one.route for one in PAGES)]:
        documents.append(player.go("#/" + route).page.content())
        found += [f"{route}: {fault}" for fault in (*axe_faults(page), *layout_faults(page))]
    found += html_faults(tmp_path, documents)
    assert not found, "\n".join(found)


def test_every_table_fits_a_small_phone_on_its_side(new_player):
    player = new_player(viewport={"width": 568, "height": 320}).open()
    pages = ("together", "solitaire")  # which only lead to tables
    tables = [one.route for one in PAGES if one.shelf == "play" and one.route not in pages]
    for route in (
        *tables,
        "trainer",
        "count",
        "war?adding=on",
        "war?level=times",
        "war?players=2&level=twenty",
    ):
        if player.go("#/" + route).can("deal"):
            player.tap("deal")
        assert not player.scrolls(), route
    player.go("#/trainer?cards=TD,7H,5S").tap("stand")
    player.page.wait_for_selector(".lesson .move-odds")
    assert not player.scrolls()


def test_the_plain_pages(player, host, tmp_path):
    for name in ("404.html", "licences.html"):
        player.page.goto(host.url + name)
        assert [*axe_faults(player.page), *layout_faults(player.page)] == []
    pages = [path.read_text("utf-8") for path in host.folder.glob("*.html")]
    assert html_faults(tmp_path, pages) == []


def test_the_checks_notice_faults(player, tmp_path):
    page = player.open("#/war").page
    page.evaluate(
        """() => {
            const button = document.createElement("button");
            document.querySelector("main").append(button);
            button.style.cssText = "width: 350px; height: 30px; color: #666; background: #fff";
            button.textContent = "Pale";
        }"""
    )
    assert any("color-contrast-enhanced" in fault for fault in axe_faults(page))
    assert {"320×568 at 100%: html scrolls sideways"} < set(layout_faults(page))
    assert html_faults(tmp_path, ["<button><div></div></button>"])
