"""The positions that wait to be tried: the lowest rank first, and of those the newest.

The queue is one list: the lowest rank that may be in use, the first position of each rank, and
for each position the next of its rank. Positions are numbered from 1, and 0 ends a chain.
"""

from __future__ import annotations

IMPOSSIBLE, WON, UNKNOWN = 0, 1, 2  # how a search ends
RANKS = 4096
LOWEST, FIRST, LATER = 0, 1, 1 + RANKS


def new_queue(limit: int) -> list[int]:
    return [0] * (LATER + limit + 1)


def push(queue: list[int], number: int, rank: int) -> None:
    rank = min(rank, RANKS - 1)
    queue[LATER + number] = queue[FIRST + rank]
    queue[FIRST + rank] = number
    queue[LOWEST] = min(queue[LOWEST], rank)


def pop(queue: list[int]) -> int:
    """0 when none is left."""
    rank = queue[LOWEST]
    while rank < RANKS - 1 and queue[FIRST + rank] == 0:
        rank += 1
    number = queue[FIRST + rank]
    queue[LOWEST], queue[FIRST + rank] = rank, queue[LATER + number]
    return number
