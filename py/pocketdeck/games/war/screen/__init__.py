"""The screen for addition War."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.shoe import check_copies
from pocketdeck.games.war import felt, words
from pocketdeck.games.war.entry import SLOT
from pocketdeck.games.war.rules import POINTS_TO_WIN, War
from pocketdeck.games.war.screen.keyboard import KEYS, SumKeys
from pocketdeck.play.words import seconds
from pocketdeck.ui.cards import spoken
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.table import TableScreen
from pocketdeck.ui.widgets import bullets, button, confirm, shortcuts

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet, Shell

STYLES = ("games/war",)


class WarScreen(TableScreen):
    game: War
    game_type = War
    slot = SLOT
    typing = KEYS

    _slip = ""
    _has_just_won = False

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, params)
        self._keyboard = SumKeys(self)

    def practice_game(self, supply: Supply, params: dict[str, str]) -> War:
        for start in range(0, len(supply.listed), 4):  # each round has a fresh deck
            check_copies(supply.listed[start : start + 4], 1)
        return War(supply).choose_all(params)

    def view(self) -> Any:
        game = self.game
        return h(
            "div.table.war",
            h(
                "div.felt",
                h("div.rank", felt.dealers_pile(), self._points("dealer")),
                h(
                    "div.duel",
                    self._side("dealer"),
                    h("div.message", self._message()),
                    self._side("player"),
                    classes="" if game.round else "waiting",
                ),
            ),
            h(
                "div.controls",
                self._points("player"),
                felt.keypad() if game.asking else self._pile(),
            ),
            self._has_just_won and confetti(game.seed, 5),
            classes="adding" if game.adding else "",
        )

    def _points(self, seat: str) -> Node:
        game = self.game
        games = game.games_won[seat] if game.best_of > 1 else None
        return felt.points(seat, game.points[seat], games)

    def _side(self, seat: str) -> Node:
        game = self.game
        asked = game.asking == seat
        known = not game.asking or (seat == "dealer" and not asked)
        shown = str(game.sum_of(seat)) if known else self._keyboard.shown if asked else "?"
        winner = {"win": "player", "lose": "dealer"}.get(game.outcome or "", "")
        return felt.side(seat, tuple(game.hand(seat)), game.seed, shown, asked, winner)

    def _message(self) -> Node:
        game = self.game
        if game.is_over:
            return self._ending()
        if game.outcome:
            beat = "--beat:0" if game.adding else "--beat:4"
            return h("p", words.verdict(game), key=game.seed, data_outcome=game.outcome, style=beat)
        if game.asking:
            return h("p", self._slip or words.question(game))
        return felt.opening(words.goal(game), option_fields(game, "best_of"))

    def _ending(self) -> Node:
        """In the middle of the table and without the focus, so that one deal too many misses it."""
        game = self.game
        return h(
            "div.ending",
            h("p", words.winner(game), data_outcome=game.outcome),
            self.move_button("New game" if game.match_is_over else "Next game", "deal", "small"),
            game.match_is_over and button("Match length", "sheet match", "quiet small"),
            tabindex="-1",
            data_focus=True,
        )

    def sheet_match(self, _: str) -> Sheet:
        return "The next match", option_fields(self.game, "best_of")

    def _pile(self) -> Node:
        game = self.game
        label = f"Win streak: {game.games['streak']}" if game.is_over else "Tap to deal"
        return h(
            "div.stock",
            felt.adding_switch(game.adding),
            felt.players_pile(label, game.is_over),
            self.share_button(game.seed if game.outcome else None),
        )

    def press(self, key: str) -> bool:
        game = self.game
        if self._keyboard.press(key, game.sum_of(game.asking) if game.asking else None):
            return True
        deals = not game.asking and key in (("n",) if game.is_over else ("Enter", "Space"))
        if deals and self.is_seen:
            self.play("deal")
        return deals

    def sheet_restart(self, _: str) -> Sheet:
        game = self.game
        score = "you {player}, dealer {dealer}"
        lost = "points (" + score.format(**game.points) + ")"
        if game.best_of > 1:
            lost += " and games (" + score.format(**game.games_won) + ")"
        warning = f"This match’s {lost} will be lost. Your records stay."
        return "Restart the match?", confirm(warning, "Restart", "restart")

    def do_restart(self, _: str) -> None:
        self.app.close_sheet()
        self.play("restart")

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        self._keyboard.clear()  # or half an answer would be given behind a sheet

    def resumed(self) -> None:
        self._keyboard.clear()
        self._slip = ""
        self._has_just_won = False

    def show(self, events: list[Event]) -> None:
        self.resumed()
        super().show(events)
        if self.game.asking:
            self.app.announce(words.question(self.game))

    def on_dealt(self, event: Event) -> None:
        app, game = self.app, self.game
        self._keyboard.new_round()
        app.announce(f"Dealer has {spoken(game.dealer)}. You have {spoken(game.player)}.")
        app.sound("deal")
        app.sound("deal", 2)

    def on_answered(self, event: Event) -> None:
        self._slip = "" if event.is_right else f"Not {event.answer}. Try again!"
        self.app.announce(self._slip or "Right!")
        self.app.sound("right" if event.is_right else "wrong")

    def on_best_time(self, event: Event) -> None:
        self.app.toast("Your best time: " + seconds(event.took))

    def on_settled(self, event: Event) -> None:
        game = self.game
        points = f"You {game.points['player']}, dealer {game.points['dealer']}."
        self.app.announce(words.verdict(game) + " " + points)
        self.app.sound("fanfare" if game.is_over and event.outcome == "win" else event.outcome, 4)

    def on_over(self, event: Event) -> None:
        self._has_just_won = event.outcome == "win"
        self.app.announce(words.winner(self.game))

    def on_restarted(self, event: Event) -> None:
        self.app.announce("A new match.")

    def options(self) -> Any:
        game = self.game
        return [
            super().options(),
            game.next_best_of != game.best_of and h("p.soft", "The next match has that length."),
            button("Restart the match", "sheet restart", disabled=not game.can("restart")),
            _high_scores(game),
        ]

    def rules(self) -> Any:
        keys = ("Enter", "deal"), ("0–9", "type a sum"), ("N", "next game")
        return [bullets(*words.HOW_TO_PLAY), shortcuts(*keys)]


def _high_scores(game: War) -> Any:
    wins = [
        h("li", f"{POINTS_TO_WIN}–{lost} in {rounds} rounds") for lost, rounds in game.high_scores
    ]
    return wins and [h("h3", "High scores"), h("ol.bullets", wins)]


SCREEN = WarScreen
