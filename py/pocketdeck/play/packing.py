"""Lists of small records as one text, which is checked and written at almost no cost.

A record is a word of hexadecimal numbers with fixed widths, decoded only when it is needed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.shapes import Stored, require, text

if TYPE_CHECKING:
    from collections.abc import Sequence


class Packing:
    def __init__(self, *widths: int) -> None:
        self.widths = widths
        self.width = sum(widths)
        self._tops = [16**width for width in widths]  # adding one pads a number with zeros

    def write(self, *numbers: int) -> str:
        """Numbers that do not fit are clamped."""
        return "".join(
            [
                hex(top + max(0, min(number, top - 1)))[3:]
                for number, top in zip(numbers, self._tops)
            ]
        )

    def read(self, word: str) -> Sequence[int]:
        numbers, start = [], 0
        for width in self.widths:
            numbers.append(int(word[start : start + width], 16))
            start += width
        return numbers

    def shape(self, most: int, deep: int = 0) -> Stored:
        """Up to so many words. With `deep`, exactly so many, each of up to `deep` records."""
        lengths = {self.width * records for records in range(max(deep, 1) + 1)}

        def load(packed: str) -> list[str]:
            words = packed.split(" ") if deep else packed.split()
            require(not packed.strip("0123456789abcdef "), "holds other than hexadecimal digits")
            require(set(map(len, words)) <= lengths, "holds a record of the wrong length")
            require(len(words) == most or not deep, "has the wrong number of records")
            return words

        return Stored(text(most * (max(lengths) + 1)), load, " ".join)

    def split(self, word: str) -> list[str]:
        """The records in a word that holds several."""
        return [word[start : start + self.width] for start in range(0, len(word), self.width)]
