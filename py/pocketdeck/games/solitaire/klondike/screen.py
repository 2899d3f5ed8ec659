"""Klondike's screen."""

from __future__ import annotations

from pocketdeck.games.solitaire.klondike.entry import ENTRY
from pocketdeck.games.solitaire.klondike.rules import Klondike
from pocketdeck.games.solitaire.screen.table import SolitaireScreen


class KlondikeScreen(SolitaireScreen):
    game_type = Klondike
    slot = ENTRY.slots[0]
    PILE_KEYS = (("1–7", "column"), ("S", "draw"), ("W", "waste"), ("H", "home"))
    HOW_TO_PLAY = (
        "Send all four suits home, each from ace to king.",
        "Build the columns down, in alternating colours. Runs move together, and only a king "
        "goes in an empty column.",
        "Tap the stock to draw. The top card of the waste can be played.",
        "Standard scoring: 10 for a card sent home, 5 for one turned up or played from the waste, "
        "−15 for one fetched back. Turning the waste over costs 100 when drawing one, and 20 from "
        "the third time when drawing three. Vegas: the deck costs 52, and each card home pays 5.",
    )

    def link(self) -> list[tuple[str, object]]:
        return super().link() + [("scoring", "vegas")] * self.game.is_vegas


SCREEN = KlondikeScreen
