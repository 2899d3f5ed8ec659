"""The odds kernel through wasmtime: six decks, resplit to four hands.

    python3 run.py bench odds [ROUNDS]

Times are processor time, the best of three, once the kernel is loaded. It keeps nothing between
calls. Fails if a figure misses its aim.
"""

import sys
import time

from pocketdeck import kernels
from pocketdeck.blackjack.casino.casino import Casino
from pocketdeck.blackjack.casino.runs import LongRun, forecast_bets
from pocketdeck.odds import game_odds, hand_odds, simulate
from pocketdeck.odds.planner import results_of
from tests.odds.forecasts import setup_for

# The slowest of each sort: the lowest hands have the most ways to go on.
DECISIONS = [("10 6", "10"), ("A 2", "2"), ("A 2", "A"), ("2 2", "2"), ("2 2", "A"), ("A A", "2")]


def seconds(work, *arguments, clock=time.process_time, tries=3):
    times = []
    for _ in range(tries):
        start = clock()
        work(*arguments)
        times.append(clock() - start)
    return min(times)


def peak_megabytes():
    try:
        import resource
    except ImportError:  # Windows
        return 0
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def main(rounds=20_000_000):
    met = []

    def report(name, figure, most, unit):
        met.append(figure <= most)
        print(f"{name}: {figure:.1f} {unit} (at most {most}){'' if met[-1] else ' MISSED'}")

    print(f"loading the kernel: {1000 * seconds(kernels.load, 'odds', tries=1):.0f} ms")
    report("chart and edge", 1000 * seconds(game_odds), 300, "ms")
    for hand, up in DECISIONS:
        most = 20 if len(set(hand.split())) == 1 else 5
        report(f"{hand} against {up}", 1000 * seconds(hand_odds, hand, up), most, "ms")

    game, alone = game_odds(), Casino({})

    def count(casino=alone, rounds=rounds):
        results_of(LongRun(setup_for(casino), forecast_bets(casino), rounds, 1))

    count(rounds=100)  # so that the indexes are at hand
    each = seconds(count, tries=1) / rounds
    report(f"a counted round, {1e-6 / each:.1f} M a second on one core", 1e9 * each, 200, "ns")
    elapsed = seconds(count, clock=time.perf_counter, tries=1)
    print(f"on all cores: {rounds / elapsed / 1e6:.1f} M a second")
    for name, params in ("two hands", {"bets": "0:2x10"}), ("six others", {"others": "6"}):
        each = seconds(count, Casino(params), rounds // 4, tries=1) / (rounds // 4)
        print(f"with {name}: {1e-6 / each:.1f} M rounds a second on one core")
    played = simulate(rounds, seed=1, chart=game.chart)
    apart = abs(played.ev - game.ev_chart) / played.standard_error
    report(f"{rounds:,} rounds against the computed EV", apart, 4, "standard errors")
    report("peak memory", peak_megabytes(), 200, "MB")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
