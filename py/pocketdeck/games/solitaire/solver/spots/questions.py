"""Puts a board of Pyramid or TriPeaks to the kernel, and reads its line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.board import move_text
from pocketdeck.games.solitaire.letters import CARD
from pocketdeck.games.solitaire.solver.lines import Question, Solver
from pocketdeck.games.solitaire.solver.spots.positions import (
    CARD_BITS,
    PASS,
    PYRAMID,
    TALON,
    TRIPEAKS,
)

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pocketdeck.games.solitaire.board import Board

_POSITIONS = 1_000_000  # 40 MB
_GAMES = 180  # of the casual player's
_WINS = (("easy", _GAMES * 2 // 3), ("medium", _GAMES // 5))
# Weights for a card that is left and a move that is made. Haste gives a longer line.
_THRIFTY, _STEADY, _HASTY = [1, 1], [3, 2], [2, 1]


class _SpotSolver(Solver):
    KERNEL = "spots"

    def position(self, board: Board) -> list[Any]:
        """The arguments that both of the kernel's functions begin with."""
        raise NotImplementedError

    def trials(self, board: Board) -> list[tuple[str, Question]]:
        position = self.position(board)
        casual = [
            (level, Question("play_casually", position + [_GAMES, wins], False))
            for level, wins in _WINS
        ]
        return casual + [("hard", _search(position, _HASTY, 100_000))]


def _search(position: list[Any], weights: list[int], limit: int) -> Question:
    return Question("search", position + [weights, limit], True)


def _ranks(cards: list[str]) -> list[int]:
    return [CARD[card].rank if card else 0 for card in cards]


def _covers(board: Any) -> list[int]:
    spots = board.SPOTS
    return [sum([1 << spots.index(on) for on in board.COVERS[name]]) for name in spots]


class TriPeaksSolver(_SpotSolver):
    def position(self, board: Board) -> list[Any]:
        piles = board.piles
        ranks = _ranks([piles[name] for name in board.SPOTS] + list(reversed(piles["s"])))
        return [TRIPEAKS, ranks, _covers(board), CARD[piles["w"][-1]].rank, 0]

    def attempts(self, board: Board, effort: float) -> list[Question]:
        """Whatever the effort: a whole deal has about half that many positions at most."""
        return [_search(self.position(board), _STEADY, 290_000)]

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        for spot in line:
            while board.piles["s"] and board.refusal(board.SPOTS[spot], "w"):
                yield "turn"
            yield move_text(board.SPOTS[spot], "w")


class PyramidSolver(_SpotSolver):
    def position(self, board: Board) -> list[Any]:
        ranks = _ranks(_cards(board))
        clock = PASS * board.turned + len(_but_kings(board.piles["w"]))
        return [PYRAMID, ranks, _covers(board), (1 << len(ranks) - TALON) - 1, clock]

    def attempts(self, board: Board, effort: float) -> list[Question]:
        position, limit = self.position(board), int(_POSITIONS * effort)
        return [_search(position, _THRIFTY, min(limit, 60_000)), _search(position, _HASTY, limit)]

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        cards = _cards(board)
        kings = [name for name in board.SPOTS if board.piles[name] and _is_king(board, name)]
        kings.reverse()  # one may lie on another
        yield from _clear_kings(board, kings)
        for code in line:
            card, partner = cards[code & (1 << CARD_BITS) - 1], cards[code >> CARD_BITS]
            for _ in range(PASS):  # every card comes up within one pass
                (source, deep), (target, deeper) = board.find(card), board.find(partner)
                if deep == deeper == 1:
                    break
                in_the_way = [name for name in "sw" if board.piles[name] and _is_king(board, name)]
                yield move_text(in_the_way[0], "h") if in_the_way else "turn"
            yield move_text(source, target)
            yield from _clear_kings(board, kings)


def _but_kings(pile: str) -> str:
    return "".join([card for card in pile if CARD[card].rank < 13])


def _is_king(board: Board, name: str) -> bool:
    return CARD[board.piles[name][-1]].rank == 13


def _cards(board: Board) -> list[str]:
    """By the kernel's numbers."""
    piles = board.piles
    talon = list(_but_kings(piles["w"])) + list(reversed(_but_kings(piles["s"])))
    return [_but_kings(piles[name]) for name in board.SPOTS] + talon


def _clear_kings(board: Board, spots: list[str]) -> Iterator[str]:
    for name in spots:
        if board.run(name):
            yield move_text(name, "h")
