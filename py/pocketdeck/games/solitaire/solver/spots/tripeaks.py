"""The moves of TriPeaks. `held` is the rank on top of the waste, and the talon is the stock."""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spots.positions import TALON, note


def are_neighbours(rank: int, other: int) -> bool:
    gap = abs(rank - other)
    return gap == 1 or gap == 12


def list_plays(
    moves: list[int], ranks: list[int], over: list[int], spots: int, held: int, clock: int
) -> None:
    """Each free card, after as few draws as it takes. More would only make the clock later."""
    size = len(ranks) - TALON
    for spot in range(TALON):
        if spots >> spot & 1 and spots & over[spot] == 0:
            top, place = held, clock
            while place < size and not are_neighbours(ranks[spot], top):
                top = ranks[TALON + place]
                place += 1
            if are_neighbours(ranks[spot], top):
                note(moves, spots ^ 1 << spot, ranks[spot], place, spot, place - clock)
