"""The table as one of several friends sees it, on their own device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.help import rules_in_force
from pocketdeck.blackjack.table.friends import Friends
from pocketdeck.blackjack.table.screen.seated import BlackjackScreen
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import bullets

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.ui.dom import Node


class WithFriends(BlackjackScreen):
    game_type = Friends
    game: Friends
    PARTS = {"company": "pocketdeck.blackjack.table.screen.others"}
    bare = True

    def status(self) -> str:
        game = self.game
        if game.acting or not game.friends[game.me].is_ready:
            return super().status()
        return "Waiting for " + ", ".join([friend.name for friend in game.awaited]) + " to bet."

    def notes(self) -> dict[int, str]:
        game = self.game
        notes = {
            seat: f"{one.stack}" + " ✓" * one.is_ready for seat, one in enumerate(game.friends)
        }
        for one in game.deal.rounds if game.deal and game.acting else ():
            if one.seat in notes:
                notes[one.seat] = f"bet {one.bet}"
        return notes

    def after_round(self) -> Node | None:
        words = "You are out of chips. New run brings more."
        return h("div.pad", h("p.summary", words)) if self.game.is_broke else None

    def rules(self) -> Any:
        return [
            h("p", "Each of you plays against the dealer, with your own play money."),
            h("p", "Choose a bet and tap Deal. The cards come once everyone has."),
            bullets(*rules_in_force(self.game.rules)),
        ]


SCREEN = WithFriends
