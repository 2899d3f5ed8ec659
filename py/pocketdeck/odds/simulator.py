"""Plays flat bets from a shuffled shoe, by a chart."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt
from typing import Any

from pocketdeck import kernels
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import Chart
from pocketdeck.blackjack.strategy.setup import BATCH, TENTHS, KernelSetup

Progress = Callable[[float], object]  # hears the part that is done, from 0 to 1


@dataclass(frozen=True)
class Simulation:
    """The mean result of flat bets, per unit bet. One round alone has no standard error."""

    rounds: int
    ev: float
    standard_error: float | None


def on_all_cores(work: Callable[[int], Any], parts: range) -> Iterator[Any]:
    if sys.platform == "emscripten":  # Pyodide has no threads
        yield from map(work, parts)
        return
    from concurrent.futures import ThreadPoolExecutor

    from pocketdeck.kernels.limits import most_threads

    with ThreadPoolExecutor(most_threads()) as pool:
        yield from pool.map(work, parts)  # which drops those not begun, if it is left early


def flat_bets(
    rules: HouseRules, chart: Chart, rounds: int, seed: int, cut: int, progress: Progress | None
) -> Simulation:
    kernel, setup = kernels.load("odds"), KernelSetup(rules, chart, cut)

    def play(batch: int) -> list[float]:
        size = min(BATCH, rounds - batch * BATCH)
        return kernel.call("by_count", *setup.arguments([1], seed, batch), size)

    played = total = squares = 0  # whole numbers, so that the sums are exact
    for sums in on_all_cores(play, range(-(-rounds // BATCH))):
        played += int(sums[0])
        total += int(sums[1])
        squares += int(sums[2])
        if progress:
            progress(played / rounds)
    spread = max(0.0, squares - total * total / rounds)
    error = sqrt(spread / (rounds - 1) / rounds) / TENTHS if rounds > 1 else None
    return Simulation(rounds, total / rounds / TENTHS, error)
