"""What a visit costs a player who follows the chart, bets flat, and stops when the money is gone.

Over many hands a stack moves like a Brownian motion with a drift, whose chance of touching a
floor is known.
"""

from __future__ import annotations

from math import erfc, exp, sqrt
from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import moves_of
from pocketdeck.blackjack.trainer.situation import CELLS
from pocketdeck.cards.rng import is_digits
from pocketdeck.cards.typed import lower, plain, read_decimal

if TYPE_CHECKING:
    from pocketdeck.blackjack.strategy.tables import Tables

_AT_STAKE = {"double": 2.0, "split": 2.0, "surrender": 0.5}
_SLICES = 50


def variance_of(tables: Tables) -> float:
    """Of one round's result, in bets. A split counts as a doubled bet. Needs all the prices."""
    decks = tables.rules.decks
    cards = 52 * decks
    mine = 2 * 4 * decks * 16 * decks / (cards * (cards - 1))
    both = 2 * (4 * decks - 1) * (16 * decks - 1) / ((cards - 2) * (cards - 3))
    squares, undecided = mine * (1 - both) * tables.rules.bj_pays**2, 1 - mine
    for cell in CELLS:
        move, often = moves_of(tables.chart.code(cell))[0], tables.frequency(cell)
        squares += often * _AT_STAKE.get(move, 1) ** 2 * (1 - tables.cell_prices(cell)[move].push)
        undecided -= often
    return squares + undecided - tables.ev_chart**2  # the rest are lost to a dealer blackjack


def _normal(z: float) -> float:
    return erfc(-z / sqrt(2)) / 2


class Trip:
    """All amounts are in bets."""

    def __init__(self, ev: float, variance: float, budget: float) -> None:
        self.ev, self.variance, self.budget = ev, variance, budget

    def above(self, result: float, hands: float) -> float:
        """The chance to be still playing after so many hands, with more than that result."""
        drift, spread = self.ev * hands, sqrt(self.variance * hands)
        chance = _normal((drift - result) / spread)
        if self.budget < abs(drift) + 8 * spread:  # else the floor is out of reach
            mirrored = _normal((drift - result - 2 * self.budget) / spread)
            chance -= exp(-2 * self.ev * self.budget / self.variance) * mirrored
        return min(max(chance, 0.0), 1.0)

    def runs_out(self, hands: float) -> float:
        return 1 - self.above(-self.budget, hands)

    def expected(self, hands: float) -> float:
        """Nothing more is lost once the money has run out."""
        lasts = [1 - self.runs_out(hands * (at + 0.5) / _SLICES) for at in range(_SLICES)]
        return self.ev * hands * sum(lasts) / _SLICES

    def quantile(self, share: float, hands: float) -> float:
        """The result that this share of trips fall short of."""
        if self.runs_out(hands) >= share:
            return -self.budget
        reach = abs(self.ev) * hands + 5 * sqrt(self.variance * hands)
        low, high = max(-self.budget, -reach), reach
        for _ in range(20):
            middle = (low + high) / 2
            low, high = (middle, high) if 1 - self.above(middle, hands) < share else (low, middle)
        return low


def read_minutes(text: str) -> int:
    """Hours, as in "4", "2.5", "2,5 h", "1/2" or "1:30"."""
    hours = lower(plain(text)).strip()
    for unit in ("hours", "hour", "hrs", "hr", "h"):
        if hours.endswith(unit):
            hours = hours[: -len(unit)].strip()
            break
    if ":" not in hours:
        return round(60 * read_decimal(hours, "Hours"))
    whole, minutes = hours.split(":", 1)
    if not (is_digits(whole, 9) and is_digits(minutes, 2) and minutes[1:] and minutes < "60"):
        raise ValueError(f"Hours and minutes go as in 1:30, not “{hours[:20]}”.")
    return 60 * int(whole) + int(minutes)


def money(amount: float, cents_below: int = 10) -> str:
    """In whatever the player bets. Smaller amounts keep their cents."""
    size = abs(amount)
    return "−" * (amount <= -0.005) + (
        f"{size:.2f}" if 0 < size < cents_below else f"{round(size):,}"
    )
