"""What the table and a part that it loads on demand ask of each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.table.game import Blackjack
    from pocketdeck.blackjack.table.slots import Aids
    from pocketdeck.play.referee import Referee
    from pocketdeck.ui.shell import Sheet, Shell

    class OwnTable(Protocol):
        app: Shell
        game: Blackjack
        referee: Referee
        practice: bool
        aids: Aids
        house: HouseRules
        shoe_odds: str
        link_system: str | None
        most_hands: int
        parts: dict[str, Any]

        def play(self, move: str, answers: int | None = None) -> bool: ...
        def make_move(self, move: str, answers: int | None = None) -> None: ...
        def follow_aids(self) -> None: ...
        def refresh(self) -> None: ...
        def history(self) -> list[str]: ...
        def set_house(self, house: HouseRules) -> None: ...
        def do_aid(self, change: str) -> None: ...


class Part:
    def __init__(self, screen: OwnTable) -> None:
        self.screen = screen
        self.app = screen.app
        self.asked_in = 0  # the number of the state that its question is about

    def holds_up(self, move: str) -> bool:
        """Whether the part has a question to put before this move is made."""
        return False

    def ask(self, question: Callable[[], Sheet]) -> None:
        self.asked_in = self.screen.referee.number
        self.app.open_sheet(question)

    def do_play(self, move: str) -> None:
        """The answer to that question: a move, which nothing holds up again."""
        self.app.close_sheet()
        self.screen.make_move(move, self.asked_in)
