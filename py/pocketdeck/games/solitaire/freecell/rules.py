"""FreeCell: eight open columns, four cells, and Microsoft's deal numbers."""

from __future__ import annotations

from pocketdeck.cards.card import RANKS
from pocketdeck.games.solitaire.board import LETTER, Board
from pocketdeck.games.solitaire.freecell.proven import PROVEN
from pocketdeck.games.solitaire.rules import SAVED, Solitaire
from pocketdeck.games.solitaire.view import SolitaireView
from pocketdeck.play.words import plural

USUAL_DEALS = 1_000_000


class FreeCellBoard(Board):
    COLUMNS = "12345678"
    CELLS = "abcd"

    def deal(self, order: str) -> None:
        for place, card in enumerate(order):
            self.piles[self.COLUMNS[place % 8]] += card

    def column_refusal(self, cards: str, target: str) -> str | None:
        """A run moves only if it could be moved card by card."""
        room = (len(self.free(self.CELLS)) + 1) << len(self.free(self.COLUMNS, target))
        if len(cards) <= room:
            return None
        return f"There is room to move {plural(room, 'card')}, not {len(cards)}."


class FreeCellView(SolitaireView):
    SAVED = dict(SolitaireView.SAVED, board=FreeCellBoard.stored())


class FreeCell(Solitaire):
    VIEW = FreeCellView
    SAVED = dict(SAVED, board=FreeCellBoard.stored())
    SEEDS = (1, (1 << 31) - 1)

    def order(self, seed: int) -> str:
        left = [LETTER[rank + suit] for rank in RANKS for suit in "CDHS"]
        order = ""
        while left:
            seed = (214013 * seed + 2531011) & 0x7FFFFFFF
            place = (seed >> 16) % len(left)
            order += left[place]
            left[place] = left[-1]
            left.pop()
        top = "".join([LETTER[card.code] for card in self.supply.listed])
        self.supply.listed = []
        return top + "".join([card for card in order if card not in top])

    def lay_out(self, order: str) -> Board:
        return FreeCellBoard(order)

    def proven(self) -> str:
        return PROVEN

    def any_seed(self) -> int:
        return (self.supply.seed() - 1) % USUAL_DEALS + 1
