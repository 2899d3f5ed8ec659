"""The odds kernel in the browser: six decks, resplit to four hands.

    python3 run.py bench worker

First a new phone's first exact answer. Then, at full speed, the page's light worker and the
Pyodide worker.
"""

import json
from statistics import median

from benchmarks._phone import bench, new_phone, visit
from benchmarks.odds import DECISIONS
from pocketdeck.blackjack.casino.casino import Casino
from pocketdeck.blackjack.casino.runs import LongRun, forecast_bets
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.legality import numbered
from pocketdeck.blackjack.strategy.figures import shoe_of
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.strategy.question import TypedHand
from tests.odds.forecasts import setup_for

AIDS = json.dumps({"version": 1, "data": {"coach": "hint", "exact": True, "count": "off"}})
FIRST_ANSWER = f"""localStorage.setItem("pocketdeck:blackjack:aids", {AIDS!r});
new MutationObserver(() => {{
    if (document.querySelector("[data-ev]")) window.answeredAt ??= performance.now();
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});"""
# Milliseconds for these calls, from the page to the worker and back.
CALLS = """async calls => {
    window.light ??= new Worker(pocketdeck.asset("modules/kernel.js"), { type: "module" });
    const start = performance.now();
    for (const [name, ...given] of calls) {
        light.postMessage(JSON.stringify([pocketdeck.asset("kernels/odds.wasm"), name, given]));
        const { data } = await new Promise(done => light.onmessage = done);
        if (typeof data === "string") throw new Error(data);
    }
    return performance.now() - start;
}"""
# Added to the Pyodide worker, to time the engine alone and to see its heap, which never shrinks.
SPY = """
import js, pyodide.code, pyodide_js
js.runPython, js.pyodideModule = pyodide.code.eval_code, pyodide_js._module
"""
INSIDE = """
import time
from pocketdeck.odds import game_odds
start = time.perf_counter()
%s
time.perf_counter() - start
"""


def first_answer(browser, url):
    with new_phone(browser) as phone:
        phone.add_init_script(FIRST_ANSWER)
        page, ready_at = visit(phone, url + "#/blackjack?cards=8S,TD,8H,7C")
        page.wait_for_selector("[data-ev]")
        return page.evaluate("answeredAt") - ready_at


def light_worker(page):
    def timed(*calls):
        return median(page.evaluate(CALLS, calls) for _ in range(5))

    fresh = numbered(HouseRules()), shoe_of(unseen_after(6, []))
    print(f"chart and edge: {timed(*[('summary', *fresh, up) for up in range(1, 11)]):.0f} ms")
    print(f"every hand's prices against a 2: {timed(('price_list', *fresh, 2, 21, 1)):.0f} ms")
    casino = Casino({})
    run = LongRun(setup_for(casino), forecast_bets(casino), 2_000_000, 1)
    print(f"counted rounds: {2000 / timed(*map(run.call, range(run.batches))):.1f} M a second")
    for hand, up in DECISIONS:
        question = TypedHand.read(HouseRules(), hand, up)
        print(f"{hand} against {up}: {timed(question.call()[1:]):.1f} ms")


def pyodide_worker(page):
    files = json.loads(page.evaluate("pocketdeck.worker"))
    print(f"Pyodide's download: {sum(size for _, size in files) / 1e6:.2f} MB")
    page.evaluate("location.hash = '#/lab?tab=indexes&decks=3'")
    page.wait_for_selector(".index-list", timeout=120_000)
    [worker] = [one for one in page.workers if "kernel" not in one.url]

    def inside(call):
        return median(worker.evaluate("code => runPython(code)", INSIDE % call) for _ in range(3))

    print(f"chart and edge in Pyodide: {1000 * inside('game_odds()'):.0f} ms")
    print(f"Pyodide's peak memory: {worker.evaluate('pyodideModule.HEAP8.length') / 2**20:.0f} MB")


def main():
    with bench() as (browser, site, _):
        waits = [first_answer(browser, site.url) for _ in range(3)]
        print(f"a new phone's first exact answer: {median(waits):.0f} ms after the table is ready")
        site.slow = False
        phone = new_phone(browser)
        phone.add_init_script("delete Navigator.prototype.serviceWorker")
        phone.route("**/worker.py", lambda route: route.fulfill(body=route.fetch().text() + SPY))
        page, _ = visit(phone, site.url + "#/lab", slowdown=1)
        light_worker(page)
        pyodide_worker(page)


if __name__ == "__main__":
    main()
