"""The search, a kernel: best first, and never the same position twice.

Positions are compared whole, not by their hashes, so running out of them is a proof.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.foundations.moves import MOST_MOVES, list_moves, make
from pocketdeck.games.solitaire.solver.foundations.positions import (
    FIELDS,
    PER_MOVE,
    badness,
    survey,
)

__all__ = ["search"]

IMPOSSIBLE, WON, UNKNOWN = 0, 1, 2
WORDS = 14  # of a position, with four fields in each
PARENT, MOVE, RECORD = 14, 15, 16  # a record also tells how its position was first reached
RANKS = 4096  # of the queue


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


def search(
    start: list[int], talon: list[int], rules: list[int], weights: list[int], limit: int
) -> list[int]:
    """The verdict, how many positions were met, and a winning line. Takes 80 bytes a position."""
    records, table = [0] * (RECORD * (limit + 2)), [0] * (2 * limit + 1)
    # The queue holds a chain of records for each rank, the newest first. Record 0 ends a chain.
    first, later, depths = [0] * RANKS, [0] * (limit + 2), [0] * (limit + 2)
    under, child, moves = [0] * FIELDS, [0] * FIELDS, [0] * MOST_MOVES
    above, homes, bases = [0] * 52, [0] * 4, [0] * 8
    store(records, table, 1, start)
    first[0], met, best = 1, 1, 0
    while best < RANKS:
        number = first[best]
        if number == 0:
            best += 1
            continue
        first[best] = later[number]
        for field in range(FIELDS):
            under[field] = records[number * RECORD + (field >> 2)] >> 7 * (field & 3) & 127
        columns = survey(under, above, homes, bases)
        if sum(homes) == 52:
            return [WON, met] + line_to(records, number, depths[number])
        list_moves(moves, under, above, homes, columns, rules, talon)
        for i in range(1, moves[0] + 1):
            for field in range(FIELDS):
                child[field] = under[field]
            make(child, moves[i])
            if not store(records, table, met + 1, child):
                continue
            met += 1
            if met > limit:
                return [UNKNOWN, limit]
            records[met * RECORD + PARENT], records[met * RECORD + MOVE] = number, moves[i]
            depths[met] = depths[number] + 1
            rank = badness(child, above, homes, bases, weights) + weights[PER_MOVE] * depths[met]
            rank = min(rank, RANKS - 1)
            later[met], first[rank] = first[rank], met
            best = min(best, rank)
    return [IMPOSSIBLE, met]


def line_to(records: list[int], number: int, length: int) -> list[int]:
    line = [0] * length
    for place in range(length):
        line[length - 1 - place] = records[number * RECORD + MOVE]
        number = records[number * RECORD + PARENT]
    return line
