"""TriPeaks' screen."""

from __future__ import annotations

from pocketdeck.games.solitaire.board import move_text
from pocketdeck.games.solitaire.screen.spots import SpotScreen
from pocketdeck.games.solitaire.tripeaks.entry import ENTRY
from pocketdeck.games.solitaire.tripeaks.rules import TriPeaks


class TriPeaksScreen(SpotScreen):
    game_type = TriPeaks
    slot = ENTRY.slots[0]
    PILE_KEYS = (("1–9, 0", "free card"), ("S", "draw"))
    HOW_TO_PLAY = (
        "Clear the three peaks. Play any face-up card that is one higher or one lower than the "
        "top of the waste, whatever its suit. King and ace are neighbours.",
        "When you cannot or would rather not, tap the stock. There is one pass through it.",
        "A card scores 10, and each one after it 10 more, until you draw.",
    )
    HOW_TO_MOVE = ("Tap a card to play it, or drag it to the waste.",)

    def tapped(self, source: str, count: int) -> None:
        self.pick_up(source)

    def pick_up(self, name: str, asks: str = "") -> None:
        """A card has only one place to go."""
        self.clear()
        self.play(move_text(name, "w"))


SCREEN = TriPeaksScreen
