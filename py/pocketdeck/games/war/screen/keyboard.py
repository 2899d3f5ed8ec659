"""Joins the digits that a child types into whole answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser

if TYPE_CHECKING:
    from pocketdeck.ui.table import TableScreen

KEYS = tuple("0123456789") + ("Enter", "Backspace", "Delete")
PAUSE = 1500  # milliseconds without a key, after which an answer is over
HASTY_PAUSE = 600  # the same, after a digit that may be a slip of the finger
TAIL = 1200  # milliseconds after a right 4 in which a 2 may be the end of a wrong 42
LATE = 2000  # milliseconds after an answer in which an Enter still belongs to it


class SumKeys:
    """An answer is given once it is right or can grow no longer, or by Enter or a pause."""

    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self._digits = ""  # of the answer so far
        self._timer = 0
        self._may_be_a_slip = self._may_be_a_tail = False
        self._enter_until = self._tail_until = 0.0
        self._ends_with_enter = False  # a habit, so that it may come however late

    @property
    def shown(self) -> str:
        return self._digits + "_" if self._digits and not self._may_be_a_slip else "?"

    def new_round(self) -> None:
        self.clear()
        self._enter_until, self._tail_until, self._ends_with_enter = 0.0, 0.0, False

    def clear(self) -> None:
        self._digits = ""
        if self._timer:
            self._table.app.cancel(self._timer)
            self._timer = 0

    def press(self, key: str, asked: int | None, largest: int) -> bool:
        """Says whether the key was part of an answer.

        `asked` is the figure that is wanted, if any, and `largest` is its level's highest.
        """
        if asked is None:
            return key == "Enter" and self._ends_the_last_answer()
        if key == "Enter":
            self._ends_with_enter = True
            self._give()
        elif key in ("Backspace", "Delete"):
            self.clear()
        elif key in KEYS:
            self._type(key, asked, largest)
        return key in KEYS

    def _ends_the_last_answer(self) -> bool:
        until, self._enter_until = self._enter_until, 0.0
        return bool(until) and (self._ends_with_enter or browser.now() < until)

    def _type(self, digit: str, asked: int, largest: int) -> None:
        digits = self._digits + digit
        if self._may_be_a_tail and not str(asked).startswith(digits) and str(asked)[0] == digit:
            digits = digit
        self.clear()
        self._digits, may_grow = digits, 0 < 10 * int(digits) <= largest
        self._may_be_a_tail, self._tail_until = browser.now() < self._tail_until, 0.0
        if int(digits) == asked or (len(digits) > 1 and not may_grow):
            self._give()
            self._tail_until = browser.now() + TAIL * may_grow
            return
        # Both sums are on view from the deal, so typing ahead is meant. But a lone digit on the
        # heels of the last answer is a key struck twice, or that answer's tail.
        app, is_hasty = self._table.app, self._may_be_a_tail or not self._table.is_seen
        self._may_be_a_slip = is_hasty and not str(asked).startswith(digits)
        if self._may_be_a_slip:
            self._timer = app.after(HASTY_PAUSE, self.clear)
            return
        app.announce(digit)
        if not may_grow:
            self._timer = app.after(PAUSE, self._give)

    def _give(self) -> None:
        digits = self._digits
        self.clear()
        if digits:
            self._enter_until = browser.now() + LATE
            self._table.play(f"answer {int(digits)}")
