"""Older saves of solitaire, made into today's. Each step leaves a newer save as it is."""

from __future__ import annotations

from typing import Any

from pocketdeck.games.solitaire.records import day_bit
from pocketdeck.play.calendar import date_of, day_number, days_of
from pocketdeck.play.shapes import complaint_of, list_of, require, text
from pocketdeck.play.streak import Streak


def _from_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    """It listed the undo points, and noted only the days on which a daily deal was won."""
    records, points = saved.get("records"), saved.get("undo", [])
    if not isinstance(records, dict) or "dailies" in records:
        return saved
    undo = ",".join(list_of(text(200), 10_000)(points))
    return dict(saved, undo=undo, records=dict(records, dailies=[], tried=[]))


def _months_of(runs: list[list[int]]) -> dict[str, int]:
    months: dict[str, int] = {}
    for first, last in runs:
        require(last - first < 40_000 and last < 3_652_060, "a streak is longer than can be")
        first = first or 1
        while first <= last:
            day = date_of(first)
            count = min(last - first, len(days_of(day[:7])) - int(day[8:])) + 1
            months[day[:7]] = months.get(day[:7], 0) | day_bit(day) * ((1 << count) - 1)
            first += count
    return months


def _from_version_2(saved: dict[str, Any]) -> dict[str, Any]:
    """Only Vegas limited the passes, two more levels stood for a switch, and it had no calendar."""
    records, board, level = saved.get("records"), saved.get("board"), saved.get("level", "mixed")
    if not (isinstance(records, dict) and isinstance(board, dict)) or "months" in records:
        return saved
    runs = Streak.stored()(records.get("days")).runs
    for daily in list_of(text(14), 4)(records.get("dailies")):
        if not complaint_of(day_number, daily[:10]):
            runs.append([day_number(daily[:10])] * 2)
    return dict(
        saved,
        level="medium" if level in ("mixed", "any") else level,
        winnable=level != "any",
        is_vegas=bool(board.get("passes")),
        is_catch_up=False,
        redo="",
        records=dict(records, months=_months_of(runs)),
    )


MIGRATIONS = (_from_version_1, _from_version_2)


def up_to_date(saved: dict[str, Any]) -> dict[str, Any]:
    return _from_version_2(_from_version_1(saved))
