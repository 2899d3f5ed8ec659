"""One playing card, and the 52 of them."""

from __future__ import annotations

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SIGNS = "♠♥♦♣"
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
RANK_NAMES = (
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven",
    "Eight", "Nine", "Ten", "Jack", "Queen", "King",
)  # fmt: skip
BACK = "\U0001f0a0"


class Card:
    """A rank from 1 (ace) to 13 (king) and a suit, one of "SHDC". Treat it as immutable."""

    def __init__(self, rank: int, suit: str) -> None:
        if not isinstance(rank, int) or not 1 <= rank <= 13:
            raise ValueError(f"A rank runs from 1 (ace) to 13 (king), not {rank!r}.")
        if suit not in ("S", "H", "D", "C"):
            raise ValueError(f"A suit is S, H, D or C, not {suit!r}.")
        self.rank = rank
        self.suit = suit
        self.code = RANKS[rank - 1] + suit
        self.points = min(rank, 10)  # as in blackjack, with the ace low

    @property
    def glyph(self) -> str:
        # Unicode has a knight between the jack and the queen.
        column = self.rank + 1 if self.rank > 11 else self.rank
        return chr(ord(BACK) + 0x10 * SUITS.index(self.suit) + column)

    @property
    def name(self) -> str:
        return RANK_NAMES[self.rank - 1] + " of " + SUIT_NAMES[SUITS.index(self.suit)]

    @property
    def index(self) -> str:
        """What stands in the card's corner: A, 2 to 10, J, Q or K."""
        return "10" if self.rank == 10 else self.code[0]

    @property
    def is_red(self) -> bool:
        return self.suit in "HD"

    def value(self, aces_high: bool = False) -> int:
        """The rank to compare cards by: an ace is 1, or 14 when high."""
        return 14 if aces_high and self.rank == 1 else self.rank

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.code == other.code

    def __hash__(self) -> int:
        return hash(self.code)

    def __repr__(self) -> str:
        return f"Card({self.rank}, {self.suit!r})"

    def __str__(self) -> str:
        return self.glyph


# Every shuffle starts from this order, so deal links depend on it.
CARDS = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))
BY_CODE = {card.code: card for card in CARDS}
