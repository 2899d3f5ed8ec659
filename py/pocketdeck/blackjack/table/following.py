"""The moves that make a table into a casino's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.limits import USUAL_MINIMUM
from pocketdeck.blackjack.table.seats import LARGEST_STACK

if TYPE_CHECKING:
    from pocketdeck.blackjack.casino.casino import Casino
    from pocketdeck.blackjack.table.game import Blackjack

_DEAREST_USUAL_TABLE = 25  # whose minimum the starting stacks still suit


def stack_for(casino: Casino, starting_stack: int) -> int:
    """The chips that its bets need, or 0 if the starting stack will do."""
    ramp, least = casino.counts and casino.method.ramp, casino.limits.minimum
    if ramp:
        return max(casino.bankroll, ramp.largest)
    dearer = min(starting_stack * least // USUAL_MINIMUM, LARGEST_STACK)
    return dearer if least > _DEAREST_USUAL_TABLE else 0


def moves_to(game: Blackjack, casino: Casino, method: str, brought: int) -> list[str]:
    """They are for between rounds."""
    limits = casino.limits
    wanted = (
        ("rules", game.rules, casino.rules),
        ("method", game.method, method),
        ("cut", game.cut, casino.cut),
        ("others", game.others, casino.others),
        ("brought", game.brought, brought),
    )
    moves = [
        f"{verb} {casino.rules.query if verb == 'rules' else value}"
        for verb, now, value in wanted
        if now != value
    ]
    if game.limits != limits:
        moves += [f"minimum {limits.minimum}", f"maximum {limits.maximum}", f"unit {limits.unit}"]
    return moves
