"""Sound, speed, and the look of cards and tables: the settings in force, and their controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import root, window
from pocketdeck.cards.card import BACK, BY_CODE
from pocketdeck.play.words import capital
from pocketdeck.saves.preferences import BACKS, DEFAULT_SETTINGS, PACES, SETTINGS, TABLES
from pocketdeck.ui.cards import face, hand
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.widgets import choice, switch

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saves.store import Store
    from pocketdeck.ui.dom import Node

_SPEEDS = (("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"), ("off", "Off"))
_FACES = (("classic", "Classic"), ("large", "Large"))


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.refresh()

    @property
    def pace(self) -> float:
        return 0.0 if self._reduced_motion.matches else PACES[self.values["speed"]]

    def refresh(self) -> None:
        self.values: dict[str, Any] = self._store.read(SETTINGS) or dict(DEFAULT_SETTINGS)
        for name in ("speed", "faces", "back", "table"):
            root.setAttribute("data-" + name, self.values[name])
        root.toggleAttribute("data-four-colour", self.values["four_colour"])

    def set(self, name: str, word: str) -> None:
        self.refresh()  # keeps what another tab has changed
        self.values[name] = word == "on" if isinstance(self.values[name], bool) else word
        self._store.write(SETTINGS, self.values)
        self.refresh()

    def markup(self) -> Any:
        values = self.values
        sample = [face(BY_CODE[code]) for code in ("AS", "QH", "7D", "TC")]
        return [
            switch("Sound", "prefer sound", values["sound"]),
            choice("Animation speed", "prefer speed", _SPEEDS, values["speed"]),
            choice("Card faces", "prefer faces", _FACES, values["faces"]),
            switch("Four-colour suits", "prefer four_colour", values["four_colour"]),
            hand(sample, "sample", aria_hidden="true"),
            _swatches(values["back"], values["table"]),
        ]


@region
def _swatches(back: str, table: str) -> Node:
    backs = [
        (name, [h("span.card.back", BACK, data_back=name, aria_hidden="true"), capital(name)])
        for name in BACKS
    ]
    tables = [(name, [h("span", data_table=name), capital(name)]) for name in TABLES]
    return h(
        "div.swatches",
        choice("Card back", "prefer back", backs, back),
        choice("Table colour", "prefer table", tables, table, "Auto gives each game its own."),
    )
