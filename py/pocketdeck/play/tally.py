"""Wins, losses and streaks, kept for ever."""

from __future__ import annotations

from pocketdeck.play.shapes import COUNT

TALLY = {"win": COUNT, "lose": COUNT, "push": COUNT, "streak": COUNT, "best_streak": COUNT}


def new_tally() -> dict[str, int]:
    return {name: 0 for name in TALLY}


def record(tally: dict[str, int], outcome: str) -> None:
    """Count a "win", "lose" or "push". A push neither extends nor ends a streak."""
    tally[outcome] += 1
    if outcome != "push":
        tally["streak"] = tally["streak"] + 1 if outcome == "win" else 0
        tally["best_streak"] = max(tally["best_streak"], tally["streak"])
