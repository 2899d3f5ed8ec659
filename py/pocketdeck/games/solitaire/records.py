"""What is kept of the games that are over."""

from __future__ import annotations

from pocketdeck.play.calendar import day_number
from pocketdeck.play.shapes import COUNT, LARGEST, Saved, list_of, map_of, text, whole
from pocketdeck.play.streak import Streak
from pocketdeck.play.tally import TALLY, new_tally

_KEPT = 64  # daily deals whose terms are remembered
_DAILIES = list_of(text(14), _KEPT)  # each is a date, then its terms


class Records(Saved):
    SAVED = {
        "games": TALLY,
        "bests": map_of(text(8), COUNT, 9),
        "bank": whole(-LARGEST),
        "days": Streak.stored(),
        "months": map_of(text(7), whole(1, (1 << 31) - 1), 12 * 9999),
        "dailies": _DAILIES,
        "tried": _DAILIES,
    }

    def __init__(self) -> None:
        self.games = new_tally()
        self.bests: dict[str, int] = {}  # by figure and variant, such as "time 3"
        self.bank = 0  # all Vegas scores, added up
        self.days = Streak()  # on which the day's own deal was won
        self.months: dict[str, int] = {}  # for "2027-01", a bit for each day whose deal was won
        self.dailies: list[str] = []  # that were won
        self.tried: list[str] = []  # that were left after a move or the solver's help

    def win_daily(self, day: str, terms: tuple[int, int], on_its_day: bool) -> None:
        if on_its_day:
            self.days.add(day)
        self.months[day[:7]] = self.months.get(day[:7], 0) | day_bit(day)
        self.dailies = _with(self.dailies, day, terms)

    def try_daily(self, day: str, terms: tuple[int, int]) -> None:
        self.tried = _with(self.tried, day, terms)

    def has_tried(self, day: str, terms: tuple[int, int]) -> bool:
        return _daily(day, terms) in self.tried

    def has_won(self, day: str, terms: tuple[int, int]) -> bool:
        """A day has another deal for each of the terms."""
        won = [daily for daily in self.dailies if daily.startswith(day)]
        return _daily(day, terms) in won if won else self.has_won_any(day)

    def has_won_any(self, day: str) -> bool:
        return bool(self.months.get(day[:7], 0) & day_bit(day))

    def streak(self, today: str, in_hand: str) -> int:
        """Yesterday's deal keeps it alive while it is `in_hand`, having been dealt on its day."""
        is_late = in_hand and day_number(in_hand) + 1 == day_number(today)
        return max(self.days.on(today), self.days.on(in_hand) if is_late else 0)

    @property
    def last_day_won(self) -> str:
        return self.dailies[-1].split(" ")[0] if self.dailies else ""

    def beat(self, figure: str, variant: int, value: int) -> bool:
        """Keep the value if it is the best yet, and say whether it beat an earlier one."""
        name = f"{figure} {variant}"
        old = self.bests.get(name, value)
        self.bests[name] = max(old, value) if figure == "score" else min(old, value)
        return self.bests[name] != old


def day_bit(day: str) -> int:
    return 1 << int(day[8:]) - 1


def _with(dailies: list[str], day: str, terms: tuple[int, int]) -> list[str]:
    new = _daily(day, terms)
    return [daily for daily in dailies if daily != new][1 - _KEPT :] + [new]


def _daily(day: str, terms: tuple[int, int]) -> str:
    return f"{day} {terms[0]} {terms[1]}"
