"""What players exported or shared with a release opens in every later one.

fixtures/save-N.json is a real export, and shown-N.json is what that release showed for it and
for some deal links. Add a pair when a format changes; never edit one.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

FIXTURES = Path(__file__).parent.parent / "fixtures"
SAVES = sorted(FIXTURES.glob("save-*.json"))
WITHDRAWN = {"=0 of 0"}  # War's matches, for a player who had played matches of one game


def shown(player):
    """The cards and figures on the screen."""
    return player.page.locator("#screen").evaluate(
        """screen => [...screen.querySelectorAll("[data-card], [data-value], .figures dd")].map(
            it => it.dataset.card ?? `${it.dataset.value ?? ""}=${it.textContent}`)"""
    )


def apart(items):
    """The cards in order, and the figures, which a new design may put elsewhere."""
    return [it for it in items if "=" not in it], sorted(it for it in items if "=" in it)


@pytest.mark.parametrize("save", SAVES, ids=lambda path: path.stem)
def test_a_released_save_and_released_links_open_as_they_did(player, save):
    player.open("#/settings").page.locator("input[type=file]").set_input_files(save)
    expect(player.page.locator("dialog")).to_contain_text("Import this file?")
    player.do("replace")
    names = json.loads(save.read_bytes())["saves"]
    assert sorted(player.storage()) == sorted("pocketdeck:" + name for name in names)

    then = json.loads(save.with_name(save.name.replace("save", "shown")).read_bytes())
    for address, items in then.items():
        player.go(address)
        if address.startswith("#/war?"):
            player.tap("deal")
        if "others=" in address:  # they play first, once their chart has come
            expect(player.page.locator("[data-action=stand]")).to_be_enabled(timeout=30_000)
        if address == "#/stats":  # later releases may add figures
            assert set(items) - WITHDRAWN <= set(shown(player))
        else:
            assert apart(shown(player)) == apart(items), address
    assert player.text("#notices") == ""
