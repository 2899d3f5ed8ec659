"""The panel over a game that is won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.games.solitaire.screen.bars import figures_of
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import h
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.widgets import button, figures

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.solitaire.rules import Solitaire
    from pocketdeck.games.solitaire.view import SolitaireView
    from pocketdeck.ui.dom import Node

STYLES = ("games/solitaire-ending",)


def _streak(game: Solitaire) -> str:
    if game.day and (days := game.daily_streak(browser.today())):
        return "Daily streak: " + plural(days, "day")
    wins = game.records.games["streak"]
    return f"{plural(wins, 'win')} in a row" if wins > 1 else ""


def ending(view: SolitaireView, game: Solitaire | None, bests: str, has_flown: bool) -> Node:
    """In a race there is no `game` on this device."""
    rows: list[tuple[Any, object]] = [
        ([name, name.lower() in bests.split() and h("b.best", " New best")], value)
        for name, value in figures_of(view, game)
    ]
    streak = game and _streak(game)
    panel = h(
        "div.ending.late",
        h("p", "You win!" if game else "All home!", data_outcome="win"),
        figures(rows),
        streak and h("p", streak),
        game
        and h(
            "div.row",
            button("New deal", "deal", "primary", data_action="deal", data_focus=True),
            button("More", "menu sheet deals", "quiet"),
        ),
    )
    return h("div.finale", panel, has_flown and confetti(view.deals))
