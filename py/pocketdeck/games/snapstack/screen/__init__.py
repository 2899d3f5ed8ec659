"""SnapStack is three games at one address. This picks one, and loads only its code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.games.snapstack.screen.solo import SoloScreen
from pocketdeck.games.snapstack.solo import MODE
from pocketdeck.play.links import check_names, params_of
from pocketdeck.ui.screen import Screen, obey

if TYPE_CHECKING:
    from pocketdeck.ui.shell import Shell

_MODULES = {
    "table": "pocketdeck.games.snapstack.screen.table",
    "links": "pocketdeck.games.snapstack.screen.by_link",
}


class SnapStack(Screen):
    @classmethod
    async def open(cls, app: Shell, params: dict[str, str]) -> Screen:
        begins_by_link = params.pop("new", "") == "links"
        if "turn" in params or "from" in params:
            mode = "links"
        elif "seats" in params:
            mode = "table"
        else:
            check_names(params, SoloScreen.link_names())  # others may have added all of them
            for_today = params_of(str(browser.window.location.hash)).get("today")
            mode = "solo" if params or for_today else app.store.read(MODE) or "solo"
        kind = SoloScreen if mode == "solo" else (await browser.load(_MODULES[mode])).SCREEN
        screen = await kind.open(app, params)
        if begins_by_link:
            browser.replace_address("#/snapstack")
            obey(await screen.parts["menu"].load(), "new links")
        return screen


SCREEN = SnapStack
