"""The service worker: offline play, updates, and what can go wrong with both."""

import shutil

import pytest
from playwright.sync_api import expect

from pocketdeck.games.catalogue import PAGES
from pocketdeck.site.release import sha256

RELEASE = "pocketdeck.release"


@pytest.fixture
def phone(new_player):
    return new_player(offline=True)


def publish(host, folder):
    """Puts up a release in which the page and War's code have new names. Returns the latter."""
    shutil.copytree(host.folder, folder, ignore=shutil.ignore_patterns("pyodide-*"))
    old_page = (folder / "index.html").read_bytes()
    (bundle,) = folder.glob("code/ui-screens-war-*")
    bundle.rename(bundle.with_name("war-next.bin"))
    release = old_page.split(b'"release":"')[1][:10]

    def renamed(text):
        return text.replace(bundle.name.encode(), b"war-next.bin").replace(release, b"next")

    def script_hash(page):
        return sha256(page.split(b"<script>")[1].split(b"</script>")[0]).encode()

    page = renamed(old_page)
    page = page.replace(script_hash(old_page), script_hash(page))
    (folder / "index.html").write_bytes(page)
    worker = renamed((folder / "service-worker.js").read_bytes())
    worker = worker.replace(sha256(old_page).encode(), sha256(page).encode())
    (folder / "service-worker.js").write_bytes(worker)
    host.folder = folder
    return folder / "code" / "war-next.bin"


def update_ends_in(player):
    """Looks for a new release, and says whether its worker was "activated" or "redundant"."""
    return player.page.evaluate(
        """async () => {
            const registration = await (await navigator.serviceWorker.ready).update();
            const worker = registration.installing ?? registration.waiting ?? registration.active;
            while (!["activated", "redundant"].includes(worker.state)) {
                await new Promise(changed => worker.onstatechange = changed);
            }
            return worker.state;
        }"""
    )


def test_after_one_visit_every_page_opens_without_a_network(phone, host):
    phone.open("#/deck").wait_offline()
    assert not any("pyodide" in path for path in host.requests)
    host.unplug()
    phone.open("#/war").tap("deal")
    assert phone.outcome()
    for page in PAGES:
        assert phone.go("#/" + page.route).page.locator("#screen .trouble").count() == 0
    phone.go("#/trainer").tap("stand")
    expect(phone.page.locator("[data-outcome]")).to_be_attached()
    phone.page.goto(host.url + "lost/page")
    assert "Wrong card" in phone.text()


def test_a_visit_to_the_404_page_is_enough(phone, host):
    phone.expect_errors("404")
    phone.page.goto(host.url + "lost")
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    host.unplug()
    assert phone.open("#/war").can("deal")


def test_caching_that_was_cut_off_resumes_when_the_network_returns(phone, host):
    host.dropped = "tables-"
    phone.open("#/war").tap("deal")
    phone.page.evaluate(
        """async () => {
            const found = await navigator.serviceWorker.register("service-worker.js");
            while (found.installing) await new Promise(wait => setTimeout(wait, 50));
        }"""
    )
    assert phone.page.locator("html[data-offline]").count() == 0
    host.dropped = None
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.wait_offline()


def test_an_evicted_file_is_noticed_and_fetched_again(phone, host):
    phone.open().wait_offline()
    phone.page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            for (const request of await cache.keys()) {
                if (/open21/.test(request.url)) await cache.delete(request);
            }
        }"""
    )
    host.unplug()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.page.locator("html[data-offline]")).to_have_count(0, timeout=30_000)
    host.dropped = None
    phone.reload().wait_offline()
    host.unplug()
    assert phone.go("#/open21").can("hit")


def test_an_update_waits_for_the_lobby_and_spares_the_neighbours(phone, host, tmp_path):
    phone.open("#/open21").wait_offline()
    neighbours = ["blog", f"pocketdeck:{host.origin}/fork/:1"]
    phone.page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", neighbours)
    hand, old = phone.cards("player"), phone.page.evaluate(RELEASE)
    publish(host, tmp_path / "next")
    assert update_ends_in(phone) == "activated"
    assert (phone.cards("player"), phone.page.evaluate(RELEASE)) == (hand, old)
    assert phone.go("#/war").can("deal")  # from the old release, which the host no longer has

    host.unplug()
    phone.page.get_by_role("link", name="Lobby").tap()
    phone.page.wait_for_function(f"() => window.pocketdeck && {RELEASE} === 'next'")
    phone.ready().wait_offline()
    assert phone.go("#/open21").cards("player") == hand
    names = phone.page.evaluate("caches.keys()")
    assert sorted(names) == sorted([*neighbours, f"pocketdeck:{host.url}:next"])


@pytest.mark.parametrize("fault", ["missing", "truncated"])
def test_half_a_release_is_never_used(phone, host, tmp_path, fault):
    phone.open("#/open21").wait_offline()
    old = phone.page.evaluate(RELEASE)
    bundle = publish(host, tmp_path / "next")
    bundle.unlink() if fault == "missing" else bundle.write_bytes(bundle.read_bytes()[:100])
    assert update_ends_in(phone) == "redundant"
    phone.open("#/war").tap("deal")
    assert phone.outcome() and phone.page.evaluate(RELEASE) == old
