"""War against the dealer: the table, with the player's own settings and records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.shoe import check_copies
from pocketdeck.games.war import words
from pocketdeck.games.war.dealer import AgainstDealer
from pocketdeck.games.war.entry import SLOT
from pocketdeck.games.war.rules import POINTS_TO_WIN
from pocketdeck.games.war.screen import felt
from pocketdeck.games.war.screen.table import WarScreen
from pocketdeck.play.words import seconds
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.widgets import button, confirm

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet


class OwnWar(WarScreen):
    game: AgainstDealer
    game_type = AgainstDealer
    slot = SLOT
    HOW_TO_PLAY = words.HOW_TO_PLAY
    TRY_AGAIN = "Try again!"

    def practice_game(self, supply: Supply, params: dict[str, str]) -> AgainstDealer:
        for start in range(0, len(supply.listed), 4):  # each round has a fresh deck
            check_copies(supply.listed[start : start + 4], 1)
        return AgainstDealer(supply).choose_all(params)

    def match_choice(self) -> Any:
        if self.view.cards:
            return button("Match length", "sheet match", "quiet small")
        return option_fields(self.game, "best_of")

    def sheet_match(self, _: str) -> Sheet:
        return "The next match", option_fields(self.game, "best_of")

    def stock(self, is_over: bool) -> Node:
        game = self.game
        label = f"Win streak: {game.games['streak']}" if is_over else "Tap to deal"
        return h(
            "div.stock",
            felt.adding_switch(game.adding),
            felt.players_pile(label, is_over),
            self.share_button(game.seed if game.cards else None),
        )

    def sheet_restart(self, _: str) -> Sheet:
        game = self.game
        lost = "points (you {}, dealer {})".format(*game.points)
        if game.best_of > 1:
            lost += f" and games (you {game.winners.count(0)}, dealer {game.winners.count(1)})"
        warning = f"This match’s {lost} will be lost. Your records stay."
        return "Restart the match?", confirm(warning, "Restart", "restart")

    def do_restart(self, _: str) -> None:
        self.app.close_sheet()
        self.play("restart")

    def on_best_time(self, event: Event) -> None:
        self.app.toast("Your best time: " + seconds(event.took))

    def on_restarted(self, event: Event) -> None:
        self.app.announce("A new match.")

    def options(self) -> Any:
        game = self.game
        wins = [h("li", f"{POINTS_TO_WIN}–{lost} in {n} rounds") for lost, n in game.high_scores]
        return [
            super().options(),
            game.next_best_of != game.best_of and h("p.soft", "The next match has that length."),
            button("Restart the match", "sheet restart", disabled=not game.can("restart")),
            wins and [h("h3", "High scores"), h("ol.bullets", wins)],
        ]


SCREEN = OwnWar
