"""The one judge of a decision: for the hint, the warning, the review, the drills and the test."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.prices import Price, insurance, unseen_after

if TYPE_CHECKING:
    from pocketdeck.blackjack.judge.decision import Counted, Decision
    from pocketdeck.blackjack.strategy.indexes import Play
    from pocketdeck.blackjack.strategy.tables import Tables

_CLEAR = 0.15  # of a bet: a cell's margin that no hand of its total makes up


class Advice:
    """It holds the player to one move, the `standard`, and prices a mistake against that.

    For a counter that is the plan's move. Otherwise it is the best by `shoe`, the exact prices for
    the cards left, or without them the chart's, which is `move`.
    """

    play: Play | None = None  # the index that decides, on either side of it

    def __init__(
        self,
        tables: Tables,
        decision: Decision,
        shoe: dict[str, Price] | None = None,
        counted: Counted | None = None,
    ) -> None:
        self.tables, self.decision, self.counted = tables, decision, counted
        self.price_by(shoe or {})
        self.move = "decline"
        if not decision.is_insurance:
            self.move = tables.chart.move(decision.hand, decision.up, decision.legal)
        if decision.is_beyond_charts:
            prices = self._fresh_prices() if counted else self.prices
            self.move = "hit" if "hit" in decision.legal else best_of(prices, self.move)
        self.standard = self._by_count(counted) if counted else best_of(shoe or {}, self.move)
        self.kind = "indexes" if self.play else "plays"

    def _by_count(self, counted: Counted) -> str:
        decision, indexes = self.decision, counted.indexes
        if decision.is_insurance:
            # With no hole card, the deal may have emptied the shoe.
            is_known = any(counted.unseen)
            self.price_by(
                insurance_prices(insurance(counted.unseen)) if is_known else self._fresh_prices()
            )
            self.play = ([play for play in indexes.plays if play.move == "insure"] + [None])[0]
            return "insure" if indexes.insures(counted.count) else "decline"
        if decision.is_beyond_charts:
            return self.move
        question = decision.hand, decision.up, decision.legal, counted.count
        self.play = indexes.play_for(*question)
        return str(indexes.move(*question))

    def price_by(self, shoe: dict[str, Price]) -> None:
        """A counter's standard needs no prices, so theirs may come later."""
        self._prices, self.by_shoe = shoe, bool(shoe)

    @property
    def prices(self) -> dict[str, Price]:
        """Nothing until they have come. A fresh shoe's would contradict a count."""
        if not (self._prices or self.counted):  # only now: in a review, most moves are the chart's
            self._prices = self._fresh_prices()
        return self._prices

    def _fresh_prices(self) -> dict[str, Price]:
        one, tables = self.decision, self.tables
        if one.is_insurance:
            return insurance_prices(insurance(unseen_after(one.rules.decks, one.hand + [one.up])))
        if not tables.has(one.up):
            return {}
        return tables.prices(one.hand, one.up, one.legal, one.hands > 1)

    @property
    def best(self) -> str:
        """The move to advise: the standard, unless these very cards beat the chart."""
        if self.counted or self.by_shoe:
            return self.standard
        if self.prices:
            return best_of(self.prices, self.move)
        exception = self.tables.exception(self.decision.hand, self.decision.up)
        return exception if exception and exception in self.decision.legal else self.move

    @property
    def is_sure(self) -> bool:
        """Without prices, a longer hand or a split one may yet overturn a close cell."""
        one, rules = self.decision, self.decision.rules
        if self.counted or self.prices or (len(one.hand), one.hands) == (2, 1):
            return True
        cell = self.tables.chart.cell(one.hand, one.up, one.legal)
        return not (rules.charlie or rules.five_card_limit) and self.tables.margin(cell) > _CLEAR

    def is_mistake(self, move: str) -> bool:
        """A counter keeps to the plan. For others, a move that earns no less is right too."""
        if move == self.standard:
            return False
        return self.cost(move) > 0 if self.prices and not self.counted else move != self.best

    def cost(self, move: str) -> float:
        """What a move gives up on average, in the bet's chips. Without prices, nothing."""
        return max(0.0, self._lead(self.standard, move)) * self.decision.bet

    def gain(self, move: str) -> float:
        """What a move wins over the chart's, for each chip bet."""
        return self._lead(move, self.move)

    def _lead(self, move: str, other: str) -> float:
        prices = self.prices
        return prices[move].ev - prices[other].ev if prices else 0.0


def best_of(prices: dict[str, Price], usual: str) -> str:
    """The move worth most. `usual` keeps its place against equals."""
    for move in sorted(prices):
        if prices[move].ev > prices[usual].ev:
            usual = move
    return usual


def insurance_prices(side: Price) -> dict[str, Price]:
    """The side bet alone. Even money gains or loses the same against keeping the blackjack."""
    return {"insure": side, "decline": Price(0.0, 0.0, 1.0)}
