"""The screen for War between two devices. The other person sits where the dealer does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.war import felt, words
from pocketdeck.games.war.duel import TRIES, Duel
from pocketdeck.games.war.rules import POINTS_TO_WIN, worth
from pocketdeck.games.war.screen.keyboard import KEYS, SumKeys
from pocketdeck.ui.cards import spoken
from pocketdeck.ui.dom import h
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.table import TableScreen
from pocketdeck.ui.widgets import bullets, shortcuts

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.game import Event
    from pocketdeck.play.referee import Referee
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Shell

STYLES = ("games/war",)
RULES = (
    "Either of you taps the deck, and each gets two cards.",
    words.HOW_TO_PLAY[1],
    words.HOW_TO_PLAY[2],
    "With “I’ll add”, you race to add both hands, and the quicker also scores a point."
    f" After {TRIES} wrong answers you are out of that race.",
    f"The first to lead with {POINTS_TO_WIN} points or more wins the game.",
)


class DuelScreen(TableScreen):
    game: Duel
    game_type = Duel
    typing = KEYS
    _slip = ""

    def __init__(self, app: Shell, params: dict[str, str], live: Referee | None = None) -> None:
        super().__init__(app, params, live)
        self._keyboard = SumKeys(self)

    @property
    def me(self) -> int:
        return self.seat or 0

    def view(self) -> Any:
        game, me = self.game, self.me
        is_over = game.winner is not None
        pile = felt.players_pile("Game over" if is_over else "Tap to deal", is_over)
        return h(
            "div.table.war",
            h(
                "div.felt",
                h("div.rank", felt.dealers_pile(), self._points(1 - me)),
                h(
                    "div.duel",
                    self._side(1 - me),
                    h("div.message", self._message()),
                    self._side(me),
                ),
            ),
            h(
                "div.controls",
                self._points(me),
                felt.keypad()
                if game.asked_of(me) is not None
                else h("div.stock.alone", not game.is_racing and pile),
            ),
            game.winner == me and confetti(game.round, 5),
            classes="adding" if game.adding else "",
        )

    def _zone(self, seat: int | None) -> str:
        return "" if seat is None else "player" if seat == self.me else "dealer"

    def _name(self, seat: int) -> str:
        return "You" if seat == self.me else self.game.names[seat]

    def _points(self, seat: int) -> Node:
        game = self.game
        games = game.winners.count(seat) if game.best_of > 1 else None
        return felt.points(self._zone(seat), game.points[seat], games, self._name(seat))

    def _side(self, seat: int) -> Node:
        game = self.game
        asked = game.asked_of(self.me) == seat
        known = not game.is_racing or (seat != self.me and game.added[self.me])
        shown = str(game.sum_of(seat)) if known else self._keyboard.shown if asked else "?"
        winner = "" if game.is_racing else self._zone(game.higher)
        cards = tuple(game.hand(seat))
        return felt.side(
            self._zone(seat), cards, str(game.round), shown, asked, winner, self._name(seat)
        )

    def _message(self) -> Node:
        game = self.game
        if game.is_racing:
            return h("p", self._question())
        won = game.higher if game.winner is None else game.winner
        outcome = "push" if won is None else "win" if won == self.me else "lose"
        beat = "--beat:0" if game.adding else "--beat:4"
        verdict = h("p", self._verdict(), key=game.round, data_outcome=outcome, style=beat)
        if game.winner is None:
            return verdict
        onward = self.move_button(
            "New game" if game.match_is_over else "Next game", "deal", "small"
        )
        return h("div.ending", verdict, onward, tabindex="-1", data_focus=True)

    def _question(self) -> str:
        whose = self.game.asked_of(self.me)
        if whose is None:
            return f"No tries left. {self._name(1 - self.me)} is adding."
        first, second = self.game.hand(whose)
        return self._slip or f"What is {worth(first)} + {worth(second)}?"

    def _verdict(self) -> str:
        game, me = self.game, self.me
        if game.winner is not None:
            prize = "match" if game.best_of > 1 and game.match_is_over else "game"
            return f"{self._name(game.winner)} win{'s' * (game.winner != me)} the {prize}!"
        low, high = sorted([game.sum_of(0), game.sum_of(1)])
        said = f"Both have {high}." if game.higher is None else f"{high} beats {low}."
        if game.quicker is not None:
            return f"{said} {self._name(game.quicker)} added first: +1."
        if game.higher is None:
            return said + " No point."
        return said + (" Your point!" if game.higher == me else f" {self._name(1 - me)}’s point.")

    def press(self, key: str) -> bool:
        game = self.game
        whose = game.asked_of(self.me)
        if self._keyboard.press(key, None if whose is None else game.sum_of(whose)):
            return True
        deals = not game.is_racing and key in (
            ("Enter", "Space") if game.winner is None else ("n",)
        )
        if deals and self.is_seen:
            self.play("deal")
        return deals

    def on_dealt(self, event: Event) -> None:
        app, game, other = self.app, self.game, 1 - self.me
        self._slip = ""
        self._keyboard.new_round()
        theirs, mine = spoken(game.hand(other)), spoken(game.hand(self.me))
        app.announce(f"{self._name(other)} has {theirs}. You have {mine}.")
        if game.is_racing:
            app.announce(self._question())
        app.sound("deal")
        app.sound("deal", 2)

    def on_answered(self, event: Event) -> None:
        if event.seat == self.me:
            self._slip = "" if event.is_right else f"Not {event.answer}. One more try!"
            self.app.announce(self._question() if self.game.is_racing else "")
            self.app.sound("right" if event.is_right else "wrong")

    def on_settled(self, event: Event) -> None:
        self._keyboard.clear()
        game, me = self.game, self.me
        score = f" You {game.points[me]}, {self._name(1 - me)} {game.points[1 - me]}."
        self.app.announce(self._verdict() + score)
        sound = "push" if game.higher is None else "win" if game.higher == me else "lose"
        self.app.sound("fanfare" if game.winner == me else sound, 4)

    def rules(self) -> Any:
        return [
            bullets(*RULES),
            shortcuts(("Enter", "deal"), ("0–9", "type a sum"), ("N", "next game")),
        ]


SCREEN = DuelScreen
