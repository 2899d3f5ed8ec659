"""Following a chart, which is laid out as blackjack/strategy/figures.py says."""

from pocketdeck.blackjack.rules.legality import (
    ALLOWED,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    bar,
    best_total,
    stands_unasked,
)
from pocketdeck.blackjack.strategy.figures import HARD, PAIR, SOFT
from pocketdeck.odds.kernel.hands import HELD, POINTS, TOTAL
from pocketdeck.odds.kernel.player import Table


def total_row(points: int, total: int) -> int:
    return (SOFT if total > points else HARD) + total


def opening_move(
    rules: list[int],
    codes: list[int],
    column: int,
    up: int,
    first: int,
    second: int,
    hands: int,
    is_short: bool,
) -> int:
    """For two cards. A pair that would split but cannot is played by its total.

    A player who `is_short` has too few chips to double or split.
    """
    total = best_total(first + second, first == 1 or second == 1)
    for wish in range(0 if first == second else 2, 4):
        code = codes[column + (PAIR + first if wish < 2 else total_row(first + second, total))]
        move = code // 5 if wish % 2 == 0 else code % 5
        is_too_dear = is_short and DOUBLE <= move <= SPLIT
        if not is_too_dear and bar(rules, move, first, second, 2, total, hands, up) == ALLOWED:
            return move
    return STAND


def later_move(code: int) -> int:
    """For three cards or more, which can only hit or stand."""
    move = code // 5 if code // 5 <= HIT else code % 5
    return HIT if move == HIT else STAND


def charted_choices(table: Table, codes: list[int]) -> list[int]:
    """A player's choices, for the hands of three cards or more."""
    rules, _, hands, _ = table
    choices = [STAND] * len(hands)
    for hand in range(len(hands)):
        held, points, total = hands[hand][HELD], hands[hand][POINTS], hands[hand][TOTAL]
        if held > 2 and not stands_unasked(rules, held, total, total > points):
            choices[hand] = later_move(codes[total_row(points, total)])
    return choices
