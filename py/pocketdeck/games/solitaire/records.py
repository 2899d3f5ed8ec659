"""What is kept of the games that are over."""

from __future__ import annotations

from pocketdeck.games.shapes import COUNT, LARGEST, Saved, list_of, map_of, text, whole
from pocketdeck.games.streak import Streak
from pocketdeck.games.tally import TALLY, new_tally


class Records(Saved):
    SAVED = {
        "games": TALLY,
        "bests": map_of(text(8), COUNT, 6),
        "bank": whole(-LARGEST),
        "days": Streak.stored(),
        "dailies": list_of(text(14), 4),
    }

    def __init__(self) -> None:
        self.games = new_tally()
        self.bests: dict[str, int] = {}  # by figure and draw, such as "time 3"
        self.bank = 0  # all Vegas scores, added up
        self.days = Streak()
        self.dailies: list[str] = []  # the latest day's wins: the date, then the draw and passes

    def win_daily(self, day: str, terms: tuple[int, int]) -> None:
        self.days.add(day)
        self.dailies = self._won_on(day)[-3:] + [_daily(day, terms)]

    def has_won(self, day: str, terms: tuple[int, int]) -> bool:
        """A day has another deal for each draw and limit on passes."""
        won = self._won_on(day)
        return _daily(day, terms) in won if won else self.days.has(day)

    def _won_on(self, day: str) -> list[str]:
        return [daily for daily in self.dailies if daily.startswith(day)]

    def beat(self, figure: str, draw: int, value: int) -> bool:
        """Keep the value if it is the best yet, and say whether it beat an earlier one."""
        name = f"{figure} {draw}"
        old = self.bests.get(name, value)
        self.bests[name] = max(old, value) if figure == "score" else min(old, value)
        return self.bests[name] != old


def _daily(day: str, terms: tuple[int, int]) -> str:
    return f"{day} {terms[0]} {terms[1]}"
