"""War's table, as one seat sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.war import words
from pocketdeck.games.war.screen import felt
from pocketdeck.games.war.screen.keyboard import KEYS, SumKeys
from pocketdeck.ui.cards import spoken
from pocketdeck.ui.dom import h
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.table import TableScreen
from pocketdeck.ui.widgets import bullets, shortcuts

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.games.war.rules import WarView
    from pocketdeck.play.events import Event
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.scene import Layout
    from pocketdeck.ui.shell import Shell
    from pocketdeck.ui.table import LiveSeat

STYLES = ("games/war",)


class WarScreen(TableScreen):
    view: WarView
    typing = KEYS
    HOW_TO_PLAY = words.HOW_TWO_PLAY
    TRY_AGAIN = "One more try!"

    _slip = ""
    _has_just_won = False
    _deals = 0

    def __init__(self, app: Shell, params: dict[str, str], live: LiveSeat | None = None) -> None:
        self._keyboard = SumKeys(self)
        super().__init__(app, params, live)

    def _zone(self, seat: int | None) -> str:
        return "" if seat is None else "player" if seat == self.seat else "dealer"

    def scene(self) -> dict[str, Layout]:
        view = self.view
        if not view.cards:
            return {}
        taker = "" if view.is_adding else self._zone(view.higher)
        return {
            self._zone(seat): felt.hand(view.hand(seat), self._zone(seat), self._deals, taker)
            for seat in (0, 1)
        }

    def markup(self) -> Any:
        view, me = self.view, self.seat
        is_over, asks = view.winner is not None, view.asked_of(me) is not None
        duel = self._side(1 - me), h("div.message", self._message()), self._side(me)
        return h(
            "div.table.war",
            h(
                "div.felt",
                h("div.rank", felt.dealers_pile(), self._points(1 - me)),
                h("div.duel", duel, classes="" if view.cards else "waiting"),
            ),
            h("div.controls", self._points(me), felt.keypad() if asks else self.stock(is_over)),
            self._has_just_won and confetti(self._deals),
            classes="adding" * view.adding + " over" * is_over,
        )

    def _points(self, seat: int) -> Node:
        view = self.view
        games = view.winners.count(seat) if view.best_of > 1 else None
        score = view.points[seat]
        is_fresh = bool(score and view.cards and not view.adding and view.higher == seat)
        return felt.points(self._zone(seat), words.name(view, seat), score, games, is_fresh)

    def _side(self, seat: int) -> Node:
        view, shown, look = self.view, "", ""
        if view.is_adding:
            is_asked = view.asked_of(self.seat) == seat
            is_known = seat != self.seat and view.added[self.seat]
            shown = (
                str(view.figure(seat)) if is_known else self._keyboard.shown if is_asked else "?"
            )
            look = "asked" if is_asked else ""
        elif view.cards:
            shown, look = str(view.figure(seat)), "higher" if view.higher == seat else ""
        return felt.side(self._zone(seat), words.name(view, seat), view.hand(seat), shown, look)

    def _message(self) -> Node:
        view, winner = self.view, self.view.winner
        if not view.cards:
            return felt.opening(words.goal(view), self.match_choice())
        if view.is_adding:
            return h("p", self._slip or words.question(view), classes="late")
        if winner is None:
            outcome = words.outcome(view, view.higher)
            return h("p", words.verdict(view), classes="late", data_outcome=outcome)
        # In the middle of the table and without the focus, so that one deal too many misses it.
        return h(
            "div.ending.late",
            h("p", words.ending(view, winner), data_outcome=words.outcome(view, winner)),
            self.move_button("New game" if view.match_is_over else "Next game", "deal", "small"),
            view.match_is_over and self.match_choice(),
            tabindex="-1",
            data_focus=True,
        )

    def match_choice(self) -> Any:
        """Before a match and after one, for a player who may choose its length."""
        return None

    def stock(self, is_over: bool) -> Node:
        pile = felt.players_pile("Game over" if is_over else "Tap to deal", is_over)
        return h("div.stock.alone", not self.view.is_adding and pile)

    def press(self, key: str) -> bool:
        view = self.view
        whose = view.asked_of(self.seat)
        if self._keyboard.press(key, None if whose is None else view.figure(whose)):
            return True
        deals = not view.is_adding and key in (
            ("Enter", "Space") if view.winner is None else ("n",)
        )
        if deals and self.is_seen:
            self.play("deal")
        return deals

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        self._keyboard.clear()  # or half an answer would be given behind a sheet

    def resumed(self) -> None:
        self._keyboard.clear()
        self._slip, self._has_just_won = "", False

    def follow(self, events: Sequence[Event]) -> None:
        """The other person's answers leave this one's alone."""
        for event in events:
            if event.kind != "answered" or event.seat == self.seat:
                self.resumed()
            if event.kind == "dealt":
                self._deals += 1
                self._keyboard.new_round()
            elif event.kind == "over":
                self._has_just_won = self.view.winner == self.seat
            elif event.kind == "answered" and event.seat == self.seat and not event.is_right:
                has_try = self.view.asked_of(self.seat) is not None
                self._slip = f"Not {event.answer}. {self.TRY_AGAIN}" * has_try

    def _put_question(self) -> None:
        if self.view.is_adding:
            self.app.announce(words.question(self.view))

    def on_dealt(self, event: Event) -> None:
        app, view, other = self.app, self.view, 1 - self.seat
        theirs, mine = spoken(view.hand(other)), spoken(view.hand(self.seat))
        app.announce(f"{view.names[other]} has {theirs}. You have {mine}.")
        self._put_question()
        app.sound("deal")
        app.sound("deal", 2)

    def on_answered(self, event: Event) -> None:
        if event.seat == self.seat:
            self.app.announce("Right!" if event.is_right else self._slip or f"Not {event.answer}.")
            self._put_question()
            self.app.sound("right" if event.is_right else "wrong")

    def on_settled(self, event: Event) -> None:
        view, me = self.view, self.seat
        score = f" You {view.points[me]}, {view.names[1 - me]} {view.points[1 - me]}."
        self.app.announce(words.verdict(view) + score)
        self.app.sound("fanfare" if view.winner == me else words.outcome(view, view.higher), 4)

    def on_over(self, event: Event) -> None:
        self.app.announce(words.ending(self.view, self.view.winner or 0))

    def rules(self) -> Any:
        keys = ("Enter", "deal"), ("0–9", "type a sum"), ("N", "next game")
        return [bullets(*self.HOW_TO_PLAY), shortcuts(*keys)]
