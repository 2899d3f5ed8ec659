"""Gets the casino's chart for the lobby and Statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.school.syllabus import rule_keys, take_in
from pocketdeck.blackjack.screen.odds import Odds

if TYPE_CHECKING:
    from pocketdeck.ui.shell import Shell


async def prepare(app: Shell) -> None:
    rules = chosen_casino(app.store).rules
    if rule_keys(rules) is None:
        take_in(await Odds(app, "odds").load(rules))
