"""Tap to paint in each game, beside the floor page, and the processor time of an idle page."""

import argparse
import random
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks._phone import SLOWDOWN, bench, new_phone, visit

# From the finger lifting until the frame that shows the move has been painted.
_STOPWATCH = """() => {
    window.taps = [];
    let lifted;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
    addEventListener("click", () => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => taps.push(performance.now() - lifted);
        port2.postMessage(0);
    }), true);
}"""
_MOVES = "[data-action], [data-colour], .playable, dialog .primary, .controls .primary"
_TARGETS = f"""() => Array.from((document.querySelector("dialog[open]") ?? document)
    .querySelectorAll(":is({_MOVES}):enabled"))
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.width)
    .map((box) => [box.x + Math.min(box.width / 2, 22), box.y + box.height / 2])"""
# Gives the floor page the least that a card game could do with a tap.
_TWELVE_CARDS = """
import js, jsffi
cards, button = js.document.createElement("p"), js.document.querySelector("button")
cards.style.fontSize = "60px"
js.document.body.append(cards)
def deal(event):
    cards.textContent = ""
    for _ in range(12):
        card = cards.appendChild(js.document.createElement("span"))
        card.textContent = chr(0x1F0A1 + int(10 * js.Math.random()))
    js.localStorage.setItem("cards", cards.textContent)
button.setAttribute("data-action", "deal")
button.addEventListener("click", jsffi.create_proxy(deal))
"""
_RUN = """async (code) => {
    const { interpreter } = await (await import("./core.js")).whenDefined("mpy");
    interpreter.runPython(code);
}"""
GAMES = ("floor", "blackjack", "trainer", "snapstack", "snapstack?seats=4", "war", "open21")
IDLE_SECONDS = 5


def tap_times(page: Page, count: int) -> list[float]:
    """Milliseconds for each of so many real taps on random legal moves."""
    chooser = random.Random(1)
    devtools = page.context.new_cdp_session(page)
    page.evaluate(_STOPWATCH)
    while len(times := page.evaluate("taps")) < count:
        targets = page.evaluate(_TARGETS)
        # With no move on offer, a tap on the table hurries the bots.
        x, y = chooser.choice(targets or [(4, 200)])
        for touch, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            devtools.send("Input.dispatchTouchEvent", {"type": touch, "touchPoints": points})
            page.wait_for_timeout(80)  # as long as a finger stays down
        page.wait_for_timeout(320)
    return list(times)


def idle_milliseconds(page: Page) -> float:
    """Main-thread time while nobody touches the page, once sounds and bots have finished."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.send("Performance.enable")

    def busy() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    page.wait_for_timeout(9000)
    before = busy()
    page.wait_for_timeout(IDLE_SECONDS * 1000)
    return (busy() - before) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--taps", type=int, default=100)
    parser.add_argument("--slowdown", type=int, default=SLOWDOWN)
    args = parser.parse_args()
    print(f"| Game | Median | 95th percentile | Busy in {IDLE_SECONDS} idle seconds |")
    print("| --- " * 4 + "|")
    with bench() as (browser, site, floor):
        site.slow = floor.slow = False
        for game in args.games:
            phone = new_phone(browser)
            if game == "floor":
                page, _ = visit(phone, floor.url, args.slowdown)
                page.evaluate(_RUN, _TWELVE_CARDS)
            else:
                page, _ = visit(phone, site.url + "#/" + game, args.slowdown)
                page.wait_for_selector("html[data-offline]", state="attached", timeout=120_000)
            times = tap_times(page, args.taps)
            slow, idle = quantiles(times, n=20)[-1], idle_milliseconds(page)
            print(
                f"| {game} | {median(times):.0f} ms | {slow:.0f} ms | {idle:.1f} ms |", flush=True
            )
            phone.close()


if __name__ == "__main__":
    main()
