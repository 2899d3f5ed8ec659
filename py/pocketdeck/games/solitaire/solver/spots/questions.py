"""Puts a board of Pyramid or TriPeaks to the kernel, and reads its line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.board import move_text
from pocketdeck.games.solitaire.letters import CARD
from pocketdeck.games.solitaire.solver.lines import PAGE, Question, Solver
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
_GAMES = 200
_BY_THE_CLOCK = [0, 0, 1]  # no position is then looked at twice


class _SpotSolver(Solver):
    KERNEL = "spots"
    WINS = (0, 0)  # of the casual player's games, for Easy and for Medium

    def position(self, board: Board) -> list[Any]:
        """The arguments that both of the kernel's functions begin with."""
        raise NotImplementedError

    def trials(self, board: Board) -> list[tuple[str, Question]]:
        position = self.position(board)
        casual = [Question("play_casually", position + [_GAMES, wins], False) for wins in self.WINS]
        return list(zip(("easy", "medium", "hard"), casual + self.attempts(board, PAGE)[:1]))


def _ranks(cards: list[str]) -> list[int]:
    return [CARD[card].rank if card else 0 for card in cards]


def _covers(board: Any) -> list[int]:
    spots = board.SPOTS
    return [sum([1 << spots.index(on) for on in board.COVERS[name]]) for name in spots]


class TriPeaksSolver(_SpotSolver):
    WINS = (20, 2)

    def position(self, board: Board) -> list[Any]:
        piles = board.piles
        ranks = _ranks([piles[name] for name in board.SPOTS] + list(reversed(piles["s"])))
        return [TRIPEAKS, ranks, _covers(board), CARD[piles["w"][-1]].rank, 0]

    def attempts(self, board: Board, effort: float) -> list[Question]:
        return [Question("search", self.position(board) + [_BY_THE_CLOCK, 300_000], True)]

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        for spot in line:
            while board.piles["s"] and board.refusal(board.SPOTS[spot], "w"):
                yield "turn"
            yield move_text(board.SPOTS[spot], "w")


class PyramidSolver(_SpotSolver):
    WINS = (120, 2)

    def position(self, board: Board) -> list[Any]:
        ranks = _ranks(_cards(board))
        clock = PASS * board.turned + len(_but_kings(board.piles["w"]))
        return [PYRAMID, ranks, _covers(board), (1 << len(ranks) - TALON) - 1, clock]

    def attempts(self, board: Board, effort: float) -> list[Question]:
        position, limit = self.position(board), int(_POSITIONS * effort)
        tries = ([3, 1, 0], min(limit, 30_000)), (_BY_THE_CLOCK, limit)
        return [Question("search", position + list(one), True) for one in tries]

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
