"""Ready? A test without help, and what the mistakes in it would cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.school.exam import Exam
from pocketdeck.blackjack.school.progress import PASS_MARK, QUESTIONS, TESTS_KEPT, bet_within
from pocketdeck.blackjack.school.saved import (
    change_progress,
    read_progress,
)
from pocketdeck.blackjack.school.screen.asking import Asking, line
from pocketdeck.blackjack.school.screen.common import bet_fields, onward, page, record
from pocketdeck.blackjack.school.trip import money
from pocketdeck.blackjack.school.unfinished import add_to_review
from pocketdeck.blackjack.strategy.chart import LETTERS, MOVE_OF, MOVES
from pocketdeck.blackjack.strategy.wording import VERBS
from pocketdeck.blackjack.trainer.lessons import rule_for
from pocketdeck.blackjack.trainer.screen.feedback import shown
from pocketdeck.blackjack.trainer.screen.table import prompt, trainer_table
from pocketdeck.blackjack.trainer.situation import Situation
from pocketdeck.play.shapes import LARGEST
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.widgets import button, confirm, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.school.progress import Progress
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.trainer.dealing import Dealer
    from pocketdeck.play.events import Event
    from pocketdeck.ui.shell import Sheet

MILLION = 1_000_000
_INSURANCE = "Last question. You hold 20, and the dealer shows an ace. Insurance?"


class Ready(Asking):
    exam: Any = None  # while it is being sat
    has_just_ended = False

    def choose_hands(self, tables: Tables) -> None:
        """A test that was left goes on."""
        sitting, self.exam, self.answers = self.progress.sitting, None, ""
        if sitting and sitting["rules"] == tables.rules.key:
            self.exam = Exam(tables, sitting["seed"])
            for hand, letter in zip(self.exam.hands, sitting["answers"]):
                if MOVE_OF.get(letter) not in hand.legal(tables.rules):
                    break
                self.answers += letter
        self._place = len(self.answers)

    def next_hand(self, dealer: Dealer) -> Situation | None:
        hands = self.exam.hands[self._place :] if self.exam else []
        self._place += 1
        return hands[0] if hands else None

    def _change(self, change: Any) -> None:
        self.progress = change_progress(self.app.store, change)

    def refresh(self) -> None:
        super().refresh()
        if self.game.is_ready and read_progress(self.app.store).sitting != self.progress.sitting:
            self.resumed()  # another tab has handed this test in

    def sheet_afresh(self, _: str) -> Sheet:
        answered = len(self.progress.sitting["answers"])
        warning = (
            f"You have answered {answered} of {QUESTIONS} in a test under other house rules. "
            "Go back to those rules to finish it. A new test takes its place."
        )
        return "Start a new test?", confirm(warning, "Start a new test", "start")

    def do_start(self, _: str) -> None:
        self.app.close_sheet()
        sitting = {"seed": browser.fresh_seed() % LARGEST, "rules": self.house.key, "answers": ""}
        self._change(lambda progress: setattr(progress, "sitting", sitting))
        self.choose_hands(self.game.tables)
        self.play("deal")

    def act(self, command: str) -> None:
        if command not in MOVES:
            self._change(lambda progress: progress.choose(*command.split()))
        elif self.play(command) and self.game.waiting:
            self.play("deal")

    def on_graded(self, event: Event) -> None:
        """Neither a word nor a sound tells how it went."""
        self.answers += LETTERS[event.answer.chosen]
        sitting = dict(self.progress.sitting, answers=self.answers)
        self._change(lambda progress: setattr(progress, "sitting", sitting))
        self.app.sound("deal")

    def on_dealt(self, event: Any) -> None:
        super().on_dealt(event)
        if self.exam and not self.game.situation:
            self.app.announce(_INSURANCE)

    def do_hand_in(self, insures: str) -> None:
        tables, insured = self.game.tables, insures == "yes"
        mistakes, *costs = self.exam.grade([MOVE_OF[letter] for letter in self.answers], insured)
        missed = [
            [one.situation.snapshot(), VERBS[one.chosen], rule_for(tables, one)]
            for one in sorted(mistakes, key=lambda one: -one.cost)
        ] + [["", "Insure", "Never take insurance."]] * insured
        right = QUESTIONS - len(missed)
        test = [right] + [round(MILLION * it) for it in costs] + [self._edge]

        def hand_in(progress: Progress) -> None:
            progress.sitting, progress.tests = None, progress.tests[1 - TESTS_KEPT :] + [test]
            progress.marked = {
                "casino": self.casino.title,
                "rules": self.house.key,
                "missed": missed,
            }
            if right >= PASS_MARK:
                progress.finish("ready", self.begun_on)

        self.progress, self.has_just_ended = record(self, hand_in), True
        hands = [(sorted(one.situation.hand), one.situation.up) for one in mistakes]
        owed = [hand for hand in self.book().hands_owed(self.house) if hand in hands]
        add_to_review(self.app.store, self.house.key, owed)
        self.exam = None
        self.ask()
        self.app.announce(f"{_verdict(right)}: {right} of {QUESTIONS}. {self._hourly(test)}")
        self.app.sound("fanfare" if right >= PASS_MARK else "push")

    def markup(self) -> Any:
        if self.game.is_ready and self.game.situation:
            progress = line("Ready?", len(self.answers), QUESTIONS)
            return trainer_table(self, progress, prompt("What is the best play?"))
        content: Any = self.job.markup()
        if self.game.is_ready:
            content = _insurance() if self.exam else self._front()
        return page("Ready?", content)

    def _front(self) -> Any:
        tests = self.progress.tests
        terms = (
            f"{QUESTIONS} decisions for {self.casino.title}, with no chart, no hints "
            f"and no marks until the end. {PASS_MARK} right is a pass."
        )
        start = self._start("" if tests else "primary")
        return [
            tests and self._result(tests[-1]),
            self._mistakes(),
            h("section.panel.paper", h("p", terms), start),
        ]

    def _start(self, style: str) -> Node:
        sitting = self.progress.sitting
        label = "Take the test again" if self.progress.tests else "Start"
        return button(label, "sheet afresh" if sitting and sitting["answers"] else "start", style)

    @property
    def _edge(self) -> int:
        """At this casino, in millionths of a bet."""
        return round(-MILLION * self.game.tables.ev_chart)

    def _elsewhere(self, test: list[int]) -> str:
        """What the latest test was for, if not for these rules."""
        if self.progress.marked is None:  # then only its edge tells
            return "" if abs(test[4] - self._edge) <= 1 else "other house rules"
        return self.progress.tested_elsewhere(self.casino)

    def _hourly(self, test: list[int]) -> str:
        cost, low, high = [money(self._an_hour(part)) for part in test[1:4]]
        edge = money(abs(self._an_hour(self._edge)))
        found = f"Your mistakes would cost about {cost} an hour, and probably {low} to {high}."
        if not test[1]:
            found = f"No costly mistake showed, but so short a test could miss {high} an hour."
        return f"{found} {'The house edge takes' if self._edge >= 0 else 'Your edge wins'} {edge}."

    def _an_hour(self, millionths: int) -> float:
        bet = bet_within(self.casino.limits, self.progress.stake)
        return millionths * bet * self.progress.pace / MILLION

    def _result(self, test: list[int]) -> Node:
        right, cost, low, high, _ = test
        edge, elsewhere, title = self._edge, self._elsewhere(test), self.casino.title
        most, passed = max(high, edge, 1), right >= PASS_MARK

        def bar(name: str, value: int, start: int, end: int) -> Node:
            style = f"--share:{max(value, 0) / most};--low:{start / most};--high:{end / most}"
            return h("div", h("dt", name), h("dd", money(self._an_hour(value)), style=style))

        review = link("Review what you missed", "#/learn?step=review", "primary")
        return h(
            "section.panel.paper",
            h("h3.verdict", f"{_verdict(right)}: {right} of {QUESTIONS}"),
            elsewhere
            and h("p", h("b", f"That test was for {elsewhere}. "), f"Take it again for {title}."),
            h(
                "dl.costs",
                bar(f"The house edge for {title} ({edge / 10_000:.2f}%), an hour", edge, 0, 0),
                bar("Your mistakes, an hour", cost, low, high),
            ),
            h("p", self._hourly(test)),
            self._start("primary") if elsewhere else onward(self) if passed else review,
            bet_fields(self.progress, self.casino),
            h(
                "p.soft",
                "The range holds the true cost about 9 times in 10. A real table is noisier.",
            ),
            passed and self.has_just_ended and confetti(len(self.progress.tests)),
        )

    def _mistakes(self) -> Any:
        marked = self.progress.marked
        rows = [
            h("li", _hand(cards), h("p", h("b.bad", f"✗ {move}. "), correction))
            for cards, move, correction in (marked["missed"] if marked else ())
        ]
        elsewhere = self.progress.tests and self._elsewhere(self.progress.tests[-1])
        title = "What you missed" + (f", for {elsewhere}" if elsewhere else "")
        return rows and h("section.panel.paper", h("h3", title), h("ol.missed", rows))


def _hand(cards: str) -> Node | None:
    """The question about insurance has none."""
    try:
        return shown(Situation.restore(cards))
    except ValueError:
        return None


def _verdict(right: int) -> str:
    return "Ready" if right >= PASS_MARK else "Not yet"


def _insurance() -> Node:
    return h(
        "section.panel.paper",
        h("p.maxim", _INSURANCE, tabindex="-1", data_focus=True),
        h(
            "div.row",
            button("Insure", "hand-in yes", data_action="insure"),
            button("No thanks", "hand-in no", data_action="decline"),
        ),
    )


SCREEN = Ready
