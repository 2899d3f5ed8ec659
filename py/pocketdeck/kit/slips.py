"""Says what is wrong with a call to the kit, in a traceback that has the caller's line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.page import js, traceback_of
from pocketdeck.cards.card import Card
from pocketdeck.ui.dom import Node

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def described(value: object) -> str:
    if isinstance(value, Card):
        return f"the {value.name.lower()}"
    if isinstance(value, Node):
        return "a piece of the table"
    if isinstance(value, (list, tuple)):
        return f"a {type(value).__name__}"
    return "a function" if callable(value) else repr(value)[:30]


def check_function(value: object, what: str) -> None:
    if not callable(value):
        raise TypeError(
            f"{what} must be a function, not {described(value)}. "
            "Give its name with no brackets after it, or put lambda: before the call."
        )


def word(name: Any) -> str | None:
    if name is None or (
        name and isinstance(name, str) and all(it.isalpha() or it in "0123456789-_" for it in name)
    ):
        return name
    raise ValueError(f"A name is one word of letters, digits and dashes, not {described(name)}.")


class _Maker:
    """Numbers the pieces, so that the line that made one can be found afterwards.

    MicroPython tells a caller's line only to an exception that passes through it. So `blame` runs
    the view again, and the piece raises the error as it is made.
    """

    def __init__(self) -> None:
        self.count = 0
        self._due: dict[int, Exception] = {}

    def number(self) -> int:
        self.count += 1
        if self.count in self._due:
            raise self._due[self.count]
        return self.count

    def blame(self, view: Callable[[], object], place: int, error: Exception) -> None:
        """Report it at the piece that has this place, from 1, among those that `view` makes."""
        self._due = {self.count + place: error}
        try:
            view()
            raise error  # the piece was made beforehand, so its line is not known
        except Exception as raised:
            report(traceback_of(raised))
        finally:
            self._due = {}


maker = _Maker()


def report(traceback: str) -> None:
    """To the console and js/errors.js, as if nothing had caught it. The program goes on."""
    error = js.Error.new(traceback)
    js.Reflect.set(error, "name", "PythonError")
    js.reportError(error)
