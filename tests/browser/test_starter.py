"""A new project offline, after changes, and among other sites at one origin."""

import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from pocketdeck.site.starter import write_project
from tests.browser.hosting import Host

_IS_KEPT = """async more => {
    const home = new URL(".", location).href;
    const loaded = performance.getEntriesByType("resource").filter(it => it.responseStatus < 400);
    const names = [home, ...loaded.map(it => it.name), ...more.map(name => home + name)];
    const copies = names.map(name => caches.match(name, { cacheName: "game:" + home }));
    const worker = navigator.serviceWorker.controller?.scriptURL;
    return worker === home + "offline-worker.js" && (await Promise.all(copies)).every(Boolean);
}"""
_NOTE_ASKED = """if (location.href !== "about:blank") {
    const post = ServiceWorker.prototype.postMessage;
    window.asked = [];
    ServiceWorker.prototype.postMessage = function (...message) {
        asked.push(this.scriptURL.split("/").pop());
        post.apply(this, message);
    };
}"""
_STATUS = "name => fetch(name).then(it => it.status, () => 0)"
_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="1"/>'
_WIDTH = """async () => {
    const picture = document.body.appendChild(new Image());
    picture.src = "you win (1).svg";
    await picture.decode();
    return picture.naturalWidth;
}"""


def wait_kept(player, *more):
    for _ in range(600):
        if player.page.evaluate(_IS_KEPT, more):
            return
        player.page.wait_for_timeout(50)
    pytest.fail("The worker did not keep all that the page loaded")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def named(folder, name):
    write_project(folder, "micropython")
    edit(folder / "main.py", "New deal", name)
    return folder


def visitor(new_player, server):
    player = new_player(offline=True)
    player.host = server
    return player


@pytest.mark.slow
@pytest.mark.parametrize("python", ["micropython", pytest.param("pyodide", marks=pytest.mark.long)])
def test_one_visit_is_enough_and_every_change_shows_at_once(new_player, tmp_path, python):
    write_project(tmp_path, python)
    main, picture = tmp_path / "main.py", tmp_path / "you win (1).svg"
    main.write_text(main.read_text("utf-8") + 'PRIZE = "you win (1).svg"\n', "utf-8")
    picture.write_text(_PICTURE % 1)
    with Host(tmp_path) as server:
        player = visitor(new_player, server)
        page = player.open("").page
        player.expect_errors("404|ERR_FAILED")
        wait_kept(player, picture.name, "kit/index.woff2")
        server.unplug()
        assert len(player.open("index.html?level=2").cards("pile")) == 1
        assert page.evaluate(_WIDTH) == 1

        server.dropped, server.cache_control = None, "max-age=600"
        assert player.open("").page.evaluate(_WIDTH) == 1
        (tmp_path / "words.py").write_text('AGAIN = "Once more"')
        edit(tmp_path / "pyscript.toml", "[files]\n", '[files]\n"./words.py" = ""\n')
        edit(main, '"New deal"', '__import__("words").AGAIN')
        edit(tmp_path / "index.html", "My card game", "Our game")
        picture.write_text(_PICTURE % 2)
        player.reload()
        assert "Our game" in player.text() and "Once more" in player.text()
        assert page.evaluate(_WIDTH) == 2
        wait_kept(player)
        picture.unlink()
        assert page.evaluate(_STATUS, picture.name) == 404
        server.unplug()
    assert "Once more" in player.open("").text()
    assert page.evaluate(_STATUS, picture.name) == 0


@pytest.mark.long
def test_a_connection_that_hangs_does_not_stop_the_game(new_player, tmp_path):
    with Host(named(tmp_path, "Again")) as server:
        player = visitor(new_player, server)
        wait_kept(player.open(""))
        server.stalled = "."
        player.page.goto(server.url)
        expect(player.page.get_by_role("button", name="Again")).to_be_visible(timeout=30_000)


@pytest.mark.long
@pytest.mark.parametrize("deck", ["", "deck/"])
def test_projects_and_the_site_share_an_origin(new_player, site, tmp_path, deck):
    shutil.copytree(site, tmp_path / deck, dirs_exist_ok=True)
    games = {"one/": "First", "one-more/": "Second"} | ({"": "Third"} if deck else {})
    for address, name in games.items():
        named(tmp_path / address, name)
    with Host(tmp_path, "/") as server:
        player = visitor(new_player, server)
        player.open(deck).wait_offline()
        for address in reversed(games):
            wait_kept(player.open(address))
        player.open(deck).wait_offline()  # which is when it clears its old caches
        server.unplug()
        for address, name in games.items():
            assert name in player.open(address).text()
        assert player.open(deck + "#/war").can("deal")


@pytest.mark.slow
def test_one_port_serves_the_site_then_its_zip_then_another_project(new_player, site, tmp_path):
    with Host(site, "/") as server:
        player = visitor(new_player, server)
        player.open("#/deck").wait_offline()
        assert not [path for path in server.requests if "/kit/" in path]
        with player.page.expect_download() as download:
            player.page.get_by_role("link", name="Download the starter").tap()
        assert download.value.suggested_filename == "starter.zip"
        zipfile.ZipFile(download.value.path()).extractall(tmp_path / "starter")
        for folder, name in (tmp_path / "starter", "New deal"), (named(tmp_path / "b", "B!"), "B!"):
            server.folder = folder
            assert name in player.open("").text()
            wait_kept(player)
        server.folder = site
        player.page.add_init_script(_NOTE_ASKED)
        player.open("#/war").wait_offline()
        assert set(player.page.evaluate("asked")) == {"service-worker.js"}  # the old one must rest
        server.unplug()
        assert player.open("#/war").can("deal")
