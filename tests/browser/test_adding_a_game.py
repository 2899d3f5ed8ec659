import re

import pytest

from pocketdeck.site.sources import WEB
from tests.browser.hosting import built_with

pytestmark = pytest.mark.long


def test_the_manuals_three_files_and_line_are_all_that_a_game_needs(player, host, tmp_path):
    manual = (WEB / "docs" / "adding-a-game.md").read_text("utf-8")
    *files, line = re.findall("```(?:python|text)\n(.*?)```", manual, re.S)
    sources = zip(("__init__", "rules", "entry", "screen"), ["", *files], strict=True)
    host.folder = built_with(
        tmp_path,
        *[(f"games/higher/{name}.py", "", text) for name, text in sources],
        ("play/catalogue.py", "PAGES = (", "PAGES = (" + line),
    )
    player.open().page.get_by_role("link", name="Higher or Lower").tap()
    player.ready().tap("deal")
    assert player.reload().cards("player") == player.saved("higher")["cards"].split()
    player.tap("higher")
    assert len(player.cards("player")) == 2 and re.search("Right|Wrong", player.announced())
