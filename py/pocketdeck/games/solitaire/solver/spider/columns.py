"""Columns, as the search holds them: each that it meets is written down once, and has a number.

So two columns are alike only if their numbers are, and what a column costs is worked out once.
Copies of a card are not told apart. Column 0 is the empty one.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spider.terms import (
    ACE,
    BASE,
    DOWN,
    HIDDEN,
    KING,
    KING_BASE,
    LONG,
    LOOSE,
    MIXED,
    ON_ACE,
    ON_HIDDEN,
    RANK,
    RISING,
)

# A column's fields. Its number is the place of the first.
TOP, RUN, HEIGHT, COST = 0, 1, 2, 3
LESS_ONE, LESS_RUN = 4, 5  # what is left without the top card or run, with a card turned up
LAYERS = 6  # how many of its cards do not lie on a face-up one that is a rank higher
IN_TAIL = 7  # how many cards its top layer has
TALLER, NEXT_TALLER = 8, 9  # a chain of the columns that have one card more
FIELDS = 10
LAST = NEXT_TALLER  # the empty column is in no chain, and keeps the newest number there


def room_for_columns(positions: int) -> list[int]:
    return [0] * max(4 * positions, 1 << 17)


def is_full(columns: list[int]) -> bool:
    """A move or a deal makes fewer new columns than a suit has cards."""
    return columns[LAST] + (KING + 1) * FIELDS > len(columns)


def lying_cost(columns: list[int], column: int, card: int, weights: list[int]) -> int:
    """What counts against that card for lying on that column."""
    top, rank = columns[column + TOP], card & RANK
    if column == 0:
        return weights[KING_BASE] if rank == KING else weights[BASE]
    if (card + 1 ^ top) & (DOWN - 1) == 0:
        return weights[ON_HIDDEN] if top & DOWN else 0
    if rank + 1 == top & RANK:
        return weights[MIXED]
    cost = weights[LOOSE]
    if rank >= top & RANK:
        cost += weights[RISING]
    if top & RANK == ACE:
        cost += weights[ON_ACE]
    return cost


def cost_with(columns: list[int], column: int, card: int, count: int, weights: list[int]) -> int:
    """Of that column, with a run that starts at that card put on it."""
    joined = columns[column + RUN] if card + 1 == columns[column + TOP] else 0
    if joined + count == KING:
        return columns[columns[column + LESS_RUN] + COST]
    # A whole suit has 6 pairs for each card, so it costs nothing, whether it is here or home.
    pairs = count * joined + (count * (count - 1) >> 1)
    own = (6 * count - pairs) * weights[LONG]
    return columns[column + COST] + lying_cost(columns, column, card, weights) + own


def with_card(columns: list[int], column: int, card: int, weights: list[int]) -> int:
    """The column with that card on it, and without the suit that this may complete."""
    taller = columns[column + TALLER]
    while taller:
        if columns[taller + TOP] == card:
            return taller
        taller = columns[taller + NEXT_TALLER]
    top = columns[column + TOP]
    joins = card + 1 == top and not top & DOWN
    if joins and columns[column + RUN] == KING - 1:
        return columns[column + LESS_RUN]
    new = columns[LAST] + FIELDS
    columns[LAST] = new
    columns[new + TOP] = card
    columns[new + RUN] = 0 if card & DOWN else columns[column + RUN] + 1 if joins else 1
    columns[new + HEIGHT] = columns[column + HEIGHT] + 1
    columns[new + COST] = cost_with(columns, column, card, 1, weights)
    columns[new + COST] += weights[HIDDEN] if card & DOWN else 0
    # The same column with its face-down top card turned up is kept in that one's LESS_RUN.
    columns[new + LESS_ONE] = columns[column + LESS_RUN] if top & DOWN else column
    columns[new + LESS_RUN] = columns[column + LESS_RUN] if joins else columns[new + LESS_ONE]
    lies_well = (card & RANK) + 1 == top & RANK and not top & DOWN
    columns[new + LAYERS] = columns[column + LAYERS] + (0 if lies_well else 1)
    columns[new + IN_TAIL] = columns[column + IN_TAIL] + 1 if lies_well else 1
    columns[new + NEXT_TALLER] = columns[column + TALLER]
    columns[column + TALLER] = new
    return new


def column_of(columns: list[int], cards: list[int], start: int, weights: list[int]) -> int:
    """Of the cards from that place up to a 0."""
    column, place = 0, start
    while cards[place]:
        turned = with_card(columns, column, cards[place] & (DOWN - 1), weights)
        if cards[place] & DOWN:
            column = with_card(columns, column, cards[place], weights)
            columns[column + LESS_RUN] = turned
        else:
            column = turned
        place += 1
    return column
