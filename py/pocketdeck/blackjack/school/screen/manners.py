"""Manners and hand signals: a picture, a few words and a question at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.blackjack.school.manners import MANNERS, SIGNALS, Point
from pocketdeck.blackjack.school.screen.common import (
    finish,
    keep_place,
    look_ahead,
    marked,
    onward,
    page,
    place_in,
)
from pocketdeck.blackjack.school.screen.drawings import drawing
from pocketdeck.blackjack.strategy.wording import VERBS
from pocketdeck.ui.dom import Node, h
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.ui.shell import Shell

_ASKED = (1, 3, 0, 4, 2)  # the signals, in another order than they were shown
_NAMES = tuple([VERBS[move] for move, _ in SIGNALS])
_SIGNALS = tuple(
    [
        Point(
            "Hand signals",
            SIGNALS[at][0],
            SIGNALS[at][1] + ".",
            "What does it mean?",
            _NAMES,
            at,
            "",
        )
        for at in _ASKED
    ]
)


class Manners(Screen):
    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, {})
        self.name, self.begun_on = params["step"], browser.today()
        self.points = MANNERS if self.name == "manners" else _SIGNALS
        self.place = 0 if self.name == "manners" else -1
        self.tried: list[int] = []
        if (left := place_in(app, self.name)) and left[0] < len(self.points):
            self.place = left[0]
        look_ahead(self)

    def markup(self) -> Any:
        if self.place < 0:
            return page("Hand signals", _gallery())
        point = self.points[self.place]
        solved = point.right in self.tried
        answers = [
            button(
                ["✗ " * (at in self.tried), answer],
                f"answer {at}",
                "small",
                disabled=at in self.tried,
                data_focus=bool(self.tried),
            )
            for at, answer in enumerate(point.answers)
        ]
        verdict = h("b.good", f"✓ {point.answers[point.right]}. ")
        return page(
            point.title,
            h(
                "section.panel.paper.point",
                drawing(point.picture),
                h("p", marked(point.words), tabindex="-1", data_focus=not self.tried),
                h("h3", point.question),
                [h("p", verdict, point.why), self._way_on()] if solved else h("div.row", answers),
                key=self.place,
            ),
            place=f"{self.place + 1}/{len(self.points)}",
        )

    def _way_on(self) -> Node:
        if self.place == len(self.points) - 1:
            return onward(self)
        return button("Next", "next", "primary")

    def do_answer(self, answer: str) -> None:
        point = self.points[self.place]
        right = int(answer) == point.right
        self.tried.append(int(answer))
        self.app.sound("right" if right else "wrong")
        self.app.announce("Right. " + point.why if right else "No. Try another.")
        if right and self.place == len(self.points) - 1:
            finish(self, self.name, self.begun_on)
        elif right:
            keep_place(self.app, self.name, self.place + 1)

    def do_next(self, _: str) -> None:
        self.place, self.tried = self.place + 1, []


def _gallery() -> Any:
    signals = [
        h("li.paper", drawing(move), h("p", h("b", VERBS[move]), " " + words))
        for move, words in SIGNALS
    ]
    return [
        h("p", "The cameras must see each decision, so the dealer waits for your hand."),
        h("ul.signals", signals),
        h(
            "p.soft",
            "Where you hold your cards, scrape them on the cloth to hit, tuck them under your bet "
            "to stand, and lay them face up to double or split.",
        ),
        button("Test me", "next", "primary"),
    ]


SCREEN = Manners
