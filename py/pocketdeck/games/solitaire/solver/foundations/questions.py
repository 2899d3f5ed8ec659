"""Puts a board of Klondike or FreeCell to the kernel, and reads its line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import SUITS
from pocketdeck.games.solitaire.board import move_text
from pocketdeck.games.solitaire.letters import LETTERS
from pocketdeck.games.solitaire.solver.foundations.positions import (
    BASE,
    CELL,
    DOWN,
    FIELDS,
    HOME,
    SPENT,
    TALON,
    TURNED,
    WASTE,
)
from pocketdeck.games.solitaire.solver.lines import Question, Solver

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.games.solitaire.solver.lines import Played

_POSITIONS = 500_000  # 40 MB
_THRIFTY_PASSES = 8

# Weights, in the order that positions.py names them. What one set misses another often finds.
_FREECELL = (
    [10, 0, 4, 6, 1, 8, 0, 4, 4, 0],
    [7, 0, 9, 3, 3, 10, 0, 5, 2, 0],
    [4, 0, 6, 2, 2, 5, 0, 3, 1, 0],
)
_KLONDIKE = (
    [6, 14, 8, 0, 1, 0, 4, 0, 1, 3],
    [6, 14, 8, 0, 1, 0, 10, 0, 0, 2],
    [3, 10, 4, 0, 0, 0, 4, 0, 0, 1],
)
_PLAIN_PLAY = [6, 14, 0, 0, 0, 0, 4, 0, 0, 2]  # these ignore which cards are hidden where


def _question(
    board: Board, limit: int, weights: list[int], cells: int = 4, proves: bool = True
) -> Question:
    under = [0] * FIELDS
    for name, pile in board.piles.items():
        on = HOME if name in SUITS else CELL if name in board.CELLS else TALON
        for place, letter in enumerate(pile):
            if name in board.down:
                on = LETTERS.index(pile[place - 1]) if place else BASE
                on += DOWN * (place < board.down[name])
            under[LETTERS.index(letter)] = on
    waste = board.piles.get("w", "")
    talon = [LETTERS.index(card) for card in waste + "".join(reversed(board.piles.get("s", "")))]
    under[WASTE] = 0 if (board.draw, board.passes) == (1, 0) else len(waste)
    under[TURNED] = board.passes and board.turned
    if not board.passes:  # so drawing spends nothing
        weights = weights[:SPENT] + [0]
    rules = [len(board.COLUMNS), min(cells, len(board.CELLS)), board.draw, board.passes]
    proves = proves and cells >= len(board.CELLS)
    return Question("search", [under, talon, rules, weights, limit], proves)


class FoundationSolver(Solver):
    KERNEL = "solitaire"

    def attempts(self, board: Board, effort: float) -> list[Question]:
        """Short searches, then one that may run to the limit."""
        limit = int(_POSITIONS * effort)
        *short, long = _KLONDIKE if board.TALON else _FREECELL
        tries = [_question(board, min(limit, 30_000), weights) for weights in short]
        if board.TALON and not board.passes:
            # A line that treats the stock as scarce is half as long, and costs fewer points.
            thrifty = board.copy()
            thrifty.passes, thrifty.turned = _THRIFTY_PASSES, 0
            tries.insert(0, _question(thrifty, min(limit, 10_000), short[1], proves=False))
        return tries + [_question(board, limit, long)]

    def trials(self, board: Board) -> list[tuple[str, Question]]:
        if board.TALON:
            return [
                ("easy", _question(board, 600 if board.passes else 300, _PLAIN_PLAY)),
                ("medium", _question(board, 5000, _PLAIN_PLAY)),
                ("hard", _question(board, 30_000, _KLONDIKE[0])),
            ]
        cells = (("easy", 1), ("medium", 2), ("hard", 4))
        return [(level, _question(board, 10_000, _FREECELL[0], count)) for level, count in cells]

    def read(
        self, board: Board, asked: Question, answer: list[int], auto: bool
    ) -> tuple[str, list[Played]]:
        try:
            return super().read(board, asked, answer, auto)
        except ValueError:
            if asked.proves:
                raise
            return "unknown", []  # it built on a card that goes home by itself under the real rules

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        for code in line:
            card, onto = LETTERS[code & 63], code >> 6 & 63
            source, count = board.find(card)
            for _ in range(60):  # two passes bring up every card that can come up
                if source == "s" or (source == "w" and count > 1):
                    yield "turn"
                    source, count = board.find(card)
                else:
                    break
            has_gone = source in SUITS and (onto == HOME or not board.TALON)  # by itself
            if not (has_gone or board.is_won):
                yield move_text(source, _target(board, onto), count)


def _target(board: Board, onto: int) -> str:
    if onto < BASE:
        return board.find(LETTERS[onto])[0]
    return "h" if onto == HOME else board.free(board.COLUMNS if onto == BASE else board.CELLS)[0]
