"""Card games in any PyScript page, from the pieces of our own. docs/kit.md is the manual.

A game is a function that describes the table. `Table` draws it again after every tap.
"""

from __future__ import annotations

from typing import Any

from pocketdeck.cards.rng import Rng, fresh_seed
from pocketdeck.kit.pieces import (
    button,
    card,
    column,
    confetti,
    fan,
    grid,
    hand,
    pile,
    row,
    stock,
    text,
)  # fmt: skip
from pocketdeck.kit.scores import high_score
from pocketdeck.kit.table import Table

__all__ = [
    "Table", "button", "card", "column", "confetti", "fan", "grid", "hand", "high_score", "pile",
    "row", "shuffle", "stock", "text",
]  # fmt: skip


def shuffle(items: list[Any]) -> None:
    """In place, like random.shuffle, which MicroPython lacks."""
    if not isinstance(items, list):
        raise TypeError("shuffle needs a list. A Deck has its own: deck.shuffle().")
    Rng(fresh_seed()).shuffle(items)
