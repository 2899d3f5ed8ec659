"""The searches, a kernel: a beam that looks for a win, and a complete one that can prove a loss.

Each answers with a verdict, how many positions it met, and a winning line. `cards` are the columns,
each from its first card and ended by a 0. The stock's top card is its last.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spider.beam import (
    GREATEST,
    HEADS,
    LEAST,
    RANKS,
    badness_of,
    clear,
    offer,
    offer_moves,
)
from pocketdeck.games.solitaire.solver.spider.columns import LAYERS, is_full, room_for_columns
from pocketdeck.games.solitaire.solver.spider.dead_ends import is_dead_end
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
from pocketdeck.games.solitaire.solver.spider.terms import DEAL, STAY, WIDE
from pocketdeck.games.solitaire.solver.spider.tidying import tidied
from pocketdeck.games.solitaire.solver.waiting import IMPOSSIBLE, UNKNOWN, WON

__all__ = ["look", "prove", "rate"]

MOST_KEPT = 1 << 19  # positions, in 32 MB
PATIENCE, LATE_PATIENCE, LAST_PATIENCE = 7, 2, 16  # moves without a gain, which end a stage
KINDS, KIND_SLOTS = 40, 4096  # at least so many kinds of position share a full beam


def ring_size(wanted: int) -> int:
    """A power of two, as the blocks of a kernel's memory are."""
    size = 256
    while size < min(wanted, MOST_KEPT):
        size *= 2
    return size


def is_won(ring: list[int], at: int) -> bool:
    return ring[at + STOCK] == 0 and spaces_in(ring, at) == WIDE


def kind_of(ring: list[int], at: int, columns: list[int]) -> int:
    """Positions that have been dug equally deep in each column are of one kind."""
    kind = 0
    for name in range(WIDE):
        kind = (kind * 37 + columns[ring[at + name] + LAYERS]) & 0xFFFFF
    return (kind ^ kind >> 10) & (KIND_SLOTS - 1)


def sweep(cards: list[int], stock: list[int], weights: list[int], width: int) -> list[int]:
    """Keeps only the `width` best positions after each move, so it never says "impossible".

    It plays in stages. Before each deal, one digs and builds, and a `late` one makes ready for the
    row that is coming. A stage starts from the best positions that the one before met at any point.
    """
    size = ring_size(100 * width + 100)
    ring, table, trail = [0] * (size * RECORD), [0] * (2 * size), [0] * (4 * size)
    columns, queue = room_for_columns(size), [0] * max(4 * size, 2 * RANKS)
    moves, shares, row = [0] * MOST_MOVES, [0] * WIDE, [0] * WIDE
    taken, taken_at, quota = [0] * KIND_SLOTS, [0] * KIND_SLOTS, width // KINDS + 1
    set_out(ring, columns, cards, len(stock), weights)
    clear(queue)
    offer(queue, 0, 0, STAY)
    met = 0
    for stage in range(2 * (len(stock) // WIDE) + 1):
        late, undealt, oldest = stage % 2 == 1, len(stock) - stage // 2 * WIDE, met + 1
        for name in range(WIDE):
            row[name] = stock[undealt - 1 - name] if undealt else 0
        patience = LATE_PATIENCE if late else PATIENCE if undealt else LAST_PATIENCE
        best, idle = RANKS, 0
        # The ring must keep the whole of this stage, and the first positions of the next.
        while idle <= patience and met - oldest + 2 * width + 2 < size:
            first, rank = met + 1, queue[LEAST]
            while rank <= queue[GREATEST] and met + 1 - first < width:
                entry = queue[HEADS + rank]
                while entry and met + 1 - first < width:
                    if met + 1 == len(trail) or is_full(columns):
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
                            return [WON, met] + line_to(ring, trail, met)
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
            if not late or may_deal(ring, at, columns):
                badness = badness_of(ring, at, columns, row, late, weights, shares)
                offer(queue, badness, number, DEAL if late else STAY)
    return [UNKNOWN, met]


def look(cards: list[int], stock: list[int], weights: list[int], width: int) -> list[int]:
    """One sweep, for a line that will be watched."""
    answer = sweep(cards, stock, weights, width)
    if answer[0] != WON:
        return answer
    return [WON, answer[1]] + tidied(cards, stock, answer[2:])


def rate(
    cards: list[int], stock: list[int], weights: list[int], width: int, players: int, needed: int
) -> list[int]:
    """A win only if enough players win, each of whom is a sweep with tastes of its own."""
    tastes, dice, met, wins = [0] * len(weights), 1, 0, 0
    for player in range(players):
        for place in range(len(weights)):
            dice = dice * 75 % 65537
            tastes[place] = weights[place] * (10 + dice % 13) >> 4
        answer = sweep(cards, stock, tastes, width)
        met += answer[1]
        wins += 1 if answer[0] == WON else 0
        if wins == needed:
            answer[1] = met
            return answer
        if wins + players - player <= needed:
            break
    return [UNKNOWN, met]


def prove(cards: list[int], stock: list[int], weights: list[int], limit: int) -> list[int]:
    """Tries every move that the rules allow from every position, the nearest first.

    It skips only what `are_alike` or `is_dead_end` allows. The weights make no difference.
    """
    size = ring_size(limit + 2)
    ring, table, trail = [0] * (size * RECORD), [0] * (2 * size), [0] * size
    columns, moves, in_tails = room_for_columns(size), [0] * MOST_MOVES, [0] * 4
    set_out(ring, columns, cards, len(stock), weights)
    number, met = 0, 0
    while number <= met:
        at = number * RECORD
        if is_won(ring, at):
            return [WON, met] + line_to(ring, trail, number)
        is_over = is_dead_end(ring, at, columns, in_tails)
        count = 0 if is_over else list_moves(moves, ring, at, columns, True)
        moves[count] = DEAL
        for index in range(count + 1 if may_deal(ring, at, columns) else count):
            if met == min(limit, size - 1) or is_full(columns):
                return [UNKNOWN, met]
            make(ring, at, (met + 1) * RECORD, moves[index], columns, stock, weights)
            if is_new(ring, table, met + 1, 1):
                met += 1
                trail[met] = (met - number) << MOVE_BITS | moves[index]
        number += 1
    return [IMPOSSIBLE, met]
