"""The page, through PyScript. It needs nothing of our site, so the kit has it too."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

import pyscript
from pyscript.ffi import create_proxy, is_none

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

js = pyscript.window  # JavaScript's globals, as a Python module
window = js.window  # the object itself, which can be handed back to JavaScript
document = pyscript.document
root = document.documentElement

_UNDEFINED = js.undefined


def proxy(function: Callable[..., Any]) -> Any:
    """A function that JavaScript may keep. It is never freed, so make few."""
    return create_proxy(function)


def present(value: Any) -> Any:
    """The value, or None for JavaScript's null and undefined."""
    return None if value is _UNDEFINED or is_none(value) else value


def to_js(value: Any) -> Any:
    """Plain data as a JavaScript object or array."""
    # Not PyScript's to_js, which under MicroPython cuts whole numbers to 32 bits.
    return js.JSON.parse(json.dumps(value))


def traceback_of(error: BaseException) -> str:
    if sys.implementation.name == "micropython":
        import io

        out = io.StringIO()
        sys.print_exception(error, out)  # type: ignore[attr-defined]
        return out.getvalue()
    import traceback

    return "".join(traceback.format_exception(error))
