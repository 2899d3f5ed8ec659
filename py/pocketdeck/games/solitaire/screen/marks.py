"""What the felt shows besides the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.board import move_parts, steps_in
from pocketdeck.games.solitaire.letters import CARD

if TYPE_CHECKING:
    from pocketdeck.games.solitaire.board import Board


class Marks:
    def __init__(self) -> None:
        self.touched: set[str] = set()  # the piles that have changed since they were dealt
        self.lit: dict[str, int] = {}  # so many cards of these piles are picked up or hinted
        self.hinted = ""  # the pile whose cards a hint says to move, or "turn"
        self.goal = ""  # the pile that it points to, or "turn"
        self.resting = ""  # the pile that was just tapped, which a double tap must miss
        self.flying = ""  # the cards that go home by themselves, in order
        self.has_dealt_a_row = False

    def put_down(self) -> None:
        self.lit, self.hinted, self.goal = {}, "", ""

    def point_to(self, board: Board, move: str) -> None:
        if move == "turn":
            self.hinted = self.goal = move
        elif move:
            source, target, count = move_parts(move)
            if target == "h" and target not in board.piles:
                target = CARD[board.piles[source][-1]].suit
            self.lit, self.hinted, self.goal = {source: count}, source, target

    def follow(self, board: Board, packed: str) -> None:
        """Those steps have left the board like this."""
        piles, steps = board.piles, steps_in(packed)
        self.touched.update("".join([step.source + step.target for step in steps]))
        self.has_dealt_a_row = packed[0] == "s" and packed[1] in board.down
        sizes, flying = {name: len(piles[name]) for name in board.HOMES}, ""
        for _, target, count, _ in reversed([] if board.SPOTS else steps[1:]):
            if target in sizes:
                sizes[target] -= count
                flying = "".join(reversed(piles[target][sizes[target] :][:count])) + flying
        self.flying = flying
