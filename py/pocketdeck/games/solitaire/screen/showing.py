"""“Show me”: the way to win, played hint by hint on a copy of the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.screen.marks import Marks
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button, icon

if TYPE_CHECKING:
    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.ui.dom import Node


class Showing:
    """The player's own game waits underneath, as it was."""

    def __init__(self, board: Board, auto: bool) -> None:
        self.board, self._auto = board.copy(), auto
        self.is_playing = True
        self.marks = Marks()
        self.marks.touched.update(board.names)
        self._past: list[Board] = []

    def step(self, move: str) -> str:
        self._past.append(self.board.copy())
        steps = self.board.play(move, self._auto)
        self.marks.follow(self.board, steps)
        return steps

    def back(self) -> None:
        if self._past:
            self.board, self.marks.flying = self._past.pop(), ""

    def buttons(self) -> Node:
        is_over = self.board.is_won
        label, command = ("Pause", "pause") if self.is_playing else ("Play", "play")
        return h(
            "div.buttons",
            button("Back to my game", "solver leave", "asks" if is_over else "quiet asks"),
            button([icon(command), label], "solver " + command, "quiet", disabled=is_over),
            button([icon("undo"), "Back"], "solver back", "quiet", disabled=not self._past),
            button([icon("redo"), "Next"], "solver next", "quiet", disabled=is_over),
        )
