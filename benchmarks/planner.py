"""Indexes and the bet planner: in CPython, and in the page.

python3 run.py bench planner
"""

from statistics import median
from time import perf_counter, process_time

from playwright.sync_api import sync_playwright

from benchmarks._phone import SLOWDOWN
from pocketdeck.blackjack.strategy.bet_plan import BetPlan
from pocketdeck.blackjack.strategy.systems import SYSTEMS
from pocketdeck.odds.effects import effects_of
from pocketdeck.odds.planner import results_of
from pocketdeck.site.build import built_site
from tests.browser.chromium import launch
from tests.browser.hosting import BASE, Host
from tests.browser.player import PHONE, Player

TYPE_BET = """bet => {
    const box = document.getElementById("lab-bet2");
    box.value = bet;
    box.dispatchEvent(new Event("input", { bubbles: true }));
}"""
CHOOSE = """name => document.querySelector(`[data-do="system ${name}"]`).click()"""


def in_cpython():
    def timed(what, work):
        wall, cpu = perf_counter(), process_time()
        found = work()
        print(f"{what}: {perf_counter() - wall:.1f} s, {process_time() - cpu:.1f} s of CPU")
        return found

    plan = BetPlan({})
    effects = timed("effects of removal, six decks", lambda: effects_of(plan.rules))
    timed(f"a plan of {plan.rounds:,} rounds", lambda: results_of(plan, effects))


def in_the_page(player):
    page = player.open("#/lab?tab=planner").page
    start = perf_counter()
    page.wait_for_selector(".plots", timeout=300_000)
    print(f"a first plan, with the worker's start: {perf_counter() - start:.1f} s")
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

    bets = [main_thread(TYPE_BET, str(bet), "an hour") for bet in range(41, 56)]
    print(f"a changed bet: {median(bets):.0f} ms of main thread (its CPU time × {SLOWDOWN})")
    player.do("tab indexes")
    page.wait_for_selector(".index-list")
    systems = [main_thread(CHOOSE, one.name, one.title + " indexes") for one in SYSTEMS[1:]]
    print(f"another system's indexes: {median(systems):.0f} ms, likewise")


def main():
    in_cpython()
    with sync_playwright() as playwright, Host(built_site(BASE)) as host:
        context = launch(playwright).new_context(viewport=PHONE)
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        in_the_page(Player(context, host))


if __name__ == "__main__":
    main()
