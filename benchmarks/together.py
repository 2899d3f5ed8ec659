"""How long joining and coming back take, and how soon a move shows on the other phone."""

import argparse
import time
from itertools import count
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from pocketdeck.site.build import built_site
from tests.browser.chromium import launch
from tests.browser.hosting import BASE, Host
from tests.browser.party import (
    ANOTHER_GAME,
    LEAVE,
    code_of,
    film,
    host_online,
    peers,
    phone,
    start,
    visit,
)
from tests.browser.player import PHONE, Player
from tests.browser.relay import Relay

# Notes when the frame that shows the next change has been painted. Both pages share one clock.
_STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    window.shown = new Promise((done) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(now())));
        });
        const changes = { subtree: true, childList: true, characterData: true };
        observer.observe(document.querySelector("#screen"), changes);
    });
}"""
_MOVES = "[data-action]:is(:enabled, [data-resting])"
_MOVE = f"""() => {{
    const controls = [...document.querySelectorAll("{_MOVES}")];
    const at = performance.timeOrigin + performance.now();
    (controls.find((one) => one.dataset.action === "stand") ?? controls[0])?.click();
    return controls.length && at;
}}"""
# The time at which this page first shows the others, painted.
_SEATED = """window.seated = new Promise((done) => new MutationObserver(() => {
    const now = () => performance.timeOrigin + performance.now();
    if (document.querySelector("[data-ready][data-peers='1'] :is(.chairs, .party-strip)"))
        requestAnimationFrame(() => setTimeout(() => done(now())));
}).observe(document, { subtree: true, childList: true, attributes: true }))"""
_JOIN = """() => {
    const at = performance.timeOrigin + performance.now();
    document.querySelector("[data-action=join]").click();
    return at;
}"""
GAMES = ("war", "snapstack", "blackjack")  # in a race, most moves show only to their maker


def measure(players: list[Player], moves: int) -> tuple[list[float], list[float]]:
    """For each move: from the tap to one's own screen, and to the other."""
    own: list[float] = []
    later: list[float] = []
    while len(own) < moves:
        players.reverse()
        for player in players:
            player.page.wait_for_timeout(300)
        for player in players:
            player.page.evaluate(_STOPWATCH)
        if tapped := players[0].page.evaluate(_MOVE):
            here, there = (player.page.evaluate("() => shown") for player in players)
            own.append(here - tapped)
            later.append(there - tapped)
    return own, later


def report(label: str, times: list[float]) -> None:
    high = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{label:36} {median(times):6.0f} {high:6.0f} {max(times):6.0f}")


def by_scan(host: Player, guest: Player) -> None:
    began = time.monotonic()
    host.tap("host")
    for viewer, shown in ((guest, host), (host, guest)):
        film(viewer, shown)
        viewer.do("scan on")
        length = len(code_of(guest))
    peers(1, host, guest)
    print(f"Two scans: {time.monotonic() - began:.1f} s. An answer has {length} characters.")


def by_link(host: Player, guest: Player, relay: Relay, runs: int) -> None:
    link, joins = host_online(host, relay.url), []
    for player in (host, guest):
        player.page.add_init_script(_SEATED)
    for run in range(runs):
        if run:
            guest.do(*LEAVE)
            peers(0, host)
        visit(guest, link).page.wait_for_timeout(500)
        tapped = guest.page.evaluate(_JOIN)
        joins.append(guest.page.evaluate("() => seated") - tapped)
    report("from the tap to a seat", joins)
    start("snapstack", host, guest)
    for name, player in (("guest", guest), ("host", host)):
        times = []
        for _ in range(runs):
            player.page.wait_for_timeout(500)
            player.page.reload()
            times.append(player.page.evaluate("async () => await seated - performance.timeOrigin"))
            peers(1, host, guest)
        report(f"back in a game after a {name}'s reload", times)
    host.do(*ANOTHER_GAME)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--moves", type=int, default=40)
    parser.add_argument("--runs", type=int, default=10)
    arguments = parser.parse_args()
    with sync_playwright() as playwright, Host(built_site(BASE)) as site, Relay() as relay:
        browser = launch(playwright)
        seeds = count(1)  # with one seed, both phones would draw the same token

        def new_player() -> Player:
            context = browser.new_context(viewport=PHONE, service_workers="block")  # type: ignore[arg-type]
            return Player(context, site, next(seeds))

        for is_online in (True, False):
            print(f"{'Online' if is_online else 'No internet':36} median    95%  worst (ms)")
            host, guest = phone(new_player), phone(new_player)
            by_link(host, guest, relay, arguments.runs) if is_online else by_scan(host, guest)
            for route in arguments.games:
                start(route, host, guest)
                own, other = measure([host, guest], arguments.moves)
                report(f"{route}: a move, on one's own screen", own)
                report(f"{route}: on the other", other)
                host.do(*ANOTHER_GAME)
            for player in (host, guest):
                player.context.close()


if __name__ == "__main__":
    main()
