"""What the parts of the player's own table have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.blackjack.table.screen import OwnTable
    from pocketdeck.ui.shell import Sheet


class Aid:
    def __init__(self, screen: OwnTable) -> None:
        self.screen, self.app = screen, screen.app
        self.asked_in = 0  # the state that its question is about

    def ask(self, question: Callable[[], Sheet]) -> None:
        self.asked_in = self.screen.state
        self.app.open_sheet(question)

    def do_play(self, move: str) -> None:
        """The answer to that question: a move, which nothing holds up again."""
        self.app.close_sheet()
        self.screen.make_move(move, self.asked_in)
