"""What the parts that load later may ask of the course's screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Protocol

    from pocketdeck.blackjack.casino.playbook import Playbook
    from pocketdeck.blackjack.counting.course import Course
    from pocketdeck.ui.shell import Shell

    class Room(Protocol):
        app: Shell
        game: Course

        def adopt(self, playbook: Playbook) -> None: ...
        def asks_first(self, command: str) -> bool: ...
        def resumed(self) -> None: ...


class Part:
    def __init__(self, screen: Room) -> None:
        self.screen, self.app = screen, screen.app
