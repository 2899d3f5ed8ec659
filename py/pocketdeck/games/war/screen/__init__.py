"""Classic War against the dealer, with its settings and records. It leads on to the levels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.games.war import words
from pocketdeck.games.war.dealer import LAST_TABLE, SLOT, AgainstDealer
from pocketdeck.games.war.link import WarLink
from pocketdeck.games.war.rules import POINTS_TO_WIN, check_rounds
from pocketdeck.games.war.screen import felt
from pocketdeck.games.war.screen.table import WarScreen
from pocketdeck.play.links import check_names
from pocketdeck.play.words import seconds
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.widgets import button, confirm, link

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.screen import Screen
    from pocketdeck.ui.shell import Sheet, Shell


class OwnWar(WarScreen):
    game: AgainstDealer
    game_type = AgainstDealer
    slot = SLOT
    TRY_AGAIN = "Try again!"
    link_params = WarScreen.link_params + WarLink.param_names()

    @classmethod
    async def open(cls, app: Shell, params: dict[str, str]) -> Screen:
        check_names(params, cls.link_names())
        wanted = WarLink().choose_all(params)
        if wanted.show:
            kind = (await browser.load("pocketdeck.games.war.screen.children")).SCREEN
        elif wanted.is_classic if params else app.store.read(LAST_TABLE) != "levels":
            kind = cls
        else:
            kind = (await browser.load("pocketdeck.games.war.screen.levelled")).SCREEN
        screen: Screen = kind(app, params)
        return screen

    def practice_game(self, supply: Supply, params: dict[str, str]) -> AgainstDealer:
        check_rounds(supply.listed)
        return AgainstDealer(supply).choose_all(params)

    def choices(self) -> Any:
        if self.view.cards:
            return button("Match length", "sheet match", "quiet small")
        return [option_fields(self.game, "best_of"), felt.level_choice("level", "classic")]

    def sheet_levels(self, _: str) -> Sheet:
        return "Level and players", self._levels()

    def _levels(self) -> list[Node]:
        children = link("Children", "#/war?show=children")
        more = h("div.row", button("Two players", "visit players=2"), children)
        return [felt.level_choice("level", "classic"), more]

    def do_level(self, name: str) -> None:
        if name == "classic":
            self.app.close_sheet()
        else:
            self.do_visit("level=" + name)

    def sheet_match(self, _: str) -> Sheet:
        return "The next match", option_fields(self.game, "best_of")

    def stock(self, is_over: bool) -> Node:
        game = self.game
        label = f"Win streak: {game.games['streak']}" if is_over else "Tap to deal"
        return h(
            "div.stock",
            felt.switches(game.adding, bool(game.cards)),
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

    def how_to_play(self) -> Sequence[str]:
        return words.HOW_TO_PLAY

    def options(self) -> Any:
        game = self.game
        wins = [h("li", f"{POINTS_TO_WIN}–{lost} in {n} rounds") for lost, n in game.high_scores]
        return [
            self._levels(),
            super().options(),
            game.next_best_of != game.best_of and h("p.soft", "The next match has that length."),
            button("Restart the match", "sheet restart", disabled=not game.can("restart")),
            wins and [h("h3", "High scores"), h("ol.bullets", wins)],
        ]


SCREEN = OwnWar
