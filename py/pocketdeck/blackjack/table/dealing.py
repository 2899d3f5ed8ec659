"""The shoe as it is used at the table: round after round, until the cut card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import CARDS
from pocketdeck.cards.rng import Rng
from pocketdeck.play.shapes import COUNT, SHOE, Saved, require, whole

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.cards import Card, Shoe

_SPARE_DECKS = 4  # more than any round can use


class TableShoe(Saved):
    """A shoe and its discard tray. If it runs out during a round, the discards are shuffled."""

    SAVED = {"shoe": SHOE, "burned": whole(0, 1), "discarded": COUNT, "borrowed": COUNT}

    def __init__(self, shoe: Shoe, burned: int = 0) -> None:
        self.shoe = shoe
        self.burned = self.discarded = len(shoe.deal(burned))  # the tray holds earlier rounds too
        self.borrowed = 0  # the cards drawn from the shuffled discards
        self._saved: dict[str, Any] = SHOE.dump(shoe)  # packed once, since a tap must be cheap

    def draw(self) -> Card:
        if len(self.shoe):
            return self.shoe.draw()
        self.borrowed += 1
        return self._reserve()[self.borrowed - 1]

    def _reserve(self) -> list[Card]:
        """The discards, and then new decks, should a full table hold all of a small shoe."""
        # Their order follows from the shoe's seed, so neither a reload nor a link changes it.
        rng, discards = Rng(self.shoe.seed ^ 1), self.shoe.cards[: self.discarded]
        rng.shuffle(discards)
        while len(discards) < self.borrowed:
            deck = list(CARDS)
            rng.shuffle(deck)
            discards += deck
        return discards

    def on_table(self) -> list[Card]:
        """This round's cards, in dealing order."""
        cards = self.shoe.cards[self.discarded : self.shoe.dealt]
        return cards + self._reserve()[: self.borrowed] if self.borrowed else cards

    def seen(self, on_table: int, hole: int | None = None) -> list[Card]:
        """What has been shown and cannot come again, once so many of this round's cards are out."""
        cards = self.on_table()[:on_table]
        if hole is not None:
            del cards[hole : hole + 1]
        if self.discarded + on_table > len(self.shoe.cards):
            return cards
        return self.shoe.cards[self.burned : self.discarded] + cards

    @property
    def in_play(self) -> int:
        return self.shoe.dealt - self.discarded + self.borrowed

    def clear_table(self) -> None:
        self.discarded = self.shoe.dealt

    def is_past(self, cut: int) -> bool:
        return 100 * self.shoe.dealt >= cut * len(self.shoe.cards)

    def snapshot(self) -> dict[str, Any]:
        return {
            "shoe": dict(self._saved, dealt=self.shoe.dealt),
            "burned": self.burned,
            "discarded": self.discarded,
            "borrowed": self.borrowed,
        }

    def verify(self) -> None:
        require(self.shoe is not None, "has no cards")
        require(self.burned <= self.discarded <= self.shoe.dealt, "miscounts cards")
        require(self.borrowed <= self.discarded + 52 * _SPARE_DECKS, "miscounts cards")
        require(not (self.borrowed and len(self.shoe)), "reuses discards too early")
        self._saved = SHOE.dump(self.shoe)  # loading does not call `__init__`


TABLE_SHOE = TableShoe.stored(optional=True)
