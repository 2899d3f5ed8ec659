"""The player's casinos: the one set-up that every blackjack page reads."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pocketdeck.saves.store import Store


def has_casino(store: Store) -> bool:
    """Until then the table and the trainer are the usual ones, and start without this package."""
    return store.has_saves("casinos", "house", "playbook")
