"""Puts a board of Klondike to the kernel, and reads its line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.board import move_text
from pocketdeck.games.solitaire.letters import LETTERS
from pocketdeck.games.solitaire.solver.foundations.klondike.positions import (
    HOME,
    IN_COLUMNS,
    KINGS,
    NOWHERE,
    ONTO,
    SPOT,
)
from pocketdeck.games.solitaire.solver.lines import Question, Solver

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pocketdeck.games.solitaire.board import Board

_CARDS = "".join([LETTERS[rank + suit] for rank in range(13) for suit in (0, 39, 13, 26)])
_POSITIONS = 1_000_000  # 44 MB

# Weights, in the order that search.py names them. The less a search minds drawing, the sooner it
# finds a line, and the longer that is. The pairs are for no limit on passes, and for a limit.
_THRIFTY = [1, 10, 24, 8, 6, 4, 16, 7, 140, 5]
_BRISK = ([4, 8, 18, 6, 4, 2, 8, 2, 40, 8], [3, 3, 7, 10, 2, 3, 6, 2, 45, 6])
_KEEN = ([6, 4, 16, 4, 4, 1, 5, 0, 8, 4], [6, 6, 10, 8, 3, 2, 5, 2, 60, 2])
# These ignore which cards are hidden where, as a player must.
_BLIND = ([6, 4, 14, 0, 0, 0, 0, 0, 0, 0], [6, 4, 14, 0, 0, 0, 0, 3, 48, 0])


class _Asker:
    """For the questions about one board."""

    def __init__(self, board: Board) -> None:
        piles, layout = board.piles, [0] * SPOT + [NOWHERE] * 52
        talon = piles["w"] + "".join(reversed(piles["s"]))
        lying, depths = [(0, talon)], 0
        for column, name in enumerate(board.COLUMNS):
            cards = piles[name][: board.down[name] + 1]
            lying.append((IN_COLUMNS + 8 * column, cards))
            depths += len(cards) << 4 * column
        for first, cards in lying:
            for spot, letter in enumerate(cards, first):
                layout[spot] = _CARDS.index(letter)
                layout[SPOT + layout[spot]] = spot
        homes = sum([len(piles[suit]) << 4 * place for place, suit in enumerate("SCHD")])
        self._board, self._layout = board, layout
        self._cards = [(1 << len(talon)) - 1, depths, homes]
        self.talon_size = len(talon)
        # Drawing one with no limit brings up every card, so a search may ignore their order.
        self.first_open = 0 if (board.draw, board.passes) == (1, 0) else NOWHERE

    def ask(
        self, limit: float, weights: list[int], first_open: int = NOWHERE, lent: int = 0
    ) -> Question:
        board = self._board
        waste, turned = min(len(board.piles["w"]), first_open), board.passes and board.turned
        start = self._cards + [waste, turned, 0, 0, 0]
        rules = [len(board.COLUMNS), board.draw, board.passes, first_open, lent]
        return Question("klondike", [start, self._layout, rules, weights, int(limit)], True)


class KlondikeSolver(Solver):
    KERNEL = "solitaire"

    def attempts(self, board: Board, effort: float) -> list[Question]:
        """Searches for a short line, quick proofs of a loss, and one that may run to the limit."""
        asker, limit, pick = _Asker(board), _POSITIONS * effort, min(board.passes, 1)
        tries = [
            asker.ask(min(limit / 5, 10_000), _THRIFTY),
            asker.ask(min(limit / 2, 40_000), _BRISK[pick]),
            asker.ask(min(limit / 5, 120_000), _KEEN[0], 0, lent=1),
        ]
        if asker.first_open:
            half = asker.talon_size // 2
            tries.append(asker.ask(min(limit / 10, 100_000), _KEEN[pick], half, lent=1))
        return tries + [asker.ask(limit, _KEEN[pick], asker.first_open)]

    def trials(self, board: Board) -> list[tuple[str, Question]]:
        """The last must go far enough to win every deal that has ever been listed."""
        asker, pick = _Asker(board), min(board.passes, 1)
        return [
            ("easy", asker.ask((200, 300)[pick], _BLIND[pick], asker.first_open)),
            ("medium", asker.ask((1000, 2000)[pick], _BLIND[pick], asker.first_open)),
            ("hard", asker.ask(160_000, _BRISK[pick], asker.first_open)),
        ]

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        """With the draws, and with a run passed to a twin where it covers a card that goes home.

        The table may send a safe card home from the waste sooner than the line does. Its moves are
        then skipped, as are those of whatever was to go on it, which is safe too.
        """
        for code in line:
            if board.is_won:
                return
            card = code % HOME
            source, count = board.find(_CARDS[card])
            for _ in range(60):  # two passes bring up every card that can come up
                if source == "s" or (source == "w" and count > 1):
                    yield "turn"
                elif code & HOME and count > 1 and source in board.COLUMNS:
                    yield move_text(source, board.find(_CARDS[card ^ 1])[0], count - 1)
                else:
                    break
                source, count = board.find(_CARDS[card])
            if source not in board.HOMES or not (code & HOME or _is_safe(board, card)):
                yield move_text(source, _target(board, code), count)


def _is_safe(board: Any, card: int) -> bool:
    return bool(board.is_safe(_CARDS[card]))


def _target(board: Board, code: int) -> str:
    if code & HOME:
        return "h"
    if code % HOME >= KINGS:
        return board.free(board.COLUMNS)[0]
    name, count = board.find(_CARDS[code // ONTO])
    return name if count == 1 and name in board.COLUMNS else board.find(_CARDS[code // ONTO ^ 1])[0]
