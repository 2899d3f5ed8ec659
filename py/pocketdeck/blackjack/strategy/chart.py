"""The strategy chart: which cell a hand falls in, and what the cell's code tells it to do.

Here a card is its points: 1 for an ace, up to 10. A hand is a sequence of them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.legality import ALLOWED, bar, numbered
from pocketdeck.blackjack.rules.legality import MOVES as MOVES

if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from pocketdeck.blackjack.rules.house import HouseRules

    Cell = tuple[str, int, int]  # "hard", "soft" or "pair"; the total or the pair's card; up card

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)  # as a chart's columns run
ROWS = tuple(
    [("hard", total) for total in range(4, 22)]
    + [("soft", total) for total in range(13, 22)]
    + [("pair", card) for card in range(1, 11)]
)
# The rows that two cards can reach: hard 4 and hard 20 are pairs, and 21 needs no decision.
DEALT_ROWS = tuple([row for row in ROWS if row not in (("hard", 4), ("hard", 20)) and row[1] < 21])
# A code is a move's letter, then its fallback's: "Dh" is double, else hit.
LETTERS = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}
MOVE_OF = {letter: move for move, letter in LETTERS.items()}


def total_of(hand: Sequence[int]) -> tuple[str, int]:
    """A hand's kind and total, such as ("soft", 18)."""
    total = sum(hand)
    return ("soft", total + 10) if total <= 11 and 1 in hand else ("hard", total)


def is_pair(hand: Sequence[int]) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def card_sign(points: int) -> str:
    return "A" if points == 1 else str(points)


def row_label(kind: str, total: int) -> str:
    """Such as "16", "A,8" or "10,10"."""
    if kind == "hard":
        return str(total)
    return ",".join(map(card_sign, (total, total) if kind == "pair" else (1, total - 11)))


def legal_moves(rules: HouseRules, hand: Sequence[int], hands: int = 1, up: int = 0) -> list[str]:
    """What the rules allow a hand that is one of so many. After a split, its pair card is first.

    Hitting 21 is priced like any other move, though the table stands on it unasked.
    Only early surrender depends on the up card.
    """
    numbers, total = numbered(rules), total_of(hand)[1]
    return [
        name
        for move, name in enumerate(MOVES)
        if bar(numbers, move, hand[0], hand[1], len(hand), total, hands, up) == ALLOWED
    ]


def moves_of(code: str) -> list[str]:
    """A code's moves, first choice first: "Rh" gives surrender and hit."""
    return [MOVE_OF[letter] for letter in code.upper()]


class Chart:
    """A code for each cell: H, S, P, Dh, Ds, Rh, Rs or Rp.

    Beyond ROWS it has soft 12, for two aces that cannot be split. It does not look at the
    number of cards, under the five-card limit either.
    """

    def __init__(self, rows: dict[tuple[str, int], list[str]]) -> None:
        self.rows = rows  # each row's codes, in the order of UP_CARDS

    def code(self, cell: Cell) -> str:
        return self.rows[cell[0], cell[1]][UP_CARDS.index(cell[2])]

    def cell(self, hand: Sequence[int], up: int, legal: Container[str]) -> Cell:
        """The cell that decides: a pair that would split but cannot is played by its total."""
        if is_pair(hand):
            cell = ("pair", hand[0], up)
            if any(move in legal for move in moves_of(self.code(cell))):
                return cell
        kind, total = total_of(hand)
        return kind, total, up

    def move(self, hand: Sequence[int], up: int, legal: Container[str]) -> str:
        """The chart's move among the legal ones."""
        for move in moves_of(self.code(self.cell(hand, up, legal))):
            if move in legal:
                return move
        return "stand"

    def differences(self, other: Chart) -> list[Cell]:
        cells = [(kind, total, up) for kind, total in ROWS for up in UP_CARDS]
        return [cell for cell in cells if self.code(cell) != other.code(cell)]
