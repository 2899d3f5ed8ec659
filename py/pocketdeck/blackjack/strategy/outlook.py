"""What a bet plan comes to: arithmetic on a simulation's results by count, so bets change at once.

A figure is (value, low, high), the last two being its 95% interval.
"""

from __future__ import annotations

from math import erfc, exp, log, pi, sqrt
from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.limits import LARGEST_BET
from pocketdeck.blackjack.strategy.ramp import Ramp, Step

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Figure = tuple[float, float, float]
    Tally = Sequence[
        float
    ]  # rounds, and the sum of their results and of their squares, for bets of 1

Z = 1.96  # standard errors either side, for 95%
GROUPS = 20  # of whole shoes, whose spread gives the intervals that no formula does
NEVER = float("inf")
KELLY_RISK = exp(-2)


class ByCount:
    """Each group has a tally for each count from `lowest` up. The two ends take all beyond."""

    def __init__(self, lowest: int, groups: Sequence[Sequence[Tally]]) -> None:
        self.groups = groups
        self.tallies = [_added(tallies) for tallies in zip(*groups)]
        self.counts = range(lowest, lowest + len(self.tallies))
        self.rounds = int(_added(self.tallies)[0])
        self.sizes = [sum([tally[0] for tally in group]) for group in groups]

    def between(self, low: float, high: float) -> tuple[Figure, Figure | None]:
        """How often the count is from `low` to below `high`, and the edge there, if it was met."""
        places = [place for place, count in enumerate(self.counts) if low <= count < high]
        rounds, total, squares = _added([self.tallies[place] for place in places])
        shares = [sum([g[at][0] for at in places]) / n for g, n in zip(self.groups, self.sizes)]
        often = _among(rounds / self.rounds, shares, self.sizes)
        if rounds < 100:
            return often, None
        return often, _about(
            total / rounds, sqrt((squares / rounds - (total / rounds) ** 2) / rounds)
        )


def _added(tallies: Sequence[Tally]) -> Tally:
    return [sum([tally[part] for tally in tallies]) for part in range(3)]


def _about(value: float, error: float) -> Figure:
    return value, value - Z * error, value + Z * error


def _among(value: float, samples: Sequence[float], sizes: Sequence[float]) -> Figure:
    """Student's interval, from the groups' own figures. One group alone gives none."""
    free = max(1, len(samples) - 1)
    squares = sum([size * (sample - value) ** 2 for sample, size in zip(samples, sizes)])
    student = Z + 2.4 / free + 3 / free**2 + 5.3 / free**4
    return _about(value, student / Z * sqrt(squares / free / sum(sizes)))


def _moments(tallies: Sequence[Tally], bets: Sequence[float], rounds: float) -> tuple[float, float]:
    """The mean and the variance of a round's result."""
    total = squares = 0.0
    for tally, bet in zip(tallies, bets):
        total += bet * tally[1]
        squares += bet * bet * tally[2]
    return total / rounds, max(0.0, squares / rounds - (total / rounds) ** 2)


class Outlook:
    """In the bets' money, for each round dealt, whether it is played or sat out."""

    def __init__(self, results: ByCount, ramp: Ramp) -> None:
        bets, rounds = [ramp.at(count).bet for count in results.counts], results.rounds
        self.average_bet = sum([t[0] * bet for t, bet in zip(results.tallies, bets)]) / rounds
        self.played = sum([t[0] for t, bet in zip(results.tallies, bets) if bet]) / rounds
        if not self.played:
            raise ValueError("The count never reached a bet above 0, so no round was played.")
        mean, self._variance = _moments(results.tallies, bets, rounds)
        self.standard_error = sqrt(self._variance / rounds)
        self.win = _about(mean, self.standard_error)
        self.edge = self._by_win(lambda win: win / self.average_bet)
        spreads = [sqrt(_moments(g, bets, n)[1]) for g, n in zip(results.groups, results.sizes)]
        self.deviation = _among(sqrt(self._variance), spreads, results.sizes)
        # The rounds after which the expected win equals one standard deviation.
        self.n0 = self._by_win(lambda win: self._variance / win**2 if win > 0 else NEVER)
        # The win in 100 rounds with a bankroll of 10,000 and these bets scaled as Kelly would.
        self.score = self._by_win(lambda win: 1e6 * win**2 / self._variance if win > 0 else 0)

    def _by_win(self, formula: Callable[[float], float]) -> Figure:
        """Nearly all of such a figure's uncertainty is the win's."""
        self._variance = self._variance or 1e-12  # a run of a round or two may have none
        value, one, other = [formula(win) for win in self.win]
        return value, min(one, other), max(one, other)

    def ruin(self, bankroll: float, rounds: float = NEVER) -> Figure:
        """The chance of losing it all at some point, taking the bankroll for a Brownian motion."""
        return self._by_win(lambda win: _ruin(win, self._variance, bankroll, rounds))

    def result(self, rounds: float, deviations: float) -> float:
        return self.win[0] * rounds + deviations * self.deviation[0] * sqrt(rounds)

    def ahead(self, rounds: float) -> Figure:
        """The chance of being up after so many rounds, with a bankroll that lasts."""
        return self._by_win(lambda win: _below(win * sqrt(rounds / self._variance)))


def _below(deviations: float) -> float:
    return erfc(-deviations / sqrt(2)) / 2


def _ruin(win: float, variance: float, bankroll: float, rounds: float) -> float:
    power = -2 * win * bankroll / variance
    if rounds == NEVER:
        return exp(min(0, power))
    spread = sqrt(variance * rounds)
    ends, dips = (bankroll + win * rounds) / spread, (bankroll - win * rounds) / spread
    if power > 500:  # the same, without a huge number times a tiny one
        return min(1, _below(-ends) + exp(-(ends**2) / 2) / sqrt(2 * pi) / dips)
    return min(1, _below(-ends) + exp(power) * _below(-dips))


def best_ramp(
    results: ByCount, spread: int, bankroll: int, risk: float, plays_from: int | None = None
) -> Ramp:
    """The ramp with the highest SCORE within a spread, as large as a lifetime `risk` allows.

    Between its ends, the best bet is in proportion to a count's edge over its variance.
    """
    merits, merit = [], 0.0
    for rounds, total, squares in results.tallies:
        if rounds > results.rounds / 500 and squares:  # a rare count goes with the one below
            merit = max(merit, total / squares)
        merits.append(merit)
    plays = [plays_from is None or count >= plays_from for count in results.counts]
    best: tuple[float, float, list[float]] = (0, 0, [])
    for step in range(60):
        scale = 20 * 1.12**step
        bets = [on * max(1, min(scale * merit, spread)) for merit, on in zip(merits, plays)]
        win, variance = _moments(results.tallies, bets, results.rounds)
        if win > 0 and win**2 / variance > best[0]:
            best = win**2 / variance, -2 * win * bankroll / variance / log(risk), bets
    _, unit, bets = best
    if not bets:
        raise ValueError(f"No ramp with a spread of 1 to {spread} beats this game.")
    if unit < 1:
        raise ValueError(f"Even bets from 1 would need a bankroll of {int(bankroll / unit) + 1:,}.")
    unit = min(unit, LARGEST_BET / spread)
    least = int(unit / _chip_for(unit)) * _chip_for(unit)
    steps = []
    for count, bet in zip(results.counts, bets):
        chip = _chip_for(bet * least) if 1 < bet < spread else 1  # the ends keep the spread
        amount = min(round(bet * least / chip) * chip, spread * least)
        steps.append(Step(count, max(amount, least) if bet else 0, 1))
    return Ramp(steps)


def _chip_for(bet: float) -> int:
    return max([size for size in (1, 5, 25, 100, 500) if size == 1 or size <= bet / 3])


def verdict(outlook: Outlook, bankroll: int) -> tuple[str, bool]:
    """A plan in a sentence, and whether that is good news."""
    if outlook.win[2] < 0:
        return "This plan loses.", False
    if outlook.win[1] <= 0:
        return "It is too close to call: it may win or lose.", False
    if outlook.ruin(bankroll)[0] > KELLY_RISK:
        return "It wins, but the bankroll is too small.", False
    return "It wins, in the long run.", True


def cautions(outlook: Outlook, ramp: Ramp, bankroll: int) -> list[str]:
    lines = ["No bankroll outlasts a plan that does not win."]
    if outlook.win[0] > 0:
        needed = -log(0.05) * outlook.deviation[0] ** 2 / (2 * outlook.win[0])
        figures = 10 ** max(0, len(str(int(needed))) - 2)
        lines = [
            f"A 5% risk for life needs a bankroll of about {round(needed / figures) * figures:,}."
        ]
    if bankroll < 10 * ramp.largest:
        lines.append("With fewer than ten top bets in the bankroll, the risks are only rough.")
    return lines + [
        "This is for perfect counting, alone at the table, with no tips, costs or barring. "
        "Most plans lose, or need a bankroll that few have."
    ]
