"""What the screens of Pyramid and TriPeaks share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.screen.handling import PUT_DOWN
from pocketdeck.games.solitaire.screen.table import SolitaireScreen

if TYPE_CHECKING:
    from pocketdeck.ui.shell import Shell
    from pocketdeck.ui.table import LiveSeat

STYLES = ("games/spots",)
_NUMBERS = "1234567890"


class SpotScreen(SolitaireScreen):
    """The number keys count the free cards from the left."""

    def __init__(self, app: Shell, params: dict[str, str], live: LiveSeat | None = None) -> None:
        super().__init__(app, params, live)
        self.typing = tuple(_NUMBERS + "wt") + PUT_DOWN

    def pile_for(self, key: str) -> str:
        if key not in _NUMBERS:
            return "s" if key == "t" else key
        return self.view.board.uncovered()[_NUMBERS.index(key) :][:1] or "h"
