"""Flat shapes to draw with. x runs right from the card's middle, and y down from its top."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

WIDTH, HEIGHT = 600, 800
MIDDLE = HEIGHT // 2

Point = tuple[float, float, bool]  # as in TrueType: on the curve, or a quadratic's handle
Contour = tuple[Point, ...]


@dataclass(frozen=True)
class Shape:
    """Contours that all wind one way, holes apart, so that `+` is their union."""

    contours: tuple[Contour, ...] = ()

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.contours + other.contours)

    def _moved(self, move: Callable[[float, float], tuple[float, float]], order: int = 1) -> Shape:
        return Shape(
            tuple(
                tuple((*move(x, y), on) for x, y, on in contour[::order])
                for contour in self.contours
            )
        )

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Shape:
        """Scaled and turned clockwise about the origin, which then moves to x, y."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        return self._moved(lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos))

    def stretched(self, across: float, down: float = 1) -> Shape:
        """A negative factor mirrors it."""
        order = 1 if across * down > 0 else -1
        return self._moved(lambda x, y: (x * across, y * down), order)

    def paired(self) -> Shape:
        """With its mirror image."""
        return self + self.stretched(-1)

    def two_way(self) -> Shape:
        """With its copy at the card's other end."""
        return self + self.at(0, HEIGHT, turn=180)

    def without(self, holes: Shape) -> Shape:
        """The holes must lie inside the shape, and clear of each other."""
        return self + Shape(tuple(contour[::-1] for contour in holes.contours))

    def within(self, half_width: float) -> Shape:
        """With whatever sticks out at the sides pressed flat."""
        return self._moved(lambda x, y: (max(-half_width, min(x, half_width)), y))

    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        xs, ys, _ = zip(*(point for contour in self.contours for point in contour))
        return min(xs), min(ys), max(xs), max(ys)


def union(shapes: Iterable[Shape]) -> Shape:
    return sum(shapes, Shape())


def traced(steps: list[tuple[str, Any]]) -> Shape:
    """What a fontTools pen recorded, in lines and quadratics."""
    contours: list[list[Point]] = []
    for step, points in steps:
        if step == "moveTo":
            contours.append([])
        for place, (x, y) in enumerate(points, 1):
            contours[-1].append((x, y, place == len(points)))
    return Shape(tuple(map(tuple, contours)))


def _parsed(outline: str) -> tuple[Contour, ...]:
    pen = RecordingPen()
    parse_path(outline, Cu2QuPen(pen, 0.5))
    return traced(pen.value).contours


def _filled(contours: Iterable[Contour]) -> Shape:
    def area(points: Contour) -> float:
        return sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, points[1:] + points[:1]))

    return Shape(tuple(one if area(one) > 0 else one[::-1] for one in contours))


def path(outline: str) -> Shape:
    """The inside of an SVG path."""
    return _filled(_parsed(outline))


def symmetric(right_half: str) -> Shape:
    """An SVG path that starts and ends on x = 0, closed by its mirror image."""
    return _filled(
        half + tuple((-x, y, on) for x, y, on in half[-2:0:-1]) for half in _parsed(right_half)
    )


def line(course: str, width: float, ends: float = 1) -> Shape:
    """A stroke along a gently bending SVG path. `ends` below 1 tapers it like a brush's."""

    def side(points: Contour) -> Contour:
        edge = []
        for place, (x, y, on) in enumerate(points):
            before, after = points[max(place - 1, 0)], points[min(place + 1, len(points) - 1)]
            legs = complex(x - before[0], y - before[1]), complex(after[0] - x, after[1] - y)
            ways = [leg / abs(leg) for leg in legs if leg]
            mitre = 1j * len(ways) / sum(ways).conjugate()
            out = mitre * width / 2 * (1 if len(ways) == 2 else ends)
            edge.append((x + out.real, y + out.imag, on))
        return tuple(edge)

    return _filled(side(points) + side(points[::-1]) for points in _parsed(course))


def _around(radii: list[float], on: bool) -> Shape:
    step = math.tau / len(radii)
    points = ((r * math.sin(n * step), -r * math.cos(n * step), on) for n, r in enumerate(radii))
    return Shape((tuple(points),))


def disc(x: float, y: float, radius: float) -> Shape:
    handles = 8 if radius < 60 else 16
    return _around([radius / math.cos(math.pi / handles)] * handles, False).at(x, y)


def star(points: int, outer: float, inner: float) -> Shape:
    return _around([outer, inner] * points, True)


def lozenge(x: float, y: float, across: float, down: float) -> Shape:
    return _around([down, across] * 2, True).at(x, y)


def rosette(petal: Shape, count: int, turn: float = 0) -> Shape:
    return union(petal.at(0, 0, turn=turn + 360 * n / count) for n in range(count))


def plate(half_width: float, top: float, bottom: float, corner: float = 0) -> Shape:
    """A centred rectangle with round corners."""
    x, r = half_width, corner
    return path(
        f"M{r - x} {top} H{x - r} q{r} 0 {r} {r} V{bottom - r} q0 {r} {-r} {r} "
        f"H{r - x} q{-r} 0 {-r} {-r} V{top + r} q0 {-r} {r} {-r}"
    )
