"""The trainer on the phone profile with 50,000 answers behind it, beside a new profile."""

import argparse
import random
import time
from collections import defaultdict
from statistics import median, quantiles

from benchmarks._phone import bench, new_phone, visit
from benchmarks.taps import tap_times
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import legal_moves
from pocketdeck.blackjack.trainer.game import MODES, Trainer
from pocketdeck.blackjack.trainer.mistakes import MistakeBook
from pocketdeck.play.game import DAY, Moment
from pocketdeck.play.supply import Supply
from pocketdeck.saves.store import compact
from tests.tables import tables_for

ANSWERS = 50_000
DAYS = 400
GUESSES = 0.2
VISITS = 5


def saves(answers, mode):
    """What the trainer stores after so many answers, given in every mode over more than a year."""
    tables, chooser = tables_for(HouseRules()), random.Random(1)
    trainer, book = Trainer(Supply.seeded(1)), MistakeBook()
    now = int(time.time() * 1000) - DAYS * DAY
    trainer.use(tables, lambda: book)
    while trainer.hands < answers:
        if trainer.hands % 100 == 0 or trainer.situation is None:
            trainer.play(f"mode {chooser.choice(MODES)}")
        if situation := trainer.situation:
            legal = legal_moves(tables.rules, situation.hand)
            move = tables.chart.move(situation.hand, situation.up, legal)
            now += DAYS * DAY // answers
            trainer.now = Moment(now, now, now)
            trainer.play(chooser.choice(legal) if chooser.random() < GUESSES else move)
        if trainer.waiting:
            trainer.play("deal")
    trainer.play(f"mode {mode}")
    return {
        "pocketdeck:" + name: compact({"version": 1 + (saved is trainer), "data": saved.snapshot()})
        for name, saved in (("trainer", trainer), ("mistakes", book))
    }


def measure(browser, site, stored, taps):
    """Start-up times of repeat visits, tap times, and the characters stored at the end."""
    phone = new_phone(browser)
    page, _ = visit(phone, site.url + "#/")
    page.wait_for_selector("html[data-offline]", state="attached", timeout=120_000)
    page.evaluate("saves => Object.assign(localStorage, saves)", stored)
    starts = []
    for _ in range(VISITS):
        page.wait_for_timeout(1000)
        page.close()
        page, ready = visit(phone, site.url + "#/trainer")
        starts.append(ready)
    page.wait_for_timeout(2000)
    times = tap_times(page, taps)
    size = page.evaluate("Object.entries(localStorage).flat().join('').length")
    assert not page.locator(".notice, #screen .trouble").count(), "the save was not accepted"
    phone.close()
    return starts, times, size


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=["all", "learn"])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--taps", type=int, default=50)
    args = parser.parse_args()
    print("| Mode | Answers | Start-up | Tap, median | Tap, 95th percentile | Stored |")
    print("| --- " * 6 + "|")
    with bench() as (browser, site, _):
        site.slow = False
        for mode in args.modes:
            profiles = {answers: saves(answers, mode) for answers in (0, ANSWERS)}
            starts, taps, sizes = defaultdict(list), defaultdict(list), {}
            for _ in range(args.runs):  # in turns, so that noise falls on both alike
                for answers, stored in profiles.items():
                    started, tapped, sizes[answers] = measure(browser, site, stored, args.taps)
                    starts[answers] += started
                    taps[answers] += tapped
            figures = {
                n: (median(starts[n]), median(taps[n]), quantiles(taps[n], n=20)[-1])
                for n in profiles
            }
            for answers, times in figures.items():
                cells = [f"{ms:.0f} ms ({ms / new:.2f}×)" for ms, new in zip(times, figures[0])]
                size = f"{sizes[answers] / 1000:.1f} KB"
                print(f"| {mode} | {answers:,} | {' | '.join(cells)} | {size} |", flush=True)


if __name__ == "__main__":
    main()
