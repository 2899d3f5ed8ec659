"""War's screen, with the game for two people. The other person sits where the dealer does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.war import words
from pocketdeck.games.war.rules import War
from pocketdeck.games.war.screen.table import WarScreen
from pocketdeck.ui.dom import h

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.ui.dom import Node


class ForTwo(WarScreen):
    game_type = War
    style = "for-two"

    def verdict(self) -> Any:
        return [h("span.point", line + " ") for line in words.verdicts(self.view)]

    def message(self) -> Node:
        """The points that end a game are told as well."""
        told = super().message()
        if self.view.winner is None:
            return told
        return h("div", h("p.last-round.late", self.verdict()), told)


SCREEN = ForTwo
