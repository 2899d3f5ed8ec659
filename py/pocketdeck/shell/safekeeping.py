"""Guards the player's games against a reload, and against the browser's clearing up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import boot, get, window
from pocketdeck.saves.preferences import ASKED_TO_KEEP

if TYPE_CHECKING:
    from pocketdeck.saves.store import Store


class Safekeeping:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_unsaved = self._has_asked = False

    def watch(self) -> None:
        """js/boot.js asks before a reload that would lose play, also if Python has stopped."""
        if self._store.has_unsaved_play != self._is_unsaved:
            self._is_unsaved = not self._is_unsaved
            boot.noteUnsaved(self._is_unsaved)

    def ask_to_keep(self) -> None:
        """Only once, since Firefox answers with a prompt."""
        if not (self._has_asked or self._store.read(ASKED_TO_KEEP)):
            self._store.write(ASKED_TO_KEEP, True)
            boot.settle(get(window.navigator, "storage"), "persist")
        self._has_asked = True
