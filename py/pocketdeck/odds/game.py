"""The whole game from a fresh shoe: its chart, and its EV under best play and under the chart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from pocketdeck.games.blackjack.house import HouseRules
from pocketdeck.odds.dealer import Dealer
from pocketdeck.odds.hands import CARDS, ONE, chance_of_run, hand_of, pile_of
from pocketdeck.odds.moves import price, prices
from pocketdeck.odds.player import Follower, Player
from pocketdeck.strategy.chart import LETTERS, UP_CARDS, Chart, is_pair, total_of
from pocketdeck.strategy.prices import Price, best_move, unseen_after

Cards = tuple[int, ...]
Row = tuple[str, int]
Prices = dict[str, Price]
DEALS: list[Cards] = list(combinations_with_replacement(CARDS, 2))


def row_of(deal: Cards) -> Row:
    return ("pair", deal[0]) if is_pair(deal) else total_of(deal)


# The hands that decide each row. No deal falls in the last four, so a like hand stands in.
DECIDERS: dict[Row, list[Cards]] = {
    **{row: [deal for deal in DEALS if row_of(deal) == row] for row in map(row_of, DEALS)},
    ("hard", 4): [(2, 2)],
    ("hard", 20): [(10, 10)],
    ("hard", 21): [(2, 9, 10)],
    ("soft", 12): [(1, 1)],
}


def average(weighted: Sequence[tuple[float, Prices]]) -> Prices:
    """The mean prices of hands that have the same moves."""
    total = sum(weight for weight, _ in weighted)

    def mean(move: str, figure: str) -> float:
        return sum(w * float(getattr(hand[move], figure)) for w, hand in weighted) / total

    return {m: Price(mean(m, "ev"), mean(m, "win"), mean(m, "push")) for m in weighted[0][1]}


def only(priced: Prices, moves: Iterable[str]) -> Prices:
    return {move: priced[move] for move in moves if move in priced}


def code_for(priced: Prices) -> str:
    """The best move's letter, and its fallback's if a hand may be barred from it."""
    best = best_move(priced)
    fallbacks = {"double": ["stand", "hit"], "surrender": ["stand", "hit", "split"]}.get(best)
    return LETTERS[best] + (
        LETTERS[best_move(only(priced, fallbacks))].lower() if fallbacks else ""
    )


class Column:
    """The odds against one up card. Columns do not depend on each other."""

    def __init__(self, rules: HouseRules, up: int) -> None:
        self.rules = rules
        self.up = up
        self.shoe = pile_of(unseen_after(rules.decks, [up]))
        self.dealer = Dealer(up, rules.h17, rules.peek)
        self.player = Player(rules, self.dealer, self.shoe)
        self.deals = {deal: prices(self.player, deal) for deal in DEALS}
        self.cells = {row: self._cell(row) for row in DECIDERS}
        self.codes = {row: code_for(priced) for row, priced in self.cells.items()}
        self._chart = Chart({row: [code] * len(UP_CARDS) for row, code in self.codes.items()})

    def chance(self, cards: Cards) -> float:
        """The chance of this up card and these cards, in any order."""
        orders = factorial(len(cards)) // prod(factorial(cards.count(c)) for c in set(cards))
        return orders * chance_of_run([self.up, *cards], self.shoe + ONE[self.up])

    def reached(self, cards: Cards) -> float:
        """The same, and that no peek ends the round."""
        chance = self.chance(cards)
        return chance and chance * self.dealer.live(self.shoe - hand_of(cards).pile)

    def _cell(self, row: Row) -> Prices:
        weighted = []
        for cards in DECIDERS[row]:
            priced = dict(self.deals.get(cards) or prices(self.player, cards))
            if row[0] != "pair":
                priced.pop("split", None)
            weighted.append((self.reached(cards), priced))
        return average(weighted)

    def _share(self, evs: dict[Cards, float]) -> float:
        """This up card's part of the whole game's EV, with the rounds that a peek ends put back."""
        share = 0.0
        for deal, ev in evs.items():
            ended = self.chance(deal) - self.reached(deal)
            share += self.reached(deal) * ev - (0.0 if deal == (1, 10) else ended)
        return share

    def summary(self) -> Summary:
        chart, up = self._chart, self.up
        by_chart = cache(lambda hand, legal: chart.move(hand.cards, up, legal))
        follower = Follower(self.rules, self.dealer, self.shoe, by_chart)
        best = {deal: best_move(priced) for deal, priced in self.deals.items()}
        charted = {deal: chart.move(deal, up, priced) for deal, priced in self.deals.items()}
        return Summary(
            self.codes,
            {(deal, up): move for deal, move in best.items() if move != charted[deal]},
            self._share({deal: self.deals[deal][move].ev for deal, move in best.items()}),
            self._share({deal: price(follower, deal, move).ev for deal, move in charted.items()}),
        )


def columns(rules: HouseRules) -> Iterator[Column]:
    """One after another, in the order of UP_CARDS, so that only one fills memory."""
    for up in UP_CARDS:
        column = Column(rules, up)
        yield column
        column.dealer.forget()


class Summary(NamedTuple):
    """What the whole game needs of a column, which can then be freed."""

    codes: dict[Row, str]
    exceptions: dict[tuple[Cards, int], str]
    ev: float
    ev_chart: float


@dataclass(frozen=True)
class GameOdds:
    """One player, a fresh shoe each round, and no insurance. The house edge is minus the EV."""

    chart: Chart
    exceptions: dict[tuple[Cards, int], str]  # by two cards and up card: a move that beats it
    ev: float  # with the best play for the exact cards
    ev_chart: float  # following the chart


def whole_game(summaries: Sequence[Summary]) -> GameOdds:
    """Put the columns together. They come in the order of UP_CARDS."""
    return GameOdds(
        Chart({row: [column.codes[row] for column in summaries] for row in DECIDERS}),
        {deal: move for column in summaries for deal, move in column.exceptions.items()},
        sum(column.ev for column in summaries),
        sum(column.ev_chart for column in summaries),
    )
