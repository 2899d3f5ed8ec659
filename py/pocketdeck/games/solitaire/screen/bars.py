"""What stands beside the cards: the figures, the buttons and the ending."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.games.solitaire.entries import signed
from pocketdeck.play.calendar import short_date
from pocketdeck.play.words import capital, minutes, plural
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.widgets import button, figures, icon

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.solitaire.rules import Solitaire
    from pocketdeck.games.solitaire.view import SolitaireView
    from pocketdeck.ui.dom import Node

_ASKS = {"ask": "Can I still win?", "blame": "Where did it go wrong?", "stop": "Stop looking"}


def title(view: SolitaireView) -> str:
    if view.day:
        return "Daily, " + short_date(view.day)
    if view.board.TALON:
        return "Draw " + ("one" if view.board.draw == 1 else "three")
    return "Deal " + view.number if view.number else "FreeCell"


def rating(view: SolitaireView, is_lost: bool) -> str:
    """Only the opening was proven winnable: any move may have lost the game."""
    if is_lost:
        return "No way to win"
    if view.is_replay and not view.is_final:
        return "Already won once"
    if view.rated:
        return capital(view.rated) + (" deal" if view.moves_made else ", winnable")
    return "Not checked" * bool(view.deals)


def _figures(view: SolitaireView) -> list[tuple[str, object]]:
    time = minutes(view.time if view.clock is None else view.clock)
    rows: list[tuple[str, object]] = [("Time", time), ("Moves", view.moves_made)]
    if view.vegas is not None:
        return rows + [("Vegas", signed(view.vegas))]
    return rows if view.score is None else rows + [("Score", view.score)]


def controls(view: SolitaireView, note: str, is_lost: bool, thinks: bool, is_live: bool) -> Node:
    is_open = view.deals > 0 and not view.is_final
    asks = "stop" if thinks else "blame" if is_lost else "ask"
    return h(
        "div.controls",
        h(
            "div.status",
            h(
                "div.facts",
                _deal(title(view), rating(view, is_lost), is_live),
                h("dl", [_figure(*figure) for figure in _figures(view)]),
                classes="covered" if note else "",
            ),
            _note(note),
        ),
        _buttons(is_open, view.begun and not view.is_final, view.can_undo, asks, is_live),
    )


@region
def _deal(name: str, level: str, is_live: bool) -> Node:
    label = [h("b", name, data_of_deal=True), h("small", level, data_of_deal=True)]
    return h("button.deal", label, type="button", data_do="menu sheet deals", disabled=is_live)


@region
def _figure(label: str, value: object) -> Node:
    return h(
        "div", h("dt", label), h("dd", str(value), data_value=type(value) is int and label.lower())
    )


@region
def _note(note: str) -> Node:
    return h("p.note", note, hidden=not note)


@region
def _buttons(is_open: bool, under_way: bool, can_undo: bool, asks: str, is_live: bool) -> Node:
    undo = button([icon("undo"), "Undo"], "undo", "quiet", disabled=not can_undo)
    if is_live:
        return h("div.buttons", undo)
    new = "menu sheet deals" if under_way else "deal"
    deals = is_open and not under_way
    style = "quiet asks" if asks == "ask" else "asks"
    return h(
        "div.buttons",
        button([icon("plus"), "New"], new, "quiet", data_action=deals and "deal"),
        button(_ASKS[asks], "solver " + asks, style, disabled=not is_open),
        button([icon("hint"), "Hint"], "solver hint", "quiet", disabled=not is_open),
        undo,
    )


def _streak(game: Solitaire) -> str:
    if game.day and (days := game.daily_streak(browser.today())):
        return "Daily streak: " + plural(days, "day")
    wins = game.records.games["streak"]
    return f"{plural(wins, 'win')} in a row" if wins > 1 else ""


def ending(view: SolitaireView, game: Solitaire | None, bests: str, has_flown: bool) -> Node:
    """In a race there is no `game` on this device."""
    rows: list[tuple[Any, object]] = [
        ([name, name.lower() in bests.split() and h("b.best", " New best")], value)
        for name, value in _figures(view)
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
