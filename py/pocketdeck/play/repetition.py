"""Spaced repetition, on two clocks, for whatever a game asks: a chart's cells, or sums.

Each right answer lifts a question a level, and each level waits more hands than the last; a miss
drops it to the bottom. A missed question also returns on later days, at growing gaps, however few
hands were played meanwhile.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.cards import Rng

    Due = tuple[int, int, int, int]  # its last hand, the hands to wait, its last day, the day due

HANDS_TO_WAIT = (6, 15, 40, 100, 400, 1500, 5000)  # by level
DAYS_TO_WAIT = (1, 3, 7, 21, 60)  # by the days on which it has been right since
KNOWN = 4  # the level that counts as mastered, and that a first right answer goes straight to
FIRST_SIGHT = KNOWN, len(DAYS_TO_WAIT) - 2  # the level and the days right
DUE_TODAY = 8.0  # a question whose day has come counts as this many waits late; a new one as one


class Recall:
    """How well one question is known, and the hand and day on which it was last asked."""

    def __init__(self, level: int, days: int, hand: int, day: int) -> None:
        self.level = min(level, len(HANDS_TO_WAIT) - 1)
        self.days = min(days, len(DAYS_TO_WAIT) - 1)
        self.hand, self.day = hand, day

    def note(self, right: bool, hand: int, day: int) -> None:
        """Take in the answer to the player's `hand`th hand."""
        if right:
            # Repeating an answer that is still on the screen proves nothing.
            if hand - self.hand > 1 or day != self.day:
                self.level = min(self.level + 1, len(HANDS_TO_WAIT) - 1)
            if day >= self.day + DAYS_TO_WAIT[self.days]:
                self.days = min(self.days + 1, len(DAYS_TO_WAIT) - 1)
        else:
            self.level = self.days = 0
        self.hand, self.day = hand, day


def standing_of(recall: Recall | None) -> str:
    """One of "new", "missed", "learning" and "known"."""
    if recall is None:
        return "new"
    return "known" if recall.level >= KNOWN else "learning" if recall.level else "missed"


def due_of(recall: Recall | None) -> Due:
    if recall is None:
        return 0, 0, 0, 0
    due_day = recall.day + DAYS_TO_WAIT[recall.days]
    return recall.hand, HANDS_TO_WAIT[recall.level], recall.day, due_day


def is_due_on(recall: Recall | None, day: int) -> bool:
    _, wait, last_day, due_day = due_of(recall)
    return bool(wait) and (day >= due_day or day < last_day - 1)


def most_pressing(
    dues: Sequence[Due], worth: Sequence[float], hand: int, day: int, avoid: Sequence[int], rng: Rng
) -> int:
    """The place of one of the most overdue questions, weighed by their worth."""
    ranked = []
    for place, (last, wait, last_day, due_day) in enumerate(dues):
        if not wait:
            lateness = 1.0
        elif day >= due_day or day < last_day - 1:  # further ahead than any time zone
            lateness = DUE_TODAY
        else:
            lateness = (hand - last) / wait
        ranked.append(worth[place] * lateness * lateness)
    for place in avoid:
        ranked[place] = -1.0
    pressing = max(ranked) / 2
    return rng.choice([place for place, rank in enumerate(ranked) if rank >= pressing])
