"""Follows many players' bankrolls through real shoes, with flat bets or a Hi-Lo spread."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean, quantiles, stdev
from typing import Any

from pocketdeck.blackjack.strategy.chart import Chart
from pocketdeck.blackjack.strategy.outlook import Z
from pocketdeck.blackjack.strategy.plan import BET, INSURANCE_COUNT, PERCENTILES, TOP_COUNT, Plan
from pocketdeck.blackjack.strategy.systems import HILO
from pocketdeck.odds.simulator import NEVER, Counter, results

MARKS = 40  # points along a path


def follow(plan: Plan, chart: Chart, seed: int) -> Iterator[tuple[float, dict[str, Any]]]:
    """Yields the part that is done, often, and with the last of them the figures."""
    insure_at = INSURANCE_COUNT if plan.spread > 1 else NEVER
    counter = Counter([chart] * (TOP_COUNT + 1), 0, HILO.halves, insure_at=insure_at)
    marks = sorted({plan.rounds * mark // MARKS for mark in range(MARKS + 1)})
    paths, played, wagered = [], 0, 0
    for player in range(plan.players):
        rounds = results(plan.rules, counter, plan.cut, seed, plan.rounds, player)
        chips = plan.bankroll
        path = [chips]
        for start, end in zip(marks, marks[1:]):
            for count, net in rounds[start:end]:
                if chips < BET:
                    break
                bet = min(plan.bet(count), chips // BET * BET)
                chips = max(0, chips + round(bet * net))  # a last double is on credit
                played += 1
                wagered += bet
            path.append(chips)
            yield (player + end / plan.rounds) / plan.players, {}
        paths.append(path)

    # Rounds from one shoe are linked, but players are not: so the intervals come from players.
    gains = [path[-1] - plan.bankroll for path in paths]
    mean, reach = fmean(gains), Z * stdev(gains) / sqrt(plan.players)
    ruined = sum(path[-1] < BET for path in paths)
    cuts = [quantiles(chips, n=100, method="inclusive") for chips in zip(*paths)]
    figures = {
        "played": played,
        "wagered": wagered,
        "result": [mean, mean - reach, mean + reach],
        "ruin": [ruined / plan.players, *wilson_interval(ruined, plan.players)],
        "ahead": sum(gain > 0 for gain in gains) / plan.players,
        "marks": marks,
        "paths": [[at_mark[percent - 1] for at_mark in cuts] for percent in PERCENTILES],
    }
    yield 1, figures


def wilson_interval(hits: int, tries: int) -> tuple[float, float]:
    """The 95% interval for a chance. Unlike the plain one, it is honest about no hits at all."""
    middle = (hits + Z * Z / 2) / (tries + Z * Z)
    reach = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z)
    return max(0.0, middle - reach), min(1.0, middle + reach)
