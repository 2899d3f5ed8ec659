"""The exact odds that a move went against, kept so that the review judges it by them too.

They are one text, with a line for each such move: "run,hand,time,step=hit,EV,win,push stand,...".
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.prices import Price

if TYPE_CHECKING:
    from pocketdeck.blackjack.table.game import Blackjack
    from pocketdeck.blackjack.table.history import PlayedHand

MOVES_KEPT = 1000


def next_move(table: Blackjack) -> str:
    """The key of the move that the player is about to make."""
    round_ = table.acting
    assert round_
    hand = table.run["hands"] + 1 + round_.deal.of(0).index(round_)
    return f"{table.run['number']},{hand},{table.dealt_at},{len(round_.moves)}"


def with_move(text: str, key: str, prices: dict[str, Price]) -> str:
    """The text, and a line for a move that was made at these prices."""
    words = [f"{move},{p.ev:.9f},{p.win:.4f},{p.push:.4f}" for move, p in prices.items()]
    return "\n".join((text.splitlines() + [key + "=" + " ".join(words)])[-MOVES_KEPT:])


class ShoeOdds:
    def __init__(self, text: str) -> None:
        parts = [line.partition("=") for line in text.splitlines()]
        self._lines = {key: words for key, _, words in parts}

    def prices(self, played: PlayedHand, step: int, legal: list[str]) -> dict[str, Price]:
        """Nothing if the move has no line, or a damaged one."""
        words = self._lines.get(f"{played.run},{played.number},{played.time},{step}", "")
        prices = {}
        try:
            for word in words.split():
                move, *numbers = word.split(",")
                ev, win, push = [float(number) for number in numbers]
                if abs(ev) <= 8 and 0 <= win <= 1 and 0 <= push <= 1:
                    prices[move] = Price(ev, win, push)
        except ValueError:
            return {}
        return prices if sorted(prices) == sorted(legal) else {}
