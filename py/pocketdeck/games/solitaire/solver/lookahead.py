"""Asks a game's solver about the positions of one deal, and remembers the answers."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.solver.games import SOLVERS
from pocketdeck.games.solitaire.solver.lines import PAGE

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterator

    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.games.solitaire.solver.lines import Played, Question, Solver

    Call = Callable[[str, Question], Awaitable[list[int]]]  # of a kernel, by its name

Finding = namedtuple("Finding", "result positions played")  # won, impossible or unknown
Onward = namedtuple("Onward", "move left")  # on a winning line, and how many moves that has left


async def find(call: Call, board: Board, effort: float, auto: bool = False) -> Finding:
    solver, positions = SOLVERS[board.GAME], 0
    for question in _questions(solver, board, effort):
        answer = await call(solver.KERNEL, question)
        positions += answer[1]
        verdict, played = solver.read(board, question, answer, auto)
        if verdict != "unknown":
            break
    return Finding(verdict, positions, played)


def _questions(solver: Solver, board: Board, effort: float) -> Iterator[Question]:
    yield from solver.attempts(board, effort)
    if effort >= PAGE:  # a deal that is offered as winnable was won by one of these
        yield from [question for _, question in solver.trials(board)]


async def find_level(call: Call, board: Board, hardest: str = "hard") -> str:
    """Of a deal that is won within the trials up to that level, else ""."""
    solver = SOLVERS[board.GAME]
    for level, question in solver.trials(board):
        verdict, _ = solver.read(board, question, await call(solver.KERNEL, question), True)
        if verdict == "won":
            return level
        if verdict == "impossible" or level == hardest:
            break
    return ""


class Lookahead:
    def __init__(self, call: Call, auto: bool) -> None:
        self._call, self.auto = call, auto
        self.winning: dict[str, Onward] = {}  # by a position's key
        self._lost: set[str] = set()
        self._tried: dict[str, float] = {}  # with what effort, in vain

    async def verdict(self, board: Board, effort: float = PAGE) -> str:
        key = board.key
        if board.is_won or key in self.winning:
            return "won"
        if key not in self._lost and self._tried.get(key, 0) < effort:
            found = await find(self._call, board, effort, self.auto)
            self._tried[key] = effort
            if found.result == "won":
                self._learn(found.played)
                return "won"
            if found.result == "impossible":
                self._lost.add(key)
        return "impossible" if key in self._lost else "unknown"

    def is_lost(self, board: Board) -> bool:
        """As far as has been proven."""
        return board.key in self._lost

    def _learn(self, line: list[Played]) -> None:
        """Each position keeps its shortest way, so following them never goes in a circle."""
        left = 0
        for key, move, _ in reversed(line):
            known, left = self.winning.get(key), left + 1
            if known is None or left < known.left:
                self.winning[key] = Onward(move, left)
            else:
                left = known.left
