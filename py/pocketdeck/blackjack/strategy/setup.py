"""A table and a way of playing there, as the flat lists that the simulator's kernel takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.legality import numbered
from pocketdeck.blackjack.strategy.chart import total_of
from pocketdeck.blackjack.strategy.counts import count_chances
from pocketdeck.blackjack.strategy.figures import ROW_COUNT, ROW_OF, chart_numbers, code_number
from pocketdeck.blackjack.strategy.indexes import INSURANCE
from pocketdeck.blackjack.strategy.systems import System
from pocketdeck.cards.rng import Rng

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.chart import Cell, Chart
    from pocketdeck.blackjack.strategy.indexes import Indexes
    from pocketdeck.blackjack.strategy.ramp import Ramp

# Places in the kernel's `setup`. The count at the start and the ten tags are in halves.
CUT, OTHERS, IS_BALANCED, ROUNDING, START_COUNT, INSURE_AT = range(6)
LOWEST_COUNT, HIGHEST_COUNT, FIRST_CHART, LAST_CHART, TAGS = range(6, 11)
TENTHS = 10  # the kernel pays in tenths
BATCH = 250_000  # rounds in one call
NO_COUNT = System((0,) * 10)
_OUT_OF_REACH = 10**6


class KernelSetup:
    """Without `indexes` the player keeps to the chart, as the others do, and never insures.

    `counts` are those that get a bet and a tally. Rarer ones go with the nearest of them.
    """

    def __init__(
        self,
        rules: HouseRules,
        chart: Chart,
        cut: int,
        others: int = 0,
        system: System = NO_COUNT,
        indexes: Indexes | None = None,
    ) -> None:
        start, met = system.start(rules.decks), [0]
        if system is not NO_COUNT:
            chances = count_chances(system, rules.decks, cut)
            met = [count for count, chance, _ in chances if chance > 1e-6] + [int(start)]
        self.counts = range(min(met), max(met) + 1)
        turns = [play.index for play in indexes.plays] if indexes and indexes.plays else [0]
        changes = _changes(indexes, min(turns) - 1) if indexes else []
        insurance = indexes.insurance if indexes else None
        setup = [cut, others, int(system.is_balanced), system.rounding, int(2 * start)]
        setup += [_OUT_OF_REACH if insurance is None else insurance, min(met), max(met)]
        setup += [min(turns) - 1, max(turns) if changes else min(turns) - 1] + system.halves
        self._lists = numbered(rules), setup, chart_numbers(chart), changes

    def hands(self, ramp: Ramp) -> list[int]:
        """How many the player holds at each count. None is a round sat out."""
        return [step.hands if step.bet else 0 for step in map(ramp.at, self.counts)]

    def arguments(self, hands: list[int], seed: int, batch: int) -> tuple[list[int], ...]:
        return self._lists + (hands, seed_words(seed, batch))


def seed_words(seed: int, batch: int) -> list[int]:
    """Each batch has a seed of its own, so any number of cores give the same result."""
    return [word - (word >> 31 << 32) for word in Rng(Rng(seed).seed() ^ batch).state]


def _changes(indexes: Indexes, lowest: int) -> list[int]:
    """Cells, each with a count and its code from there up. Whole charts would slow the page."""
    turns: dict[Cell, list[int]] = {}
    pairs = {total_of((card, card)): ("pair", card) for card in range(1, 11)}
    for play in indexes.plays:
        for row in play.cell[:2], pairs.get(play.cell[:2]):  # a pair may share its total's index
            if row and play.cell != INSURANCE:
                turns.setdefault(row + (play.up,), [lowest]).append(play.index)
    changes = []
    for cell, counts in turns.items():
        place = (cell[2] - 1) * ROW_COUNT + ROW_OF[cell[:2]]
        for count in sorted(counts):
            changes += [place, count, code_number(indexes.code(cell, count))]
    return changes
