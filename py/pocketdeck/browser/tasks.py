"""Starting a coroutine, and making one wait.

MicroPython's asyncio schedules everything by the wall clock, so setting that back would stall
every task by as long. Promises and setTimeout keep their own time.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from pocketdeck.browser.calls import boot

if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any


async def sleep(milliseconds: float) -> None:
    """Even 0 gives the browser a turn at taps and drawing."""
    await boot.sleep(milliseconds)


def start(work: Coroutine[Any, Any, object]) -> None:
    """Run it in the background, until it ends. A screen uses `app.spawn`, which ends with it."""
    if sys.implementation.name == "micropython":
        boot.sleep(0).then(lambda *_: work)  # JavaScript takes a coroutine for a promise
    else:
        import asyncio

        asyncio.create_task(work)
