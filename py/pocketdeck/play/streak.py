"""The days whose daily deal was won."""

from __future__ import annotations

from pocketdeck.play.calendar import day_number
from pocketdeck.play.shapes import COUNT, Saved, list_of, require

MOST_RUNS = 8


class Streak(Saved):
    """Several runs are kept, so that a win under a wrong clock cannot end the true one."""

    SAVED = {"runs": list_of((COUNT, COUNT), MOST_RUNS), "best": COUNT}

    def __init__(self) -> None:
        self.runs: list[list[int]] = []  # first and last day; the latest to grow comes first
        self.best = 0

    def add(self, date: str) -> None:
        day = day_number(date)
        joined = self._near(day)
        days = [day] + [end for run in joined for end in run]
        others = [run for run in self.runs if run not in joined]
        self.runs = [[min(days), max(days)]] + others[: MOST_RUNS - 1]
        self.best = max(self.best, max(days) - min(days) + 1)

    def has(self, date: str) -> bool:
        return any(first <= day_number(date) <= last for first, last in self.runs)

    def on(self, today: str) -> int:
        """Days won in a row. It lives until a day is missed, and through a flight west."""
        return max([0] + [last - first + 1 for first, last in self._near(day_number(today))])

    def _near(self, day: int) -> list[list[int]]:
        return [run for run in self.runs if run[0] - 1 <= day <= run[1] + 1]

    def verify(self) -> None:
        require(all(first <= last for first, last in self.runs), "a run ends before it starts")
