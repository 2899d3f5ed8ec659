"""The moves worth trying: every one, unless a card can go home safely, which loses no game.

A move is a number: the card, and what it is put on. A list of moves starts with its length.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.foundations.freecell.positions import (
    BASE,
    CELL,
    HOME,
    NOTHING,
    fits,
    is_next,
    is_red,
    is_safe,
)

MOST_MOVES = 256


def offer(moves: list[int], card: int, onto: int) -> None:
    moves[0] += 1
    moves[moves[0]] = card | onto << 6


def offer_builds(moves: list[int], card: int, under: list[int], above: list[int]) -> None:
    """Onto either of the two cards that it fits on, if that ends a column."""
    if card % 13 < 12:
        first = card % 13 + 1 + (0 if is_red(card) else 13)
        for on in (first, first + (39 if is_red(card) else 13)):
            if under[on] <= BASE and above[on] == NOTHING:
                offer(moves, card, on)


def list_moves(
    moves: list[int], under: list[int], above: list[int], homes: list[int], empty: int, cells: int
) -> None:
    moves[0] = 0
    for suit in range(4):
        card = 13 * suit + homes[suit]
        if homes[suit] < 13 and above[card] == NOTHING and is_safe(card, homes):
            offer(moves, card, HOME)
            return
    free = cells
    for card in range(52):
        if under[card] == CELL:
            free -= 1
    room = (free + 1) << empty
    for top in range(52):
        if under[top] == HOME or above[top] != NOTHING:
            continue
        if free > 0 and under[top] != CELL:
            offer(moves, top, CELL)
        card, count = top, 1
        while count <= room:
            if empty > 0 and 2 * count <= room and under[card] != BASE:
                offer(moves, card, BASE)
            offer_builds(moves, card, under, above)
            if under[card] >= BASE or not fits(card, under[card]):
                break
            card, count = under[card], count + 1
        if is_next(top, homes):
            offer(moves, top, HOME)
