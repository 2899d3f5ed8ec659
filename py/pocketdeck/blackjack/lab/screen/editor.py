"""The lab's sheets: the editor of its rules, and what each tab is for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.casino.editing import with_rules
from pocketdeck.blackjack.screen.house import changed_rules, house_editor
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import bullets, button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.lab.screen import Lab
    from pocketdeck.ui.shell import Sheet

USES = (
    ("Hand", "prices each move for any cards, and with any others out of the shoe."),
    ("Charts", "shows the strategy chart and house edge of any rules."),
    ("Casino", "sets up where and how you play, for the table, the drills and the school too."),
    ("Indexes", "compares counting systems, and gives the counts at which to leave the chart."),
    ("Planner", "tells what your bets would win, and what they would risk."),
)


class Editor:
    """Nothing is computed until the sheet closes."""

    def __init__(self, lab: Lab) -> None:
        self.app, self._lab, self._settings = lab.app, lab, lab.settings
        self._draft = lab.settings.casino.rules
        self._is_editing = False

    def do_rules(self, _: str) -> None:
        self._draft, self._is_editing = self._settings.casino.rules, True
        self.app.open_sheet(lambda: self._sheet("Rules", button("Done", "close", "primary done")))

    def do_versus(self, _: str) -> None:
        self._draft = self._settings.versus or self._settings.casino.rules
        compare = button("Compare", "edit compare", "primary done")
        self.app.open_sheet(lambda: self._sheet("Compare with", compare))

    def _sheet(self, title: str, done: Any) -> Sheet:
        return title, [house_editor(self._draft, "edit house"), done]

    def do_house(self, change: str) -> None:
        self._draft = changed_rules(self._draft, change)

    def do_compare(self, _: str) -> None:
        self._settings.versus = self._draft
        self._lab.bench.refresh()
        self.app.close_sheet()

    def closed(self) -> None:
        if self._is_editing:
            self._is_editing = False
            settings = self._settings
            if self._lab.bench.is_about_casino:
                settings.change(with_rules(settings.casino, self._draft))
            else:
                settings.try_rules(self._draft)
            self._lab.bench.refresh()

    def manual(self) -> Any:
        return bullets(
            *[[h("b", name), " " + use] for name, use in USES]
            + [
                "A move’s worth is what it wins or loses on average, per 100 chips first bet. "
                "Where the dealer peeks, it counts only rounds with no dealer blackjack.",
                "The address holds your question, so you can bookmark it or share it.",
                "All is worked out on this device. A change to your own casino is saved at once. "
                "Other rules that you try under Hand or Charts change nothing.",
            ]
        )


PART = Editor
