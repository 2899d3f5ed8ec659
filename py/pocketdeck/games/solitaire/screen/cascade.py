"""Four suits pour off their piles and bounce across the table. The stylesheet moves them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import BY_CODE, RANKS
from pocketdeck.ui.dom import h
from pocketdeck.ui.scene import ASPECT

if TYPE_CHECKING:
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.scene import Box

_SMALLEST = 64  # pixels
# For each suit: the share of the window's width where it first lands, and the side it leaves by.
_THROWS = ((0.95, -1), (0.05, 1), (0.7, -1), (0.3, 1))


def cascade(suits: str, piles: list[Box]) -> Node:
    """With fewer than four suits or piles, they take turns."""
    streams = []
    for at, (lands, side) in enumerate(_THROWS):
        suit, pile = suits[at % len(suits)], piles[at % len(piles)]
        size = max(min(pile.height, pile.width / ASPECT), _SMALLEST)
        x, y = pile.x + (pile.width - size * ASPECT) / 2, pile.y + (pile.height - size) / 2
        cards = [
            h("span.card", BY_CODE[rank + suit].glyph, data_was=rank + suit, style=f"--n:{n}")
            for n, rank in enumerate(reversed(RANKS))
        ]
        throw = f"--stream:{at};--lands:{lands};--side:{side}"
        streams.append(
            h("div", cards, style=f"--card:{size:.0f}px;--x:{x:.0f}px;--y:{y:.0f}px;{throw}")
        )
    return h("div.cascade", streams, aria_hidden="true")
