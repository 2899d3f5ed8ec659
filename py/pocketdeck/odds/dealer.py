"""How the dealer's hand ends.

The chance of a run of draws depends on which cards it holds, not on their order. So the runs
that end in each total are listed once, as piles, and their chances are summed by one formula in
the shoe's counts. Python compiles that formula, since it is needed for thousands of shoes.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache

from pocketdeck.odds.hands import CARDS, ONE, Hand, Pile, counts_of, hand_of
from pocketdeck.strategy.prices import DEALER_OUTCOMES

Chances = tuple[float, float]  # to win and to push
Runs = list[tuple[bytes, int]]  # the counts of the cards drawn, and how many orders draw them
TOTALS = range(17, 22)


def standing_runs(up: int, h17: bool) -> dict[int, Runs]:
    """For each total, every way for the dealer to stand on it, blackjack aside."""
    runs: dict[int, Runs] = {total: [] for total in TOTALS}
    hands = Counter([hand_of([up])])
    while hands:
        longer: Counter[Hand] = Counter()
        for hand, orders in hands.items():
            if hand.total < 17 or (h17 and hand.total == 17 and hand.kind == "soft"):
                for drawn in hand.draws:
                    longer[drawn] += orders
            elif hand.cards != (1, 10):
                runs[hand.total].append((counts_of(hand.pile - ONE[up]), orders))
        hands = longer
    return runs


@cache
def totals_formula(up: int, h17: bool) -> Callable[..., tuple[float, ...]]:
    """A function from a shoe's ten counts to the chances of standing on 17 to 21.

    From a shoe of n cards with n5 fives and n9 nines, each order of 5, 5, 9 has the chance
    n5 (n5 - 1) n9 / n (n - 1) (n - 2). The sum of all such terms is nested card by card, as in
    Horner's rule, and a part that comes up twice is worked out once.
    """
    names: dict[str, str] = {}

    def named(expression: str) -> str:
        return names.setdefault(expression, f"v{len(names)}")

    def any_run(length: int) -> str:
        """The chance of one particular run of so many cards."""
        # A run longer than the shoe has a zero above the line, and must not get one below it.
        return named(f"{any_run(length - 1)} / (n - {length - 1} or 1.0)") if length else "1.0"

    def summed(runs: Runs, card: int) -> str:
        """The runs' chances, but for the factors of cards above this one, which they share."""
        if card == 0:
            [(counts, orders)] = runs
            return named(f"{orders}.0 * {any_run(sum(counts))}")
        by_copies = defaultdict(list)
        for run in runs:
            by_copies[run[0][card - 1]].append(run)
        terms = [summed(by_copies[0], card - 1)] if 0 in by_copies else []
        for copies in sorted(by_copies.keys() - {0}):
            terms.append(f"{ways(card, copies)} * {summed(by_copies[copies], card - 1)}")
        return terms[0] if by_copies.keys() == {0} else named(" + ".join(terms))

    def ways(card: int, copies: int) -> str:
        """n5 (n5 - 1) for two fives."""
        fewer = ways(card, copies - 1) if copies > 1 else "1.0"
        return named(f"{fewer} * (n{card} - {copies - 1})")

    results = [summed(runs, 10) for runs in standing_runs(up, h17).values()]
    counts = [f"n{card}" for card in CARDS]
    lines = [f"def formula({', '.join(counts)}):", f"n = {' + '.join(counts)}"]
    lines += [f"{name} = {expression}" for expression, name in names.items()]
    lines += [f"return {', '.join(results)}"]
    scope: dict[str, Callable[..., tuple[float, ...]]] = {}
    exec("\n    ".join(lines), scope)
    return scope["formula"]


class Dealer:
    """The dealer behind one up card, remembering each shoe that it has been asked about."""

    def __init__(self, up: int, h17: bool, peek: bool) -> None:
        self.up = up
        self.peek = peek
        self._formula = totals_formula(up, h17)
        self._endings: dict[Pile, tuple[float, ...]] = {}

    def blackjack(self, shoe: Pile) -> float:
        if self.up not in (1, 10):
            return 0.0
        counts = counts_of(shoe)
        return counts[10 - self.up] / sum(counts)

    def live(self, shoe: Pile) -> float:
        """The chance that the player gets to act: a peek ends the round on a blackjack."""
        return 1 - self.blackjack(shoe) if self.peek else 1.0

    def endings(self, shoe: Pile) -> tuple[float, ...]:
        """The chances to bust, then to stand on 17, 18, 19, 20 and 21."""
        endings = self._endings.get(shoe)
        if endings is None:
            totals = self._formula(*counts_of(shoe))
            endings = self._endings[shoe] = (1 - sum(totals) - self.blackjack(shoe), *totals)
        return endings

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
