"""Starting a coroutine, and making one wait.

MicroPython's asyncio schedules everything by the wall clock, so setting that back would stall
every task by as long. Promises and setTimeout keep their own time.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from pocketdeck.browser.page import js

if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any


async def sleep(milliseconds: float) -> None:
    """Even 0 gives the browser a turn at taps and drawing."""
    await js.pocketdeck.sleep(milliseconds)


def start(work: Coroutine[Any, Any, object]) -> None:
    """Run it in the background, until it ends. A screen uses `app.spawn`, which ends with it."""
    if sys.implementation.name == "micropython":
        js.setTimeout(lambda: js.Promise.resolve(work), 0)  # which takes it for a promise
    else:
        import asyncio

        asyncio.create_task(work)
