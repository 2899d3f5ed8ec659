"""From the effects of removal to any system's indexes, by arithmetic that the page can do at once.

An effect of removal is how much a figure changes when one card leaves the shoe. The build, or the
worker, computes them for the game's edge and for every close decision (odds/effects.py). Summed
over the cards that a count implies have gone, they say what a play gains at that count.

Their text has a line for the rules' key, one for the chart, and one for the edge and its ten
effects. Each further line is a decision: its cell, its two moves, how often it comes up, what the
first move gains over the second, that gain's ten effects, and the cards of each rank in sight.
The cards are in hundredths, and the other figures in millionths.
"""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import Chart
from pocketdeck.blackjack.strategy.counts import count_chances, covariance
from pocketdeck.blackjack.strategy.indexes import INSURANCE, Indexes, Play, wishes
from pocketdeck.blackjack.strategy.systems import DECK

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.counts import Count
    from pocketdeck.blackjack.strategy.systems import System

CUT, SPREAD = 75, 8  # of the counter for whom an index's worth is reckoned
LEAST_WORTH = 0.0002


def _slope(shoe: Sequence[float], effects: Sequence[float], tags: Sequence[float]) -> float:
    """How a figure changes with the average tag of the unseen cards."""
    return (1 - sum(shoe)) * covariance(shoe, effects, tags) / covariance(shoe, tags, tags)


class Effects:
    def __init__(self, rules: HouseRules, text: str) -> None:
        if not text.startswith(rules.key + " effects\n") or not text.endswith("\nend\n"):
            raise ValueError("The table of indexes is incomplete, or is for other rules.")
        lines = text.split("\n")
        self.rules, self.text, self._decisions = rules, text, lines[3:-2]
        rows = [row.split() for row in lines[1].split(",")]
        self.chart = Chart({(row[0], int(row[1])): row[2:] for row in rows})
        self.edge, *self.on_edge = [int(word) / 1e6 for word in lines[2].split()]

    def correlation(self, system: System) -> float:
        """The betting correlation: 1 would mean tags in proportion to the effects on the edge."""
        tags, effects = system.tags, self.on_edge
        sizes = covariance(DECK, tags, tags) * covariance(DECK, effects, effects)
        return covariance(DECK, tags, effects) / sqrt(sizes)

    def indexes(self, system: System) -> Indexes:
        chart = self.chart
        shoe = [cards * self.rules.decks for cards in DECK]
        per_tag, counts = _slope(shoe, self.on_edge, system.tags), []
        for count, chance, tag in count_chances(system, self.rules.decks, CUT):
            # One more unit for each quarter of a percent of edge, once the house's is made up.
            bet = 400 * per_tag * (tag - system.pivot / 52) - 2
            counts.append((count, chance * max(1, min(bet, SPREAD)), tag))
        plays = [_play(line.split(), shoe, system, counts, chart) for line in self._decisions]
        worthwhile = [play for play in plays if play and play.worth >= LEAST_WORTH]
        worthwhile.sort(key=lambda play: (-play.worth, play.cell, play.move))
        edges = [self.edge + per_tag * (tag - system.pivot / 52) for tag in system.tags]
        return Indexes(chart, worthwhile, edges)


def _play(
    words: list[str], shoe: list[int], system: System, counts: list[Count], chart: Chart
) -> Play | None:
    """The index that gains most over the counts, each weighed by its chance and its bet."""
    cell, move, otherwise = (words[0], int(words[1]), int(words[2])), words[3], words[4]
    numbers = [int(word) for word in words[5:]]
    often, gain = numbers[0] / 1e6, numbers[1] / 1e6
    unseen = [cards - seen / 100 for cards, seen in zip(shoe, numbers[12:])]
    slope = _slope(unseen, numbers[2:12], system.tags) / 1e6
    gain -= slope * sum([cards * tag for cards, tag in zip(unseen, system.tags)]) / sum(unseen)
    by_chart = cell != INSURANCE and move in wishes(chart, cell)
    if slope > 0:  # high tags left in the shoe are a low count, so the other move is the high one
        if cell == INSURANCE:
            return None
        move, otherwise, gain, slope, by_chart = otherwise, move, -gain, -slope, not by_chart
    index, total, most = None, 0.0, 0.0
    for count, weight, tag in reversed(counts):
        total += weight * (gain + slope * tag)
        if total > most:
            index, most = count, total
    if index is None or index == counts[0][0]:  # the count never changes the answer
        return None
    return Play(cell, move, otherwise, index, 100 * often * (most - total if by_chart else most))
