"""What the player knows of each cell, and which cell is most worth asking next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.trainer.situation import CELLS, place_of
from pocketdeck.play.packing import Packing
from pocketdeck.play.repetition import (
    FIRST_SIGHT,
    KNOWN,
    Recall,
    due_of,
    is_due_on,
    most_pressing,
    standing_of,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.strategy.chart import Cell
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.cards import Rng
    from pocketdeck.play.repetition import Due

REMEMBERED = 4  # about how many answers a cell's average cost looks back
COST_UNIT = 0.0001
ENOUGH = 0.6  # the share of dealt hands that answers must cover before costs are added up

_CODES = ("H", "S", "P", "Dh", "Ds", "Rh", "Rs", "Rp")
# The chart's code at the time, level, days right, answers, average cost, last hand, last day.
_RECORD = Packing(1, 1, 1, 1, 4, 7, 4)
MASTERY = _RECORD.shape(len(CELLS), deep=len(_CODES))


class Record(Recall):
    """One cell's history, under one code."""

    def __init__(self, numbers: Sequence[int]) -> None:
        self.code, level, days, self.answers, self.cost, hand, day = numbers
        super().__init__(level, days, hand, day)

    def word(self) -> str:
        return _RECORD.write(
            self.code, self.level, self.days, self.answers, self.cost, self.hand, self.day
        )


class Mastery:
    """A view of the saved words, one for each of CELLS, under one chart. It updates them.

    A cell keeps a record for each code that it has been asked under, so other rules erase none.
    """

    def __init__(self, words: list[str], tables: Tables) -> None:
        self.words = words
        self.tables = tables
        # Worked out only for Learn: each cell's worth, and the numbers that say when it is due.
        self._worth: list[float] = []
        self._due: list[Due] = []

    def record(self, cell: Cell) -> Record | None:
        for word in _RECORD.split(self.words[place_of(cell)]):
            if int(word[0], 16) == _CODES.index(self.tables.chart.code(cell)):
                return Record(_RECORD.read(word))
        return None

    def standing(self, cell: Cell) -> str:
        return standing_of(self.record(cell))

    def is_due(self, cell: Cell, day: int) -> bool:
        return is_due_on(self.record(cell), day)

    def note(self, cell: Cell, right: bool, cost: float, hand: int, day: int) -> None:
        """Take in the answer to the player's `hand`th hand."""
        record = self.record(cell)
        if record is None:
            code = _CODES.index(self.tables.chart.code(cell))
            record = Record((code,) + FIRST_SIGHT + (0, 0, hand, day))
        record.note(right, hand, day)
        record.answers = min(record.answers + 1, REMEMBERED)
        record.cost += int((cost / COST_UNIT - record.cost) / record.answers)
        self._keep(cell, record)

    def put_right(self, cell: Cell) -> None:
        """Its hand has left My mistakes. It still comes back on later days."""
        record = self.record(cell)
        if record:
            record.level = max(record.level, KNOWN)
            self._keep(cell, record)

    def _keep(self, cell: Cell, record: Record) -> None:
        place, word = place_of(cell), record.word()
        others = [other for other in _RECORD.split(self.words[place]) if other[0] != word[0]]
        self.words[place] = "".join([word] + others[: len(_CODES) - 1])
        if self._due:
            self._due[place] = due_of(record)

    def plan(self) -> None:
        """Read every record, which `next_cell` needs once. An idle moment can do it sooner."""
        if not self._due:
            self._worth = [_worth(self.tables, cell) for cell in CELLS]
            self._due = [due_of(self.record(cell)) for cell in CELLS]

    def next_cell(self, rng: Rng, hand: int, day: int, avoid: Sequence[Cell] = ()) -> Cell:
        """One of the most pressing cells: those most overdue, weighed by their worth."""
        self.plan()
        avoided = [place_of(cell) for cell in avoid]
        return CELLS[most_pressing(self._due, self._worth, hand, day, avoided, rng)]

    def added_edge(self) -> tuple[float | None, float]:
        """What the player's first decisions add to the house edge, and the share of hands seen.

        Each cell counts as often as a shoe deals it, so the mode played does not tilt the figure.
        The figure is None until the share is ENOUGH.
        """
        dealt = seen = cost = 0.0
        for cell in CELLS:
            often, record = self.tables.frequency(cell), self.record(cell)
            dealt += often
            if record:
                seen += often
                cost += often * record.cost * COST_UNIT
        return (cost * dealt / seen if seen >= ENOUGH * dealt else None), seen / dealt


def _worth(tables: Tables, cell: Cell) -> float:
    """Frequent, costly cells come first. The root lets rare and cheap ones have their turn."""
    return float((tables.frequency(cell) * (0.2 + min(tables.margin(cell), 0.2))) ** 0.5)
