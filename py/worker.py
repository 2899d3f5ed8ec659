"""The worker's entry. PyScript has had micropip install the project's wheel by now."""

import asyncio

from pocketdeck.odds.dealer import formulas
from pocketdeck.odds.hands import CARDS
from pocketdeck.odds.jobs import work

__export__ = [work.__name__]


async def limber_up() -> None:
    """Compile the dealer's formulas between questions, so that no later one waits for them."""
    for h17 in (False, True):
        for up in CARDS:
            await asyncio.sleep(0.05)
            formulas(up, h17)


limbering = asyncio.ensure_future(limber_up())
