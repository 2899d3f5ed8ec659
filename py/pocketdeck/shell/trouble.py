"""The screen for when another cannot be shown: what went wrong, and a way on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import BY_CODE
from pocketdeck.ui.cards import face, hand
from pocketdeck.ui.dom import h
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.widgets import link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.ui.shell import Shell


class Trouble(Screen):
    def __init__(self, app: Shell, heading: str, cause: str, way_on: Any = None) -> None:
        super().__init__(app, {})
        self._words = heading, cause
        self._way_on = way_on
        app.announce(heading + ". " + cause)

    def markup(self) -> Any:
        heading, cause = self._words
        return h(
            "div.trouble",
            hand([face(None), face(BY_CODE["2C"])], aria_hidden="true"),
            h("h2", heading),
            h("p", cause),
            h("div.row", self._way_on, link("Back to the lobby", "#/")),
        )


class Blank(Screen):
    """Stands in while a screen loads."""

    def markup(self) -> Any:
        return None
