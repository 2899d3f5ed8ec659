"""The review of a run: its plot, its sums and its hands."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from pocketdeck.games.blackjack.history import PlayedHand, in_runs
from pocketdeck.games.blackjack.spreadsheet import HEADER, csv_row
from pocketdeck.saves.blackjack import history_lines
from pocketdeck.strategy.review import GradedHand, Review
from pocketdeck.ui import browser
from pocketdeck.ui.dom import h
from pocketdeck.ui.mistakes import add_to_my_mistakes
from pocketdeck.ui.odds import Job, need_prices, tables_for
from pocketdeck.ui.pager import pager
from pocketdeck.ui.screens.blackjack.part import Part
from pocketdeck.ui.screens.blackjack.replay import Replay, Retry
from pocketdeck.ui.screens.blackjack.report import hand_row, stack_plot, sums
from pocketdeck.ui.sharing import download
from pocketdeck.ui.widgets import button, plural

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.strategy.tables import Tables
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.screen import Sheet
    from pocketdeck.ui.screens.blackjack import Blackjack

STYLES = ("review",)
PAGE = 8  # hands in the list
SLICE = 50  # hands read or graded before the page, and its garbage collector, get a turn


class Reviewer(Part):
    def __init__(self, screen: Blackjack) -> None:
        super().__init__(screen)
        self._job = Job(self.app, "review job")
        self._export = Job(self.app, "review export")
        self._runs: list[list[str]] = []
        self._detail: Any = None  # the Replay or Retry that is open
        self._clear(0)

    def _clear(self, place: int) -> None:
        self._place, self._page, self._unread = place, 0, 0
        self._hands: list[PlayedHand] = []
        self._review: Review | None = None
        self._plot: Node | None = None

    def do_open(self, _: str) -> None:
        game = self.screen.game
        practice = self.screen.practice
        self._runs = in_runs(game.recent if practice else history_lines(self.app.store, game))
        if self._runs:
            self.do_run(str(len(self._runs) - 1))
        self.do_back("")

    def do_run(self, place: str) -> None:
        self._clear(int(place))
        self._job.start(self._study)

    def do_back(self, _: str) -> None:
        self.app.open_sheet(self._overview)

    def do_job(self, word: str) -> None:
        self._job.command(word)

    async def _study(self) -> None:
        """The plot and the hands come first, since they need no odds."""
        hands = self._hands = await _read(self._runs[self._place], self._job)
        self._unread = len(self._runs[self._place]) - len(hands)
        if not hands:
            return
        self._plot = stack_plot(hands, [])
        graded = []
        tables: Tables | None = None
        for place, hand in enumerate(hands):
            await _take_a_breath(self._job, "Grading your moves", place, len(hands))
            if tables is None or hand.rules is not hands[place - 1].rules:
                tables = await tables_for(hand.rules, self._job)
            assert tables
            await need_prices(tables, hand.ended.upcard.points)
            graded.append(GradedHand(hand, tables))
        review = self._review = Review(graded)
        self._plot = stack_plot(hands, review.mistakes)
        self.app.announce(f"Reviewed: {plural(len(review.mistakes), 'mistake')}.")

    def _overview(self) -> Sheet:
        if not self._runs:
            return "Review", h("p", "Play a few hands, then come back to see how you did.")
        review, hands = self._review, self._hands
        learn = button("Learn from your mistakes", "review learn", "primary")
        return "Review", [
            self._run_picker(),
            self._plot,
            self._job.view(),
            review and sums(review),
            review and review.mistakes and learn,
            hands and self._hand_list(),
            self._unread > 0 and h("p.soft", f"{plural(self._unread, 'hand')} could not be read."),
            button("Export all hands as CSV", "review export start", disabled=self._export.running),
            self._export.view(),
        ]

    def _run_picker(self) -> Node:
        hands, place, last = self._hands, self._place, len(self._runs) - 1
        title = f"Run {hands[0].run}" if hands else "Run"
        if len(hands) > 1:
            title += f", hands {hands[0].number} to {hands[-1].number}"
        return pager(h("h3", title), "review run", place, last, ("Earlier run", "Later run"))

    def _hand_list(self) -> Any:
        hands, review = self._hands, self._review
        end = len(hands) - self._page * PAGE
        rows = [
            h("li", hand_row(hands[at], at, bool(review and review.hands[at].mistakes)), key=at)
            for at in range(end - 1, max(end - PAGE, 0) - 1, -1)
        ]
        last = (len(hands) - 1) // PAGE
        return [
            pager(
                h("h3", "Hands"), "review page", self._page, last, ("Newer hands", "Older hands")
            ),
            h("ul.played", rows),
        ]

    def do_page(self, page: str) -> None:
        self._page = int(page)

    def do_hand(self, place: str) -> None:
        at = int(place)
        mistakes = self._review.hands[at].mistakes if self._review else None
        self._detail = Replay(self.app, self._hands[at], mistakes)
        self.app.open_sheet(self._detail.sheet)

    def do_learn(self, _: str) -> None:
        assert self._review
        mistakes = self._review.mistakes
        decisions = [mistake.advice.decision for mistake in mistakes]
        drills = [(one.hand, one.up) for one in decisions if not one.is_insurance]
        fed = bool(drills) and not self.screen.practice
        if fed:
            add_to_my_mistakes(self.app.store, drills)
        self._detail = Retry(self.app, mistakes, fed)
        self.app.open_sheet(self._detail.sheet)

    def do_step(self, step: str) -> None:
        self._detail.go_to(int(step))

    def do_answer(self, move: str) -> None:
        self._detail.answer(move)

    def do_export(self, word: str) -> None:
        if word == "start":
            self._export.start(self._write_csv)
        else:
            self._export.command(word)

    async def _write_csv(self) -> None:
        hands = await _read([line for run in self._runs for line in run], self._export)
        rows = [HEADER]
        for place, hand in enumerate(hands):
            await _take_a_breath(self._export, "Writing the file", place, len(hands))
            rows.append(csv_row(hand))
        download(f"blackjack-hands-{browser.today()}.csv", "".join(rows), "text/csv;charset=utf-8")
        self.app.toast(f"Exported {plural(len(hands), 'hand')}.")


async def _read(lines: list[str], job: Job) -> list[PlayedHand]:
    hands = []
    for place, line in enumerate(lines):
        await _take_a_breath(job, "Reading your hands", place, len(lines))
        try:
            hands.append(PlayedHand(line))
        except ValueError:
            continue  # the review says how many it left out
    return hands


async def _take_a_breath(job: Job, doing: str, place: int, count: int) -> None:
    if place % SLICE == SLICE - 1:
        job.report(doing, place / count)
        await asyncio.sleep(0.001)


PART = Reviewer
