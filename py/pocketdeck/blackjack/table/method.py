"""Playing by the count: what the player has chosen, and the coach who goes by it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.prices import insurance, unseen_after
from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.blackjack.table.coach import Advice, insurance_prices

if TYPE_CHECKING:
    from pocketdeck.blackjack.strategy.indexes import Indexes
    from pocketdeck.blackjack.strategy.method import Method
    from pocketdeck.blackjack.strategy.prices import Price
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.table.coach import Decision


class CountAdvice(Advice):
    """The right move is the plan's. Only `shoe`, the exact prices, can say what another costs."""

    def __init__(
        self,
        tables: Tables,
        decision: Decision,
        method: Method,
        indexes: Indexes,
        unseen: list[int],
        shoe: dict[str, Price] | None = None,
    ) -> None:
        super().__init__(tables, decision)
        self.method, self.unseen = method, unseen
        self.count = count = method.count(unseen, decision.rules.decks)
        self._planned, self.play = self.move, None  # `play` is the index that decides, if any
        if decision.is_insurance:
            # With no hole card, the deal may have emptied the shoe.
            rest = unseen_after(decision.rules.decks, decision.hand + [decision.up])
            shoe = insurance_prices(insurance(unseen if any(unseen) else rest))
            self._planned = "insure" if indexes.insures(count) else "decline"
            self.play = ([play for play in indexes.plays if play.move == "insure"] + [None])[0]
        elif not decision.is_beyond_charts:
            question = decision.hand, decision.up, decision.legal, count
            self._planned, self.play = indexes.move(*question), indexes.play_for(*question)
        self.kind = "indexes" if self.play else "plays"
        self.price_by(shoe or {})

    def price_by(self, shoe: dict[str, Price]) -> None:
        self._shoe, self.by_shoe = shoe, bool(shoe)

    @property
    def prices(self) -> dict[str, Price]:
        # While the base class picks the chart's move, there is no shoe yet.
        return self._shoe if hasattr(self, "_shoe") else super().prices

    @property
    def best(self) -> str:
        return self._planned

    def is_mistake(self, move: str) -> bool:
        return move != self._planned

    def cost(self, move: str) -> float:
        """Nothing where the very cards left happened to favour the move, or cannot be priced."""
        return max(0.0, super().cost(move)) if self._shoe else 0.0

    def gain(self, move: str) -> float:
        """What a move wins over the chart's, for each chip bet."""
        return self._shoe[move].ev - self._shoe[self.move].ev if self._shoe else 0.0

    def departure(self) -> str:
        if self._planned == self.move:
            return ""
        name, count = self.decision.name, self.method.called(self.count)
        return f"The chart says {name(self.move)}, but {count} says {name(self._planned)}."

    def by_count(self) -> str:
        play, name = self.play, self.decision.name
        if not play:
            return "You use no index for insurance." if self.decision.is_insurance else ""
        rule = f"{play.name}: {name(play.move)} from {signed(play.index)} up."
        return (
            self.departure() + " " + rule
            if self.departure()
            else f"{rule} This is {self.method.called(self.count)}."
        )
