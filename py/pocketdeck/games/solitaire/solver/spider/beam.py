"""Weighs the moves from the beam's positions, and queues them by how well they leave the cards.

The queue is one list. It starts with its length and its least and greatest ranks. Then comes the
head of a chain for each rank, and then the entries: a position's number, a move, the next entry.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spider.columns import COST, TOP, cost_with, lying_cost
from pocketdeck.games.solitaire.solver.spider.positions import (
    MADE,
    STOCK,
    list_moves,
    place_of,
    without,
)
from pocketdeck.games.solitaire.solver.spider.terms import (
    FORESIGHT,
    LATE_FORESIGHT,
    PER_MOVE,
    UNFILLED,
    WIDE,
)

END, LEAST, GREATEST, HEADS = 0, 1, 2, 3
RANKS, ENTRY = 1 << 14, 3


def clear(queue: list[int]) -> None:
    for rank in range(queue[LEAST], queue[GREATEST] + 1):
        queue[HEADS + rank] = 0
    queue[END], queue[LEAST], queue[GREATEST] = HEADS + RANKS, RANKS, 0


def offer(queue: list[int], badness: int, number: int, move: int) -> None:
    entry, rank = queue[END], max(0, min(badness, RANKS - 1))
    if entry + ENTRY <= len(queue):
        queue[entry] = number
        queue[entry + 1] = move
        queue[entry + 2] = queue[HEADS + rank]
        queue[HEADS + rank] = entry
        queue[END] = entry + ENTRY
        queue[LEAST] = min(queue[LEAST], rank)
        queue[GREATEST] = max(queue[GREATEST], rank)


def outlook(columns: list[int], column: int, coming: int, late: bool, weights: list[int]) -> int:
    """What counts against a column for the card that the stock will put on it, if any."""
    if coming == 0:
        return 0
    if column == 0:
        return weights[UNFILLED] if late else 0
    share = weights[LATE_FORESIGHT] if late else weights[FORESIGHT]
    return lying_cost(columns, column, coming, weights) * share >> 4


def badness_of(
    ring: list[int], at: int, columns: list[int], row: list[int], late: bool, weights: list[int],
    shares: list[int],
) -> int:  # fmt: skip
    """How far from a win it looks. Fills in each column's share of that."""
    total = weights[PER_MOVE] * ring[at + MADE]
    for name in range(WIDE):
        column = ring[at + name]
        shares[name] = columns[column + COST] + outlook(columns, column, row[name], late, weights)
        total += shares[name]
    return total


def offer_moves(
    queue: list[int], ring: list[int], number: int, columns: list[int], row: list[int], late: bool,
    weights: list[int], shares: list[int], moves: list[int],
) -> None:  # fmt: skip
    """A move changes two columns, so it is weighed without being made."""
    at = place_of(ring, number)
    before = badness_of(ring, at, columns, row, late, weights, shares) + weights[PER_MOVE]
    for index in range(list_moves(moves, ring, at, columns, late)):
        move = moves[index]
        count, source, target = move >> 8, move >> 4 & 15, move & 15
        column, onto = ring[at + source], ring[at + target]
        left, top = without(columns, column, count), columns[column + TOP]
        if left == 0 and onto == 0:  # it may suit the stock, but would look idle to anyone
            continue
        after = before - shares[source] - shares[target] + columns[left + COST]
        after += cost_with(columns, onto, top + count - 1, count, weights)
        if ring[at + STOCK]:
            after += outlook(columns, left, row[source], late, weights)
            after += outlook(columns, column, row[target], late, weights)
        offer(queue, after, number, move)
