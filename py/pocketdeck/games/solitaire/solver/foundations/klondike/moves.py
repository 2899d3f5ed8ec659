"""The moves worth trying. Whenever a position can be won, it can be won by these.

Drawing is no move here: any card that drawing would bring up can be played. Nor is passing a run
to a twin. A list of moves starts with its length.

Three things are left out, and none of them loses a game:

- Keeping or fetching back a card that is safe at home: whatever would have gone on it can go home
  too. Of the talon's cards this holds only for open ones, since the others change what is drawn.
- Emptying a column, unless a king is ready for it and there is no other. Until then the run can
  as well stay, since the room that it would have taken is still there.
- Building with an open card, unless some move lacks room of that kind. It too can wait.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.foundations.klondike.positions import (
    COLUMNS,
    DEPTHS,
    DRAW,
    EMPTY,
    HOME,
    HOMES,
    IN_COLUMNS,
    KINGS,
    OPEN,
    PASSES,
    SPOT,
    TALON,
    TURNED,
    WASTE,
    comes_up,
    count_bits,
    count_room,
    digit,
    goes_on,
    is_face_up,
    is_open,
    is_unneeded,
    next_home,
    talon_size,
    unbuild,
)

MOST_CHOICES = 64


def allow(moves: list[int], move: int) -> None:
    moves[0] += 1
    moves[moves[0]] = move


def allow_build(moves: list[int], card: int, room: list[int]) -> int:
    """If there is room. Returns a bit for the kind that it wants."""
    if room[goes_on(card)]:
        allow(moves, card)
    return 1 << goes_on(card)


def list_choices(
    moves: list[int], room: list[int], at: list[int], layout: list[int], rules: list[int]
) -> None:
    count_room(room, at, layout, rules)
    moves[0], wanted = 0, 0
    for suit in range(4):
        card = next_home(at[HOMES], suit)
        if card >= 4 and not is_unneeded(card - 4, at[HOMES]):
            wanted |= allow_build(moves, card - 4, room)
        if card < 52 and is_face_up(card, at, layout):
            wanted |= 1 << (card >> 1)
            if room[card >> 1]:
                allow(moves, HOME + card)
        elif card < 52 and is_open(card, layout, rules):
            allow(moves, HOME + card)
    wanted |= allow_drawn(moves, room, at, layout, rules)
    for column in range(rules[COLUMNS]):
        first, depth = IN_COLUMNS + 8 * column, digit(at[DEPTHS], column)
        if depth > 1:
            wanted |= allow_build(moves, layout[first + depth - 1], room)
        elif depth and layout[first] < KINGS:
            wanted |= 1 << goes_on(layout[first])
    if at[TALON] >> rules[OPEN]:
        for card in range(52):  # upwards, since each may want the next
            is_lacking = wanted >> (card >> 1) & 1 and room[card >> 1] == 0
            if is_lacking and is_open(card, layout, rules) and not is_face_up(card, at, layout):
                wanted |= allow_build(moves, card, room)
    if wanted >> EMPTY and room[EMPTY] == 0:
        for column in range(rules[COLUMNS]):
            if digit(at[DEPTHS], column) == 1:
                allow_build(moves, layout[IN_COLUMNS + 8 * column], room)


def allow_drawn(
    moves: list[int], room: list[int], at: list[int], layout: list[int], rules: list[int]
) -> int:
    """The moves of the cards that come up in this pass or the next. Returns the kinds wanted."""
    size, draw, may_turn = talon_size(at, rules), rules[DRAW], at[TURNED] + 1 != rules[PASSES]
    place, wanted = 0, 0
    for spot in range(rules[OPEN]):
        if at[TALON] >> spot & 1 == 0:
            continue
        place += 1
        if comes_up(place, size, at[WASTE], draw) or (may_turn and comes_up(place, size, 0, draw)):
            card = layout[spot]
            wanted |= allow_build(moves, card, room)
            if card == next_home(at[HOMES], card & 3):
                allow(moves, HOME + card)
    return wanted


def forced_move(at: list[int], layout: list[int], rules: list[int]) -> int:
    """The lowest safe card goes home, or else 0. Any card on it would be safe too, and lower."""
    lowest = 52
    for suit in range(4):
        card = next_home(at[HOMES], suit)
        if card < lowest and is_unneeded(card, at[HOMES]):  # noqa: SIM102
            if is_face_up(card, at, layout) or is_open(card, layout, rules):
                lowest = card
    return HOME + lowest if lowest < 52 else 0


def make(at: list[int], move: int, layout: list[int], rules: list[int]) -> None:
    card = move & 63
    spot = layout[SPOT + card]
    if card < next_home(at[HOMES], card & 3):
        at[HOMES] -= 1 << 4 * (card & 3)
    elif spot >= IN_COLUMNS:
        column = (spot - IN_COLUMNS) >> 3
        if digit(at[DEPTHS], column) == (spot & 7) + 1:
            at[DEPTHS] -= 1 << 4 * column
    elif at[TALON] >> spot & 1:
        if spot < rules[OPEN]:
            before = count_bits(at[TALON] & ((1 << spot) - 1))
            if not comes_up(before + 1, talon_size(at, rules), at[WASTE], rules[DRAW]):
                at[TURNED] += 1
            at[WASTE] = before
        at[TALON] -= 1 << spot
    if move >= HOME:
        at[HOMES] += 1 << 4 * (card & 3)


def settle(at: list[int], layout: list[int], rules: list[int]) -> None:
    move = forced_move(at, layout, rules)
    while move:
        make(at, move, layout, rules)
        move = forced_move(at, layout, rules)


def give_back(room: list[int], at: list[int], layout: list[int], rules: list[int]) -> None:
    """The lent cards that are uncovered. That loses nothing, as they can be built again."""
    count_room(room, at, layout, rules)
    for card in range(52):
        if room[card >> 1] and is_open(card, layout, rules):  # noqa: SIM102
            if is_face_up(card, at, layout) and card >= next_home(at[HOMES], card & 3):
                at[TALON] += 1 << layout[SPOT + card]
                unbuild(room, card, 1)
