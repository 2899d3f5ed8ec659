"""How soon Hint answers in each solitaire, for a player who follows every hint of a proven deal."""

import argparse
from statistics import median, quantiles

from benchmarks._phone import SLOWDOWN, bench, new_phone, visit

GAMES = (
    "klondike?draw=1", "klondike?draw=3", "freecell?level=medium", "spider?suits=1",
    "spider?suits=2", "spider?suits=4", "pyramid?level=medium", "tripeaks?level=medium",
)  # fmt: skip
# From the click until the hint is on the page. It then makes the move, as the player would.
_FOLLOW = """async (most) => {
    const pause = (time) => new Promise((done) => setTimeout(done, time));
    const times = [];
    while (times.length < most && !document.querySelector("[data-outcome]")) {
        const asked = performance.now();
        document.querySelector("[data-action=hint]").click();
        while (!document.querySelector("[data-hint]")) {
            if (performance.now() - asked > 30000) throw new Error("No hint came.");
            await pause(4);
        }
        times.push(performance.now() - asked);
        document.querySelector("[data-hint]").click();
        await pause(400);
    }
    return times;
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--hints", type=int, default=40, help="in each game")
    parser.add_argument("--slowdown", type=int, default=SLOWDOWN)
    args = parser.parse_args()
    print("| Game | Median | 90th percentile | Slowest |\n" + "| --- " * 4 + "|")
    with bench() as (browser, site, _):
        site.slow = False
        for game in args.games:
            with new_phone(browser) as phone:
                page, _ = visit(phone, f"{site.url}#/{game}", args.slowdown)
                page.wait_for_selector("html[data-offline]", state="attached", timeout=120_000)
                times = page.evaluate(_FOLLOW, args.hints)
            figures = median(times), quantiles(times, n=10)[-1], max(times)
            print(f"| {game} | " + " | ".join(f"{it:.0f} ms" for it in figures) + " |", flush=True)


if __name__ == "__main__":
    main()
