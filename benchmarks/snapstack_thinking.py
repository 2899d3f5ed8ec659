"""How long SnapStack's bots, hints and deals take in MicroPython on the phone profile."""

import argparse
import json
from statistics import median, quantiles

from benchmarks._phone import bench, new_phone, visit
from tests.micropython import sources

_START = """async (files) => {
    const { loadMicroPython } = await import("./micropython.mjs");
    window.python = await loadMicroPython();
    for (const [path, text] of Object.entries(files)) {
        python.FS.mkdirTree("/lib/" + path.split("/").slice(0, -1).join("/"));
        python.FS.writeFile("/lib/" + path, text);
    }
}"""
_JOBS = """
import js, json
from pocketdeck.games.snapstack import solver
from pocketdeck.games.snapstack.bots import choose
from pocketdeck.games.snapstack.deals import own_limit
from pocketdeck.games.snapstack.round import SnapRound
from pocketdeck.games.snapstack.view import SnapView
from pocketdeck.games.snapstack.solo_round import SoloRound

times = {}

def timed(name, work):
    start = js.performance.now()
    result = work()
    times.setdefault(name, []).append(js.performance.now() - start)
    return result

def table(level, seed):
    rules = ["stacking", "draw_to_match", "challenges"] if seed % 3 == 0 else []
    round = SnapRound(4 if seed % 4 == 0 else 2, rules, seed)
    while round.winner is None and len(round.pile) < 60:
        round.apply(timed(level + " bot", lambda: choose(level, SnapView(round, round.turn))))

def solo(level, seed):
    round = timed(level + " deal", lambda: SoloRound(level, seed, own_limit(level)))
    for _ in range(min(seed, len(round.deck)) if seed % 2 else 0):  # large hands too
        round.apply("draw", "")
    while not round.outcome:
        timed(level + " hint", round.hint)
        playable = round.playable()  # ignoring the hint leads to hands with no win as well
        round.apply("play" if playable else "draw", playable[0].code if playable else "")
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    seeds = range(parser.parse_args().rounds)
    jobs = [f"table({level!r}, {seed})" for level in ("easy", "medium", "hard") for seed in seeds]
    jobs += [f"solo({level!r}, {seed})" for level in ("classic", "easy", "hard") for seed in seeds]
    with bench() as (browser, _, floor):
        floor.slow = False
        page, _ = visit(new_phone(browser), floor.url)
        page.evaluate(_START, sources())
        for code in [_JOBS, *jobs, "js.window.times = json.dumps(times)"]:
            page.evaluate("code => { python.runPython(code) }", code)
        times = json.loads(page.evaluate("times"))
    print("| Work | Times | Median | 99th percentile | Slowest |\n" + "| --- " * 5 + "|")
    for name, took in sorted(times.items(), key=lambda item: item[0].split()[::-1]):
        slow = quantiles(took, n=100, method="inclusive")[-1]
        print(
            f"| {name} | {len(took)} | {median(took):.1f} ms | {slow:.1f} ms | {max(took):.1f} ms |"
        )


if __name__ == "__main__":
    main()
