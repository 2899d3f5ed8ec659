"""The coach at the table: what to play, and what another move would cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.legality import most_hands, numbered
from pocketdeck.blackjack.rules.round import INSURANCE, PLAYING
from pocketdeck.blackjack.strategy.prices import Price, insurance, unseen_after
from pocketdeck.blackjack.strategy.tray import HAND_POINTS, Tray

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.round import Round
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.table.seats import Seats


class Decision:
    """A choice as the player sees it. The coach gets only this, and so never the hole card."""

    def __init__(self, round_: Round) -> None:
        self.rules = round_.rules
        self.hand = [card.points for card in round_.hand.cards]
        self.up = round_.upcard.points
        self.hands = len(round_.hands)
        self.legal = round_.legal_moves()  # only those that the player can afford
        self.bet = round_.bet
        self.is_insurance = round_.phase == INSURANCE
        self.is_even_money = self.is_insurance and round_.offers_even_money
        # Split aces that a chart may want to hit, and a soft 21 that is one card from a Charlie.
        is_21 = round_.hand.total == 21
        self.is_beyond_charts = not self.is_insurance and (is_21 or "hit" not in self.legal)

    def name(self, move: str) -> str:
        """The move as it is said: "hit", "take even money"."""
        offer = "even money" if self.is_even_money else "insurance"
        return {"insure": "take " + offer, "decline": "decline " + offer}.get(move, move)


def unseen_at(table: Seats) -> list[int]:
    """How many of each value, ace to ten, the player has not seen. The hole card is among them."""
    return unseen_after(table.rules.decks, [card.points for card in table.seen_cards()])


def piles_at(table: Seats) -> tuple[list[int], Tray]:
    """The shoe's unseen cards and the tray, as one who remembers every card shown knows them."""
    shoe, hole, decks, others = table.shoe, table.hole, table.rules.decks, _yet_to_draw(table)
    cards = [card.points for card in shoe.on_table()] if shoe else []
    dealt = len(cards) - (shoe.borrowed if shoe else 0)  # before the shoe ran out
    if not shoe or (hole is not None and hole >= dealt) or shoe.borrowed > shoe.discarded:
        return unseen_at(table), Tray([0] * 10, others=others)  # all that is left is one pile
    earlier = [card.points for card in shoe.shoe.cards[shoe.burned : shoe.discarded]]
    shown = [card for place, card in enumerate(cards[:dealt]) if place != hole]
    discards = [earlier.count(card) for card in range(1, 11)]
    return unseen_after(decks, earlier + shown), Tray(discards, shoe.burned, cards[dealt:], others)


def _yet_to_draw(table: Seats) -> int:
    """The most points that the hands after this one can take."""
    acting, rules, most = table.acting, numbered(table.rules), 0
    for one in acting.deal.rounds if acting else []:
        if one.phase in (INSURANCE, PLAYING):
            for hand in one.hands[one.hands.index(one.hand) + (one is acting) :]:
                points = [card.points for card in hand.cards]
                hands = most_hands(rules, points[0]) if points[0] == points[-1] else 1
                most += hands * HAND_POINTS - sum(points)
    return most


def insurance_prices(side: Price) -> dict[str, Price]:
    """The side bet alone. Even money gains or loses the same against keeping the blackjack."""
    return {"insure": side, "decline": Price(0.0, 0.0, 1.0)}


class Advice:
    """The one judge of a decision, for the hint, the warning and the review.

    It goes by `shoe`, the exact prices for the cards left, if they are known. Otherwise it goes by
    a fresh shoe, whose prices `tables` may not have yet.
    """

    kind = "plays"

    def __init__(
        self, tables: Tables, decision: Decision, shoe: dict[str, Price] | None = None
    ) -> None:
        self.tables = tables
        self.decision = decision
        self.by_shoe = bool(shoe)
        self._prices = shoe or {}
        self.move = "decline"  # the chart's
        if not decision.is_insurance:
            self.move = tables.chart.move(decision.hand, decision.up, decision.legal)
            if decision.is_beyond_charts:
                self.move = "hit" if "hit" in decision.legal else best_of(self.prices, self.move)

    @property
    def prices(self) -> dict[str, Price]:
        """Looked up only when needed: in a review, most moves are the chart's."""
        if not self._prices:
            decision = self.decision
            hand, up = decision.hand, decision.up
            if decision.is_insurance:
                self._prices = insurance_prices(
                    insurance(unseen_after(decision.rules.decks, hand + [up]))
                )
            elif self.tables.has(up):
                self._prices = self.tables.prices(hand, up, decision.legal, decision.hands > 1)
        return self._prices

    @property
    def best(self) -> str:
        """The coach's move: the chart's, unless another beats it for these very cards."""
        if self.prices:
            return best_of(self.prices, self.move)
        exception = self.tables.exception(self.decision.hand, self.decision.up)
        return exception if exception and exception in self.decision.legal else self.move

    def is_mistake(self, move: str) -> bool:
        """From a fresh shoe, the chart's move is good enough."""
        enough = self.best if self.by_shoe else self.move
        if move == enough:
            return False
        if self.prices:
            return self.prices[move].ev < self.prices[enough].ev
        return move != self.best

    def cost(self, move: str) -> float:
        """The chips that a move gives up on average. Needs the prices."""
        return (self.prices[self.best].ev - self.prices[move].ev) * self.decision.bet

    def by_count(self) -> str:
        """Where the count decides, why."""
        return ""

    def departure(self) -> str:
        """Says both moves, where the coach's is not the chart's."""
        best, name = self.best, self.decision.name
        if best == self.move:
            return ""
        if self.decision.is_insurance:
            return f"The chart declines, but this shoe says to {name(best)}."
        judge = "this shoe says" if self.by_shoe else "these very cards say"
        return f"The chart says {self.move}, but {judge} {best}."


def best_of(prices: dict[str, Price], usual: str) -> str:
    """The move worth most. `usual` keeps its place against equals."""
    return max([usual] + sorted(prices), key=lambda move: prices[move].ev) if prices else usual
