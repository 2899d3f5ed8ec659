"""Amounts of chips. Bets are multiples of 5, so every payout is a whole or a half chip.

A half is exact in a float. An amount without one is always an int, so that it prints as one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.shapes import LARGEST, number, require

if TYPE_CHECKING:
    from typing import Any


def tidy(amount: float) -> Any:
    return amount if amount % 1 else int(amount)


def tenths(bet: int, count: int) -> float:
    """So many tenths of a bet: 15 of them for a blackjack at 3 to 2, and 5 for insurance."""
    return bet * count / 10 if bet * count % 10 else bet * count // 10


def gain(value: Any) -> Any:
    """The shape of a saved result."""
    require(number(-LARGEST, LARGEST)(value) % 0.5 == 0, "is not a number of half chips")
    return tidy(value)


def amount(value: Any) -> Any:
    require(gain(value) >= 0, "is less than nothing")
    return tidy(value)
