"""How the dealer's hand ends.

From n cards, of which a are aces and f are fives, the run 5, A, 5 comes with the chance

    f (f - 1)  ×  a / n (n - 1) (n - 2)
      "ways"          "weight"

and so does each other order of those cards. So the runs are listed once, as piles, each with the
number of its orders that the dealer would really draw. A weight depends only on a run's length
and its aces, so runs that agree in those and in their total form a group, and

    chance of a total = sum over its groups of (ways of all the group's runs) × weight

A shoe's ways then serve every shoe that differs from it only in aces. Both sums are needed
thousands of times, so they are written out as Python and compiled.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from math import perm
from typing import Any, NamedTuple

from pocketdeck.odds.hands import CARDS, ONE, Hand, Pile, counts_of, hand_of
from pocketdeck.strategy.prices import DEALER_OUTCOMES

Chances = tuple[float, float]  # to win and to push
Runs = list[tuple[bytes, int]]  # the counts of the cards drawn, and how many orders draw them
Formula = Callable[..., Sequence[float]]


class Group(NamedTuple):
    total: int
    length: int
    aces: int


def standing_runs(up: int, h17: bool) -> dict[Group, Runs]:
    """Every way for the dealer to stand, blackjack aside."""
    groups: dict[Group, Runs] = defaultdict(list)
    hands = Counter([hand_of([up])])
    while hands:
        longer: Counter[Hand] = Counter()
        for hand, orders in hands.items():
            if hand.total < 17 or (h17 and hand.total == 17 and hand.kind == "soft"):
                for drawn in hand.draws:
                    longer[drawn] += orders
            elif hand.cards != (1, 10):
                counts = counts_of(hand.pile - ONE[up])
                groups[Group(hand.total, sum(counts), counts[0])].append((counts, orders))
        hands = longer
    return groups


def nested_sum(runs: Runs, card: int = 10) -> str:
    """The ways to draw the runs' cards from this one down to the two, as in Horner's rule.

    `ways5_2` is the ways to draw two fives, f (f - 1).
    """
    if card == 1:
        [(_, orders)] = runs
        return f"{orders}.0"
    by_copies: dict[int, Runs] = defaultdict(list)
    for run in runs:
        by_copies[run[0][card - 1]].append(run)
    terms = [
        (f"ways{card}_{copies} * " if copies else "") + nested_sum(sharing, card - 1)
        for copies, sharing in by_copies.items()
    ]
    return terms[0] if len(terms) == 1 else f"({' + '.join(terms)})"


def compiled(arguments: str, lines: list[str]) -> Formula:
    scope: dict[str, Any] = {}
    exec("\n    ".join([f"def formula({arguments}):", *lines]), scope)
    formula: Formula = scope["formula"]
    return formula


@cache
def formulas(up: int, h17: bool) -> tuple[Formula, Formula, Formula]:
    """The ways of each group; the weights; and from those two, the chances of 17 to 21."""
    groups = standing_runs(up, h17)
    shapes = sorted({(group.length, group.aces) for group in groups})

    lines = []
    for card in CARDS[1:]:
        lines.append(f"ways{card}_1 = float(counts[{card - 2}])")
        for had in range(1, (21 - up) // card):
            lines.append(f"ways{card}_{had + 1} = ways{card}_{had} * (ways{card}_1 - {had}.0)")
    ways = compiled("counts", [*lines, "return " + ", ".join(map(nested_sum, groups.values()))])

    def weights(cards: int, aces: int) -> list[float]:
        # A run longer than the shoe has no ways at all, and must not divide by zero.
        return [perm(aces, some) / (perm(cards, length) or 1) for length, some in shapes]

    terms: dict[int, list[str]] = {total: [] for total in range(17, 22)}
    for place, (total, length, aces) in enumerate(groups):
        terms[total].append(f"ways{place} * weight{length}_{aces}")
    names = [f"ways{place}" for place in range(len(groups))]
    names += [f"weight{length}_{aces}" for length, aces in shapes]
    totals = compiled(", ".join(names), ["return " + ", ".join(map(" + ".join, terms.values()))])
    return ways, weights, totals


class Dealer:
    """The dealer behind one up card, remembering each shoe that it has been asked about."""

    def __init__(self, up: int, h17: bool, peek: bool) -> None:
        self.up = up
        self.peek = peek
        ways, weights, self._totals = formulas(up, h17)
        self._ways, self._weights = cache(ways), cache(weights)
        self.endings = cache(self._endings)

    def forget(self) -> None:
        """Free the memory at once, without waiting for the collector."""
        self._ways.cache_clear()
        self.endings.cache_clear()

    def blackjack(self, shoe: Pile) -> float:
        if self.up not in (1, 10):
            return 0.0
        counts = counts_of(shoe)
        return counts[10 - self.up] / sum(counts)

    def live(self, shoe: Pile) -> float:
        """The chance that the player gets to act: a peek ends the round on a blackjack."""
        return 1 - self.blackjack(shoe) if self.peek else 1.0

    def _endings(self, shoe: Pile) -> tuple[float, ...]:
        """The chances to bust, then to stand on 17, 18, 19, 20 and 21."""
        counts = counts_of(shoe)
        totals = self._totals(*self._ways(counts[1:]), *self._weights(sum(counts), counts[0]))
        return 1 - sum(totals) - self.blackjack(shoe), *totals

    def showdown(self, total: int, shoe: Pile) -> Chances:
        """The chances of a player who stands on this total."""
        endings = self.endings(shoe)
        if total < 17:
            return endings[0], 0.0
        return sum(endings[: total - 16]), endings[total - 16]

    def outcomes(self, shoe: Pile) -> dict[str, float]:
        """The chance of each of DEALER_OUTCOMES, given that the player gets to act."""
        bust, *totals = self.endings(shoe)
        chances = [*totals, max(bust, 0.0), 0.0 if self.peek else self.blackjack(shoe)]
        return {name: chance / self.live(shoe) for name, chance in zip(DEALER_OUTCOMES, chances)}
