"""What a child knows of the facts for one sign, and which of them is most worth asking next.

A fact is two numbers, the larger first: 3 + 4 is the same one as 4 + 3.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.packing import Packing
from pocketdeck.play.repetition import (
    FIRST_SIGHT,
    KNOWN,
    Recall,
    due_of,
    most_pressing,
    standing_of,
)
from pocketdeck.play.shapes import Stored

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.cards import Rng
    from pocketdeck.play.repetition import Due

FACTS = [(high, low) for high in range(1, 11) for low in range(1, high + 1)]
_ALIKE = [1.0] * len(FACTS)  # none is worth more than another
_RIGHT_ONCE = KNOWN - 1  # a level. One right answer may be a guess
_RECORD = Packing(1, 1, 7, 4)  # the level, days right, last hand and last day


def facts_up_to(top: int) -> int:
    """How many there are. They come first in FACTS."""
    return top * (top + 1) // 2


def _place(numbers: Sequence[int]) -> int:
    return facts_up_to(max(numbers) - 1) + min(numbers) - 1


class Knowledge:
    """One saved word for each of FACTS, which is empty until that has been asked."""

    def __init__(self, words: list[str] | None = None) -> None:
        self.words = words or [""] * len(FACTS)
        self._due: list[Due] = []  # worked out only for a child who plays

    def _recall(self, place: int) -> Recall | None:
        return Recall(*_RECORD.read(self.words[place])) if self.words[place] else None

    def standing(self, numbers: Sequence[int]) -> str:
        return standing_of(self._recall(_place(numbers)))

    def _levels(self) -> list[tuple[int, tuple[int, int]]]:
        """Of the facts that have been asked. A word's first digit is enough for a whole class."""
        return [(int(word[0], 16), fact) for word, fact in zip(self.words, FACTS) if word]

    def known(self) -> list[tuple[int, int]]:
        return [fact for level, fact in self._levels() if level >= KNOWN]

    def shaky(self) -> list[tuple[int, int]]:
        """Those that were missed and are not yet mended, the weakest first."""
        return [fact for level, fact in sorted(self._levels()) if level < _RIGHT_ONCE]

    def note(self, numbers: Sequence[int], right: bool, hand: int, day: int) -> None:
        place = _place(numbers)
        recall = self._recall(place) or Recall(_RIGHT_ONCE, FIRST_SIGHT[1], hand, day)
        recall.note(right, hand, day)
        self.words[place] = _RECORD.write(recall.level, recall.days, hand, day)
        if self._due:
            self._due[place] = due_of(recall)

    def next_fact(
        self, top: int, hand: int, day: int, avoid: Sequence[Sequence[int]], rng: Rng
    ) -> tuple[int, int]:
        self._due = self._due or [due_of(self._recall(place)) for place in range(len(FACTS))]
        avoided = [_place(numbers) for numbers in avoid if max(numbers) <= top]
        return FACTS[most_pressing(self._due[: facts_up_to(top)], _ALIKE, hand, day, avoided, rng)]


KNOWLEDGE = Stored(_RECORD.shape(len(FACTS), deep=1), Knowledge, lambda one: " ".join(one.words))
