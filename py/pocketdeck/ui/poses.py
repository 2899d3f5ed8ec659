"""How the kit's hands, piles, columns and grids lay out so many cards in a place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.ui.scene import ASPECT, arc, row, tilt_of

if TYPE_CHECKING:
    from pocketdeck.ui.scene import Box

    Poses = tuple[float, list[tuple[float, float, float]]]  # a size, and middles with their tilts

_GAP = 0.07  # between the cards of a grid, by their height, as in kit.css


def in_a_row(box: Box, count: int) -> Poses:
    size = min(box.height, box.width / ASPECT)
    return size, [(x, y, tilt_of(at)) for at, (x, y) in enumerate(row(box, count, size))]


def in_an_arc(box: Box, count: int) -> Poses:
    return arc(box, count)[:2]


def on_each_other(box: Box, count: int) -> Poses:
    return box.height, [(box.width / 2, box.height / 2, 0)] * count


def drop(at: int, backs: int) -> float:
    """Face-down cards need less room."""
    return 0.1 * min(at, backs) + 0.3 * max(0, at - backs)


def downwards(box: Box, count: int, backs: int) -> Poses:
    size = box.width / ASPECT
    return size, [(box.width / 2, size * (0.5 + drop(at, backs)), 0) for at in range(count)]


def in_rows(box: Box, count: int, across: int) -> Poses:
    size = box.width / (across * (ASPECT + _GAP) - _GAP)
    wide, high = size * (ASPECT + _GAP), size * (1 + _GAP)
    return size, [
        (size * ASPECT / 2 + at % across * wide, size / 2 + at // across * high, 0)
        for at in range(count)
    ]
