"""Finds an order in which a Solo hand can be played out, or proves that there is none.

Trying orders card by card takes factorial time. Instead, see the colours and the numbers as
places, and each card as a bridge between its colour and its number. While play rests at a place,
every card that touches it can be played; to move on, play a bridge. So a hand can be cleared just
when some route, crossing no bridge twice, touches every card. With four colours routes are short.

A set of cards is held as `rows`: for each colour, a bit for each number.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.cards import COLOURS

if TYPE_CHECKING:
    from pocketdeck.games.snapstack.cards import SnapCard

    Rows = list[int]

_FIRST_NUMBER = len(COLOURS)  # places 0 to 3 are the colours, 4 to 13 the numbers


def winning_order(top: SnapCard, hand: list[SnapCard]) -> list[SnapCard] | None:
    ends = [(_places(card), card) for card in hand]
    rows = [0] * len(COLOURS)
    for (colour, number), _ in ends:
        rows[colour] |= 1 << number - _FIRST_NUMBER
    for start in _places(top):
        route = _route(start, rows, rows)
        if route is not None:
            return _play_along(route, ends)
    return None


def _places(card: SnapCard) -> tuple[int, int]:
    return COLOURS.index(card.colour), _FIRST_NUMBER + int(card.face)


def _route(place: int, bridges: Rows, untouched: Rows) -> list[int] | None:
    """The places to visit from here, over the bridges left, to touch the cards left."""
    if place < _FIRST_NUMBER:
        untouched = [0 if colour == place else row for colour, row in enumerate(untouched)]
    else:
        untouched = [row & ~(1 << place - _FIRST_NUMBER) for row in untouched]
    if not any(untouched):
        return [place]
    if not _in_reach(place, bridges, untouched):
        return None
    for colour, number in _crossings(place, bridges, untouched):
        left = bridges[:]
        left[colour] ^= 1 << number
        onward = _route(_FIRST_NUMBER + number if place == colour else colour, left, untouched)
        if onward is not None:
            return [place] + onward
    return None


def _in_reach(place: int, bridges: Rows, untouched: Rows) -> bool:
    numbers = bridges[place] if place < _FIRST_NUMBER else 1 << place - _FIRST_NUMBER
    for _ in bridges:
        for row in bridges:
            if row & numbers:
                numbers |= row
    return not any(row & ~numbers for row in untouched)


def _crossings(place: int, bridges: Rows, untouched: Rows) -> list[tuple[int, int]]:
    """The bridges worth trying from here, with those towards untouched cards first."""
    if place >= _FIRST_NUMBER:
        number = place - _FIRST_NUMBER
        ways = [(not untouched[c], c, number) for c, row in enumerate(bridges) if row >> number & 1]
    else:
        ways, seen = [], []
        for number in range(10):
            if bridges[place] >> number & 1:
                column = [row >> number & 1 for row in bridges + untouched]
                if column not in seen:  # numbers held in the same colours are interchangeable
                    seen.append(column)
                    ways.append((not any(column[len(bridges) :]), place, number))
    return [(colour, number) for _, colour, number in sorted(ways)]


def _play_along(route: list[int], ends: list[tuple[tuple[int, int], SnapCard]]) -> list[SnapCard]:
    steps = [(min(step), max(step)) for step in zip(route, route[1:])]
    order: list[SnapCard] = []
    for stop, place in enumerate(route):
        order += [c for at, c in ends if place in at and at not in steps and c not in order]
        order += [card for at, card in ends if at in steps[stop : stop + 1]]
    return order


def next_move(top: SnapCard, hand: list[SnapCard], draws: list[SnapCard]) -> str | None:
    """The first move of a win that takes the fewest of `draws`, or None if there is no win."""
    for count in range(len(draws) + 1):
        order = winning_order(top, hand + draws[:count])
        if order:
            return "play " + order[0].code if order[0] in hand else "draw"
    return None
