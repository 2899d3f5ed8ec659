"""What stands beside the cards: the figures, the buttons and the ending."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.games.solitaire.entries import signed
from pocketdeck.games.solitaire.words import capital
from pocketdeck.play.calendar import short_date
from pocketdeck.play.words import minutes, plural
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.pieces import confetti
from pocketdeck.ui.widgets import button, icon

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.solitaire.rules import Solitaire
    from pocketdeck.ui.dom import Node


_ASKS = {"ask": "Can I still win?", "blame": "Where did it go wrong?", "stop": "Stop looking"}


def title(game: Solitaire) -> str:
    if game.day:
        return "Daily, " + short_date(game.day)
    if game.board.TALON:
        return "Draw " + ("one" if game.board.draw == 1 else "three")
    return "Deal " + game.seed if game.opening and not game.racing else "FreeCell"


def rating(game: Solitaire, is_lost: bool) -> str:
    """Only the opening was proven winnable: any move may have lost the game."""
    if is_lost:
        return "No way to win"
    if game.is_replay and not game.is_final:
        return "Already won once"
    if game.rated:
        return capital(game.rated) + (" deal" if game.moves else ", winnable")
    return "Not checked" * bool(game.opening)


def _figures(game: Solitaire) -> tuple[tuple[str, object], ...]:
    figures: tuple[tuple[str, object], ...] = ("Time", minutes(game.time)), ("Moves", game.moves)
    if game.vegas is not None:
        return figures + (("Vegas", signed(game.vegas)),)
    if getattr(game, "scoring", "none") != "none":
        return figures + (("Score", game.score),)
    return figures


def controls(screen: Any) -> Node:
    game = screen.game
    is_open = bool(game.opening) and not game.is_final
    asks = "stop" if screen.is_thinking else "blame" if screen.is_lost else "ask"
    return h(
        "div.controls",
        h(
            "div.status",
            h(
                "div.facts",
                _deal(title(game), rating(game, screen.is_lost), screen.is_live),
                h("dl", [_figure(*figure) for figure in _figures(game)]),
                classes="covered" if screen.note else "",
            ),
            _note(screen.note),
        ),
        _buttons(is_open, game.is_under_way, bool(game.earlier), asks, screen.is_live),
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


def ending(screen: Any) -> Node:
    game, beat = screen.game, len(screen.marks.flying) // 2
    records, beaten = game.records, screen.bests.split()
    figures = []
    for name, value in _figures(game):
        best = name.lower() in beaten and h("b.best", " New best")
        figures.append(h("div", h("dt", name, best), h("dd", str(value))))
    streak = f"{plural(records.games['streak'], 'win')} in a row" * (records.games["streak"] > 1)
    if game.day and (days := game.daily_streak(browser.today())):
        streak = "Daily streak: " + plural(days, "day")
    panel = h(
        "div.ending",
        h("p", "All home!" if screen.is_live else "You win!", data_outcome="win"),
        h("dl.figures", figures),
        streak and h("p", streak),
        not screen.is_live
        and h(
            "div.row",
            button("New deal", "deal", "primary", data_action="deal", data_focus=True),
            button("More", "menu sheet deals", "quiet"),
        ),
        style=f"--beat:{beat}",
    )
    return h("div.finale", panel, confetti(game.deals, beat) if beat else None)
