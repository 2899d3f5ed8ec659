"""After a new question the controls rest, so that the second half of a double tap misses them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import document, present
from pocketdeck.browser.clock import Alarm
from pocketdeck.ui.scene import GLANCE

if TYPE_CHECKING:
    from typing import Any


class Rest:
    """Resting controls look as ever, but tell scripts and screen readers that they are disabled."""

    def __init__(self) -> None:
        self.is_on = False
        self._scopes = document.getElementById("screen"), document.getElementById("sheet")
        self._alarm = Alarm(self.end)
        self._focused: Any = None  # before the rest, while a finger is in charge

    def begin(self) -> None:
        self._alarm.set(GLANCE)
        if not self.is_on:
            self.is_on = True
            for scope in self._scopes:
                scope.setAttribute("aria-disabled", "true")

    def drawn(self, focused: Any, by_finger: bool) -> None:
        """`focused` had the focus before. Moving that forces a layout, so for a finger it waits."""
        if not (self.is_on and by_finger):
            keep_focus(focused)
        elif self._focused is None:
            self._focused = focused
        self.disable_actions(by_finger)

    def disable_actions(self, by_finger: bool) -> None:
        if self.is_on:
            # A disabled button would drop the keyboard's focus.
            awake = "[data-action]:enabled" + ("" if by_finger else ":not(:focus)")
            for control in list(document.querySelectorAll(awake)):
                control.setAttribute("data-resting", "")
                control.disabled = True

    def end(self) -> None:
        if not self.is_on:
            return
        self.is_on = False
        for scope in self._scopes:
            scope.removeAttribute("aria-disabled")
        for control in list(document.querySelectorAll("[data-resting]")):
            control.removeAttribute("data-resting")
            control.disabled = False
        focused, self._focused = self._focused, None
        keep_focus(focused)


def keep_focus(had: Any) -> None:
    """If the element that had the focus is gone or disabled, pass it to the likeliest next one."""
    if had is None or had.localName == "body":
        return
    if had.isConnected and not had.matches(":disabled, dialog:not([open]) *"):
        if document.activeElement.localName == "body":  # it was moved, or has rested
            had.focus()
        return
    if not document.activeElement.matches("body, :disabled"):
        return
    scope = present(document.querySelector("dialog[open]"))
    scope = document.getElementById("screen") if scope is None else scope
    heir = present(scope.querySelector("[data-focus]:not(:disabled)"))
    heir = present(scope.querySelector(".primary:not(:disabled)")) if heir is None else heir
    (scope if heir is None else heir).focus(preventScroll=heir is None)
