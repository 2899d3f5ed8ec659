"""A simulation to run: how some players bet, and for how long."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.question import Mistyped

if TYPE_CHECKING:
    from typing import Any

BET = 10  # chips: the flat bet, and the bottom of a spread
# Each size: its name, its default, its least and its most.
SIZES = (
    ("bankroll", 1200, BET, 1_000_000),
    ("rounds", 1000, 1, 100_000),
    ("players", 200, 20, 2000),
    ("spread", 1, 1, 20),
    ("cut", 75, 25, 90),
)
MOST_ROUNDS_IN_ALL = 5_000_000
TOP_COUNT = 5  # the true count at which a spread reaches its top bet
INSURANCE_COUNT = 3
PERCENTILES = (5, 25, 50, 75, 95)


class Plan:
    """Each player starts with `bankroll` chips at a shoe of their own, and follows the chart.

    The shoe is shuffled once `cut` percent of it is dealt. A `spread` of 1 bets flat.
    """

    def __init__(self, rules: HouseRules, **sizes: int) -> None:
        self.rules = rules
        self.sizes = {name: sizes.get(name, default) for name, default, _, _ in SIZES}
        for name, _, least, most in SIZES:
            if not least <= self.sizes[name] <= most:
                raise Mistyped(name, f"Choose from {least:,} to {most:,}.")
        self.bankroll, self.rounds, self.players, self.spread, self.cut = [
            self.sizes[size[0]] for size in SIZES
        ]
        if self.rounds * self.players > MOST_ROUNDS_IN_ALL:
            in_all = f"That is {self.rounds * self.players:,} rounds in all."
            raise Mistyped("rounds", f"{in_all} The limit is {MOST_ROUNDS_IN_ALL:,}.")

    def bet(self, true_count: int) -> int:
        """The smallest bet up to a count of +1, then even steps to the top one."""
        step = max(0, min(true_count, TOP_COUNT) - 1)
        return BET * (1 + (self.spread - 1) * step // (TOP_COUNT - 1))

    def snapshot(self) -> list[Any]:
        return [self.rules.snapshot(), self.sizes]

    @classmethod
    def restore(cls, snapshot: list[Any]) -> Plan:
        return cls(HouseRules.restore(snapshot[0]), **snapshot[1])
