"""Klondike: seven columns, a stock, and its two ways of scoring."""

from __future__ import annotations

from pocketdeck.cards.shoe import Deck
from pocketdeck.games.solitaire.board import CARD, LETTER, Board, steps_in
from pocketdeck.games.solitaire.klondike.proven import PROVEN
from pocketdeck.games.solitaire.rules import SAVED, Solitaire
from pocketdeck.games.solitaire.view import SolitaireView
from pocketdeck.play.options import option


class KlondikeBoard(Board):
    COLUMNS = "1234567"
    TALON = "sw"

    def deal(self, order: str) -> None:
        """Row by row, each starting one column further on. The next card tops the stock."""
        names = "".join([self.COLUMNS[row:] for row in range(7)])
        for name, card in zip(names, order):
            self.piles[name] += card
        self.down = {name: place for place, name in enumerate(self.COLUMNS)}
        self.piles["s"] = "".join(reversed(order[len(names) :]))

    def column_refusal(self, cards: str, target: str) -> str | None:
        if self.piles[target] or CARD[cards[0]].rank == 13:
            return None
        return "Only a king goes in an empty column."


class KlondikeView(SolitaireView):
    SAVED = dict(SolitaireView.SAVED, board=KlondikeBoard.stored())


class Klondike(Solitaire):
    VIEW = KlondikeView
    SAVED = dict(SAVED, board=KlondikeBoard.stored())

    draw: int = option("Draw", 1, ((1, "One card"), (3, "Three cards")))
    scoring: str = option(
        "Scoring",
        "standard",
        (("standard", "Standard"), ("vegas", "Vegas"), ("none", "None")),
        "Vegas allows one pass through the stock, or three when drawing three.",
    )

    def order(self, seed: int) -> str:
        listed, self.supply.listed = self.supply.listed, []
        return "".join([LETTER[card.code] for card in Deck(seed, listed)])

    def lay_out(self, order: str) -> Board:
        return KlondikeBoard(order, self.draw, self.draw if self.scoring == "vegas" else 0)

    def proven(self) -> str:
        return PROVEN[self.draw, self.scoring == "vegas"]

    @property
    def keeps_score(self) -> bool:
        return self.scoring != "none"

    def count(self, steps: str) -> None:
        for source, target, _, turned_up in steps_in(steps):
            if target == "s":
                points = -100 if self.board.draw == 1 else -20 * (self.board.turned > 2)
            elif target in "SHDC":
                points = 10
            else:
                points = -15 if source in "SHDC" else 5 * (source == "w")
            self.score = max(0, self.score + points + 5 * turned_up)
