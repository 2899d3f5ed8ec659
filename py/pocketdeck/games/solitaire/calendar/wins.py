"""The daily deals won in all five games, read from their saves without their rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.migrations import MIGRATIONS
from pocketdeck.games.solitaire.records import Records, day_bit
from pocketdeck.play.calendar import day_number, days_of
from pocketdeck.play.catalogue import games_under
from pocketdeck.play.shapes import Saved, complaint_of, flag, require, text
from pocketdeck.saves.slot import Slot

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saves.store import Store

GAMES = games_under("solitaire")


class _Dailies(Saved):
    """The part of a game's save that the calendar needs."""

    SAVED = {"records": Records.stored(), "day": text(10), "is_catch_up": flag}

    def __init__(self) -> None:
        self.records, self.day, self.is_catch_up = Records(), "", False

    def verify(self) -> None:
        require(not (self.day and complaint_of(day_number, self.day)), "the day is not a date")


def _dailies_in(saved: Any) -> _Dailies:
    return _Dailies().fill({name: saved[name] for name in _Dailies.SAVED})


_SLOTS = [Slot(game.route, game.title, _dailies_in, migrations=MIGRATIONS) for game in GAMES]


class Wins:
    """A day is won in any of the games, and a month is earned once all its days are."""

    def __init__(self, store: Store) -> None:
        self._games = {slot.name: store.read(slot) or _Dailies() for slot in _SLOTS}
        self._months: dict[str, int] = {}
        for game in self._games.values():
            for month, days in game.records.months.items():
                self._months[month] = self._months.get(month, 0) | days

    def on(self, day: str) -> tuple[str, ...]:
        """The routes of the games in which that day's deal was won."""
        if not self._months.get(day[:7], 0) & day_bit(day):
            return ()
        return tuple([it.route for it in GAMES if self._games[it.route].records.has_won_any(day)])

    def missing(self, month: str) -> list[str]:
        """The days that it lacks, whether they have come or not."""
        won = self._months.get(month, 0)
        return [day for day in days_of(month) if not won & day_bit(day)]

    @property
    def days_won(self) -> int:
        return sum([bin(days).count("1") for days in self._months.values()])

    def earned(self) -> list[str]:
        """The latest month first."""
        full = [month for month, days in self._months.items() if days >= (1 << 28) - 1]
        months = [month for month in full if not complaint_of(day_number, month + "-01")]
        return sorted([month for month in months if not self.missing(month)], reverse=True)

    def in_hand(self, route: str) -> str:
        """The day whose deal is on that game's table and has yet to be won."""
        game = self._games[route]
        return "" if game.day and game.records.has_won_any(game.day) else game.day

    def streak(self, route: str, today: str) -> int:
        game = self._games[route]
        return game.records.streak(today, "" if game.is_catch_up else self.in_hand(route))
