"""A move that was chosen in the trainer or the school, with what the judge says of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.judge.advice import Advice
from pocketdeck.blackjack.judge.decision import Decision
from pocketdeck.blackjack.strategy.prices import best_move

if TYPE_CHECKING:
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.trainer.situation import Situation


class Answer:
    """`move` is the chart's, and `cost` is for a bet of 1. Needs the up card's prices."""

    def __init__(self, tables: Tables, situation: Situation, chosen: str) -> None:
        rules = tables.rules
        advice = Advice(
            tables, Decision(rules, situation.hand, situation.up, situation.legal(rules))
        )
        self.situation, self.chosen = situation, chosen
        self.prices, self.move, self.best = advice.prices, advice.move, advice.best
        self.is_right, self.cost = not advice.is_mistake(chosen), advice.cost(chosen)

    @property
    def rival(self) -> str:
        """The move to set beside the chart's: the player's, or else the strongest other."""
        if self.chosen != self.move:
            return self.chosen
        return best_move({move: self.prices[move] for move in self.prices if move != self.move})
