"""A bet for each count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.typed import MONEY, plain, read_whole

if TYPE_CHECKING:
    from collections.abc import Sequence

LARGEST_BET = 1_000_000
FURTHEST_COUNT = 999


class Ramp:
    """Steps of (count, bet). Each bet holds from its count up, and the first also below.

    A bet of 0 sits the round out.
    """

    def __init__(self, steps: Sequence[tuple[int, int]]) -> None:
        self.steps: list[tuple[int, int]] = []
        given = dict(steps)
        for count, bet in sorted(steps):
            if bet != given[count]:
                raise ValueError(f"There are two bets for a count of {count}.")
            if abs(count) > FURTHEST_COUNT:
                raise ValueError(f"A count is from -{FURTHEST_COUNT} to {FURTHEST_COUNT}.")
            if bet > LARGEST_BET:
                raise ValueError(f"A bet is at most {LARGEST_BET:,}.")
            if not self.steps or bet != self.steps[-1][1]:
                self.steps.append((count, bet))
        if len(self.steps) > 1:  # the first step's count says nothing, so keep it beside the second
            self.steps[0] = self.steps[1][0] - 1, self.steps[0][1]
        self.largest = max([0] + [bet for _, bet in self.steps])
        if not self.largest:
            raise ValueError("Every bet is 0, so no round is played.")

    def bet(self, count: int) -> int:
        return ([self.steps[0][1]] + [bet for start, bet in self.steps if start <= count])[-1]

    def __str__(self) -> str:
        return ",".join([f"{count}:{bet}" for count, bet in self.steps])


def read_bet(text: str) -> int:
    if plain(text).strip().startswith("-"):
        raise ValueError(f"A bet cannot be below 0, as “{text.strip()[:20]}” is.")
    return read_whole(text.strip(), "A bet", MONEY)


def read_count(text: str) -> int:
    text = plain(text).strip()
    try:
        return -read_whole(text[1:], "") if text[:1] == "-" else read_whole(text, "")
    except ValueError:
        raise ValueError(f"A count must be a whole number, not “{text[:20]}”.") from None


def read_ramp(text: str) -> Ramp:
    """Read "0:10,2:40,4:120", or "-1: 0; +2: $1,000"."""
    pieces = plain(text).replace("=", ":").strip(" ,;{}[]\"'").split(":")
    counts, bets = pieces[:1], []
    for piece in pieces[1:-1]:  # a bet, which may hold commas itself, and then the next count
        gap = max([piece.rstrip().rfind(mark) for mark in ",; "])
        bets.append(piece[: max(gap, 0)].strip(",; "))
        counts.append(piece[gap + 1 :])
    bets += pieces[1:][-1:]
    if not bets or not all(bets) or len(bets) > 2 * FURTHEST_COUNT:
        raise ValueError(f"Write bets as count:bet, such as 0:10,2:40,4:120, not “{text[:20]}”.")
    return Ramp([(read_count(count), read_bet(bet)) for count, bet in zip(counts, bets)])
