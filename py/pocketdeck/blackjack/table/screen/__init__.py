"""The player's own blackjack table, with its coach, its count and its review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.casino.chosen import choose_rules, chosen_rules
from pocketdeck.blackjack.table.game import RECENT_HANDS, Blackjack
from pocketdeck.blackjack.table.practice import LINK_NAMES, practice_table
from pocketdeck.blackjack.table.screen.controls import broke_pad
from pocketdeck.blackjack.table.screen.seated import BlackjackScreen
from pocketdeck.blackjack.table.seats import Dealt
from pocketdeck.blackjack.table.slots import (
    AIDS,
    GAME,
    KEPT_HANDS,
    SHOE_ODDS,
    Aids,
    file_history,
    history_lines,
)
from pocketdeck.play.links import check_names, supply_of

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.play.game import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.screen import Screen
    from pocketdeck.ui.shell import Shell

FILE_EVERY = RECENT_HANDS // 3  # so that a missed filing or two loses nothing
_LULL = 200  # milliseconds: by then the result has been painted


class OwnTable(BlackjackScreen):
    game_type = Blackjack
    game: Blackjack
    slot = GAME
    PARTS = {
        "info": "pocketdeck.blackjack.table.screen.info",
        "shoe": "pocketdeck.blackjack.table.screen.shoe",
        "coach": "pocketdeck.blackjack.table.screen.coach",
        "counter": "pocketdeck.blackjack.table.screen.counter",
        "review": "pocketdeck.blackjack.table.screen.review",
        "company": "pocketdeck.blackjack.table.screen.others",
        "scribe": "pocketdeck.blackjack.table.screen.mistakes",
    }
    link_params = LINK_NAMES
    deals_at_once = True  # in a practice game

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        self.aids = Aids()
        self.link_system = params.get("system")
        self._practice_odds = ""
        self._unwritten: list[str] = []  # the hands that the scribe has yet to look through
        super().__init__(app, params)
        self.most_hands = RECENT_HANDS if self.practice else KEPT_HANDS

    @classmethod
    async def open(cls, app: Shell, params: dict[str, str]) -> Screen:
        check_names(params, cls.link_names())
        if "checkout" not in params:
            return cls(app, params)
        checkout = await browser.load("pocketdeck.blackjack.table.screen.checkout")
        screen: Screen = checkout.SCREEN(app, params)
        return screen

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Blackjack:
        return practice_table(params, supply)

    async def prepare(self) -> None:
        if self.link_system is not None:  # now, so that a wrong name is the link's fault
            await self.part("counter")
        self.refresh()
        if self.practice and self.deals_at_once:
            self.play("deal")
        elif self.game.acting:
            self.show([Dealt()])

    def start(self, params: dict[str, str]) -> None:
        """Put another practice game on the table."""
        self.referee.game = self.practice_game(supply_of(params, browser.fresh_seed), params)
        self.referee.number += 1
        self.referee.ask()
        self.house = self.referee.game.rules
        self.refresh()
        if self.deals_at_once:
            self.play("deal")

    def refresh(self) -> None:
        super().refresh()
        if not self.bare:
            self.aids = self.app.store.read(AIDS) or Aids()
        if not self.practice:
            self.house = chosen_rules(self.app.store)
        self._follow_house()
        chosen = self.app.store.has_saves("playbook") and not self.bare
        if chosen or self.aids.count != "off" or self.game.method:
            self.update_part("counter", lambda counter: counter.refresh())
        self.follow_aids()

    def follow_aids(self) -> None:
        super().follow_aids()
        if "counter" in self.parts:
            self.parts["counter"].follow()
        if self.aids.coach == "warn" or self.aids.exact or "coach" in self.parts:
            self.update_part("coach", lambda coach: coach.follow())

    # What the parts add to the view.

    def remark(self) -> Node | None:
        coach, counter = self.parts.get("coach"), self.parts.get("counter")
        return (coach and coach.remark()) or (counter and counter.remark()) or super().remark()

    def advised(self) -> str | None:
        return self.parts["coach"].advised if "coach" in self.parts else None

    def hint(self) -> str:
        return "" if self.bare or self.aids.coach == "off" else "Why?" if self.advised() else "Hint"

    def hints_bets(self) -> bool:
        counter = self.parts.get("counter")
        return bool(counter and self.hint() and counter.planned() is not None)

    def prices(self) -> dict[str, Node]:
        return self.parts["coach"].prices() if "coach" in self.parts else {}

    def reading(self) -> str:
        counter = self.parts.get("counter")
        return (counter and counter.reading()) or super().reading()

    def after_round(self) -> Node | None:
        return broke_pad(self.game) if self.game.is_broke else None

    # Moves.

    def act(self, command: str) -> None:
        askers = [self.parts[name] for name in ("coach", "counter") if name in self.parts]
        if not any(part.holds_up(command) for part in askers):
            self.make_move(command)

    def make_move(self, move: str, answers: int | None = None) -> None:
        self.parts.get("coach", self).play(move, answers)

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

    def arrived(self, events: list[Event]) -> None:
        super().arrived(events)
        self._follow_house()

    def on_settled(self, event: Event) -> None:
        super().on_settled(event)
        if self.practice or not self.game.own:
            return
        game = self.game
        self._unwritten += game.recent[-len(game.own) :]
        if game.hands % FILE_EVERY < len(game.own):
            self.app.after(_LULL, self._file)
        elif len(self._unwritten) <= 2:
            self.app.after(_LULL, lambda: self.update_part("scribe", lambda part: part.follow()))

    def _file(self) -> None:
        file_history(self.app.store, self.game)
        if "scribe" in self.parts and self.parts["scribe"].write(self._unwritten):
            self._unwritten = []

    def resumed(self) -> None:
        super().resumed()
        self._unwritten = []

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        if paused and self._unwritten:
            self._file()

    def history(self) -> list[str]:
        return self.game.recent if self.practice else history_lines(self.app.store, self.game)

    # Settings.

    def set_house(self, house: HouseRules) -> None:
        self.house = house
        if not self.practice:
            choose_rules(self.app.store, house)
        self._follow_house()

    def _follow_house(self) -> None:
        if not self.game.acting and self.house != self.game.rules:
            self.play("rules " + self.house.query)

    def do_aid(self, change: str) -> None:
        aids = self.app.store.read(AIDS) or self.aids
        aids.choose(*change.split())
        self.app.store.write(AIDS, aids.snapshot())
        self.refresh()
        if change in ("count show", "count ask"):  # so the player means to play by it
            self.with_part("info", lambda info: info.do_playbook("counts on"))

    def rules(self) -> Any:
        return self.from_part("info", "rules")

    def options(self) -> Any:
        return None if self.bare else self.from_part("info", "options")


SCREEN = OwnTable
