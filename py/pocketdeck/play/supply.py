"""Where a game gets its seeds and its shuffled cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import CARDS
from pocketdeck.cards.rng import SEED_LIMIT, Rng
from pocketdeck.cards.shoe import Shoe, first_surplus

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pocketdeck.cards import Card


class Supply:
    """Hands out seeds, and shoes with a deal link's cards on top.

    In a player's own game each seed is new from the browser's crypto, so sharing a finished
    deal tells nothing about the next, and a supply never needs saving.
    """

    def __init__(self, seed: Callable[[], int], listed: Sequence[Card] = ()) -> None:
        self.seed = seed
        self.listed = list(listed)
        self._last: Shoe | None = None
        self._on_top = 0

    @classmethod
    def seeded(cls, first: int, listed: Sequence[Card] = ()) -> Supply:
        """A supply that gives this seed, then ones that follow from it."""
        coming = [first]

        def seed() -> int:
            # The complement keeps the next seed apart from the numbers that this one deals.
            coming.append(Rng(SEED_LIMIT - 1 - coming[0]).seed())
            return coming.pop(0)

        return cls(seed, listed)

    def waiting(self) -> list[Card]:
        """The listed cards that have not been dealt yet."""
        used = 0 if self._last is None else min(self._last.dealt, self._on_top)
        return self.listed[used:]

    def top_of_deck(self, count: int) -> tuple[int, list[Card]]:
        """A fresh deck's seed and first cards, without the time to shuffle the others."""
        if self.listed:
            deck = self.shoe(1)
            return deck.seed, deck.deal(count)
        seed, cards = self.seed(), list(CARDS)
        Rng(seed).shuffle(cards, count)
        return seed, cards[:count]

    def shoe(self, decks: int) -> Shoe:
        """A freshly shuffled shoe. Listed cards that it cannot hold wait for the next one."""
        self.listed = self.waiting()
        self._on_top = first_surplus(self.listed, decks)
        self._last = Shoe(decks, self.seed(), self.listed[: self._on_top])
        return self._last
