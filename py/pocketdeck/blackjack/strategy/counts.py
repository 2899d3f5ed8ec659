"""How often each count comes up, without playing a card."""

from __future__ import annotations

from math import exp, sqrt
from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.systems import DECK

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.strategy.systems import System

    # A count, its chance, and the average tag of the unseen cards when it stands.
    Count = tuple[int, float, float]

_DEPTHS = 16


def count_chances(system: System, decks: int, cut: int) -> list[Count]:
    """At each depth in the shoe, the sum of the unseen tags is close to normally distributed."""
    cards, mean = 52 * decks, system.pivot / 52
    variance = covariance(DECK, system.tags, system.tags)
    step = system.grain
    chances: dict[int, list[float]] = {}
    for depth in range(_DEPTHS):
        unseen = max(4, cards - 2 - cards * cut * (2 * depth + 1) // (200 * _DEPTHS))
        spread = sqrt(variance * unseen * (cards - unseen) / (cards - 1))
        middle, reach = round(mean * unseen / step), int(4.5 * spread / step) + 1
        for steps in range(middle - reach, middle + reach + 1):
            tags = steps * step
            chance = exp(-(((tags - mean * unseen) / spread) ** 2) / 2) / spread
            sums = chances.setdefault(system.count(system.pivot - tags, unseen), [0, 0])
            sums[0] += chance
            sums[1] += chance * tags / unseen
    whole = sum([sums[0] for sums in chances.values()])
    return [(count, sums[0] / whole, sums[1] / sums[0]) for count, sums in sorted(chances.items())]


def covariance(weights: Sequence[float], a: Sequence[float], b: Sequence[float]) -> float:
    whole = sum_a = sum_b = products = 0.0
    for weight, x, y in zip(weights, a, b):
        whole += weight
        sum_a += weight * x
        sum_b += weight * y
        products += weight * x * y
    return products / whole - sum_a * sum_b / whole**2


def as_rare(count: int, among: Sequence[Count], others: Sequence[Count]) -> int:
    """The count that is reached as often in another system, or with another shoe."""
    left = sum([chance for one, chance, _ in among if one < count])
    for other, chance, _ in others:
        if left < chance / 2:
            return other
        left -= chance
    return others[-1][0]
