"""Calls into JavaScript that may fail, and the console."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser.page import js, present, traceback_of

if TYPE_CHECKING:
    from typing import Any

boot = js.pocketdeck  # see js/boot.js


class BrowserError(OSError):
    """Something that JavaScript threw."""


def get(target: Any, name: str) -> Any:
    """A property that may be missing, null or forbidden, else None."""
    try:
        return attempt(js.Reflect, "get", target, name)
    except BrowserError:
        return None


def attempt(target: Any, method: str, *args: Any) -> Any:
    """Call a method that may throw. MicroPython cannot catch what JavaScript throws."""
    result = boot.attempt(target, method, *args)
    if result.failed:
        raise BrowserError(result.value)
    return present(result.value)


async def settled(target: Any, method: str, *args: Any) -> Any:
    """Await a method that returns a promise. A throw or a rejection is a BrowserError."""
    result = await boot.settle(target, method, *args)
    if result.failed:
        raise BrowserError(result.value)
    return present(result.value)


def report(error: BaseException) -> None:
    """Put a traceback in the console."""
    js.console.error(traceback_of(error))
