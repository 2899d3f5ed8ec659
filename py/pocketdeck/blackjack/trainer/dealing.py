"""Deals one situation from a fresh shoe, for each of the trainer's modes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import DEALT_ROWS, UP_CARDS, total_of
from pocketdeck.blackjack.trainer.situation import CELLS, Situation
from pocketdeck.cards.card import CARDS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.strategy.chart import Cell, Chart
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.cards import Card, Rng

CLOSE = 0.03  # a close call's move earns less than this much more than the next best
MODE_ROWS = {
    "aces": [row for row in DEALT_ROWS if row[0] == "soft" or row == ("pair", 1)],
    "pairs": [row for row in DEALT_ROWS if row[0] == "pair"],
    "hard": [row for row in DEALT_ROWS if row[0] == "hard"],
}


class Dealer:
    """Draws the few cards that a hand needs, which is far quicker than shuffling a shoe."""

    def __init__(self, rng: Rng, decks: int) -> None:
        self.rng = rng
        self.decks = decks

    def any_hand(self, first: Sequence[Card] = ()) -> Situation:
        """As a shoe deals them (player, up card, player), but never a blackjack."""
        while True:
            cards = list(first)
            while len(cards) < 3:
                cards.append(self._draw(cards))
            situation = Situation([cards[0], cards[2]], cards[1])
            if sorted(situation.hand) != [1, 10]:
                return situation

    def long_hand(self, chart: Chart) -> Situation:
        """Three or four cards that following the chart's hits and stands can lead to."""
        while True:
            situation = self.any_hand()
            for _ in range(self.rng.choice((1, 1, 2))):
                if chart.move(situation.hand, situation.up, ("hit", "stand")) != "hit":
                    break
                situation = self.after_hit(situation)
                if total_of(situation.hand)[1] >= 21:
                    break
            kind, total = total_of(situation.hand)
            # Standing on hard 17 needs little drilling, and on 18 none.
            highest = 20 if kind == "soft" else self.rng.choice((16, 16, 17))
            if len(situation.cards) > 2 and total <= highest:
                return situation

    def after_hit(self, situation: Situation) -> Situation:
        card = self._draw(situation.cards + [situation.upcard])
        return Situation(situation.cards + [card], situation.upcard)

    def in_rows(self, rows: Sequence[tuple[str, int]]) -> Situation:
        """Each cell equally often: by the shoe's odds, most pairs would be tens."""
        kind, total = self.rng.choice(rows)
        return self.in_cell((kind, total, self.rng.choice(UP_CARDS)))

    def in_cell(self, cell: Cell) -> Situation:
        kind, total, up = cell
        if kind == "pair":
            hand = [total, total]
        elif kind == "soft":
            hand = [1, total - 11]
        else:
            low = self.rng.choice([low for low in range(2, 10) if low < total - low <= 10])
            hand = [low, total - low]
        self.rng.shuffle(hand)
        return self.with_points(hand, up)

    def with_points(self, hand: Sequence[int], up: int) -> Situation:
        """These values in new suits. One deck must hold them."""
        ten = 10 + self.rng.below(4)  # shared, so that a pair of tens looks like a pair
        cards: list[Card] = []
        for points in hand:
            cards.append(self._of_rank(ten if points == 10 else points, cards))
        return Situation(cards, self._of_rank(10 + self.rng.below(4) if up == 10 else up, cards))

    def _draw(self, dealt: list[Card]) -> Card:
        """A rank with the chance that the shoe gives it, in a suit that is not showing."""
        while True:
            copy, rank = divmod(self.rng.below(52 * self.decks), 13)
            gone = len([card for card in dealt if card.rank == rank + 1])
            if gone <= copy and gone < 4:
                return self._of_rank(rank + 1, dealt)

    def _of_rank(self, rank: int, dealt: list[Card]) -> Card:
        suited = [CARDS[13 * suit + rank - 1] for suit in range(4)]
        return self.rng.choice([card for card in suited if card not in dealt])


def close_calls(tables: Tables) -> list[Cell]:
    return [cell for cell in CELLS if tables.margin(cell) < CLOSE]


def neighbours(cell: Cell) -> list[Cell]:
    """The cells that touch this one in the chart."""
    kind, total, up = cell
    column = UP_CARDS.index(up)
    return [
        (kind, row, other)
        for row in (total - 1, total, total + 1)
        for other in UP_CARDS[max(column - 1, 0) : column + 2]
        if (kind, row) in DEALT_ROWS and (row, other) != (total, up)
    ]
