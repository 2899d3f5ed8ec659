"""The school's front page: the next step, what is due today, and the whole path."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.school.path import CHAPTERS, STEPS, Progress, Step, sent_to
from pocketdeck.blackjack.school.saved import change_progress, read_progress, steps_done
from pocketdeck.play.links import check_names
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.widgets import button, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.school.screen.today import Today
    from pocketdeck.ui.parts import Part
    from pocketdeck.ui.shell import Shell

STYLES = ("blackjack/school",)
_LESSON = "pocketdeck.blackjack.school.screen.lesson"
_SCREENS = {
    "rules": "pocketdeck.blackjack.school.screen.rules",
    "rule": "pocketdeck.blackjack.school.screen.quiz",
    "review": "pocketdeck.blackjack.school.screen.quiz",
    "manners": "pocketdeck.blackjack.school.screen.casino",
    "signals": "pocketdeck.blackjack.school.screen.casino",
    "signs": "pocketdeck.blackjack.school.screen.signs",
    "trip": "pocketdeck.blackjack.school.screen.trip",
    "card": "pocketdeck.blackjack.school.screen.card",
    "ready": "pocketdeck.blackjack.school.screen.ready",
}
_UNRECORDED = ("indexes", "full")  # opening these finishes them
_COUNTING = Step(
    "count", "Counting cards", "When the chart is second nature.", 0, sent_to("#/count")
)


class School(Screen):
    link_params = ("step", "rule")

    @classmethod
    async def open(cls, app: Shell, params: dict[str, str]) -> Screen:
        check_names(params, cls.link_params)
        name = "rule" if "rule" in params else params.get("step")
        if name is None:
            return cls(app, params)
        names = [step.name for step in STEPS if step.address.startswith("#/learn")] + ["review"]
        if name not in names and "rule" not in params:
            raise ValueError(f"step must be one of {', '.join(names)}, not “{name[:20]}”.")
        screen: Screen = (await browser.load(_SCREENS.get(name, _LESSON))).SCREEN(app, params)
        return screen

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, params)
        self.today: Part[Today] = self.part("today", "pocketdeck.blackjack.school.screen.today")
        self.part("plan", "pocketdeck.blackjack.school.screen.plan")
        # What the part "today" finds in the other pages' saves.
        self.notes: dict[str, str] = {}
        self.counting = [_COUNTING]
        self.counted: list[str] = []  # the names of those that are done
        self.is_counter = False
        self.due = self.rules_left = 0
        self.work = ""  # today's share of the plan
        self.refresh()

    async def prepare(self) -> None:
        if self.progress.done:  # or the next step would change under the finger
            (await self.today.load()).look_elsewhere()

    def refresh(self) -> None:
        self.progress = read_progress(self.app.store)
        self.app.after(0, lambda: self.today.update(lambda today: today.look()))

    def markup(self) -> Any:
        step = self.progress.next_step(self.counting, self.counted) or self.counting[-1]
        chapters = list(CHAPTERS) + [("Counting cards", self.counting)]
        return h(
            "div.page.school.hub",
            h("div.stack", self._next(step), self._today()),
            h(
                "div.stack",
                [
                    h(
                        "section",
                        h("h2", title),
                        h("ol.path", [self._row(it, step) for it in steps]),
                    )
                    for title, steps in chapters
                ],
                h("a.aside", "Exact odds for any hand are in the lab", href=sent_to("#/lab")),
            ),
        )

    def _next(self, step: Step) -> Node:
        done = steps_done(self.progress)
        is_new = step is STEPS[0]
        length = f" · {step.minutes} min" if step.minutes and step.name != "rules" else ""
        return h(
            "section.panel.paper.next",
            h("p.eyebrow", ("Start here" if is_new else "Next") + length),
            h("h2", step.title),
            h("p", step.blurb),
            h("a.button.primary", "Start" if is_new else "Carry on", **_way_to(step)),
            is_new
            and h("a.aside", "I know how to play: teach me the chart", href="#/learn?step=rules"),
            done > 0
            and step in STEPS
            and h(
                "label.soft",
                f"{done} of {len(STEPS)} steps to the casino",
                h("progress", value=done, max=len(STEPS)),
            ),
        )

    def _today(self) -> Node:
        progress, today = self.progress, browser.today()
        streak = progress.reviews.on(today)
        due = plural(self.due, "hand") + " due" if self.due else "Nothing is due"
        if progress.reviews.has(today):
            due = f"✓ Done · {plural(streak, 'day')} in a row"
        dated = self.work or "When is your casino visit?"
        return h(
            "section.daily",
            link([h("b", "Today’s review"), h("small", " " + due)], "#/learn?step=review", "quiet"),
            button([h("b", "Your plan"), h("small", " " + dated)], "plan sheet days", "quiet"),
        )

    def _row(self, step: Step, following: Step) -> Node:
        done = step.name in self.progress.done or step.name in self.counted
        return h(
            "li",
            h(
                "a",
                h("i", "✓" if done else "", aria_hidden="true"),
                h(
                    "span",
                    h("b", step.title),
                    h("small", " " + self.notes.get(step.name, step.blurb)),
                ),
                done and h("span.unseen", " Done."),
                classes="done" if done else "",
                aria_current=step is following and "step",
                **_way_to(step),
            ),
        )

    def do_visit(self, name: str) -> None:
        def change(progress: Progress) -> None:
            if name in _UNRECORDED:
                progress.glance(name, browser.today())
            if self.is_counter or name in ("table", "trainer"):  # others only have a look
                progress.begin(name)

        change_progress(self.app.store, change)


def _way_to(step: Step) -> dict[str, Any]:
    is_away = not step.address.startswith("#/learn")
    return {"href": step.address, "data_do": is_away and "visit " + step.name}


SCREEN = School
