"""The kernel: a search, best first, and a casual player by whom deals get their levels.

Positions are compared whole, not by their hashes, so running out of them is a proof.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spots.positions import (
    CARD_BITS,
    CLOCK,
    DRAWS,
    ENTRY,
    HELD,
    MOVE,
    MOVES_SIZE,
    PYRAMID,
    SPOTS,
    TALON,
    burying,
    count_bits,
    filled,
)
from pocketdeck.games.solitaire.solver.spots.pyramid import (
    can_clear,
    clearable_sets,
    families_in,
    family_of,
    list_pairs,
)
from pocketdeck.games.solitaire.solver.spots.tripeaks import list_plays
from pocketdeck.games.solitaire.solver.waiting import IMPOSSIBLE, UNKNOWN, WON, new_queue, pop, push

__all__ = ["play_casually", "search"]

# A record is a position, the move that led to it, and these. Record 0 stands for none.
LENGTH, PARENT, RECORD = 4, 5, 6
OVERTAKEN = -1  # as a length: the same cards have since been reached with an earlier clock
PER_CARD, PER_MOVE = 0, 1  # the weights of what counts against a position


def list_moves(
    game: int,
    moves: list[int],
    ranks: list[int],
    over: list[int],
    spots: int,
    held: int,
    clock: int,
) -> None:
    moves[0] = 1
    if game == PYRAMID:
        list_pairs(moves, ranks, over, spots, held, clock)
    else:
        list_plays(moves, ranks, over, spots, held, clock)


def slot_for(table: list[int], records: list[int], spots: int, held: int) -> int:
    """Where the record with those cards is, or belongs."""
    code = spots * 0x2C1B3C6D & 0x7FFFFFFF
    code = (code ^ code >> 15 ^ held) * 0x297A2D39 & 0x7FFFFFFF
    slot = (code ^ code >> 15) % len(table)
    while table[slot]:
        if records[table[slot] + SPOTS] == spots and records[table[slot] + HELD] == held:
            break
        slot = slot + 1 if slot + 1 < len(table) else 0
    return slot


def search(
    game: int,
    ranks: list[int],
    covers: list[int],
    held: int,
    clock: int,
    weights: list[int],
    limit: int,
) -> list[int]:
    """The verdict, how many positions were met, and a winning line. Takes 36 bytes a position."""
    over, spots = burying(covers), filled(ranks)
    members, clearable = [0], [0]
    if game == PYRAMID:
        members = families_in(ranks)
        clearable = clearable_sets(ranks, over, members)
        for family in range(6):
            if not can_clear(clearable, members, family, spots, held):
                return [IMPOSSIBLE, 1]
    records, table = [0] * (RECORD * (limit + 1)), [0] * (2 * limit + 1)
    records[RECORD + SPOTS], records[RECORD + HELD], records[RECORD + CLOCK] = spots, held, clock
    queue, moves, met = new_queue(limit), [0] * MOVES_SIZE, 1
    push(queue, 1, 0)
    while True:
        at = pop(queue) * RECORD
        if at == 0:
            return [IMPOSSIBLE, met]
        if records[at + SPOTS] == 0:
            return [WON, met] + line_to(records, at)
        if records[at + LENGTH] == OVERTAKEN:
            continue
        length = records[at + LENGTH] + 1
        spots, held, clock = records[at + SPOTS], records[at + HELD], records[at + CLOCK]
        list_moves(game, moves, ranks, over, spots, held, clock)
        for i in range(1, moves[0], ENTRY):
            spots, held, clock = moves[i + SPOTS], moves[i + HELD], moves[i + CLOCK]
            family = family_of(ranks[moves[i + MOVE] & (1 << CARD_BITS) - 1])
            if game == PYRAMID and not can_clear(clearable, members, family, spots, held):
                continue
            slot = slot_for(table, records, spots, held)
            if table[slot]:
                if records[table[slot] + CLOCK] <= clock:
                    continue
                records[table[slot] + LENGTH] = OVERTAKEN
            if met == limit:
                return [UNKNOWN, met]
            met += 1
            new = met * RECORD
            table[slot] = new
            for field in range(LENGTH):
                records[new + field] = moves[i + field]
            records[new + LENGTH], records[new + PARENT] = length + moves[i + DRAWS], at
            rank = weights[PER_CARD] * count_bits(spots)
            push(queue, met, rank + weights[PER_MOVE] * records[new + LENGTH])


def line_to(records: list[int], at: int) -> list[int]:
    backwards, length = [0] * TALON, 0  # no game has more moves, leaving out the draws
    while records[at + PARENT]:
        backwards[length] = records[at + MOVE]
        at, length = records[at + PARENT], length + 1
    return [backwards[length - 1 - i] for i in range(length)]


def play_casually(
    game: int, ranks: list[int], covers: list[int], held: int, clock: int, games: int, wins: int
) -> list[int]:
    """Answers as `search` does, with a win if at least so many of the games are won.

    The player never looks ahead: it draws only when it must, and takes any move that it sees,
    though two cards from the spots before one. Its luck is the same at every call.
    """
    over, moves, line = burying(covers), [0] * MOVES_SIZE, [0] * TALON
    luck, met = 1, 0
    for _ in range(games):
        spots, now_held, now, length = filled(ranks), held, clock, 0
        while spots:
            list_moves(game, moves, ranks, over, spots, now_held, now)
            chosen, least = 0, 0
            for i in range(1, moves[0], ENTRY):
                luck = luck * 1103515245 + 12345 & 0x7FFFFFFF
                bother = (32 * moves[i + DRAWS] + count_bits(moves[i + SPOTS]) << 15) + (luck >> 16)
                if chosen == 0 or bother < least:
                    chosen, least = i, bother
            if chosen == 0:
                break
            spots, now_held, now = (
                moves[chosen + SPOTS],
                moves[chosen + HELD],
                moves[chosen + CLOCK],
            )
            line[length] = moves[chosen + MOVE]
            length, met = length + 1, met + 1
        if spots == 0:
            wins -= 1
            if wins == 0:
                return [WON, met] + [line[i] for i in range(length)]
    return [UNKNOWN, met]
