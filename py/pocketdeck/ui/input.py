"""Turns taps, keys and typing into commands, with one listener for each kind of event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.ui.browser import document, get, present, proxy
from pocketdeck.ui.clock import Alarm

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.ui.app import App

DOUBLE_TAP = 350  # milliseconds


class Input:
    def __init__(self, app: App) -> None:
        self._app = app
        self._wake = Alarm(self._end_rest)
        self._tapped: Any = None  # has the focus only because it was clicked
        self._listen("click", self._click)
        self._listen("keydown", self._key)
        self._listen("input", self._typed)
        self._listen("submit", self._submit)

    def _listen(self, kind: str, handler: Callable[[Any], None]) -> None:
        document.addEventListener(kind, proxy(handler))

    def _click(self, event: Any) -> None:
        app = self._app
        target = event.target
        _finish_motion()
        control = present(target.closest("[data-do], a[href^='#/']"))
        if control is None:
            if target.matches("#sheet:not([data-resting])"):  # the backdrop
                app.send("close")
            elif not app.paused and present(target.closest("#screen")) is not None:
                app.run(app.screen.hurry)
            return
        command = present(control.getAttribute("data-do"))
        if command is None:
            if not (event.ctrlKey or event.metaKey or event.shiftKey):
                event.preventDefault()
                app.go(control.getAttribute("href"))
            return
        app.send(command)
        if event.detail and event.isTrusted:  # a finger or a mouse, not a key
            self._tapped = control
            self._rest(control, command, event.clientX, event.clientY)

    def _rest(self, tapped: Any, command: str, x: float, y: float) -> None:
        """A control that has just come under the finger sits out the rest of a double tap.

        One that repeats the command is spared, unless it is `data-wary` and has a new key.
        """
        under = present(document.elementFromPoint(x, y))
        control = None if under is None else present(under.closest("button:enabled, #sheet, a"))
        if control is None:
            return
        renewed = control.hasAttribute("data-wary") and not control.isSameNode(tapped)
        if control.id != "sheet" and control.getAttribute("data-do") == command and not renewed:
            return
        if control.isSameNode(tapped) and control.hasAttribute("aria-checked"):
            return
        control.setAttribute("data-resting", "")
        if control.localName == "button":
            control.disabled = True
        self._wake.set(DOUBLE_TAP)

    def _end_rest(self) -> None:
        for control in list(document.querySelectorAll("[data-resting]")):
            control.removeAttribute("data-resting")
            control.removeAttribute("disabled")

    def _key(self, event: Any) -> None:
        app = self._app
        key = get(event, "key")
        if key is None or event.ctrlKey or event.metaKey or event.altKey:
            return
        target = event.target
        if target.matches("input, select, textarea"):
            return
        key = "Space" if key == " " else key.lower() if len(key) == 1 else key
        activates = key in ("Enter", "Space")
        if event.repeat:  # holding a key down must not play hand after hand
            if activates:
                event.preventDefault()
            return
        self._end_rest()
        if key == "Tab":
            self._tapped = None
        chosen = self._tapped is None or not target.isSameNode(self._tapped)
        if app.paused or (activates and chosen and target.matches("button, a, summary")):
            return
        for command in ("sheet rules",) if key == "?" else app.screen.keys.get(key, ()):
            if present(document.querySelector(f'[data-do="{command}"]:enabled')) is not None:
                event.preventDefault()
                _finish_motion()
                app.send(command)
                return
        if len(key) == 1 or activates or key in ("Backspace", "Delete") or key.startswith("Arrow"):
            app.run(lambda: app.screen.press(key) and event.preventDefault())

    def _typed(self, event: Any) -> None:
        verb = present(event.target.getAttribute("data-input"))
        if verb is not None:
            self._app.send(verb + " " + event.target.value)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        command = present(event.target.getAttribute("data-submit"))
        if command is not None:
            self._app.send(command)


def _finish_motion() -> None:
    for animation in document.getAnimations():
        if animation.effect.getComputedTiming().endTime < 10000:  # not an endless one or a clock
            animation.finish()


def keep_focus(had: Any) -> None:
    """If the element that had the focus is gone or disabled, pass it to the likeliest next one."""
    if had is None or had.localName == "body":
        return
    if had.isConnected and not had.matches(":disabled:not([data-resting]), dialog:not([open]) *"):
        if document.activeElement.localName == "body":  # it was moved
            had.focus()
        return
    if not document.activeElement.matches("body, :disabled"):
        return
    scope = present(document.querySelector("dialog[open]"))
    scope = document.getElementById("screen") if scope is None else scope
    heir = present(scope.querySelector("[data-focus]:enabled"))
    heir = present(scope.querySelector(".primary:enabled")) if heir is None else heir
    (scope if heir is None else heir).focus()
