"""Spider's screen."""

from __future__ import annotations

from pocketdeck.games.solitaire.screen.table import SolitaireScreen
from pocketdeck.games.solitaire.spider.entry import ENTRY
from pocketdeck.games.solitaire.spider.rules import Spider


class SpiderScreen(SolitaireScreen):
    game_type = Spider
    slot = ENTRY.slots[0]
    PILE_KEYS = (("1–9, 0", "column"), ("S", "deal"))
    HOW_TO_PLAY = (
        "Build runs from king to ace in one suit. Each goes home by itself, and eight of them win.",
        "A card goes on any card one higher, whatever its suit, or in an empty column. Only a run "
        "in one suit moves together.",
        "Tap the stock to deal a card to every column. Fill the empty ones first.",
        "You start with 500 points. A move costs 1, and a whole suit pays 100.",
    )


SCREEN = SpiderScreen
