"""A scene: where each card and chip lies. It is arithmetic on plain data, and needs no browser.

A scene maps the names of places to layouts. CSS lays out a place, which is an element with
`data-place`. A layout lists the pieces in it, from the bottom up, for a place of any size.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

BEAT = 110  # milliseconds between dealt cards at normal speed, as in theme.css
SLIDE = 280  # that a piece is on its way, as in theme.css
GLANCE = 350  # milliseconds that a question is on the screen before input counts as its answer
ASPECT = 0.75  # a card's width, by its height

Box = namedtuple("Box", "x y width height")  # of a place, on the page
# `name` tells a piece from all others on the table, and `face` describes its element. Its middle is
# at `x` and `y` in its place, it is `size` pixels high, and it is turned by `tilt` degrees.
Piece = namedtuple("Piece", "name face x y size tilt way")
Way = namedtuple("Way", "comes_from beat flips leaves_for")
Layout = namedtuple("Layout", "arrange args")

_TILTS = (-2, 2, -0.5, 2, -2, -0.5)


def way(comes_from: str = "", beat: float = 0, flips: bool = False, leaves_for: str = "") -> Way:
    """How a piece moves, `beat` dealt cards after the move. Without one, it never slides.

    When it is new, it `comes_from` that place, and perhaps `flips` face up on its way. When it is
    in the scene no longer, it `leaves_for` that one. A card also flips whenever its face changes.
    """
    return Way(comes_from, beat, flips, leaves_for)


def layout(arrange: Callable[..., list[Piece]]) -> Callable[..., Layout]:
    """For a function of a box and more, which is called only when one of those has changed.

    They are compared with ==, so pass values: a tuple of cards, not the game's own list.
    """
    return lambda *args: Layout(arrange, args)


def row(box: Box, count: int, size: float, apart: float = 0.8) -> list[tuple[float, float]]:
    """The middles of so many cards side by side, which overlap as much as they must."""
    step = min(apart * size, (box.width - ASPECT * size) / (count - 1 or 1))
    first, y = (box.width - step * (count - 1)) / 2, box.height / 2
    return [(first + step * at, y) for at in range(count)]


def tilt_of(place: int) -> float:
    """As cards fall from a dealer's hand."""
    return _TILTS[place % 6]


def arc(box: Box, count: int) -> tuple[float, list[tuple[float, float, float]], int]:
    """A hand to pick from: the cards' size, the middle and tilt of each, and how many rows.

    It takes more rows before a card gets too thin to tap.
    """
    width, height = box.width, box.height
    rows = rows_for(count, width >= 560)
    across = -(-count // rows) or 1
    room, drop, apart, curve = (0.98, 0.75, 0.78, 0.4) if rows > 2 else (0.9, 0.5, 0.62, 1.0)
    size = (room - 0.06) * height / (1 + (rows - 1) * drop)
    size, wide = max(60, min(size, 0.38 * width, 176)), max(across, 4)
    step = min(size * apart, (width - size * 0.98) / (wide - 1))
    drop = min(size * drop, (room * height - size) / (rows - 1 or 1))
    poses = []
    for at in range(count):
        line, place = divmod(at, across)
        x = place - (min(across, count - line * across) - 1) / 2
        bend = x / wide * curve
        y = height / 2 + (line - (rows - 1) / 2) * drop + size * (bend * bend * 0.4 - 0.03)
        poses.append((width / 2 + x * step, y, bend * 18))
    return size, poses, rows


def rows_for(count: int, is_wide: bool) -> int:
    if is_wide:
        return max(1, -(-count // 15))
    return 1 if count <= 9 else max(min(-(-count // 7), 4), -(-count // 9))
