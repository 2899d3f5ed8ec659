"""The moves worth trying. Whenever a position can be won, it can be won by these.

A move is a number: the card, what it is put on, and for a card from the talon, the waste's new
size and turns. Drawing is no move here: any card that drawing would bring up can be played.
Each list of moves starts with its length.

Three things are left out, and none of them loses a game:

- Anything else, when a card can go home safely: whatever would have gone on it can go home too.
- In Klondike, moving part of a run, unless the card under it can then go home. The run would only
  pass to that card's twin, and whatever would have gone on the one can go on the other.
- When every card of the talon is always within reach, building with one that nothing is ready to
  go on. It can as well be played later, when something is.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.foundations.positions import (
    BASE,
    CELL,
    CELLS,
    COLUMNS,
    DOWN,
    DRAW,
    HOME,
    NOTHING,
    PASSES,
    TALON,
    TURNED,
    WASTE,
    fits,
    is_next,
    is_red,
    is_safe,
)

MOST_MOVES = 256


def offer(moves: list[int], card: int, onto: int, talon_after: int) -> None:
    moves[0] += 1
    moves[moves[0]] = card | onto << 6 | talon_after << 12


def offer_builds(
    moves: list[int], card: int, after: int, under: list[int], above: list[int]
) -> None:
    """Onto either of the two cards that it fits on, if that ends a column."""
    if card % 13 < 12:
        first = card % 13 + 1 + (0 if is_red(card) else 13)
        for on in (first, first + (39 if is_red(card) else 13)):
            if under[on] <= BASE and above[on] == NOTHING:
                offer(moves, card, on, after)


def is_open_talon(rules: list[int]) -> bool:
    return rules[DRAW] == 1 and rules[PASSES] == 0


def safe_card(under: list[int], above: list[int], homes: list[int], rules: list[int]) -> int:
    for suit in range(4):
        card = 13 * suit + homes[suit]
        if homes[suit] < 13 and above[card] == NOTHING and is_safe(card, homes):  # noqa: SIM102
            if under[card] != TALON or is_open_talon(rules):
                return card
    return NOTHING


def freecell_moves(
    moves: list[int], under: list[int], above: list[int], homes: list[int], empty: int, cells: int
) -> None:
    free = cells
    for card in range(52):
        if under[card] == CELL:
            free -= 1
    room = (free + 1) << empty
    for top in range(52):
        if under[top] == HOME or above[top] != NOTHING:
            continue
        if free > 0 and under[top] != CELL:
            offer(moves, top, CELL, 0)
        card, count = top, 1
        while count <= room:
            if empty > 0 and 2 * count <= room and under[card] != BASE:
                offer(moves, card, BASE, 0)
            offer_builds(moves, card, 0, under, above)
            if under[card] >= BASE or not fits(card, under[card]):
                break
            card, count = under[card], count + 1
        if is_next(top, homes):
            offer(moves, top, HOME, 0)


def klondike_moves(
    moves: list[int], under: list[int], above: list[int], homes: list[int], empty: int
) -> int:
    """Within the columns and foundations. Returns the `kind` of every card that is free to move."""
    ready = 0
    for card in range(52):
        on = under[card]
        if on >= DOWN or on == TALON:
            continue
        if on == HOME:
            is_free = homes[card // 13] == card % 13 + 1 and not is_safe(card, homes)
        else:
            is_free = on == BASE or under[on] >= DOWN or is_next(on, homes)
            if above[card] == NOTHING and is_next(card, homes):
                offer(moves, card, HOME, 0)
        if is_free:
            ready |= kind(card % 13, is_red(card))
            offer_builds(moves, card, 0, under, above)
            if card % 13 == 12 and empty > 0 and on != BASE:
                offer(moves, card, BASE, 0)
    return ready


def kind(rank: int, red: bool) -> int:
    """One bit for a rank and a colour."""
    return 1 << (2 * rank + (1 if red else 0))


def useful_kinds(under: list[int], ready: int) -> int:
    """The kinds that a free card can go on, at once or by way of more cards from the talon."""
    useful = 0
    for rank in range(1, 13):
        for suit in range(4):
            card = 13 * suit + rank
            if under[card] == TALON and ready & kind(rank - 1, not is_red(card)):
                useful |= kind(rank, is_red(card))
        ready |= useful
    return useful


def talon_moves(
    moves: list[int],
    under: list[int],
    above: list[int],
    homes: list[int],
    empty: int,
    rules: list[int],
    talon: list[int],
    useful: int,
) -> None:
    """`talon` has the cards in the order of drawing, some of which have since been played."""
    draw, waste, size = rules[DRAW], under[WASTE], 0
    for card in talon:
        if under[card] == TALON:
            size += 1
    may_turn = rules[PASSES] == 0 or under[TURNED] + 1 < rules[PASSES]
    place = 0
    for card in talon:
        if under[card] != TALON:
            continue
        place += 1
        in_this_pass = place == size or (place >= waste and (place - waste) % draw == 0)
        if not (in_this_pass or (may_turn and place % draw == 0)):
            continue
        after = place - 1
        if rules[PASSES]:
            after |= (under[TURNED] + (0 if in_this_pass else 1)) << 5
        elif after % draw == 0 or place == size:
            after = 0  # the same cards come up as from a full stock
        if useful & kind(card % 13, is_red(card)):
            offer_builds(moves, card, after, under, above)
            if card % 13 == 12 and empty > 0:
                offer(moves, card, BASE, after)
        if is_next(card, homes):
            offer(moves, card, HOME, after)


def list_moves(
    moves: list[int],
    under: list[int],
    above: list[int],
    homes: list[int],
    columns: int,
    rules: list[int],
    talon: list[int],
) -> None:
    moves[0] = 0
    safe, empty = safe_card(under, above, homes, rules), rules[COLUMNS] - columns
    if safe != NOTHING:
        offer(moves, safe, HOME, 0)
    elif rules[DRAW] == 0:
        freecell_moves(moves, under, above, homes, empty, rules[CELLS])
    else:
        ready = klondike_moves(moves, under, above, homes, empty)
        useful = useful_kinds(under, ready) if is_open_talon(rules) else -1
        talon_moves(moves, under, above, homes, empty, rules, talon, useful)


def make(under: list[int], move: int) -> None:
    card = move & 63
    left = under[card]
    under[card] = move >> 6 & 63
    if left < BASE:
        under[left] &= DOWN - 1
    elif left == TALON:
        under[WASTE], under[TURNED] = move >> 12 & 31, move >> 17
