"""The piles' places on the felt.

A finger taps or drags a card. Under each pile lies a button that reads it out, and with which
the keyboard and screen readers pick the pile up or put cards on it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import SUIT_SIGNS, SUITS
from pocketdeck.games.solitaire.words import pile_label
from pocketdeck.play.words import plural
from pocketdeck.ui.cards import pile_of
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.widgets import icon

if TYPE_CHECKING:
    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.games.solitaire.screen.scene import Marks
    from pocketdeck.ui.dom import Node


def zone_of(name: str) -> str:
    if name in "hSHDC":
        return "foundation"
    if name in "sw":
        return "stock" if name == "s" else "waste"
    return f"cell-{'abcd'.index(name) + 1}" if name in "abcd" else "column-" + name


def felt(board: Board, marks: Marks, left: bool, can_draw: bool) -> Node:
    piles, downs, states = board.piles, board.down, {marks.resting: "resting", marks.goal: "goal"}
    if board.TALON:
        waste = _pile("w", piles["w"][-board.draw :], 0, states.get("w", ""), board.draw)
        stock = _stock(len(piles["s"]), can_draw, states.get("s", ""))
        beside = [stock, waste] if left else [waste, stock]
    else:
        beside = [_pile(name, piles[name], 0, states.get(name, ""), 0) for name in board.CELLS]
    suits = [_pile(name, piles[name][-1:], 0, states.get(name, ""), 0) for name in SUITS]
    spare, homes = h("div.spare", beside), h("div.homes", suits, data_zone="foundation")
    columns = [_pile(it, piles[it], downs[it], states.get(it, ""), 0) for it in board.COLUMNS]
    rows = [spare, homes] if left else [homes, spare], h("div.columns", columns)
    kind = "klondike" if board.TALON else "freecell"
    return h("div.felt", h("div.layout", rows, key=(left, board.draw)), classes=kind)


@region
def _pile(name: str, shown: str, down: int, state: str, draw: int) -> Node:
    sign = name in SUITS and SUIT_SIGNS[SUITS.index(name)] + "\ufe0e"
    hooks = {"data_do": "pick " + name, "data_pick": True, "data_sign": sign}
    return h(
        "div.place",
        h("button.pick", type="button", aria_label=pile_label(name, shown, down), **hooks),
        _place(name),
        classes=f"{state} draw-{draw}" if draw else state,
        data_zone=name not in SUITS and zone_of(name),
        aria_disabled=state == "resting" and "true",
    )


@region
def _place(name: str) -> Node:
    selector = "div.column-place" if name.isdigit() else "span.pile-place"
    return h(selector, data_place=name, aria_hidden="true")


@region
def _stock(count: int, can_draw: bool, state: str) -> Node:
    label = f"Stock: draw. {plural(count, 'card')}" if count else "Stock: turn the waste over"
    return h(
        "div.place",
        h(
            "button.draw",
            pile_of(count - 1, _place("s"), aria_hidden="true"),
            h("small", count, aria_hidden="true") if count else can_draw and icon("again"),
            type="button",
            disabled=not can_draw,
            aria_label=label if count or can_draw else "Stock: finished",
            data_do="turn",
            data_action="draw",
            data_pick=True,
        ),
        classes=state,
        data_zone="stock",
    )
