"""All that a screen may ask of the shell. Only the type checker reads this."""

from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from pocketdeck.saves.store import Store

Sheet = tuple[str, Any]  # a title, and content


class Shell(Protocol):
    store: Store
    route: str
    paused: bool  # a sheet or another tab covers the screen

    @property
    def pace(self) -> float:
        """Multiply every delay by this. It is 0 with reduced motion."""

    @property
    def has_large_indexes(self) -> bool: ...

    @property
    def has_sound(self) -> bool: ...

    def notify(self, topic: str, message: str | None) -> None:
        """Show a notice until it is dismissed, or retracted with None."""

    def announce(self, message: str) -> None:
        """Say it in the live region."""

    def toast(self, message: str) -> None:
        """Show it for a moment, and announce it."""

    def sound(self, name: str, beat: int = 0) -> None:
        """One of browser/sound.py's, so many dealt cards from now."""

    def open_sheet(self, sheet: Callable[[], Sheet]) -> None:
        """It is drawn again with the screen, and Back closes it."""

    def close_sheet(self) -> None: ...

    @property
    def sheet_is_open(self) -> bool: ...

    @property
    def sheet(self) -> Callable[[], Sheet] | None:
        """What `open_sheet` was given, for as long as that sheet is open."""

    def question(self) -> object:
        """It differs once the screen asks something else, or a sheet has come or gone."""

    def after(self, milliseconds: float, action: Callable[[], object]) -> int:
        """Timers and tasks end with a draw, and stop with the screen."""

    def later(self, action: Callable[[], object]) -> None:
        """Straight after the frame in which the cards move, and before any other input."""

    def catch_up(self) -> None:
        """Do now what was left for `later`."""

    def spawn(self, work: Coroutine[Any, Any, object]) -> int: ...

    def cancel(self, number: int) -> None: ...

    def draw(self) -> None:
        """For a task that has progress to show."""

    def refresh(self) -> None:
        """Read the saves again, since something else has written them."""

    def finished(self) -> None:
        """The player has finished a game, so their saves are now worth keeping."""

    def go(self, address: str) -> None: ...

    def share(self, text: str) -> None: ...
