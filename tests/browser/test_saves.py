"""Saving in the real browser: faults, two tabs, export, import and reset."""

import json

import pytest
from playwright.sync_api import expect

from pocketdeck.saves.backup import LARGEST_FILE

BLOCK = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No') } })"
FILL = """() => {
    for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem("f" + key++, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""


def export(player):
    with player.go("#/settings").page.expect_download() as download:
        player.do("export")
    return download.value.path().read_text("utf-8")


def choose(player, content, name="save.json"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    player.page.locator("input[type=file]").set_input_files(file)


def test_blocked_storage_plays_on_with_a_notice(player):
    player.page.add_init_script(BLOCK)
    player.open("#/war").tap("deal")
    hand = player.cards("player")
    assert player.text("#notices").count("not being saved") == 1
    assert player.go("#/open21").go("#/war").cards("player") == hand
    assert json.loads(export(player))["saves"]["war"]["data"]["round"] == 1


def test_full_storage_keeps_the_last_save_and_refuses_an_import_whole(player, new_player):
    other = new_player().open("#/open21").go("#/war")
    other.tap("deal")
    file = export(other).encode()
    player.open("#/war").do("adding on")
    player.page.evaluate(FILL)
    before = player.storage()
    player.tap("deal")
    assert "not being saved" in player.text("#notices") and len(player.cards("player")) == 2
    choose(player.go("#/settings"), file)
    expect(player.page.locator("dialog")).to_be_visible()
    player.do("replace")
    assert "blocked or full. Nothing has changed." in player.text()
    assert player.storage() == before


def test_an_older_tab_cannot_undo_a_newer_tabs_move(player, new_player):
    # A frozen tab hears no storage events.
    player.page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    player.open("#/open21")
    newer = new_player(beside=player).open("#/open21")
    newer.tap("stand")
    saved = newer.saved("open21")
    player.page.wait_for_function("() => !localStorage['pocketdeck:open21'].includes('null')")
    player.tap("hit")
    assert (player.outcome(), player.saved("open21")) == (newer.outcome(), saved)
    assert "another tab" in player.announced()
    player.tap("deal")
    expect(newer.page.locator("[data-action=hit]")).to_be_enabled()
    assert newer.cards("player") == player.cards("player")


def test_damaged_data_is_set_aside_even_if_micropython_would_read_it(player):
    player.open("#/open21").go("#/war").tap("deal")
    before = player.storage()
    torn = before["pocketdeck:war"].replace(",", " ", 1)
    player.store_text("war", torn)
    assert "“War” was damaged" in player.reload().text("#notices")
    player.tap("deal")
    after = player.storage()
    assert after["pocketdeck:damaged:war:1"] == torn
    assert after["pocketdeck:open21"] == before["pocketdeck:open21"]
    player.go("#/settings").do("sheet discard", "discard")
    assert "pocketdeck:damaged:war:1" not in player.storage()


def test_export_reset_and_import_after_an_editor_has_touched_the_file(player):
    player.open("#/war").tap("deal", "deal")
    player.page.evaluate("localStorage.neighbour = 'mine'")
    saved, text = player.saved("war"), export(player)
    player.do("sheet reset", "close")
    assert player.saved("war") == saved
    tidied = json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n")
    for content in (
        text.encode(),
        tidied.encode("utf-8-sig"),
        tidied.encode("utf-16"),
        tidied.encode("utf-16-be"),
    ):
        player.do("sheet reset", "reset")
        assert player.storage() == {"neighbour": "mine"}
        choose(player, content, "attachment.txt")
        expect(player.page.get_by_role("row", name="War")).to_contain_text("0 games won")
        assert "pocketdeck:war" not in player.storage()
        player.do("replace")
        assert player.saved("war") == saved


@pytest.mark.parametrize("python", ["", "?python=pyodide"])
def test_a_bad_file_is_refused_with_the_cause(player, python):
    player.open(python + "#/settings")
    for content, cause in (
        (b" " * (LARGEST_FILE + 1), "limit of 8 MB"),
        (b"[" * 500_000, "limit of 24 levels"),
        (b"\x89PNG\r\n", "UTF-8 or UTF-16"),
        (b'{"format":"pocketdeck-save" "version":1}', "not JSON"),
        (b'{"format":"pocketdeck-save","version":1,"saves":{"<img>\\ud800":1}}', "“<img>"),
        (b"", "empty"),
    ):
        choose(player, content)
        expect(player.page.locator("#screen [role=alert]")).to_contain_text(cause)
    assert player.storage() == {}


def test_the_browser_is_asked_to_keep_the_data_and_the_hint_comes_once(player):
    player.page.add_init_script("navigator.storage.persist = async () => window.asked = true")
    assert player.open().text("#notices") == ""
    player.go("#/war").tap("deal")
    assert player.page.evaluate("window.asked")
    assert "home screen" in player.go("#/").text("#notices")
    player.go("#/war").tap("deal")
    assert player.go("#/").text("#notices") == ""


def test_each_game_adds_to_the_statistics(player):
    player.open("#/open21").tap("stand")
    panels = player.go("#/stats").page.locator("section")
    assert "Hands played" in panels.filter(has_text="Open 21").inner_text()
    assert "Nothing to count yet" in panels.filter(has_text="War").inner_text()
