"""The solitaire solver outside the page: for the command line, the benchmark and the tests."""

from typing import NamedTuple

from pocketdeck import kernels
from pocketdeck.games.solitaire.board import Board, steps_in
from pocketdeck.games.solitaire.solver.lines import (
    MOST_POSITIONS,
    attempts,
    read,
    trials,
)


class Finding(NamedTuple):
    result: str  # won, impossible or unknown
    positions: int
    moves: list[str]  # as the game takes them, with safe cards left to the player
    steps: str


def solve(board: Board, limit: int = MOST_POSITIONS) -> Finding:
    positions = 0
    for question in attempts(board, limit):
        answer = kernels.load("solitaire").call("search", *question)
        positions += answer[1]
        verdict, played = read(board, question, answer, auto=False)
        if verdict != "unknown":
            break
    moves = [move for _, move, _ in played]
    return Finding(verdict, positions, moves, "".join(steps for *_, steps in played))


def level(board: Board) -> str:
    """Of a deal that is won within the trials, else ""."""
    for name, question in trials(board):
        answer = kernels.load("solitaire").call("search", *question)
        if read(board, question, answer, auto=True)[0] == "won":
            return name
    return ""


def card_by_card(start: Board, steps: str) -> list[str]:
    """FreeCell's steps as moves of one card, such as "3a", each checked by the rules."""
    board, moves = start.copy(), []
    for source, target, count, _ in steps_in(steps):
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
