"""Cards without their order, which is all that the odds depend on.

card    its points: 1 for an ace, up to 10
pile    how many of each card, one byte apiece in a whole number, so that piles add and subtract
shoe    the pile that the player has not seen, the dealer's hole card included
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from pocketdeck.strategy.chart import total_of

Pile = int
CARDS = range(1, 11)
ONE = {card: 1 << 8 * (card - 1) for card in CARDS}  # the pile of that one card


def pile_of(counts: Sequence[int]) -> Pile:
    return int.from_bytes(bytes(counts), "little")


def counts_of(pile: Pile) -> bytes:
    """How many aces, twos and so on up to tens."""
    return pile.to_bytes(10, "little")


def chance_of_run(cards: Iterable[int], shoe: Pile) -> float:
    """The chance that these cards come next, in this order. Any other order has the same."""
    counts = list(counts_of(shoe))
    chance = 1.0
    for card in cards:
        if not counts[card - 1]:
            return 0.0
        chance *= counts[card - 1] / sum(counts)
        counts[card - 1] -= 1
    return chance


class Hand:
    """A hand that is not bust. `hand_of` makes one object for each, so they compare quickly."""

    def __init__(self, cards: tuple[int, ...]) -> None:
        self.cards = cards
        self.pile = sum(ONE[card] for card in cards)
        self.room = 21 - sum(cards)  # the highest card that does not bust it
        self.kind, self.total = total_of(cards)

    @cached_property
    def draws(self) -> list[Hand]:
        """The hands that an ace, a two and so on would make, for as long as they are not bust."""
        return [hand_of((*self.cards, card)) for card in CARDS if card <= self.room]


_hand = cache(Hand)


def hand_of(cards: Iterable[int]) -> Hand:
    return _hand(tuple(sorted(cards)))
