"""The table's screen, with the game that friends play on several devices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.help import rules_in_force
from pocketdeck.blackjack.table.friends import Friends
from pocketdeck.blackjack.table.screen.table import BlackjackScreen
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import bullets

if TYPE_CHECKING:
    from typing import Any


class WithFriends(BlackjackScreen):
    game_type = Friends

    def rules(self) -> Any:
        return [
            h("p", "Each of you plays against the dealer, with your own play money."),
            h("p", "Choose a bet and tap Deal. The cards come once everyone has."),
            bullets(*rules_in_force(self.view.rules)),
        ]


SCREEN = WithFriends
