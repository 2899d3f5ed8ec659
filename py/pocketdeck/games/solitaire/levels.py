"""Lists of proven deals: for the seeds from 1 up, a level's initial, or "." if not known to win."""

from __future__ import annotations

LEVELS = ("easy", "medium", "hard")
# What else a link may give as its level, and the choice that it stands for.
LEVEL_WORDS = {"any": ("winnable", "off"), "mixed": ("level", "medium")}


def level_in(marks: str, seed: int) -> str:
    return dict(zip("emh", LEVELS)).get(marks[seed - 1], "") if 0 < seed <= len(marks) else ""


def seed_in(marks: str, choice: int, level: str = "") -> int:
    """The deal that any whole number chooses, of that level or of any."""
    wanted = level[:1] or "emh"
    places = [place for place, mark in enumerate(marks) if mark in wanted]
    return places[choice % len(places)] + 1
