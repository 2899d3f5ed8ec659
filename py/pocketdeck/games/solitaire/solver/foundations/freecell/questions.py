"""Puts a board of FreeCell to the kernel, and reads its line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.board import move_text
from pocketdeck.games.solitaire.letters import LETTERS
from pocketdeck.games.solitaire.solver.foundations.freecell.positions import BASE, CELL, HOME
from pocketdeck.games.solitaire.solver.lines import Question, Solver

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.games.solitaire.board import Board

_POSITIONS = 500_000  # 38 MB
# In the order that positions.py names them. What one set misses another often finds.
_WEIGHTS = ([10, 4, 6, 1, 8, 4, 4], [7, 9, 3, 3, 10, 5, 2], [4, 6, 2, 2, 5, 3, 1])


def _question(board: Board, limit: int, weights: list[int], cells: int) -> Question:
    under = [HOME] * 52
    for name in board.COLUMNS + board.CELLS:
        on = CELL if name in board.CELLS else BASE
        for letter in board.piles[name]:
            card = LETTERS.index(letter)
            under[card], on = on, card
    arguments = [under, len(board.COLUMNS), cells, weights, limit]
    return Question("freecell", arguments, cells == len(board.CELLS))


class FreeCellSolver(Solver):
    KERNEL = "solitaire"

    def attempts(self, board: Board, effort: float) -> list[Question]:
        """Two short searches, then one that may run to the limit."""
        limit = int(_POSITIONS * effort)
        short = min(limit // 2, 30_000)
        tries = zip((short, short, limit), _WEIGHTS)
        return [_question(board, most, weights, len(board.CELLS)) for most, weights in tries]

    def trials(self, board: Board) -> list[tuple[str, Question]]:
        cells = (("easy", 1), ("medium", 2), ("hard", 4))
        return [(level, _question(board, 10_000, _WEIGHTS[0], count)) for level, count in cells]

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        """The table may send a card home sooner than the line does, and then its moves are skipped.

        By then all that could be built on it is home too, so the rest of the line only gains room.
        """
        for code in line:
            source, count = board.find(LETTERS[code & 63])
            if source not in board.HOMES:
                yield move_text(source, _target(board, code >> 6), count)


def _target(board: Board, onto: int) -> str:
    if onto < BASE:
        return board.find(LETTERS[onto])[0]
    return "h" if onto == HOME else board.free(board.COLUMNS if onto == BASE else board.CELLS)[0]
