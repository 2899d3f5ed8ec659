"""The course's sheets, and what a run looks like once it has been answered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.words import bets_in_words, indexes_in_words
from pocketdeck.blackjack.counting import words
from pocketdeck.blackjack.counting.course import Course, answers_in
from pocketdeck.blackjack.counting.entry import best_word, progress_in, system_title
from pocketdeck.blackjack.counting.screen.bars import lab_link, path
from pocketdeck.blackjack.counting.screen.felt import key_list
from pocketdeck.blackjack.counting.steps import STEP
from pocketdeck.blackjack.strategy.systems import read_system, signed
from pocketdeck.play.words import percent, plural, seconds
from pocketdeck.ui.cards import face, hand
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.options import option_fields
from pocketdeck.ui.pieces import seat
from pocketdeck.ui.plot import plot
from pocketdeck.ui.widgets import bullets, button, figures, link, shortcuts

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.counting.screen import CountScreen
    from pocketdeck.blackjack.strategy.systems import System
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet

STYLES = ("blackjack/counting-sheets",)


class CourseMenu:
    def __init__(self, screen: CountScreen) -> None:
        self.screen, self.app = screen, screen.app

    def sheet_course(self, _: str) -> Sheet:
        course = self.screen.game
        rows = [
            (row.done == row.goal, f"{row.done} of {row.goal}" if row.asked else "")
            for row in progress_in(course, course.terms.system)
        ]
        return "The course", [
            path(course.terms, course.step, tuple(rows)),
            h("p.soft", "A step is passed with so many right answers in a row."),
            link("The whole school", "#/learn"),
        ]

    def sheet_records(self, _: str) -> Sheet:
        course = self.screen.game
        kept, step, system = course.record, course.step, course.terms.system
        rows = [
            ("Right", percent(kept["win"], kept["win"] + kept["lose"])),
            ("In a row", kept["streak"]),
            ("Most in a row", kept["best_streak"]),
        ]
        if kept["best"]:
            rows.append(
                ("Best time" if step == "deck" else "Best pace", best_word(step, kept["best"]))
            )
        others = _shares(course, system, step)
        elsewhere = [
            h(
                "details",
                h("summary", system_title(name)),
                figures(_shares(course, read_system(name))),
            )
            for name in sorted(course.records)
            if name != system.name and answers_in(course.records[name])
        ]
        return "Your records", [
            h("h3", f"{STEP[step].title}, with {system.title}"),
            figures(rows),
            len(kept["times"]) > 1 and _times(tuple(kept["times"])),
            others and [h("h3", "Right in the other steps"), figures(others)],
            elsewhere and h("h3", "Right with other systems"),
            elsewhere,
            h("p.soft", "Each system has records of its own."),
        ]

    def sheet_casino(self, _: str) -> Sheet:
        course, is_own = self.screen.game, not self.screen.practice
        terms, casino, system = course.terms, course.terms.casino, course.terms.system
        usual = "" if casino.method.ramp else " That is a usual spread, as you have planned none."
        return casino.title, [
            h("h3", f"{system.title}, with {plural(terms.rules.decks, 'deck')}"),
            key_list(words.tag_key(system)),
            system.is_balanced and h("p", system.rounding_words),
            h("h3", "Bets, by the " + system.count_name),
            h("p", bets_in_words(terms.ramp) + usual),
            h("h3", "Indexes"),
            h("p", indexes_in_words(casino.method)),
            link("Change these in the lab", lab_link(terms, "casino", is_own), "primary"),
            option_fields(course, "shoe"),
        ]

    def rules(self) -> Any:
        terms = self.screen.game.terms
        system = terms.system
        by = (
            "Divided by the decks left, that is the true count. " + system.rounding_words
            if system.is_balanced
            else f"{system.title} starts it at {signed(system.start(terms.rules.decks))} for your "
            "casino’s shoe, and needs no division."
        )
        return [
            key_list(words.tag_key(system)),
            bullets(
                "Tens and aces favour the player, and low cards the dealer.",
                f"Add up the tags of all the cards that you see: the running count. {by}",
                f"The higher the {system.count_name}, the more you bet, and some plays change.",
                "Take the steps in order, then a full table, then the check-out.",
            ),
            button("System, bets and indexes", "menu sheet casino"),
            shortcuts(
                ("← ↓ →", "−1, 0, +1"),
                ("0–9 − .", "type an answer"),
                ("Enter", "start, turn, check"),
                ("H S D P R", "hit, stand, double, split, surrender"),
                ("I N", "insure, decline"),
            ),
        ]

    def result(self) -> Node:
        course = self.screen.game
        question, system = course.question, course.terms.system
        if course.step == "running":
            return _retraced(question, system)
        if course.step == "deck":
            return _held(question, course.took)
        return _shoe(question, system, tuple([float(given) for given, _ in course.checks]))


def _shares(course: Course, system: System, but: str = "") -> list[tuple[str, object]]:
    return [
        (f"{row.title}, of {row.asked:,}", percent(row.right, row.asked))
        for row in progress_in(course, system)
        if row.asked and row.step != but
    ]


def _counts(question: Any, system: System) -> list[float]:
    """The running count before the first card, and after each."""
    counts = [system.start(question.decks)]
    for card in list(question.before) + question.cards:
        counts.append(counts[-1] + system.tag(card))
    return counts


@region
def _retraced(question: Any, system: System) -> Node:
    cards = [
        h("li", face(card), signed(count))
        for card, count in zip(question.cards, _counts(question, system)[1:])
    ]
    return h("div.drill-felt", h("ol.retraced", cards, aria_label="The count after each card"))


@region
def _held(question: Any, took: int) -> Node:
    held = hand([face(card) for card in question.held])
    time = took > 0 and h("p.figure", "Your time ", h("b", seconds(took)))
    return h("div.drill-felt.held", time, seat("Held back", held))


@region
def _shoe(question: Any, system: System, answers: tuple[float, ...]) -> Node:
    counts, checked = _counts(question, system), list(zip(question.stops, answers))
    checked = [(stop, given) for stop, given in checked if stop < len(counts)]
    right = [(stop, given) for stop, given in checked if given == counts[stop]]
    summary = f"{len(right)} of {len(checked)} checks right"
    drawn = plot(
        f"{summary}. The count went from {signed(min(counts))} to {signed(max(counts))}.",
        [list(enumerate(counts))],
        "Cards dealt",
        "Running count: " + summary,
        dots=right,
        marks=[check for check in checked if check not in right],
        x_range=(0, question.stops[-1]),
    )
    return h("div.drill-felt", h("div.paper.chart-card", drawn))


@region
def _times(times: tuple[int, ...]) -> Node:
    points = [(at + 1, time / 1000) for at, time in enumerate(times)]
    summary = f"Your last {len(times)} decks took from {seconds(times[0])} to {seconds(times[-1])}."
    return plot(summary, [points], "Your last decks counted right", "Seconds", dots=points)


PART = CourseMenu
