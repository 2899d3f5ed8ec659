"""The moves that make a table into a casino's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.casino import Casino

if TYPE_CHECKING:
    from pocketdeck.blackjack.table.game import Blackjack


def practice_casino(table: Blackjack, own: Casino) -> Casino:
    """The link's table, played by the chart, with the count on show if the player's own has it."""
    limits = table.limits
    given = {"cut": table.cut, "others": table.others, "counts": 0, "count": own.count}
    given.update({"min_bet": limits.minimum, "max_bet": limits.maximum, "unit": limits.unit})
    given["system"] = own.system.name
    return Casino(
        dict([(name, str(value)) for name, value in given.items()] + table.rules.params())
    )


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
