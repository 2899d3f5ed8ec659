"""The searches, a kernel: a beam that looks for a win, and a complete one that can prove a loss.

Each answers with a verdict, how many positions it met, and a winning line. `cards` are the columns,
each from its first card and ended by a 0. The stock's top card is its last.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spider.beam import (
    ENTRY,
    GREATEST,
    HEADS,
    LEAST,
    RANKS,
    badness_of,
    clear,
    offer,
    offer_moves,
)
from pocketdeck.games.solitaire.solver.spider.columns import LAST, LAYERS, ROOM
from pocketdeck.games.solitaire.solver.spider.positions import (
    MOST_MOVES,
    MOVE_BITS,
    RECORD,
    STOCK,
    is_new,
    line_to,
    list_moves,
    make,
    may_deal,
    place_of,
    set_out,
    spaces_in,
)
from pocketdeck.games.solitaire.solver.spider.terms import (
    DEAL,
    KINDS,
    LAST_PATIENCE,
    LATE_PATIENCE,
    NO_SPACE,
    PATIENCE,
    STAY,
    WIDE,
)
from pocketdeck.games.solitaire.solver.spider.tidying import tidied

__all__ = ["look", "prove"]

IMPOSSIBLE, WON, UNKNOWN = 0, 1, 2
MOST_KEPT = 1 << 19  # positions, in 32 MB
KIND_SLOTS = 4096


def ring_size(wanted: int) -> int:
    size = 256
    while size < min(wanted, MOST_KEPT):
        size *= 2
    return size


def is_won(ring: list[int], at: int) -> bool:
    return ring[at + STOCK] == 0 and spaces_in(ring, at) == WIDE


def kind_of(ring: list[int], at: int, columns: list[int]) -> int:
    kind = 0
    for name in range(WIDE):
        kind = (kind * 37 + columns[ring[at + name] + LAYERS]) & 0xFFFFF
    return (kind ^ kind >> 10) & (KIND_SLOTS - 1)


def look(
    cards: list[int], stock: list[int], weights: list[int], width: int, limit: int
) -> list[int]:
    """Keeps only the `width` best positions after each move, so it never says "impossible".

    It plays in stages. Before each deal, one digs and builds, and a `late` one makes ready for the
    row that is coming. A stage starts from the best positions that the one before met at any point.
    """
    size = ring_size(width * 100 + 1000)
    ring, table, trail = [0] * (size * RECORD), [0] * (2 * size), [0] * (limit + 1)
    columns, queue = [0] * (8 * size + 8 * ROOM), [0] * (HEADS + RANKS + ENTRY * size)
    moves, shares, row = [0] * MOST_MOVES, [0] * WIDE, [0] * WIDE
    taken, taken_at = [0] * KIND_SLOTS, [0] * KIND_SLOTS
    quota = width // weights[KINDS] + 1
    set_out(ring, columns, cards, len(stock), weights)
    clear(queue)
    offer(queue, 0, 0, STAY)
    met = 0
    for stage in range(2 * (len(stock) // WIDE) + 1):
        late, undealt, oldest = stage % 2 == 1, len(stock) - stage // 2 * WIDE, met + 1
        for name in range(WIDE):
            row[name] = stock[undealt - 1 - name] if undealt else 0
        patience = weights[LATE_PATIENCE if late else PATIENCE if undealt else LAST_PATIENCE]
        best, idle = RANKS, 0
        while idle <= patience and met - oldest + 2 * width + 2 < size:
            first, rank = met + 1, queue[LEAST]
            while rank <= queue[GREATEST] and met + 1 - first < width:
                entry = queue[HEADS + rank]
                while entry and met + 1 - first < width:
                    if met == limit or columns[LAST] + ROOM > len(columns):
                        return [UNKNOWN, met]
                    parent, move, to = queue[entry], queue[entry + 1], place_of(ring, met + 1)
                    entry = queue[entry + 2]
                    make(ring, place_of(ring, parent), to, move, columns, stock, weights)
                    kind = kind_of(ring, to, columns)
                    if taken_at[kind] != first:
                        taken_at[kind], taken[kind] = first, 0
                    if taken[kind] < quota and is_new(ring, table, met + 1, oldest):
                        met += 1
                        taken[kind] += 1
                        trail[met] = (met - parent) << MOVE_BITS | move
                        if is_won(ring, to):
                            return [WON, met] + tidied(cards, stock, line_to(ring, trail, met))
                        if rank < best and first > oldest:
                            best, idle = rank, 0
                rank += 1
            clear(queue)
            if met < first:
                break
            for number in range(first, met + 1):
                offer_moves(queue, ring, number, columns, row, late, weights, shares, moves)
            idle += 1
        clear(queue)
        for number in range(oldest, met + 1):
            at = place_of(ring, number)
            badness = badness_of(ring, at, columns, row, late, weights, shares)
            if not late:
                badness += 0 if spaces_in(ring, at) else weights[NO_SPACE]
                offer(queue, badness, number, STAY)
            elif may_deal(ring, at, columns):
                offer(queue, badness, number, DEAL)
    return [UNKNOWN, met]


def prove(cards: list[int], stock: list[int], weights: list[int], limit: int) -> list[int]:
    """Tries every move that the rules allow from every position, the nearest first."""
    size = ring_size(limit + 2)
    ring, table, trail = [0] * (size * RECORD), [0] * (2 * size), [0] * size
    columns, moves = [0] * (8 * size + 8 * ROOM), [0] * MOST_MOVES
    set_out(ring, columns, cards, len(stock), weights)
    number, met = 0, 0
    while number <= met:
        at = number * RECORD
        if is_won(ring, at):
            return [WON, met] + line_to(ring, trail, number)
        count = list_moves(moves, ring, at, columns, True)
        moves[count] = DEAL
        for index in range(count + 1 if may_deal(ring, at, columns) else count):
            if met == min(limit, size - 1) or columns[LAST] + ROOM > len(columns):
                return [UNKNOWN, met]
            make(ring, at, (met + 1) * RECORD, moves[index], columns, stock, weights)
            if is_new(ring, table, met + 1, 1):
                met += 1
                trail[met] = (met - number) << MOVE_BITS | moves[index]
        number += 1
    return [IMPOSSIBLE, met]
