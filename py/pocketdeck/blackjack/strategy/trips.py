"""What dealt trips came to. On a trip nobody stakes chips that they lack."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.outlook import Z, about
from pocketdeck.blackjack.strategy.setup import TENTHS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.strategy.outlook import Figure

RUINED, AHEAD, GAINED, SQUARES, WAGERED, SUMS = range(6)  # as the kernel gives them
SHARES = (5, 10, 25, 50, 75, 90, 95)  # in percent


class Trips:
    """A trip is ruined once its chips no longer make the table's minimum.

    `paths` holds, for each of the SHARES, the chips that so many trips fall short of at each of
    the `marks`, which are numbers of rounds.
    """

    def __init__(
        self,
        number: int,
        sums: Sequence[float],
        marks: Sequence[int],
        paths: dict[int, list[float]],
    ) -> None:
        self.number, self.marks, self.paths = number, marks, paths
        self.ruin, self.ahead = _chance(sums[RUINED], number), _chance(sums[AHEAD], number)
        mean = sums[GAINED] / number
        variance = max(0.0, sums[SQUARES] / number - mean**2) / max(1, number - 1)
        self.result = about(mean / TENTHS, sqrt(variance) / TENTHS)
        self.wagered = sums[WAGERED] / number / TENTHS  # in first bets, on the average trip


def paths_of(bankroll: int, by_mark: Sequence[Sequence[float]]) -> dict[int, list[float]]:
    """From each trip's chips, in tenths, at every mark after the start."""
    ranked = [sorted(chips) for chips in by_mark]
    return {
        share: [float(bankroll)] + [chips[len(chips) * share // 100] / TENTHS for chips in ranked]
        for share in SHARES
    }


def _chance(hits: float, tries: int) -> Figure:
    """With Wilson's interval. Unlike the plain one, it is honest about no hits at all."""
    middle = (hits + Z * Z / 2) / (tries + Z * Z)
    reach = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z)
    return hits / tries, max(0.0, middle - reach) * bool(hits), min(1.0, middle + reach)
