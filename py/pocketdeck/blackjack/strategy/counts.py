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
    return [(count, chance, tag) for count, chance, tag, _ in count_moments(system, decks, cut)]


def count_moments(system: System, decks: int, cut: int) -> list[tuple[int, float, float, float]]:
    """Each Count, and the square of that tag's lean from a fresh shoe's, less its usual square.

    A lean that is usual at some depth bends no odds there, as a fresh shoe's are the average of
    all. At each depth, the sum of the unseen tags is close to normally distributed.
    """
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
            squared = ((tags - mean * unseen) / spread) ** 2
            chance = exp(-squared / 2) / spread
            sums = chances.setdefault(system.count(system.pivot - tags, unseen), [0, 0, 0])
            sums[0] += chance
            sums[1] += chance * tags / unseen
            sums[2] += chance * (squared - 1) * (spread / unseen) ** 2
    whole = sum([sums[0] for sums in chances.values()])
    return [
        (count, chance / whole, tags / chance, squares / chance)
        for count, (chance, tags, squares) in sorted(chances.items())
    ]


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
