"""Klondike's search.

With lent cards it plays an easier game, in which any line of the real one can be followed. A loss
there is a loss here too, and is found far sooner: the lent cards no longer tell positions apart.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.foundations.klondike.moves import (
    MOST_CHOICES,
    forced_move,
    give_back,
    list_choices,
    make,
    settle,
)
from pocketdeck.games.solitaire.solver.foundations.klondike.positions import (
    ALL_HOME,
    COST,
    DEPTHS,
    DRAW,
    EMPTY,
    HOME,
    HOMES,
    IN_COLUMNS,
    LENT,
    MOVE,
    ONTO,
    PARENT,
    PASSES,
    RECORD,
    TALON,
    TURNED,
    WASTE,
    comes_up,
    count_bits,
    digit,
    goes_on,
    is_open,
    talon_size,
)
from pocketdeck.games.solitaire.solver.waiting import (
    IMPOSSIBLE,
    UNKNOWN,
    WON,
    new_queue,
    pop,
    push,
)

# The weights of what counts against a position are a list. They decide what is tried first, and
# never what is tried. CROWDED counts the positions already met with the same face-down cards,
# so that the search does not wear itself out in one dead end.
OUT, IN_TALON, HIDDEN, BLOCKING, LOCKING = range(5)
PER_MOVE, PER_FETCH, IN_WASTE, PER_PASS, CROWDED = range(5, 10)
CROWDS = 4093


def is_new(
    records: list[int], table: list[int], number: int, at: list[int], rules: list[int]
) -> bool:
    """If so it becomes that record. It is not, if drawing alone leads to it from another."""
    code = (at[TALON] * 0x2C1B3C6D ^ at[DEPTHS] * 0x297A2D39 ^ at[HOMES] * 0x1B873593) & 0x7FFFFFFF
    code = (code ^ code >> 15) * 0x2C1B3C6D & 0x7FFFFFFF
    slot = (code ^ code >> 13) % len(table)
    while table[slot]:
        other = table[slot] * RECORD
        is_alike = records[other + TALON] == at[TALON] and records[other + DEPTHS] == at[DEPTHS]
        if is_alike and records[other + HOMES] == at[HOMES]:
            size = talon_size(at, rules)
            spare = at[TURNED] - records[other + TURNED] if rules[PASSES] else 1
            if spare >= 0 and comes_up(at[WASTE], size, records[other + WASTE], rules[DRAW]):
                return False
            if spare > 0 and comes_up(at[WASTE], size, 0, rules[DRAW]):
                return False
        slot = slot + 1 if slot + 1 < len(table) else 0
    table[slot] = number
    for field in range(RECORD):
        records[number * RECORD + field] = at[field]
    return True


def load(at: list[int], records: list[int], number: int) -> None:
    for field in range(RECORD):
        at[field] = records[number * RECORD + field]


def column_ranks(layout: list[int], weights: list[int]) -> list[int]:
    """What each column counts at each depth."""
    ranks = [0] * 56
    for column in range(7):
        first = IN_COLUMNS + 8 * column
        for top in range(1, 7):
            card, blocks, locks = layout[first + top], 0, 0
            for spot in range(first, first + top):
                under = layout[spot]
                if under >> 2 < card >> 2:
                    blocks = 1
                if under >> 1 == goes_on(card) or (under < card and under & 3 == card & 3):
                    locks += 1  # it covers one of its own ways out
            rank = weights[HIDDEN] + weights[BLOCKING] * blocks + weights[LOCKING] * locks
            ranks[8 * column + top + 1] = ranks[8 * column + top] + rank
    return ranks


def rank_of(at: list[int], ranks: list[int], weights: list[int]) -> int:
    rank = at[COST] + weights[IN_TALON] * count_bits(at[TALON])
    rank += weights[IN_WASTE] * at[WASTE] + weights[PER_PASS] * at[TURNED]
    for suit in range(4):
        rank += weights[OUT] * (13 - digit(at[HOMES], suit))
    for column in range(7):
        rank += ranks[8 * column + digit(at[DEPTHS], column)]
    return rank


def count_blocking(at: list[int], layout: list[int]) -> int:
    """The cards of the waste that lie on a lower one."""
    count, left, spot, lowest = 0, at[WASTE], 0, 13
    while left:
        if at[TALON] >> spot & 1:
            left -= 1
            if layout[spot] >> 2 > lowest:
                count += 1
            lowest = min(lowest, layout[spot] >> 2)
        spot += 1
    return count


def advance(
    at: list[int],
    move: int,
    room: list[int],
    layout: list[int],
    rules: list[int],
    weights: list[int],
) -> None:
    """The move, its cost, and all that follows from it."""
    homes = at[HOMES]
    make(at, move, layout, rules)
    is_fetched = at[HOMES] < homes
    at[COST] += weights[PER_FETCH if is_fetched else PER_MOVE]
    settle(at, layout, rules)
    # A card that has just been lent is for the next move to use.
    if rules[LENT] and (move >= HOME or is_fetched or not is_open(move, layout, rules)):
        give_back(room, at, layout, rules)


def klondike(
    start: list[int], layout: list[int], rules: list[int], weights: list[int], limit: int
) -> list[int]:
    """The verdict, how many positions were met, and a winning line. Takes 44 bytes a position."""
    records, table, queue = [0] * (RECORD * (limit + 2)), [0] * (2 * limit + 1), new_queue(limit)
    at, moves, room, crowds = [0] * RECORD, [0] * MOST_CHOICES, [0] * (EMPTY + 1), [0] * CROWDS
    ranks = column_ranks(layout, weights)
    load(at, start, 0)
    settle(at, layout, rules)
    is_new(records, table, 1, at, rules)
    met, number = 1, 1
    while number:
        load(at, records, number)
        if at[HOMES] == ALL_HOME:
            if rules[LENT]:
                return [UNKNOWN, met]
            return [WON, met] + with_twins(moves_to(records, number, start, layout, rules))
        list_choices(moves, room, at, layout, rules)
        for i in range(1, moves[0] + 1):
            load(at, records, number)
            at[PARENT], at[MOVE] = number, moves[i]
            advance(at, moves[i], room, layout, rules, weights)
            if is_new(records, table, met + 1, at, rules):
                met += 1
                if met > limit:
                    return [UNKNOWN, limit]
                rank = rank_of(at, ranks, weights)
                if at[TURNED] + 1 == rules[PASSES]:  # the waste is now one more column
                    rank += weights[BLOCKING] * count_blocking(at, layout)
                crowd = at[DEPTHS] % CROWDS
                crowds[crowd] += weights[CROWDED]
                push(queue, met, rank + (crowds[crowd] >> 4))
        number = pop(queue)
    return [IMPOSSIBLE, met]


def moves_to(
    records: list[int], number: int, start: list[int], layout: list[int], rules: list[int]
) -> list[int]:
    """With the forced ones."""
    chosen = [0] * 0
    while number > 1:
        chosen.append(records[number * RECORD + MOVE])
        number = records[number * RECORD + PARENT]
    at, line, left = [0] * RECORD, [0] * 0, len(chosen)
    load(at, start, 0)
    while at[HOMES] != ALL_HOME:
        move = forced_move(at, layout, rules)
        if move == 0:
            left -= 1
            move = chosen[left]
        make(at, move, layout, rules)
        line.append(move)
    return line


def with_twins(line: list[int]) -> list[int]:
    """Adds to each build the better twin to put it on: the one that goes home later."""
    better = [2 * kind for kind in range(EMPTY + 1)]
    for place in range(len(line) - 1, -1, -1):
        card = line[place] & 63
        if line[place] >= HOME:
            better[card >> 1] = card ^ 1
        else:
            line[place] += better[goes_on(card)] * ONTO
    return line
