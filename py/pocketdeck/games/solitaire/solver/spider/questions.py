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

# Weights, in the order that terms.py names them. What one set misses another often finds.
_BRISK = [60, 45, 10, 140, 60, 30, -65, 125, 5, 40, 8, 18, 380]  # finds the shortest lines
_PATIENT = [60, 45, 10, 140, 60, 30, -65, 125, 5, 7, 8, 18, 380]
_DIGGING = [85, 90, 30, 110, 75, 30, -35, 95, 4, 2, 4, 18, 380]
_SPACIOUS = [40, 180, 90, 120, 70, 30, -50, 100, 4, 2, 6, 18, 500]
_PLAIN_PLAY = [60, 45, 10, 140, 60, 30, -65, 125, 5, 7, 0, 0, 380]  # makes no plans for the stock

# By the suits: how wide each plain player searches, how many there are, and how many of them win
# an easy deal and a medium one.
_PLAYERS = {1: (1, 12, 12, 7), 2: (3, 8, 8, 4), 4: (12, 6, 4, 1)}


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
    return [cards, _faces(board.piles["s"])]


def _ask(function: str, position: list[list[int]], *rest: list[int] | int) -> Question:
    return Question(function, list(tuple(position) + rest), function == "prove")


class SpiderSolver(Solver):
    KERNEL = "spider"

    def attempts(self, board: Board, effort: float) -> list[Question]:
        """A beam meets about 190 positions for each one of its width, if it plays a whole deal."""
        position, width = _position(board), int(2500 * effort)
        tries = [
            _ask("look", position, _BRISK, 30),
            _ask("look", position, _PATIENT, min(2 * width, 200)),
            _ask("prove", position, _PATIENT, 100 * width),
        ]
        if width > 200:
            tries += [_ask("look", position, each, width // 4) for each in (_DIGGING, _SPACIOUS)]
            tries += [_ask("look", position, each, width) for each in (_PATIENT, _DIGGING)]
        return tries

    def trials(self, board: Board) -> list[tuple[str, Question]]:
        position, (width, players, easy, medium) = _position(board), _PLAYERS[board.variant]
        return [
            ("easy", _ask("rate", position, _PLAIN_PLAY, width, players, easy)),
            ("medium", _ask("rate", position, _PLAIN_PLAY, width, players, medium)),
            ("hard", _ask("look", position, _PATIENT, 20 * board.variant)),
        ]

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        names = board.COLUMNS
        for move in line:
            yield (
                "turn"
                if move == DEAL
                else move_text(names[move >> 4 & 15], names[move & 15], move >> 8)
            )
