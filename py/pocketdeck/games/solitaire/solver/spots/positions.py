"""A position, as the search holds it, and a list of the moves from one.

Cards are numbered by where they lie at the start: the 28 spots, and then the talon, which is the
waste and the stock in the order of drawing. `ranks` has each one's rank, and 0 for an empty spot.

A position is three numbers. `spots` has a bit for each spot with a card. `held` is what else
matters to the game. `clock` tells how far the drawing has got. Drawing alone leads from a clock to
any later one, so of two positions that differ only in that, the earlier can do all the later can.
"""

from __future__ import annotations

PYRAMID, TRIPEAKS = 0, 1
TALON = 28  # its first card's number
PASS = 32  # on the clock, which adds the place in the talon of the stock's top card
CARD_BITS = 6  # a move is its card's number, and above that its partner's

# A list of moves begins with where it ends. Each has the position that it leads to.
SPOTS, HELD, CLOCK, MOVE, DRAWS, ENTRY = 0, 1, 2, 3, 4, 5
MOVES_SIZE = 1 + ENTRY * 96  # a deck has 96 pairs that make 13


def note(moves: list[int], spots: int, held: int, clock: int, move: int, draws: int) -> None:
    at = moves[0]
    moves[at + SPOTS] = spots
    moves[at + HELD] = held
    moves[at + CLOCK] = clock
    moves[at + MOVE] = move
    moves[at + DRAWS] = draws
    moves[0] = at + ENTRY


def filled(ranks: list[int]) -> int:
    spots = 0
    for spot in range(TALON):
        if ranks[spot]:
            spots |= 1 << spot
    return spots


def burying(covers: list[int]) -> list[int]:
    """From the spots that lie right on each spot, all that must be empty before it is free."""
    over = [0] * TALON
    for spot in range(TALON - 1, -1, -1):
        for other in range(spot + 1, TALON):
            if covers[spot] >> other & 1:
                over[spot] |= 1 << other | over[other]
    return over


def count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
