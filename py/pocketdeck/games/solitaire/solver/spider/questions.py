"""Puts a board of Spider to the kernel, and reads its line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import SUITS
from pocketdeck.games.solitaire.board import move_text
from pocketdeck.games.solitaire.letters import CARD
from pocketdeck.games.solitaire.solver.lines import Question, Solver
from pocketdeck.games.solitaire.solver.spider.terms import DEAL, DOWN, SUIT

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.games.solitaire.board import Board

_WEIGHTS = [3, 70, 65, 40, 135, 0, 72, -30, 35, 0, -42, 112, 5, 0, 7, 6, 19, 400, 7, 2, 16, 40]


def _faces(pile: str, down: int = 0) -> list[int]:
    cards = [CARD[letter] for letter in pile]
    return [
        card.rank + SUIT * SUITS.index(card.suit) + DOWN * (place < down)
        for place, card in enumerate(cards)
    ]


def _position(board: Board) -> list[list[int]]:
    cards = []
    for name in board.COLUMNS:
        cards += _faces(board.piles[name], board.down[name]) + [0]
    return [cards, _faces(board.piles["s"]), _WEIGHTS]


def _look(position: list[list[int]], width: int) -> Question:
    return Question("look", position + [width, 300 * width + 1000], False)


class SpiderSolver(Solver):
    KERNEL = "spider"

    def attempts(self, board: Board, effort: float) -> list[Question]:
        position = _position(board)
        widths = [width for width in (40, 160, 800, 3000) if width <= 4000 * effort]
        proof = Question("prove", position + [int(400_000 * effort)], True)
        return [_look(position, width) for width in widths] + [proof]

    def trials(self, board: Board) -> list[tuple[str, Question]]:
        position = _position(board)
        return [
            (level, _look(position, width))
            for level, width in (("easy", 10), ("medium", 40), ("hard", 200))
        ]

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        names = board.COLUMNS
        for move in line:
            yield (
                "turn"
                if move == DEAL
                else move_text(names[move >> 4 & 15], names[move & 15], move >> 8)
            )
