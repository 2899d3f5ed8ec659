"""The player's own blackjack table, with its coach, its count and its review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.casino.chosen import choose_casino, chosen_casino
from pocketdeck.blackjack.table.following import moves_to
from pocketdeck.blackjack.table.game import RECENT_HANDS, Blackjack
from pocketdeck.blackjack.table.practice import LINK_NAMES, practice_casino, practice_table
from pocketdeck.blackjack.table.screen.controls import broke_pad
from pocketdeck.blackjack.table.screen.table import BlackjackScreen
from pocketdeck.blackjack.table.slots import (
    AIDS,
    GAME,
    KEPT_HANDS,
    SHOE_ODDS,
    Aids,
    file_history,
    history_lines,
)
from pocketdeck.blackjack.table.view import Dealt
from pocketdeck.play.links import check_names

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.blackjack.casino.casino import Casino
    from pocketdeck.blackjack.table.screen.coach import Coach
    from pocketdeck.blackjack.table.screen.counter import CountKeeper
    from pocketdeck.blackjack.table.screen.info import Info
    from pocketdeck.blackjack.table.screen.mistakes import MistakeFiler
    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.parts import Part
    from pocketdeck.ui.screen import Screen
    from pocketdeck.ui.shell import Shell

FILE_EVERY = RECENT_HANDS // 3  # so that a missed filing or two loses nothing
_LULL = 200  # milliseconds: by then the result has been painted


class OwnTable(BlackjackScreen):
    game_type = Blackjack
    game: Blackjack
    slot = GAME
    link_params = LINK_NAMES
    has_sheets = offers_two_hands = True
    _unfiled: list[str]  # the hands that have yet to be searched for mistakes

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        self.aids = Aids()
        self._link_system = params.get("system")
        self._followed: object = None
        self.casino = chosen_casino(app.store)  # as the next round is to have it
        self._practice_odds = ""
        super().__init__(app, params)
        self.most_hands = RECENT_HANDS if self.practice else KEPT_HANDS
        self.info: Part[Info] = self.part("info", "pocketdeck.blackjack.table.screen.info")
        self.coach: Part[Coach] = self.part("coach", "pocketdeck.blackjack.table.screen.coach")
        self.counter: Part[CountKeeper] = self.part(
            "counter", "pocketdeck.blackjack.table.screen.counter"
        )
        self.mistakes: Part[MistakeFiler] = self.part(
            "mistakes", "pocketdeck.blackjack.table.screen.mistakes"
        )
        self.part("shoe", "pocketdeck.blackjack.table.screen.shoe")
        self.part("review", "pocketdeck.blackjack.table.screen.review")

    @classmethod
    async def open(cls, app: Shell, params: dict[str, str]) -> Screen:
        check_names(params, cls.link_names())
        if "checkout" not in params:
            return cls(app, params)
        checkout = await browser.load("pocketdeck.blackjack.table.screen.checkout")
        screen: Screen = checkout.SCREEN(app, params)
        return screen

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Blackjack:
        table = practice_table(params, supply)
        self.casino = practice_casino(table, self.casino)
        return table

    async def prepare(self) -> None:
        own = chosen_casino(self.app.store) if self.practice else None
        if own and (own.counts or self._link_system is not None):
            editing = await browser.load("pocketdeck.blackjack.casino.editing")
            self.casino = editing.brought_to(self.casino, own, self._link_system)
            await self.counter.load()
        self.refresh()
        if self.practice:
            self.play("deal")
        elif self.view.acting:
            self.tell([Dealt()])

    def refresh(self) -> None:
        super().refresh()
        self.aids = self.app.store.read(AIDS) or Aids()
        if not self.practice:
            self.casino = chosen_casino(self.app.store)
        self._follow_casino()
        self.follow_aids()

    def follow_aids(self) -> None:
        super().follow_aids()
        if self.game.method or self.casino.count != "off" or self.counter.loaded:
            self.counter.update(lambda counter: counter.follow())
        if self.aids.coach == "warn" or self.aids.exact or self.coach.loaded:
            self.coach.update(lambda coach: coach.follow())

    # What the parts add to the markup.

    def remark(self) -> Node | None:
        coach, counter = self.coach.loaded, self.counter.loaded
        return (coach and coach.remark()) or (counter and counter.remark()) or super().remark()

    def advised(self) -> str | None:
        return self.coach.loaded.advised if self.coach.loaded else None

    def hint(self) -> str:
        return "" if self.aids.coach == "off" else "Why?" if self.advised() else "Hint"

    def hints_bets(self) -> bool:
        counter = self.counter.loaded
        return bool(counter and self.hint() and counter.planned() is not None)

    def prices(self) -> dict[str, Node]:
        return self.coach.loaded.prices() if self.coach.loaded else {}

    def reading(self) -> str:
        counter = self.counter.loaded
        return (counter and counter.reading()) or super().reading()

    def reads_count(self) -> bool:
        return self.casino.count == "show"

    def sign(self) -> str:
        is_next = self.casino.rules != self.view.rules or self.casino.limits != self.view.limits
        return "Next: " + self.casino.title if is_next else self.casino.title

    def after_round(self) -> Node | None:
        return broke_pad(self.game) if self.view.is_broke else None

    # Moves.

    def act(self, command: str) -> None:
        for aid in (self.coach.loaded, self.counter.loaded):
            if aid and aid.holds_up(command):
                return
        self.make_move(command)

    def make_move(self, move: str, answers: int | None = None) -> None:
        (self.coach.loaded or self).play(move, answers)

    @property
    def shoe_odds(self) -> str:
        """What the coach has noted for the review."""
        return self._practice_odds if self.practice else self.app.store.read(SHOE_ODDS) or ""

    @shoe_odds.setter
    def shoe_odds(self, text: str) -> None:
        if self.practice:
            self._practice_odds = text
        else:
            self.app.store.write(SHOE_ODDS, text)

    def tell(self, events: Sequence[Event]) -> None:
        super().tell(events)
        self._follow_casino()

    def on_restarted(self, event: Event) -> None:
        self.app.announce(f"A new run, with {self.game.stack} chips.")
        self.app.sound("chip")

    def on_settled(self, event: Event) -> None:
        super().on_settled(event)
        game, bets = self.game, len(self.view.own)
        if self.practice or not bets:
            return
        lines = game.recent[-bets:]
        self._unfiled += lines
        self.app.after(_LULL, lambda: self.mistakes.update(lambda filer: filer.follow(lines)))
        if game.hands % FILE_EVERY < bets:
            self.app.after(_LULL, self._file)

    def _file(self) -> None:
        file_history(self.app.store, self.game)
        if self.mistakes.loaded and self.mistakes.loaded.write(self._unfiled):
            self._unfiled = []

    def resumed(self) -> None:
        super().resumed()
        self._unfiled = []

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        if paused and self._unfiled:
            self._file()

    def history(self) -> list[str]:
        return self.game.recent if self.practice else history_lines(self.app.store, self.game)

    # Settings.

    def change_casino(self, casino: Casino) -> None:
        self.casino = casino
        if not self.practice:
            choose_casino(self.app.store, casino)
        self._follow_casino()
        self.follow_aids()

    def _follow_casino(self) -> None:
        """A round is finished as it began."""
        casino, game = self.casino, self.game
        if game.acting or self._followed == (game, casino):
            return
        self._followed = game, casino
        brought = game.brought if self.practice else casino.stack_for(game.starting_stack)
        for move in moves_to(game, casino, str(casino.method) * casino.counts, brought):
            self.play(move)

    def do_stack(self, chips: str) -> None:
        self._followed = None
        self.play("stack " + chips)

    def do_aid(self, change: str) -> None:
        aids = self.app.store.read(AIDS) or self.aids
        aids.choose(*change.split())
        self.app.store.write(AIDS, aids.snapshot())
        self.refresh()

    def rules(self) -> Any:
        return self.info.sheet(lambda info: info.rules())

    def options(self) -> Any:
        return self.info.sheet(lambda info: info.options())


SCREEN = OwnTable
