"""Whether an answer is right, and what it costs if not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.prices import best_move

if TYPE_CHECKING:
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.trainer.situation import Situation


class Verdict:
    """The chart's move is right, and so is any that earns more with these very cards."""

    def __init__(self, tables: Tables, situation: Situation, chosen: str) -> None:
        hand, up = situation.hand, situation.up
        self.situation = situation
        self.chosen = chosen
        self.legal = situation.legal(tables.rules)
        self.prices = prices = tables.prices(hand, up, self.legal)
        self.move = tables.chart.move(hand, up, self.legal)
        self.best = best_move(prices)
        shortfall = prices[self.move].ev - prices[chosen].ev
        self.is_right = chosen in (self.move, self.best) or shortfall < 0
        self.cost = 0.0 if self.is_right else shortfall  # per unit bet

    @property
    def rival(self) -> str:
        """The move to set beside the chart's: the player's, or else the strongest other."""
        if self.chosen != self.move:
            return self.chosen
        return best_move({move: self.prices[move] for move in self.prices if move != self.move})
