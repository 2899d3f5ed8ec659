"""What a move is worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import MOVES

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

DEALER_OUTCOMES = ("17", "18", "19", "20", "21", "bust", "blackjack")


class Price:
    """A move's EV per unit of the original bet, and its chances to win, push and lose.

    A split's EV covers all its hands, but its chances are per hand. Surrender counts as a loss.
    `runs_out` is the chance that the move needs cards from the shuffled discards. A price is not
    `exact` if it leaves out something that could change it.
    """

    def __init__(self, ev: float, win: float, push: float) -> None:
        self.ev = ev
        self.win = win
        self.push = push
        self.lose = max(0.0, 1 - win - push)
        self.runs_out = 0.0
        self.exact = True

    @property
    def chances(self) -> tuple[float, float, float]:
        return self.win, self.push, self.lose

    def __repr__(self) -> str:
        chances = f"win={self.win:.4f}, push={self.push:.4f}, lose={self.lose:.4f}"
        if self.runs_out:
            chances += f", runs_out={self.runs_out:.4f}"
        if not self.exact:
            chances += ", exact=False"
        return f"Price(ev={self.ev:.4f}, {chances})"


def best_move(prices: dict[str, Price]) -> str:
    """The move with the highest EV. Of equals, the plainer."""
    return max([move for move in MOVES if move in prices], key=lambda move: prices[move].ev)


def unseen_after(decks: int, seen: Iterable[int]) -> list[int]:
    """How many aces, twos and so on up to tens a fresh shoe holds without these cards."""
    unseen = [4 * decks] * 9 + [16 * decks]
    for card in seen:
        unseen[card - 1] -= 1
    return unseen


def insurance(unseen: Sequence[int]) -> Price:
    return insurance_at(unseen[9] / sum(unseen))


def insurance_at(ten: float) -> Price:
    """Half the bet, paid 2 to 1 if the dealer's second card is a ten."""
    return Price(ten - (1 - ten) / 2, ten, 0.0)
