"""Plays rounds from a shuffled shoe, by a chart and a count.

Rounds come in batches, each from a seed of its own, so any number of cores give the same result.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import Any, NamedTuple

from pocketdeck import kernels
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.legality import numbered
from pocketdeck.blackjack.strategy.chart import Chart
from pocketdeck.blackjack.strategy.figures import chart_numbers
from pocketdeck.cards.rng import Rng
from pocketdeck.odds.kernel.chance import wrapped

Progress = Callable[[float], object]  # hears the part that is done, from 0 to 1
BATCH = 250_000
NEVER = 10**6  # a count that is never reached
_BET = 10  # the kernel pays in tenths


@dataclass(frozen=True)
class Counter:
    """A way to play: a chart for each count from the `lowest` up. The last serves all above it.

    `tags`, aces to tens, and `start` are in halves. A `balanced` count is divided by the decks
    that are unseen. Counts are rounded down, and taken afresh for each decision.
    """

    charts: Sequence[Chart]
    lowest: int = 0
    tags: Sequence[int] = (0,) * 10
    start: int = 0
    balanced: bool = True
    insure_at: int = NEVER

    @cached_property
    def arguments(self) -> tuple[list[int], list[int], list[int]]:
        highest = self.lowest + len(self.charts) - 1
        counting = [int(self.balanced), self.start, self.lowest, highest, self.insure_at]
        codes = [code for chart in self.charts for code in chart_numbers(chart)]
        return counting, list(self.tags), codes


class Tally(NamedTuple):
    """Rounds with a bet of one: how many, and the sums of their results and of the squares."""

    rounds: int
    total: float
    squares: float


@dataclass(frozen=True)
class Simulation:
    """The mean result of flat bets, per unit bet. One round alone has no standard error."""

    rounds: int
    ev: float
    standard_error: float | None


def seed_words(seed: int, batch: int) -> list[int]:
    """The generator's state for that batch."""
    return [wrapped(word) for word in Rng(Rng(seed).seed() ^ batch).state]


def batches(
    rules: HouseRules, counter: Counter, cut: int, seed: int, rounds: int
) -> Iterator[list[Tally]]:
    """For each batch in turn, a tally for each of the counter's counts."""
    kernel, arguments = kernels.load("odds"), (numbered(rules), *counter.arguments, cut)
    starts = [*range(0, rounds, BATCH), rounds]

    def play(batch: int) -> list[Tally]:
        size = starts[batch + 1] - starts[batch]
        sums = kernel.call("by_count", *arguments, seed_words(seed, batch), size)
        by_count = zip(sums[::3], sums[1::3], sums[2::3])
        return [Tally(int(n), total / _BET, squares / _BET**2) for n, total, squares in by_count]

    return on_all_cores(play, range(len(starts) - 1))


def on_all_cores(work: Callable[[int], Any], parts: range) -> Iterator[Any]:
    if sys.platform == "emscripten":  # Pyodide has no threads
        yield from map(work, parts)
        return
    from concurrent.futures import ThreadPoolExecutor

    from pocketdeck.kernels.limits import most_threads

    with ThreadPoolExecutor(most_threads()) as pool:
        yield from pool.map(work, parts)  # which drops those not begun, if it is left early


def results(
    rules: HouseRules, counter: Counter, cut: int, seed: int, rounds: int, batch: int = 0
) -> list[tuple[int, float]]:
    """One batch, round by round: the count at the bet, and the result of a bet of one."""
    arguments = numbered(rules), *counter.arguments, cut, seed_words(seed, batch), rounds
    found = kernels.load("odds").call("by_round", *arguments)
    return [(count, net / _BET) for count, net in zip(found[::2], found[1::2])]


def flat_bets(
    rules: HouseRules, chart: Chart, rounds: int, seed: int, cut: int, progress: Progress | None
) -> Simulation:
    played = total = squares = 0  # in whole chips, so that the sums are exact
    for [tally] in batches(rules, Counter([chart]), cut, seed, rounds):
        played += tally.rounds
        total += round(tally.total * _BET)
        squares += round(tally.squares * _BET**2)
        if progress:
            progress(played / rounds)
    spread = max(0.0, squares - total * total / rounds)
    error = sqrt(spread / (rounds - 1) / rounds) / _BET if rounds > 1 else None
    return Simulation(rounds, total / rounds / _BET, error)
