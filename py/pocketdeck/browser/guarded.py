"""The kit's `attempt`: its pages have no js/boot.js, and may forbid scripts made from text."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from pocketdeck.browser.page import js, present

if TYPE_CHECKING:
    from typing import Any


def guarded(target: Any, method: str, *args: Any) -> Any:
    """Call a method, and raise OSError if it throws. MicroPython cannot catch that by itself."""
    if sys.implementation.name != "micropython":
        try:
            return present(getattr(target, method)(*args))
        except Exception as error:
            raise OSError(str(error)) from None
    # A new promise runs its function at once, and catches what that throws. This one copies a
    # property whose getter is the call, so that the result can be read with no waiting.
    getter, source, result = js.Object.new(), js.Object.new(), js.Object.new()
    getter.get, getter.enumerable = js.Reflect.get(target, method).bind(target, *args), True
    js.Object.defineProperty(source, "value", getter)
    js.Promise.new(js.Reflect.get(js.Object, "assign").bind(None, result, source)).catch(js.Boolean)
    if not js.Reflect.has(result, "value"):
        raise OSError(f"The browser refused {method}.")
    return present(js.Reflect.get(result, "value"))
