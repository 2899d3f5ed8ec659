"""Indexes and the bet planner: in CPython, and in the page.

python3 run.py bench planner
"""

from statistics import median
from time import perf_counter, process_time

from playwright.sync_api import sync_playwright

from benchmarks._phone import SLOWDOWN, bench, new_phone, visit
from pocketdeck.blackjack.casino.casino import Casino
from pocketdeck.blackjack.casino.runs import (
    USUAL_ROUNDS,
    USUAL_SEED,
    LongRun,
    TripRun,
    forecast_bets,
)
from pocketdeck.blackjack.strategy.systems import SYSTEMS
from pocketdeck.odds.effects import effects_of
from pocketdeck.odds.planner import results_of, trips_of
from pocketdeck.site.build import built_site
from tests.browser.chromium import launch
from tests.browser.hosting import BASE, Host
from tests.browser.player import PHONE, Player
from tests.odds.forecasts import setup_for

PLAN = "#/lab?tab=planner&system=hilo"
# When the first worker was made, and when the page first held any figures and the final ones.
TIMES = """window.times = {};
window.Worker = class extends Worker {
    constructor(...given) { times.worker ??= performance.now(); super(...given); }
};
new MutationObserver(() => {
    if (document.querySelector(".plots")) times.first ??= performance.now();
    if (document.querySelector("[data-do=narrow]")) times.final ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""
TYPE_BET = """bet => {
    const box = document.getElementById("lab-bet2");
    box.value = bet;
    box.dispatchEvent(new Event("input", { bubbles: true }));
}"""
CHOOSE = """name => document.querySelector(`[data-do="look ${name}"]`).click()"""


def in_cpython():
    def timed(what, work):
        wall, cpu = perf_counter(), process_time()
        found = work()
        print(f"{what}: {perf_counter() - wall:.1f} s, {process_time() - cpu:.1f} s of CPU")
        return found

    casino = Casino({})
    timed("effects of removal, six decks", lambda: effects_of(casino.rules))
    setup, run = setup_for(casino), (USUAL_ROUNDS, USUAL_SEED)
    long_run = LongRun(setup, forecast_bets(casino), *run)
    timed(f"a plan of {USUAL_ROUNDS:,} rounds", lambda: results_of(long_run))
    timed("its trips", lambda: trips_of(TripRun(setup, casino, *run)))


def first_plan(page, where):
    page.wait_for_function("window.times.final", timeout=300_000, polling=500)
    times = page.evaluate("times")
    first, final = [(times[name] - times["worker"]) / 1000 for name in ("first", "final")]
    print(
        f"a first plan, {where}: figures {first:.2f} s after the worker's start (at most 3) and "
        f"{times['first'] / 1000:.2f} s after the address; final after {final:.1f} s"
    )


def on_a_phone():
    with bench() as (browser, site, _), new_phone(browser) as phone:
        phone.add_init_script(TIMES)
        first_plan(visit(phone, site.url + PLAN)[0], "on a new phone")


def in_the_page(player):
    player.page.add_init_script(TIMES)
    page = player.open(PLAN).page
    first_plan(page, "at full speed")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def main_thread(script, argument, shown):
        """Milliseconds of CPU, which other work on the machine does not add to."""

        def spent():
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return next(one["value"] for one in metrics if one["name"] == "TaskDuration")

        before = spent()
        page.evaluate(script, argument)
        page.wait_for_function("text => document.body.textContent.includes(text)", arg=shown)
        return 1000 * SLOWDOWN * (spent() - before)

    bets = []
    for bet in range(50, 140, 10):
        bets.append(main_thread(TYPE_BET, str(bet), "an hour"))
        page.wait_for_selector("[data-do=narrow]")  # its trips are dealt
    print(f"a changed bet: {median(bets):.0f} ms of main thread (its CPU time × {SLOWDOWN})")
    player.do("tab indexes")
    page.wait_for_selector(".index-list")
    systems = [main_thread(CHOOSE, one.name, one.title + " indexes") for one in SYSTEMS[1:]]
    print(f"another system's indexes: {median(systems):.0f} ms, likewise")


def main():
    in_cpython()
    on_a_phone()
    with sync_playwright() as playwright, Host(built_site(BASE)) as host:
        context = launch(playwright).new_context(viewport=PHONE)
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        in_the_page(Player(context, host))


if __name__ == "__main__":
    main()
