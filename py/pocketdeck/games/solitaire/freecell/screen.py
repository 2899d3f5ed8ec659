"""FreeCell's screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.freecell.entry import ENTRY
from pocketdeck.games.solitaire.freecell.rules import FreeCell
from pocketdeck.games.solitaire.screen.table import SolitaireScreen
from pocketdeck.play.links import whole_param

if TYPE_CHECKING:
    from pocketdeck.games.solitaire.rules import Solitaire


class FreeCellScreen(SolitaireScreen):
    game_type = FreeCell
    slot = ENTRY.slots[0]
    link_params = ("deal", "seed", "cards", "board")
    PILE_KEYS = (("1–8", "column"), ("A–D", "cell"), ("H", "home"))
    HOW_TO_PLAY = (
        "Send all four suits home, each from ace to king.",
        "Build the columns down, in alternating colours. Any card goes in an empty column.",
        "Each of the four cells holds one card.",
        "A run moves whole if it could be moved card by card: one more than the free cells, "
        "doubled for each empty column.",
        "The deals have the same numbers as in Microsoft FreeCell.",
    )

    def linked_seed(self, game: Solitaire, params: dict[str, str]) -> int | None:
        if "deal" not in params:
            return super().linked_seed(game, params)
        if "seed" in params:
            raise ValueError("The link gives both a deal and a seed. Give one.")
        return whole_param(params, "deal", 1, *FreeCell.SEEDS)

    def link(self) -> list[tuple[str, object]]:
        return [("deal", self.game.seed)]


SCREEN = FreeCellScreen
