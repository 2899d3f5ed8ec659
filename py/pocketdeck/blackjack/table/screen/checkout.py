"""The check-out: a full table for some shoes, with nothing but the cards and the tray to go by."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.casino.playbook import chosen_playbook
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.strategy.bet_plan import BetPlan
from pocketdeck.blackjack.strategy.method import Method
from pocketdeck.blackjack.strategy.systems import HILO, read_system
from pocketdeck.blackjack.table.checkout import Checkout
from pocketdeck.blackjack.table.entry import CHECKOUT
from pocketdeck.blackjack.table.game import SHALLOWEST_CUT
from pocketdeck.blackjack.table.practice import LINK_NAMES, practice_table
from pocketdeck.blackjack.table.screen.counter import (
    count_answers,
    count_verdict,
    plan_in_words,
)
from pocketdeck.blackjack.table.screen.table import BlackjackScreen
from pocketdeck.blackjack.table.seats import LARGEST_STACK, USUAL_CUT
from pocketdeck.blackjack.table.view import Dealt
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.widgets import bullets, button, confirm, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet, Shell

_TABLE = {"others": "4", "pace": "casino", "burn": "1"}
_BETS_IN_STACK = 200  # of the plan's largest, so that luck does not end a check-out


class CheckoutScreen(BlackjackScreen):
    """With `checkout` alone in its address it is the player's own, and is saved as it goes."""

    game_type = Checkout
    game: Checkout
    slot = CHECKOUT
    link_params = LINK_NAMES
    shoe_odds = ""
    most_hands = Checkout.KEPT

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, params if len(params) > 1 else {})
        self.part("review", "pocketdeck.blackjack.table.screen.review")
        self._params = params
        self._said: float | None = None
        self._asked_in = 0  # the number of the state in which the count was asked for

    def new_game(self, supply: Supply) -> Checkout:
        return Checkout(supply).choose_all(_TABLE)

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Any:
        return practice_table(params, supply, Checkout)

    async def prepare(self) -> None:
        shoes = Checkout(self.game.supply).choose_all({"checkout": self._params["checkout"]}).shoes
        if not self.game.has_begun:
            self.play(f"checkout {shoes}")
            self._set_up()
        elif self.game.acting:
            self.tell([Dealt()])
        await super().prepare()

    def _set_up(self) -> None:
        """The game and the bets of the player's plan. A practice link brings its own game."""
        book = chosen_playbook(self.app.store)
        if "system" in self._params:
            book.system = read_system(self._params["system"])
        ramp = book.ramp or (BetPlan({}).ramp if book.system is HILO else None)
        if not self.practice:
            plan = book.plan if book.ramp else None
            bets = [step.bet for step in ramp.steps] if ramp else [10]
            stack = min(_BETS_IN_STACK * max(bets + [10]), LARGEST_STACK)
            rules = plan.rules if plan else chosen_casino(self.app.store).rules
            self.play("rules " + rules.query)
            self.play(f"cut {max(plan.cut, SHALLOWEST_CUT) if plan else USUAL_CUT}")
            self.play(f"minimum {10}")
            self.play(f"stack {stack}")
            self.house = rules
        self.play(f"method {Method(book.system, book.indexes, ramp)}")

    @property
    def method(self) -> Method:
        return Method.read(self.game.method)

    def act(self, command: str) -> None:
        if command == "deal" and self.game.wants_count:
            self._said, self._asked_in = None, self.state
            self.app.open_sheet(self._question)
            return
        if command == "restart" and not self.app.sheet_is_open:  # New run, when out of chips
            self.app.open_sheet(lambda: self.sheet_again(""))
            return
        super().act(command)
        if not self.game.has_begun and command.split()[0] in ("others", "restart"):
            self._set_up()

    def on_restarted(self, event: Event) -> None:
        self.app.close_sheet()
        self.app.announce("A new check-out.")

    def on_shuffled(self, event: Event) -> None:
        if self.game.is_over:
            self.app.announce("The check-out is over. See how you did.")
        elif self.game.has_begun:
            super().on_shuffled(event)

    # The table.

    def reading(self) -> str:
        return f"Shoe {min(self.game.shoes_done + 1, self.game.shoes)} of {self.game.shoes}"

    def status(self) -> str:
        if self.game.has_begun:
            return super().status()
        return (
            f"Check-out: {plural(self.game.shoes, 'shoe')} of {self.method.system.title}, no aids."
        )

    def remark(self) -> Node | None:
        return super().remark() if self.game.has_begun else h("p.remark", _bets(self.method))

    def after_round(self) -> Node | None:
        if not self.game.is_over:
            return None
        again = button("Take another", "sheet again", "quiet small")
        return h(
            "div.pad",
            h("div.row.lesser", h("p.summary", h("b", "The check-out is over.")), again),
            h("div.row", button("See my grades", "review open", "primary")),
        )

    # The count.

    def _question(self) -> Sheet:
        game, system = self.game, self.method.system
        running = system.running(game.seen_cards(), game.rules.decks)
        if self._said is None:
            return "What is the running count?", count_answers(system, running, "say")
        verdict = h("p.verdict", count_verdict(self._said, running))
        return "What is the running count?", [verdict, button("Back to my bet", "close", "primary")]

    def do_say(self, count: str) -> None:
        if not self.play("said " + count, self._asked_in):
            self.app.close_sheet()
            return
        self._said, game = float(count), self.game
        running = self.method.system.running(game.seen_cards(), game.rules.decks)
        self.app.announce(count_verdict(self._said, running))

    # What the review asks for.

    def history(self) -> list[str]:
        return self.game.lines

    # Sheets.

    def rules(self) -> Any:
        game, method = self.game, self.method
        rounds = f"{game.ask_every} rounds" if game.ask_every > 1 else "round"
        return [
            h(
                "p",
                f"Play {plural(game.shoes, 'shoe')} as you would in a casino. Grades come last.",
            ),
            bullets(
                f"Keep the {method.system.title} count. You are asked for it every {rounds}, "
                "and then told it.",
                "Judge the decks left from the tray.",
                _bets(method),
                f"Play the chart for these rules ({table_name(game.rules)}), and your indexes.",
            ),
            h("p", "You can leave at any time, and carry on later."),
        ]

    def sheet_again(self, _: str) -> Sheet:
        words = "A new check-out replaces this one, with its hands and its grades."
        return "Start again?", confirm(words, "Start again", "restart")

    def options(self) -> Any:
        game = self.game
        if game.has_begun:
            return [option_fields(game, "pace"), button("Start again", "sheet again")]
        return [
            option_fields(game, "checkout", "others", "hands", "pace"),
            link("Change my system and bets", "#/lab?tab=planner"),
        ]


def _bets(method: Method) -> str:
    if not method.ramp:
        return "Bets are graded once you keep a plan in the lab."
    return plan_in_words(method.ramp)


SCREEN = CheckoutScreen
