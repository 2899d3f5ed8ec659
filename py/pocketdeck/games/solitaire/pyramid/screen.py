"""Pyramid's screen."""

from __future__ import annotations

from pocketdeck.games.solitaire.board import move_text
from pocketdeck.games.solitaire.letters import CARD
from pocketdeck.games.solitaire.pyramid.entry import ENTRY
from pocketdeck.games.solitaire.pyramid.rules import Pyramid
from pocketdeck.games.solitaire.screen.spots import SpotScreen

_PARTNERS = "a queen,a jack,a 10,a 9,an 8,a 7,a 6,a 5,a 4,a 3,a 2,an ace".split(",")  # noqa: SIM905


class PyramidScreen(SpotScreen):
    game_type = Pyramid
    slot = ENTRY.slots[0]
    PILE_KEYS = (("1–7", "free card"), ("T", "top of the stock"), ("W", "waste"), ("S", "draw"))
    HOW_TO_PLAY = (
        "Clear the pyramid by removing pairs that add up to 13. An ace is 1, a jack 11 and a "
        "queen 12. A king goes by itself.",
        "A card is free when nothing lies on it. So are the top cards of the stock and the waste.",
        "Draw moves the stock’s top card to the waste. You may turn the waste over twice.",
    )
    HOW_TO_MOVE = ("Tap one card of a pair and then the other, or drag one onto the other.",)

    def tapped(self, source: str, count: int) -> None:
        self.do_pick(source)

    def pick_up(self, name: str, asks: str = "") -> None:
        board = self.view.board
        rank = CARD[board.piles[name][-1]].rank if board.run(name) else 0
        if rank == 13:
            self.play_best(name, 1)
        else:
            super().pick_up(name, f"pair it with {_PARTNERS[rank - 1]}." if rank else "")

    def put(self, source: str, name: str, hint: str) -> None:
        """A card that is no partner is picked up instead, and the same one is put down."""
        if self.view.board.refusal(source, name) is None:
            self.play(move_text(source, name))
        elif name != source:
            self.pick_up(name)


SCREEN = PyramidScreen
