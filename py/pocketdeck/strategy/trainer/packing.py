"""Lists of small records as one text, which is checked and written at almost no cost.

A record is a word of hexadecimal numbers with fixed widths, decoded only when it is needed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.shapes import Stored, require, text

if TYPE_CHECKING:
    from collections.abc import Sequence


class Packing:
    def __init__(self, *widths: int) -> None:
        self.widths = widths

    def write(self, *numbers: int) -> str:
        """Numbers that do not fit are clamped."""
        digits = [
            ("{:0" + str(width) + "x}").format(max(0, min(number, 16**width - 1)))
            for number, width in zip(numbers, self.widths)
        ]
        return "".join(digits)

    def read(self, word: str) -> Sequence[int]:
        numbers, start = [], 0
        for width in self.widths:
            numbers.append(int(word[start : start + width], 16))
            start += width
        return numbers

    def shape(self, most: int, slots: bool = False) -> Stored:
        """Up to so many words or, with `slots`, exactly so many, of which any may be empty."""
        width = sum(self.widths)

        def load(packed: str) -> list[str]:
            words = packed.split(" ") if slots else packed.split()
            require(not packed.strip("0123456789abcdef "), "holds other than hexadecimal digits")
            require(set(map(len, words)) <= {0, width}, "holds a record of the wrong length")
            require(len(words) == most or not slots, "has the wrong number of records")
            return words

        return Stored(text(most * (width + 1)), load, " ".join)
