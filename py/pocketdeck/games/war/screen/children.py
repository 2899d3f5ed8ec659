"""The children's page: their names, their animals, and the facts that each one knows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.games.war.child import ANIMALS, animals_for, stars_for
from pocketdeck.games.war.dealer import LAST_TABLE
from pocketdeck.games.war.family import FULL
from pocketdeck.games.war.levelled import CHILDREN, Levelled
from pocketdeck.games.war.levels import LEVEL_CHOICES
from pocketdeck.games.war.screen import felt, grid, seating
from pocketdeck.play.calendar import long_date
from pocketdeck.play.names import LONGEST_SPELLING
from pocketdeck.play.words import percent, plural
from pocketdeck.ui.dom import h
from pocketdeck.ui.table import TableScreen
from pocketdeck.ui.widgets import button, confirm, figures

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.war.child import Child
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet, Shell

STYLES = ("games/war-children",)


class ChildrenPage(TableScreen):
    game: Levelled
    game_type = Levelled
    slot = CHILDREN

    _typed = _complaint = ""

    def __init__(self, app: Shell, params: dict[str, str]) -> None:
        super().__init__(app, {})
        self._shown = str(self.game.seated[0].number)

    @property
    def _child(self) -> Child:
        family = self.game.family
        child: Child = family.child(self._shown) or family.children[0]
        return child

    def markup(self) -> Any:
        child, family = self._child, self.game.family
        has_many, naming = len(family.children) > 1, f"name rename {child.number}"
        who = h(
            "section.panel.paper.unprinted",
            has_many and seating.child_choice("Child", "show", family, child),
            h(
                "div.row",
                button("Rename", naming) if child.name else button("Name " + child.called, naming),
                button("Add a child", "name add", disabled=family.is_full),
            ),
            family.is_full and h("p.soft", FULL),
        )
        everyone = has_many and grid.overview(family.by_name())
        return h("div.page.children", who, self._record(child), grid.panels(child), everyone)

    def _record(self, child: Child) -> Node:
        won, earned = child.games["win"], animals_for(child.stars)
        ended = won + child.games["lose"]
        rows = (
            ("Stars", child.stars),
            ("Right first time", percent(child.right, child.asked)),
            ("Games won", f"{won} of {ended}" if ended else "–"),
        )
        wanted = plural(stars_for(earned + 1) - child.stars, "more star")
        return h(
            "section.panel.paper",
            h(
                "div.heading",
                h("h2", h("bdi", child.called)),
                h("p.printed", long_date(browser.today())),
                button("Play", "play", "primary"),
            ),
            h(
                "div.unprinted",
                felt.level_choice(f"level {child.number}", child.level.name, LEVEL_CHOICES[1:]),
            ),
            figures(rows),
            earned > 0 and h("p.animals", " ".join(ANIMALS[:earned])),
            earned < len(ANIMALS) and h("p.soft.unprinted", f"{wanted} for the next animal."),
            h(
                "div.row.unprinted",
                button("Print", "print", "small"),
                button("Remove", f"sheet remove {child.number}", "small"),
            ),
        )

    def options(self) -> Any:
        return None

    def do_show(self, number: str) -> None:
        self._shown = number

    def do_play(self, _: str) -> None:
        if self.play(f"play {self._child.number}"):
            self.app.store.write(LAST_TABLE, "levels")
            self.app.go("#/war")

    def do_print(self, _: str) -> None:
        browser.attempt(browser.window, "print")

    def do_name(self, move: str) -> None:
        """Ask for the name that completes "add" or "rename NUMBER"."""
        self._typed, self._complaint = "" if move == "add" else self._child.name, ""
        self.app.open_sheet(lambda: self._naming(move))

    def _naming(self, move: str) -> Sheet:
        field = h(
            "input",
            type="text",
            value=self._typed,
            maxlength=LONGEST_SPELLING,
            autocomplete="off",
            autocapitalize="words",
            dir="auto",
            data_input="type",
            data_focus=True,
        )
        return "Add a child" if move == "add" else "Change the name", h(
            "form.stack",
            h("label.field", "Name", field),
            self._complaint and h("p.bad", self._complaint, role="alert"),
            h("button.button.primary", "Save", type="submit"),
            data_submit="named " + move,
        )

    def do_type(self, text: str) -> None:
        self._typed, self._complaint = text, ""

    def do_named(self, move: str) -> None:
        before = [child.name for child in self.game.family.children]
        move += " " + browser.attempt(self._typed, "normalize")  # é is one spelling
        self._complaint = self.game.refusal(move) or ""
        if not self._complaint and self.play(move):
            self.app.close_sheet()
            for child in self.game.family.children:
                if child.name not in before:
                    self._shown = str(child.number)

    def sheet_remove(self, number: str) -> Sheet:
        child = self.game.family.child(number)
        if child is None:
            return "Removed", h("p", "That was done in another tab.")
        warning = (
            f"{child.called}’s {plural(child.stars, 'star')} and records will be lost for good."
        )
        return f"Remove {child.called}?", confirm(warning, "Remove", "remove " + number)

    def do_remove(self, number: str) -> None:
        self.app.close_sheet()
        self.play("remove " + number)


SCREEN = ChildrenPage
