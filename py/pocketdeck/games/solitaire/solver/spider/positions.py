"""Positions, the moves between them, and the table of those that have been met.

They are numbered from 1 as they are met, and kept in a ring: the oldest are written over.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spider.columns import (
    HEIGHT,
    LESS_ONE,
    LESS_RUN,
    RUN,
    TOP,
    column_of,
    with_card,
)
from pocketdeck.games.solitaire.solver.spider.terms import DEAL, RANK, STAY, WIDE

# After a position's columns come the cards in the stock, the moves made, and its hash.
STOCK, MADE, CODE, RECORD = 10, 11, 12, 16
MOST_MOVES = 400  # 90 onto cards, 5 runs of 12 split to 5 empty columns, and the deal
MOVE_BITS = 12  # of a step in the trail. The rest say how far back its position was met


def place_of(ring: list[int], number: int) -> int:
    return number * RECORD & (len(ring) - 1)


def set_out(
    ring: list[int], columns: list[int], cards: list[int], stock: int, weights: list[int]
) -> None:
    """As position 0. A 0 ends each column's cards."""
    start = 0
    for name in range(WIDE):
        ring[name] = column_of(columns, cards, start, weights)
        start += columns[ring[name] + HEIGHT] + 1
    ring[STOCK] = stock


def cards_in(ring: list[int], at: int, columns: list[int]) -> int:
    count = 0
    for name in range(WIDE):
        count += columns[ring[at + name] + HEIGHT]
    return count


def spaces_in(ring: list[int], at: int) -> int:
    count = 0
    for name in range(WIDE):
        count += 0 if ring[at + name] else 1
    return count


def may_deal(ring: list[int], at: int, columns: list[int]) -> bool:
    if ring[at + STOCK] == 0:
        return False
    return spaces_in(ring, at) == 0 or cards_in(ring, at, columns) < WIDE


def list_moves(moves: list[int], ring: list[int], at: int, columns: list[int], every: bool) -> int:
    """Fill in the moves between columns, and return how many there are.

    Short of `every` move, a run is split only to make a longer one, and one empty column stands
    for them all.
    """
    found = 0
    for target in range(WIDE):
        onto = ring[at + target]
        if onto == 0:
            continue
        top = columns[onto + TOP]
        for source in range(WIDE):
            column = ring[at + source]
            count, run = (top & RANK) - (columns[column + TOP] & RANK), columns[column + RUN]
            if count < 1 or count > run:
                continue
            joins = columns[column + TOP] + count == top
            if every or count == run or (joins and count + columns[onto + RUN] > run):
                moves[found] = count << 8 | source << 4 | target
                found += 1
    for target in range(WIDE):
        if ring[at + target]:
            continue
        for source in range(WIDE):
            column = ring[at + source]
            run = columns[column + RUN]
            fewest = 1 if every else run if columns[column + LESS_RUN] else run + 1
            for count in range(fewest, run + 1):
                moves[found] = count << 8 | source << 4 | target
                found += 1
        if not every:
            break
    return found


def without(columns: list[int], column: int, count: int) -> int:
    if count == columns[column + RUN]:
        return columns[column + LESS_RUN]
    left = column
    for _ in range(count):
        left = columns[left + LESS_ONE]
    return left


def make(
    ring: list[int], at: int, to: int, move: int, columns: list[int], stock: list[int],
    weights: list[int],
) -> None:  # fmt: skip
    """Write at `to` the position after that move."""
    for field in range(CODE):
        ring[to + field] = ring[at + field]
    if move == STAY:
        return
    ring[to + MADE] += 1
    if move == DEAL:
        for name in range(WIDE):
            ring[to + STOCK] -= 1
            ring[to + name] = with_card(columns, ring[at + name], stock[ring[to + STOCK]], weights)
        return
    count, source, target = move >> 8, move >> 4 & 15, move & 15
    column, onto = ring[at + source], ring[at + target]
    top = columns[column + TOP]
    for card in range(count):
        onto = with_card(columns, onto, top + count - 1 - card, weights)
    ring[to + source] = without(columns, column, count)
    ring[to + target] = onto


def are_alike(ring: list[int], one: int, other: int) -> bool:
    """Once the stock is dealt, the order of the columns makes no difference to any move."""
    if ring[one + STOCK] != ring[other + STOCK]:
        return False
    for name in range(WIDE):
        column = ring[one + name]
        if column != ring[other + name]:
            if ring[one + STOCK]:
                return False
            surplus = 0
            for each in range(WIDE):
                surplus += 1 if ring[one + each] == column else 0
                surplus -= 1 if ring[other + each] == column else 0
            if surplus:
                return False
    return True


def is_new(ring: list[int], table: list[int], number: int, oldest: int) -> bool:
    """Unlike each position from the `oldest` on, compared whole? Then it joins the table."""
    at, code = place_of(ring, number), 0
    turn = 31 if ring[at + STOCK] else 1
    for name in range(WIDE):
        mixed = ring[at + name] * 0x2C1B3C6D & 0x7FFFFFFF
        code = (code * turn + (mixed ^ mixed >> 13)) & 0x7FFFFFFF
    ring[at + CODE] = code
    slot = (code ^ code >> 15) & (len(table) - 1)
    while table[slot] >= oldest:
        other = place_of(ring, table[slot])
        if ring[other + CODE] == code and are_alike(ring, at, other):
            return False
        slot = (slot + 1) & (len(table) - 1)
    table[slot] = number
    return True


def line_to(ring: list[int], trail: list[int], last: int) -> list[int]:
    left, number = ring[place_of(ring, last) + MADE], last
    line = [0] * left
    while left:
        move = trail[number] & ((1 << MOVE_BITS) - 1)
        number -= trail[number] >> MOVE_BITS
        if move != STAY:
            left -= 1
            line[left] = move
    return line
