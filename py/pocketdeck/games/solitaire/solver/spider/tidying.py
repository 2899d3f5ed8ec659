"""Shortens a winning line, by leaving out each move that it can do without.

Here each card has a number of its own, from WIDE up. The numbers below are the columns' floors.
A move is `card << 8 | onto`, which keeps its meaning when an earlier one is left out.
"""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.spider.terms import DEAL, DOWN, KING, RANK, WIDE

# A layout has each card's face and what it lies on, each column's top, and two counts of cards.
PIECES = WIDE + 104
UNDER, TOPS = PIECES, 2 * PIECES
UNDEALT, IN_PLAY, LAYOUT = TOPS + WIDE, TOPS + WIDE + 1, TOPS + WIDE + 2


def layout_of(cards: list[int], stock: list[int]) -> list[int]:
    layout, name = [0] * LAYOUT, 0
    for place in range(len(stock)):
        layout[WIDE + place] = stock[place]
    for floor in range(WIDE):
        layout[TOPS + floor] = floor
    layout[UNDEALT] = len(stock)
    for face in cards:
        if face:
            card = WIDE + len(stock) + layout[IN_PLAY]
            layout[card], layout[UNDER + card] = face, layout[TOPS + name]
            layout[TOPS + name] = card
            layout[IN_PLAY] += 1
        else:
            name += 1
    return layout


def uncover(layout: list[int], name: int, card: int) -> None:
    layout[TOPS + name] = card
    layout[card] &= DOWN - 1


def send_home(layout: list[int], name: int) -> None:
    card = layout[TOPS + name]
    if layout[card] & RANK != 1:
        return
    for _ in range(KING - 1):
        if layout[layout[UNDER + card]] != layout[card] + 1:
            return
        card = layout[UNDER + card]
    uncover(layout, name, layout[UNDER + card])
    layout[IN_PLAY] -= KING


def carry(layout: list[int], move: int) -> int:
    """Make the move, and return it in the search's form. Returns 0 if it is refused, or idle."""
    if move == DEAL:
        for name in range(WIDE):
            if layout[TOPS + name] < WIDE <= layout[IN_PLAY]:
                return 0
        for name in range(WIDE):
            layout[UNDEALT] -= 1
            layout[UNDER + WIDE + layout[UNDEALT]] = layout[TOPS + name]
            layout[TOPS + name] = WIDE + layout[UNDEALT]
            send_home(layout, name)
        layout[IN_PLAY] += WIDE
        return DEAL
    card, onto, target = move >> 8, move & 255, 0
    while target < WIDE and layout[TOPS + target] != onto:
        target += 1
    if target == WIDE or (onto >= WIDE and (layout[card] & RANK) + 1 != layout[onto] & RANK):
        return 0
    if onto < WIDE and layout[UNDER + card] < WIDE:  # from one empty column to another
        return 0
    for source in range(WIDE):
        top = layout[TOPS + source]
        head = top
        while head != card and layout[layout[UNDER + head]] == layout[head] + 1:
            head = layout[UNDER + head]
        if head == card:
            count = layout[card] - layout[top] + 1
            uncover(layout, source, layout[UNDER + card])
            layout[UNDER + card], layout[TOPS + target] = onto, top
            send_home(layout, target)
            return count << 8 | source << 4 | target
    return 0


def copy_layout(layout: list[int], to: list[int]) -> None:
    for place in range(LAYOUT):
        to[place] = layout[place]


def wins_from(layout: list[int], plan: list[int], start: int) -> bool:
    """A move that is not allowed is passed over, as long as there are only a few."""
    missed = 0
    for place in range(start, len(plan)):
        if plan[place] and not carry(layout, plan[place]):
            missed += 1
            if plan[place] == DEAL or missed > 3:
                return False
    return layout[IN_PLAY] + layout[UNDEALT] == 0


def shorten(layout: list[int], plan: list[int], trial: list[int]) -> int:
    """Put 0 for the moves that are not needed, and return how many were found."""
    saved = 0
    for place in range(len(plan)):
        move = plan[place]
        if move > DEAL:
            plan[place] = 0
            copy_layout(layout, trial)
            if wins_from(trial, plan, place):
                saved += 1
                continue
            # Or the card may go at once to where it goes next.
            later = place + 1
            while later < len(plan) and plan[later] >> 8 != move >> 8:
                later += 1
            copy_layout(layout, trial)
            if later < len(plan) and carry(trial, plan[later]) and wins_from(trial, plan, place):
                move = plan[later]
                plan[later] = 0
                saved += 1
        plan[place] = move if move and carry(layout, move) else 0
    return saved


def tidied(cards: list[int], stock: list[int], line: list[int]) -> list[int]:
    layout, plan = layout_of(cards, stock), [DEAL] * len(line)
    for place in range(len(line)):
        move = line[place]
        if move != DEAL:
            card = layout[TOPS + (move >> 4 & 15)]
            for _ in range((move >> 8) - 1):
                card = layout[UNDER + card]
            plan[place] = card << 8 | layout[TOPS + (move & 15)]
        carry(layout, plan[place])
    while shorten(layout_of(cards, stock), plan, layout):
        pass
    layout = layout_of(cards, stock)
    return [carry(layout, step) for step in plan if step]
