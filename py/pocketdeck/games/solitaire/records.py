"""What is kept of the games that are over."""

from __future__ import annotations

from pocketdeck.play.shapes import COUNT, LARGEST, Saved, list_of, map_of, text, whole
from pocketdeck.play.streak import Streak
from pocketdeck.play.tally import TALLY, new_tally

_DAILIES = list_of(text(14), 4)  # of the latest day: the date, then the draw and passes


class Records(Saved):
    SAVED = {
        "games": TALLY,
        "bests": map_of(text(8), COUNT, 6),
        "bank": whole(-LARGEST),
        "days": Streak.stored(),
        "dailies": _DAILIES,
        "tried": _DAILIES,
    }

    def __init__(self) -> None:
        self.games = new_tally()
        self.bests: dict[str, int] = {}  # by figure and draw, such as "time 3"
        self.bank = 0  # all Vegas scores, added up
        self.days = Streak()
        self.dailies: list[str] = []  # that were won
        self.tried: list[str] = []  # that were left after a move or the solver's help

    def win_daily(self, day: str, terms: tuple[int, int]) -> None:
        self.days.add(day)
        self.dailies = _with(self.dailies, day, terms)

    def try_daily(self, day: str, terms: tuple[int, int]) -> None:
        self.tried = _with(self.tried, day, terms)

    def has_tried(self, day: str, terms: tuple[int, int]) -> bool:
        return _daily(day, terms) in self.tried

    def has_won(self, day: str, terms: tuple[int, int]) -> bool:
        """A day has another deal for each draw and limit on passes."""
        won = _of(day, self.dailies)
        return _daily(day, terms) in won if won else self.days.has(day)

    @property
    def last_day_won(self) -> str:
        return self.dailies[-1].split(" ")[0] if self.dailies else ""

    def beat(self, figure: str, draw: int, value: int) -> bool:
        """Keep the value if it is the best yet, and say whether it beat an earlier one."""
        name = f"{figure} {draw}"
        old = self.bests.get(name, value)
        self.bests[name] = max(old, value) if figure == "score" else min(old, value)
        return self.bests[name] != old


def _of(day: str, dailies: list[str]) -> list[str]:
    return [daily for daily in dailies if daily.startswith(day)]


def _with(dailies: list[str], day: str, terms: tuple[int, int]) -> list[str]:
    new = _daily(day, terms)
    return [daily for daily in _of(day, dailies) if daily != new][-3:] + [new]


def _daily(day: str, terms: tuple[int, int]) -> str:
    return f"{day} {terms[0]} {terms[1]}"
