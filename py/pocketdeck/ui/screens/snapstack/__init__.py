"""SnapStack is three games at one address. This picks one, and loads only its code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.ui import browser
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.screens.snapstack.modes import last_mode, screen_for

if TYPE_CHECKING:
    from pocketdeck.ui.app import App


class SnapStack(Screen):
    @classmethod
    async def open(cls, app: App, params: dict[str, str]) -> Screen:
        if not params:
            mode = last_mode(app.store)
        elif "turn" in params or "from" in params:
            mode = "links"
        else:
            mode = "table" if "seats" in params else "solo"
        return await (await screen_for(mode)).open(app, params)

    @classmethod
    async def whole(cls) -> type[Screen]:
        records = await browser.load("pocketdeck.ui.screens.snapstack.records")
        whole: type[Screen] = records.Records
        return whole


SCREEN = SnapStack
