"""The part of the settings page that says what will open without a network."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.ui.dom import Node, h

if TYPE_CHECKING:
    from pocketdeck.ui.app import App


def offline_panel(app: App) -> Node:
    offline = app.offline
    if not offline.possible:
        status = "Playing offline needs a secure (https) address."
    elif offline.ready:
        status = "Every game is ready to play offline."
    else:
        status = "The games are being stored for offline play."
    return h("section.panel.paper", h("h2", "Offline"), h("p", status))
