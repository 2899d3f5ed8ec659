"""The cards' faces in Chromium."""

import pytest

from tests.browser import faces

FAMILIES = """[...new Set([...document.querySelectorAll(".card:not(#loading *)")]
  .map(card => getComputedStyle(card).fontFamily))]"""


@pytest.mark.parametrize("setting", faces.SETTINGS)
def test_the_glyph_sits_on_the_face_and_its_suit_takes_the_css_colour(new_player, host, setting):
    page = new_player(viewport={"width": 500, "height": 500}).page
    page.goto(host.url + faces.PAGE)
    loaded = page.evaluate(faces.LAY_OUT, [setting, faces.GLYPHS])
    faces.check(page.locator("#faces").screenshot(), setting, loaded)


def test_only_the_setting_changes_the_style(player):
    def families():
        return player.page.evaluate(FAMILIES)

    player.open("")
    assert families() == ['"Pocket Classic"']
    player.open("#/blackjack?cards=8S,6H,8D,TC,3S,2H").tap("split")
    assert families() == ['"Pocket Classic"']
    assert not any("fonts/index" in path for path in player.host.requests)
    player.do("sheet settings", "prefer faces large")
    assert families() == ['"Pocket Index"']
