"""The furniture that many tables share. css/pieces.css lays it out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.ui.cards import place
from pocketdeck.ui.dom import Node, h, region

if TYPE_CHECKING:
    from typing import Any


@region
def row_place(name: str) -> Node:
    """A place that is one card high, and the zone of the same name."""
    return h("div.row-place", place(name, name))


def seat(name: Any, held: Any, figure: Any = None, on_turn: bool = False, **attrs: Any) -> Node:
    """One player's place: their cards, with their name and a `figure` such as a total."""
    label = h("h2.seat-label", name, figure is not None and h("span.total", figure))
    return h("div.seat", label, held, aria_current=on_turn and "true", **attrs)


@region
def confetti(win: object) -> Node:
    """Bursts over the table once for each `win`, when the cards have landed."""
    # From left to right, at heights that go round in threes: a scatter with no need for chance.
    throws = [f"--x:{(i - 11.5) * 0.75};--y:{i * 3 % 7};--r:{i % 5 - 2}" for i in range(24)]
    signs = [h("i", "♠♥♦♣"[i % 4] + "\ufe0e", style=throw) for i, throw in enumerate(throws)]
    return h("div.confetti", signs, key=win, aria_hidden="true")
