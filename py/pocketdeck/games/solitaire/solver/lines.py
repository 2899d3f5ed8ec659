"""What each game's solver offers, and how its answers are played through the game's own rules."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.games.solitaire.board import Board

VERDICTS = ("impossible", "won", "unknown")
# How hard to try, by the page's budget for one answer, which is a few seconds of a computer's time.
GLANCE, PAGE, FULL = 0.04, 1, 2

# A call of the kernel. It answers with a verdict's number, how many positions it met, and a line.
# One that `proves` tries every way that the rules allow, so that its "impossible" holds.
Question = namedtuple("Question", "function arguments proves")
Played = namedtuple("Played", "key move steps")  # a move on a winning line, and where it is made


class Solver:
    KERNEL = ""

    def attempts(self, board: Board, effort: float) -> list[Question]:
        """To ask in turn, until one is settled."""
        raise NotImplementedError

    def trials(self, board: Board) -> list[tuple[str, Question]]:
        """A deal has the level of the first of these that is answered with a win."""
        raise NotImplementedError

    def moves(self, board: Board, line: list[int]) -> Iterator[str]:
        """The game's moves for the kernel's line. The board follows each, before the next."""
        raise NotImplementedError

    def read(
        self, board: Board, asked: Question, answer: list[int], auto: bool
    ) -> tuple[str, list[Played]]:
        """The verdict, and a win's `replay`."""
        verdict = VERDICTS[answer[0]]
        if verdict != "won":
            return verdict if asked.proves else "unknown", []
        return verdict, self.replay(board, answer[2:], auto)

    def replay(self, start: Board, line: list[int], auto: bool) -> list[Played]:
        """Raises ValueError if the rules refuse a move, or if the line does not win."""
        board, played = start.copy(), []
        for move in self.moves(board, line):
            if reason := board.move_refusal(move):
                raise ValueError(f"The solver’s “{move}” is not allowed: {reason}")
            played.append(Played(board.key, move, board.play(move, auto)))
        if not board.is_won:
            raise ValueError("The solver’s line does not win.")
        return played
