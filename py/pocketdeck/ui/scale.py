"""An axis of a plot: where values fall on it, and round numbers to mark along it."""

from __future__ import annotations

import math

_MOST_STEPS = 5


class Scale:
    """Maps `low` to `start` and `high` to `end`. `widen` takes the ends out to the next ticks."""

    def __init__(
        self, low: float, high: float, start: float, end: float, widen: bool = False
    ) -> None:
        if low == high:
            low, high = low - 1, high + 1
        step = _round_step((high - low) / _MOST_STEPS)
        if widen:
            low, high = math.floor(low / step) * step, math.ceil(high / step) * step
        self.ticks = [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
        self._low, self._start = low, start
        self._stretch = (end - start) / (high - low)

    def place(self, value: float) -> float:
        return self._start + (value - self._low) * self._stretch


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough."""
    power = 1
    while 5 * power < least:
        power *= 10
    return min([step for step in (power, 2 * power, 5 * power) if step >= least])


def short(value: float) -> str:
    """A tick's number in few characters: 1250, 12.5k, 2M."""
    size, suffix = abs(value), ""
    for unit, least, name in ((1e9, 1e9, "B"), (1e6, 1e6, "M"), (1e3, 1e4, "k")):
        if size >= least:
            size, suffix = size / unit, name
            break
    return ("−" if value < 0 else "") + f"{size:.2f}".rstrip("0").rstrip(".") + suffix
