"""The solitaire solver outside the page: for the command line, the benchmarks and the tests."""

from collections.abc import Coroutine
from typing import Any, TypeVar

from pocketdeck import kernels
from pocketdeck.games.solitaire.board import Board, steps_in
from pocketdeck.games.solitaire.solver.lines import FULL, Played, Question
from pocketdeck.games.solitaire.solver.lookahead import Finding, find, find_level

T = TypeVar("T")


async def call(kernel: str, question: Question) -> list[int]:
    return kernels.load(kernel).call(question.function, *question.arguments)


def at_once(work: Coroutine[Any, Any, T]) -> T:
    """Here the kernel never keeps a caller waiting, so no event loop is needed."""
    try:
        work.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    raise RuntimeError("The solver waited for something.")


def solve(board: Board, effort: float = FULL) -> Finding:
    """Its moves leave the safe cards to the player."""
    return at_once(find(call, board, effort))


def level(board: Board) -> str:
    return at_once(find_level(call, board))


def card_by_card(start: Board, played: list[Played]) -> list[str]:
    """FreeCell's line as moves of one card, such as "3a", each checked by the rules."""
    board, moves = start.copy(), []
    for source, target, count, _ in steps_in("".join(move.steps for move in played)):
        room = board.free(board.CELLS), board.free(board.COLUMNS, target)
        for move in _spread(source, "h" if target.isupper() else target, count, *room):
            if reason := board.refusal(move[0], move[1]):
                raise ValueError(f"The solver’s “{move}” is not allowed: {reason}")
            board.shift(move[0], move[1])
            moves.append(move)
    return moves


def _spread(source: str, target: str, count: int, cells: list[str], empty: list[str]) -> list[str]:
    """Through the free cells and, half at a time, the empty columns."""
    if count <= len(cells) + 1:
        used = cells[: count - 1]
        back = [cell + target for cell in reversed(used)]
        return [source + cell for cell in used] + [source + target] + back
    siding, *rest = empty
    half = count // 2
    legs = (source, siding, half), (source, target, count - half), (siding, target, half)
    return [move for leg in legs for move in _spread(*leg, cells, rest)]
