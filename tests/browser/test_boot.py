"""How the page starts: PyScript's life cycle, the first paint, and what may go wrong."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from pocketdeck.play.catalogue import PAGES
from pocketdeck.site.sources import WEB
from tests.browser.hosting import built_with


@pytest.mark.parametrize("missing", [":has(", "cqw"])
def test_an_old_browser_is_told_which_ones_work(player, host, missing):
    player.page.add_init_script(
        f"""const real = CSS.supports;
        CSS.supports = (query) => !query.includes("{missing}") && real(query);"""
    )
    player.page.goto(host.url + "#/war")
    oldest = re.search("They need (Chrome.*), or later", player.text())[1]
    assert oldest in (WEB / "README.md").read_text("utf-8")
    assert player.page.locator("#progress").is_hidden()
    assert player.page.locator("script[type=mpy]").count() == 0
    assert not any("/code/" in path for path in host.requests)


def test_what_chat_apps_leave_on_an_address_does_not_change_the_route(player):
    player.open()
    routes = {"#/war.": "war", "#/War)": "war", "#/war#_=_": "war", "#_=_": "", "#?a=1": ""}
    routes |= {"#/open21/?seed=1": "open21", "#war": "war"}
    route = """address => {
        history.replaceState(null, "", address);
        pocketdeck.showAddress();
        return document.documentElement.dataset.route;
    }"""
    assert {address: player.page.evaluate(route, address) for address in routes} == routes


@pytest.mark.long
def test_a_site_built_where_there_is_no_compiler_plays(player, host, tmp_path):
    host.folder = built_with(tmp_path, ("site/bytecode.py", "platform_tags())", "['win_arm64'])"))
    assert player.open("#/open21").can("hit")
    assert player.go("#/trainer").can("stand")


_WATCH = """window.heard = [];
for (const kind of ["mpy:done", "py:done", "py:all-done"]) {
    addEventListener(kind, () => heard.push(kind), true);
}
window.natives = [indexedDB, MutationObserver];
window.shift = 0;
new PerformanceObserver(found => found.getEntries().forEach(it => shift += it.value))
    .observe({ type: "layout-shift" });"""


@pytest.mark.parametrize(("query", "kind"), [("", "mpy"), ("?python=pyodide", "py")])
def test_pyscript_runs_the_page_from_its_script_and_configuration(player, host, query, kind):
    player.page.add_init_script(_WATCH)
    player.open(query + "#/war").tap("deal")
    page = player.page
    assert player.outcome() and player.go("#/trainer").can("stand")
    assert sorted(page.evaluate("heard")) == sorted([f"{kind}:done", "py:all-done"])
    assert page.evaluate("natives[0] === indexedDB && natives[1] === MutationObserver")
    script = page.locator(f"script[type={kind}]")
    assert (host.folder / script.get_attribute("src")).read_text("utf-8") == (
        WEB / "py" / "main.py"
    ).read_text("utf-8")
    if kind == "mpy":
        served = (host.folder / script.get_attribute("config")).read_text("utf-8")
        ours = (WEB / "pyscript.toml").read_text("utf-8")
        assert tomllib.loads(re.sub("-[0-9a-f]{10}/", "/", served)) == tomllib.loads(ours)


@pytest.mark.parametrize(
    "refusal",
    [
        "throw new DOMException('denied', 'SecurityError')",
        """const ask = () => {
            const request = {};
            setTimeout(() => request.onerror?.call(new EventTarget(), new Event("error")));
            return request;
        };
        return { open: ask, deleteDatabase: ask }""",
    ],
    ids=["at once", "later"],
)
def test_a_refused_database_is_no_failure(player, refusal):
    player.page.add_init_script(
        f"""Object.defineProperty(window, "indexedDB", {{
            configurable: true,
            get() {{ {refusal} }},
        }});
        new MutationObserver(() => window.failed ||= !!window.failure && !failure.hidden)
            .observe(document, {{ subtree: true, attributes: true }});"""
    )
    assert player.open("#/war").can("deal") and not player.page.evaluate("window.failed")


@pytest.mark.parametrize("lost", [r"\.wasm", r"\.toml", r"main\.py", "core-", "shell-app"])
def test_a_file_that_does_not_come_is_reported(player, host, lost):
    player.expect_errors(".")
    host.dropped = lost
    player.page.goto(host.url + "#/war")
    expect(player.page.locator("#failure")).to_contain_text("did not load", timeout=30_000)
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Try again").tap()
    host.dropped = None
    assert player.reload().can("deal")


@pytest.mark.parametrize("lost", [r"core-.*\.js", r"core\.js", "toml-", r"\.toml"])
def test_so_is_one_that_is_lost_before_the_page_has_come_whole(player, host, lost):
    player.expect_errors("")
    host.dropped, host.holds_body = lost, True
    player.page.add_init_script("addEventListener('error', () => window.heard = true, true)")
    player.page.goto(host.url + "#/war", wait_until="commit")
    player.page.wait_for_function("() => window.heard", polling=20)
    host.release.set()
    expect(player.page.get_by_role("button", name="Try again")).to_be_visible(timeout=30_000)


def test_so_is_an_exception_in_the_entry(player, host):
    player.expect_errors(".")
    (entry,) = host.folder.glob("py-*/main.py")
    host.extra_pages[host.base + entry.relative_to(host.folder).as_posix()] = "1 / 0"
    player.page.goto(host.url)
    expect(player.page.locator("#failure")).to_contain_text("did not load", timeout=30_000)


def test_every_table_is_there_before_python_and_cannot_be_taken_for_the_game(player, host):
    player.page.add_init_script(_WATCH)
    host.stalled = r"\.wasm"
    page = player.page
    page.goto(host.url, wait_until="domcontentloaded")
    hooks = "[data-ready], [data-card], [data-value], [data-outcome], [data-ev], [data-code]"
    for route in [one.route for one in PAGES] + ["blackjack"]:
        page.evaluate("route => location.hash = '#/' + route", route)
        table = page.locator(f"html[data-route={route}][data-shown] #screen > [inert]")
        expect(table.first, route).to_be_visible(timeout=20_000)
        assert page.locator(f"{hooks}, #screen :enabled, #screen a[href]").count() == 0, route
    places = "all => all.map(it => JSON.stringify(it.getBoundingClientRect()))"
    page.evaluate("document.fonts.ready.then(() => shift = 0)")
    before = page.locator("#screen button").evaluate_all(places)
    host.release.set()
    assert player.ready().page.locator("#screen button").evaluate_all(places) == before != []
    assert page.locator("#screen > [inert]").count() == 0 and page.evaluate("shift") < 0.01
