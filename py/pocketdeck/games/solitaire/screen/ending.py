"""What lies over a game that is won. It is a part, which the screen fetches ahead of the win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.games.solitaire.letters import suits_in
from pocketdeck.games.solitaire.screen.cascade import cascade
from pocketdeck.games.solitaire.screen.result import race_result, result
from pocketdeck.ui.dom import h
from pocketdeck.ui.scene import Box

if TYPE_CHECKING:
    from pocketdeck.games.solitaire.screen.table import SolitaireScreen
    from pocketdeck.ui.dom import Node

STYLES = ("games/solitaire-ending",)


class Ending:
    _celebrated: object = None  # the marks of the latest game to have had its cascade
    _cascade: Node | None = None

    def __init__(self, screen: SolitaireScreen) -> None:
        self._screen = screen

    def markup(self) -> Node:
        screen = self._screen
        if screen.marks is not self._celebrated:
            is_seen = screen.marks.touched and screen.app.pace  # and not read from a save
            self._celebrated, self._cascade = screen.marks, self._pour() if is_seen else None
        elif screen.app.paused or _is_hurried():
            self._cascade = None  # or whatever wakes the stage would start it again
        if screen.is_live:
            panel = race_result(screen.view)
        else:
            panel = result(
                screen.game, browser.today(), screen.bests, screen.practice, screen.was_replay
            )
        return h("div.finale", panel, self._cascade)

    def _pour(self) -> Node | None:
        board, boxes = self._screen.view.board, []
        for name in board.HOMES or "w":
            place = browser.present(browser.document.querySelector(f'[data-place="{name}"]'))
            if place is None:
                return None
            found = place.getBoundingClientRect()
            boxes.append(Box(found.x, found.y, found.width, found.height))
        return cascade(suits_in(board.deck), boxes)


def _is_hurried() -> bool:
    return browser.present(browser.document.querySelector('[data-stage="hurried"]')) is not None


PART = Ending
