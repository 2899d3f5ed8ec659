"""The check-out: a full table for some shoes, with nothing but the cards and the tray to go by."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.casino.chosen import chosen_casino
from pocketdeck.blackjack.casino.editing import bets_at, brought_to, edited
from pocketdeck.blackjack.casino.words import bets_in_words, indexes_in_words
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.screen.drill import Drill
from pocketdeck.blackjack.strategy.method import Method
from pocketdeck.blackjack.table.checkout import Checkout, read_running_count
from pocketdeck.blackjack.table.entry import CHECKOUT
from pocketdeck.blackjack.table.following import moves_to, practice_casino
from pocketdeck.blackjack.table.practice import LINK_NAMES, practice_table
from pocketdeck.blackjack.table.screen.counter import judge_count
from pocketdeck.blackjack.table.screen.table import BlackjackScreen
from pocketdeck.blackjack.table.seats import LARGEST_STACK
from pocketdeck.blackjack.table.view import Dealt
from pocketdeck.cards.typed import plain
from pocketdeck.play.links import params_of
from pocketdeck.play.shapes import complaint_of
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.widgets import bullets, button, confirm, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.casino.casino import Casino
    from pocketdeck.play.events import Event
    from pocketdeck.play.supply import Supply
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.scene import Layout
    from pocketdeck.ui.shell import Sheet, Shell

STYLES = ("blackjack/coach",)
_TABLE = {"pace": "casino", "burn": "1"}
_LONGEST_REMARK = 60  # letters: two lines on a small phone
_BETS_IN_STACK = 200  # of the largest, so that luck does not end a check-out


def _examined(casino: Casino) -> Casino:
    """Only what is examined: the table and the method, with the suggested bets if need be."""
    rest = {name: None for name in ("counts", "count", "bankroll", "pace", "hours")}
    return edited(casino, bets=bets_at(casino), **rest)


class CheckoutScreen(BlackjackScreen):
    """With `checkout` alone in its address it is the player's own, and is saved as it goes."""

    game_type = Checkout
    game: Checkout
    slot = CHECKOUT
    link_params = LINK_NAMES
    offers_two_hands = True
    shoe_odds = ""
    most_hands = Checkout.KEPT

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        self._is_choosing = False  # between a saved check-out for another casino and a new one
        super().__init__(app, params if len(params) > 1 else {})
        self.part("review", "pocketdeck.blackjack.table.screen.review")
        self._params = params
        self._typed = self._trouble = ""
        self._drill = Drill(self.app, 1, "")
        self._asked_in = 0  # the number of the state in which the count was asked for
        self._title = ("", "")  # a casino's link, and its name

    def new_game(self, supply: Supply) -> Checkout:
        return Checkout(supply).choose_all(_TABLE)

    def practice_game(self, supply: Supply, params: dict[str, str]) -> Any:
        return practice_table(params, supply, Checkout)

    async def prepare(self) -> None:
        game = self.game
        shoes = Checkout(game.supply).choose_all({"checkout": self._params["checkout"]}).shoes
        if not game.has_begun:
            self.play(f"checkout {shoes}")
            self._set_up()
        elif self._changes():
            self._is_choosing = True
            self.pause(True)
        elif game.acting:
            self.tell([Dealt()])
        await super().prepare()

    def _casino(self) -> Casino:
        """The player's. A practice link brings its own table."""
        own = chosen_casino(self.app.store)
        if self.practice:
            own = brought_to(practice_casino(self.game, own), own, self._params.get("system"))
        return _examined(own)

    def _changes(self) -> list[str]:
        casino = self._casino()
        return moves_to(self.game, casino, str(casino.method), self.game.brought)

    def _set_up(self) -> None:
        casino, game = self._casino(), self.game
        stack = min(_BETS_IN_STACK * bets_at(casino).largest, LARGEST_STACK)
        for move in moves_to(game, casino, str(casino.method), 0 if self.practice else stack):
            self.play(move)
        self.play("casino " + casino.query)

    def refresh(self) -> None:
        super().refresh()
        if not self.game.has_begun:
            self._set_up()

    def pause(self, paused: bool) -> None:
        super().pause(paused or self._is_choosing)

    def do_go(self, way: str) -> None:
        if self._is_choosing:
            self._is_choosing = False
            if way == "anew":
                self._start_again()
            self.pause(self.app.paused)
            self.ask()

    def _start_again(self) -> None:
        if self.play("restart"):
            self._set_up()

    @property
    def method(self) -> Method:
        return Method.read(self.game.method)

    def act(self, command: str) -> None:
        if command == "deal" and self.game.wants_count:
            self.do_count("")
        elif command == "restart" and not self.app.sheet_is_open:  # New run, when out of chips
            self.app.open_sheet(lambda: self.sheet_again(""))
        elif command == "restart":
            self._start_again()
        else:
            super().act(command)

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

    def sign(self) -> str:
        link = self.game.casino
        if self._title[0] != link:
            self._title = link, params_of("?" + link).get("name", "")
        return self._title[1] or super().sign()

    def status(self) -> str:
        if self.game.has_begun:
            return super().status()
        shoes = plural(self.game.shoes, "shoe")
        return f"Check-out: {shoes} of {self.method.system.title}, no aids."

    def remark(self) -> Node | None:
        if self.game.has_begun:
            return super().remark()
        bets = _bets(self.method)
        return h(
            "p.remark", bets if len(bets) <= _LONGEST_REMARK else "How to play lists your bets."
        )

    def after_round(self) -> Node | None:
        game = self.game
        if game.is_over:
            words, way_on = (
                "The check-out is over.",
                button("See my grades", "review open", "primary"),
            )
        elif game.owed:
            words, way_on = "That shoe has ended.", button("Give the count", "count", "primary")
        else:
            return None
        again = game.is_over and button("Take another", "sheet again", "quiet small")
        summary = h("div.row.lesser", h("p.summary", h("b", words)), again)
        return h("div.pad", summary, h("div.row", way_on), key=words)

    def scene(self) -> dict[str, Layout]:
        return {} if self._is_choosing else super().scene()

    def markup(self) -> Any:
        if not self._is_choosing:
            return super().markup()
        game, now = self.game, self._casino()
        new, old = ("primary", "") if game.is_graded else ("", "primary")
        return h(
            "div.page",
            h(
                "section.panel.paper",
                h("h2", "Which check-out?"),
                h("p", f"Your last one has another set-up than {now.title} has now."),
                bullets(
                    "That one: " + _set_up_words(practice_casino(game, now), self.method),
                    f"{now.title}: " + _set_up_words(now, now.method),
                ),
                button("Open that one" if game.is_over else "Finish that one", "go on", old),
                button(f"Start one for {now.title}", "go anew", new),
                h("p.soft", "A new one replaces it, with its hands and its grades."),
            ),
        )

    # The count.

    def do_count(self, _: str) -> None:
        self._typed = self._trouble = ""
        self._drill = Drill(self.app, 1, "")
        self._asked_in = self.state
        self.app.open_sheet(self._question)

    def _question(self) -> Sheet:
        title = "What is the running count?"
        if self._drill.is_answered:
            way_on = "Go on" if self.game.is_over else "Back to my bet"
            return title, self._drill.verdict(button(way_on, "close", "primary"))
        box = h(
            "input",
            id="count",
            value=self._typed,
            data_input="type",
            data_focus=True,
            inputmode="decimal",
            autocomplete="off",
            maxlength=8,
            aria_invalid="true" if self._trouble else None,
        )
        label = "As the shoe ended" if self.game.owed else "Since the shuffle"
        return title, h(
            "form.stack",
            # A phone's pad of digits has no minus.
            h(
                "div.typed-count",
                h("label.field", label, box),
                button("±", "flip", aria_label="Change the sign"),
            ),
            self._trouble and h("p.bad", self._trouble),
            h("button.button.primary", "Check", type="submit"),
            data_submit="say",
        )

    def do_type(self, text: str) -> None:
        self._typed, self._trouble = text, ""

    def do_flip(self, _: str) -> None:
        typed = plain(self._typed).strip()
        self.do_type(typed[1:] if typed.startswith("-") else "-" + typed.lstrip("+"))
        browser.document.getElementById("count").focus()

    def do_say(self, _: str) -> None:
        game = self.game
        if self._drill.is_answered:
            return
        self._trouble = complaint_of(read_running_count, self._typed) or ""
        running = self.method.system.running(game.counted_cards(), game.rules.decks)
        if self._trouble:
            self.app.announce(self._trouble)
        elif self.play("said " + self._typed, self._asked_in):
            judge_count(self._drill, read_running_count(self._typed), running)
        else:
            self.app.close_sheet()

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
                "Add up the hands yourself, and judge the decks left from the tray.",
                _bets(method),
                f"Play the chart for {self.sign()}, and your indexes.",
                "To pass, get nine in ten right of each: counts, bets, plays and indexes.",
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
            option_fields(game, "checkout", "pace"),
            link("Change my casino", "#/lab?tab=casino"),
        ]


def _bets(method: Method) -> str:
    return bets_in_words(method.ramp) if method.ramp else "Your bets are not graded."


def _set_up_words(table: Casino, method: Method) -> str:
    dealt = f"{table.cut}% dealt" if table.cut else "shuffled every round"
    company = plural(table.others, "other player")
    where = f"{table_name(table.rules)}, {dealt}, {company}"
    return f"{where}. {method.system.title} indexes: {indexes_in_words(method)} {_bets(method)}"


SCREEN = CheckoutScreen
