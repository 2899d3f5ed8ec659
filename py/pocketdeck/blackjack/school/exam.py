"""The test: decisions as a table deals them, and what the wrong answers would cost there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.maxims import insurance_cost
from pocketdeck.blackjack.school.progress import QUESTIONS
from pocketdeck.blackjack.strategy.chart import total_of
from pocketdeck.blackjack.trainer.answer import Answer
from pocketdeck.blackjack.trainer.dealing import Dealer
from pocketdeck.blackjack.trainer.situation import CELLS, is_open
from pocketdeck.cards.rng import Rng

if TYPE_CHECKING:
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.trainer.situation import Situation

Z = 1.645  # standard deviations either side, for 90%


def _stands_for(situation: Situation) -> int:
    """One in so many such decisions is asked, so that the easy ones do not fill the test."""
    kind, total = total_of(situation.hand)
    if kind == "hard" and (total > 16 or (total < 8 and situation.cell[0] != "pair")):
        return 8
    return 2 if situation.cell[0] == "hard" else 1


class Exam:
    """Rounds are played by the chart, and some of their decisions asked. Insurance comes last."""

    def __init__(self, tables: Tables, seed: int) -> None:
        self.tables = tables
        rng, rules = Rng(seed), tables.rules
        dealer = Dealer(rng, rules.decks)
        self.hands: list[Situation] = []
        self._rounds = 0
        while len(self.hands) < QUESTIONS - 1:
            self._rounds += 1
            situation = dealer.any_hand()
            while total_of(situation.hand)[1] < 21 and is_open(rules, len(situation.hand)):
                if not rng.below(_stands_for(situation)) and len(self.hands) < QUESTIONS - 1:
                    self.hands.append(situation)
                if tables.chart.move(situation.hand, situation.up, situation.legal(rules)) != "hit":
                    break
                situation = dealer.after_hit(situation)

    def grade(self, moves: list[str], insures: bool) -> tuple[list[Answer], float, float, float]:
        """The mistakes; what they cost, of a bet per round; and its 90% bounds.

        Mistakes are rare and unequal, so the bounds are a gamma distribution's. The upper one
        allows for one more, of the usual size: a perfect score does not prove perfect play.
        """
        tables = self.tables
        reached = [0.0] * 11  # by up card, the share of rounds that no blackjack ends at once
        for cell in CELLS:
            reached[cell[2]] += tables.frequency(cell) * 13 / (4 if cell[2] == 10 else 1)
        answers = [Answer(tables, hand, move) for hand, move in zip(self.hands, moves)]
        mean = variance = usual = 0.0
        for answer in answers:
            weight = reached[answer.situation.up] * _stands_for(answer.situation) / self._rounds
            mean += weight * answer.cost
            variance += (weight * answer.cost) ** 2
            second, best = sorted([price.ev for price in answer.prices.values()])[-2:]
            usual += weight * (best - second) / len(answers)
        sure = insurance_cost(tables.rules.decks) * insures
        low, high = _gamma(mean, variance, -Z), _gamma(mean + usual, variance + usual**2, Z)
        return [one for one in answers if not one.is_right], sure + mean, sure + low, sure + high


def _gamma(mean: float, variance: float, z: float) -> float:
    """A quantile, by Wilson and Hilferty's cube root."""
    spread = variance / (9 * mean * mean) if mean else 0.0
    return float(mean * max(0.0, 1 - spread + z * spread**0.5) ** 3)
