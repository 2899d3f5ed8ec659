"""FreeCell's search."""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.foundations.freecell.moves import MOST_MOVES, list_moves
from pocketdeck.games.solitaire.solver.foundations.freecell.positions import (
    PER_MOVE,
    badness,
    survey,
)
from pocketdeck.games.solitaire.solver.waiting import (
    IMPOSSIBLE,
    UNKNOWN,
    WON,
    new_queue,
    pop,
    push,
)

WORDS = 13  # of a position, with four cards in each
PARENT, MOVE, LENGTH, RECORD = 13, 14, 15, 16  # a record also tells how it was first reached


def store(records: list[int], table: list[int], number: int, under: list[int]) -> bool:
    """Write the position as that record, and say whether it is new."""
    start, code = number * RECORD, 0
    for i in range(WORDS):
        at = 4 * i
        word = under[at] | under[at + 1] << 7 | under[at + 2] << 14 | under[at + 3] << 21
        records[start + i] = word
        code = (code ^ word) * 0x2C1B3C6D & 0x7FFFFFFF
        code ^= code >> 15
    slot = code % len(table)
    while table[slot]:
        other, same = table[slot] * RECORD, 0
        while same < WORDS and records[other + same] == records[start + same]:
            same += 1
        if same == WORDS:
            return False
        slot = (slot + 1) % len(table)
    table[slot] = number
    return True


def freecell(
    start: list[int], columns: int, cells: int, weights: list[int], limit: int
) -> list[int]:
    """The verdict, how many positions were met, and a winning line. Takes 76 bytes a position."""
    records, table, queue = [0] * (RECORD * (limit + 2)), [0] * (2 * limit + 1), new_queue(limit)
    under, moves = [0] * 52, [0] * MOST_MOVES
    above, homes, bases = [0] * 52, [0] * 4, [0] * 8
    store(records, table, 1, start)
    met, number = 1, 1
    while number:
        for card in range(52):
            under[card] = records[number * RECORD + (card >> 2)] >> 7 * (card & 3) & 127
        empty = columns - survey(under, above, homes, bases)
        if sum(homes) == 52:
            return [WON, met] + line_to(records, number)
        list_moves(moves, under, above, homes, empty, cells)
        length = records[number * RECORD + LENGTH] + 1
        for i in range(1, moves[0] + 1):
            card = moves[i] & 63
            left = under[card]
            under[card] = moves[i] >> 6
            if store(records, table, met + 1, under):
                met += 1
                if met > limit:
                    return [UNKNOWN, limit]
                records[met * RECORD + PARENT], records[met * RECORD + MOVE] = number, moves[i]
                records[met * RECORD + LENGTH] = length
                rank = badness(under, above, homes, bases, weights) + weights[PER_MOVE] * length
                push(queue, met, rank)
            under[card] = left
        number = pop(queue)
    return [IMPOSSIBLE, met]


def line_to(records: list[int], number: int) -> list[int]:
    line = [0] * records[number * RECORD + LENGTH]
    while number > 1:
        line[records[number * RECORD + LENGTH] - 1] = records[number * RECORD + MOVE]
        number = records[number * RECORD + PARENT]
    return line
