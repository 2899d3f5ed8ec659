"""What a shoe falls back on when it runs out, and whether it may come to that."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

HAND_POINTS = 30  # the most in a hand: 20, and then a ten
DEALER_POINTS = 16  # the most that a dealer draws to


class Tray:
    """`discards` counts aces to tens.

    So many of the unseen cards are `burned`, and lie among the discards. The `borrowed` cards were
    dealt from there already. Hands that are yet to be played may take up to `others` points.
    """

    def __init__(
        self,
        discards: Sequence[int],
        burned: int = 0,
        borrowed: Sequence[int] = (),
        others: int = 0,
    ) -> None:
        self.discards = list(discards)
        self.burned = burned
        self.borrowed = list(borrowed)
        self.others = others


def rest_of(fresh: Sequence[int], unseen: Sequence[int]) -> list[int]:
    """The discards: those cards that are neither on the table, as `fresh` knows, nor unseen."""
    return [max(0, count - left) for count, left in zip(fresh, unseen)]


def points_in(counts: Sequence[int]) -> int:
    return sum([card * count for card, count in enumerate(counts, 1)])


def may_run_out(unseen: Sequence[int], showing: int, hands: int) -> bool:
    """False only if the cards surely last so many hands and the dealer, who hold `showing` points.

    A shoe that has run out has put all its points on the table, and someone still wants a card.
    """
    return showing + points_in(unseen) <= hands * HAND_POINTS + DEALER_POINTS
