"""The sheets that set the trainer up: modes, the speed round, house rules and how to play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.editing import choose_rules
from pocketdeck.blackjack.rules.help import rules_in_force
from pocketdeck.blackjack.screen.house import changed_rules, house_editor
from pocketdeck.blackjack.trainer.dealing import CLOSE
from pocketdeck.blackjack.trainer.game import MODE_NAMES, MODES, SPEED_ROUND, speed_points
from pocketdeck.cards.notation import unpack
from pocketdeck.play.words import plural
from pocketdeck.ui.cards import face
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.widgets import bullets, button, figures, link, shortcuts

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.trainer.screen import TrainerScreen
    from pocketdeck.play.events import Event
    from pocketdeck.ui.shell import Sheet

STYLES = ("blackjack/trainer-sheets",)
_PICTURES = {"all": "TS6H", "aces": "AD7C", "pairs": "8S8H"}


class TrainerMenu:
    def __init__(self, screen: TrainerScreen) -> None:
        self.screen, self.app = screen, screen.app

    def sheet_modes(self, _: str) -> Sheet:
        game, house = self.screen.game, self.screen.house
        owed = plural(len(self.screen.book().hands_owed(house)), "hand")
        notes = {
            "learn": "The quickest way: what you miss comes back.",
            "hard": "Two cards, with no ace and no pair.",
            "long": "Hands that you have hit already.",
            "close": f"The next best move is within {100 * CLOSE:.0f} chips per 100.",
            "mistakes": f"{owed} missed here or at the table. Two right answers clear one.",
        }
        modes = [
            _tile(
                [mode in _PICTURES and _picture(mode), h("b", MODE_NAMES[mode])],
                notes.get(mode, ""),
                "go mode " + mode,
                aria_pressed="true" if mode == game.mode and game.drill is None else "false",
            )
            for mode in MODES
        ]
        best = f" Your best is {game.best_speed}." if game.best_speed else ""
        speed = f"{SPEED_ROUND // 1000} seconds. Right scores a point, wrong loses one.{best}"
        return "What to practise", [
            h("div.mode-tiles.main", modes[:3]),
            h("div.mode-tiles", modes[3:], _tile(h("b", "Speed round"), speed, "go speed")),
            h(
                "div.row",
                button("House rules: " + self.screen.casino_title, "menu sheet house"),
                link("School", "#/learn"),
            ),
        ]

    def show_result(self, event: Event) -> None:
        speed, best = event.speed, self.screen.game.best_speed
        content = [
            h("p.speed-score", plural(speed_points(speed), "point")),
            figures([("Right", speed["right"]), ("Wrong", speed["wrong"]), ("High score", best)]),
            h("div.row", button("Done", "close", "primary")),
        ]
        again = button("Play again", "go speed")
        title = "A new high score!" if event.is_best else "Time is up"
        self.app.open_sheet(lambda: (title, [again, content]))

    def sheet_house(self, _: str) -> Sheet:
        rules, name = self.screen.house, self.screen.casino_name
        whose = "The Blackjack table plays by these too."
        if name:
            whose = f"These are the rules of {name}, at the Blackjack table too."
        casinos = h("a", "My casinos", href="#/lab?tab=casino")
        return "House rules", [
            house_editor(rules, "menu house"),
            h("h3", "In force"),
            bullets(*rules_in_force(rules)),
            not self.screen.practice and h("p.soft", whose, " ", casinos),
            button("Done", "close", "primary"),
        ]

    def do_house(self, change: str) -> None:
        screen = self.screen
        screen.house = changed_rules(screen.house, change)
        screen.drop_tables()
        if not screen.practice:
            choose_rules(self.app.store, screen.house)

    def how_to_play(self) -> Any:
        return [
            h("p", "Pick the best play for your cards against the dealer’s. Nothing is at stake."),
            bullets(
                "Hit takes a card. Stand takes no more. Double doubles the bet for exactly one "
                "card. Split plays a pair as two hands. Surrender gives up half the bet.",
                "A soft hand has an ace that counts 11, so one card cannot bust it.",
                "Answers are graded by the chart computed for your house rules. Where these very "
                "cards have a better move than the chart’s, both count.",
                "Tap the score for your history and progress.",
                ["New to blackjack? Start at ", h("a", "the school", href="#/learn"), "."],
            ),
            shortcuts(
                ("H", "hit"), ("S", "stand"), ("D", "double"), ("P", "split"), ("R", "surrender"),
                ("Enter", "next hand"), ("W", "why"), ("C", "chart"),
            ),
        ]  # fmt: skip


def _picture(mode: str) -> Node:
    cards = [face(card) for card in unpack(_PICTURES[mode])]
    return h("span.hand.small", cards, aria_hidden="true")


def _tile(title: Any, note: str, command: str, **attrs: Any) -> Node:
    words = note and h("small", " " + note)
    return h("button", title, words, type="button", data_do=command, **attrs)


PART = TrainerMenu
