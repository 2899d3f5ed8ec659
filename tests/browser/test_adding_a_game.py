import re

import pytest

from pocketdeck.site.sources import WEB
from tests.browser.hosting import built_with

pytestmark = pytest.mark.long


def test_the_manuals_screen_and_line_are_all_that_a_game_needs(player, host, tmp_path):
    manual = (WEB / "docs" / "adding-a-game.md").read_text("utf-8")
    screen, line = re.findall("```(?:python|text)\n(.*?)```", manual, re.S)
    host.folder = built_with(
        tmp_path,
        ("ui/screens/solo.py", "", screen),
        ("play/catalogue.py", "PAGES = (", "PAGES = (" + line),
    )
    player.open().page.get_by_role("link", name="Solo 21").tap()
    player.ready().tap("deal")
    assert player.reload().can("hit") and player.saved("solo")["outcome"] is None
