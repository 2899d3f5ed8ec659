"""The cards on the felt.

A finger taps or drags a card. Under each pile lies a button that reads it out, and with which
the keyboard and screen readers pick the pile up or put cards on it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import SUIT_SIGNS, SUITS
from pocketdeck.games.solitaire.board import CARD
from pocketdeck.games.solitaire.words import pile_label
from pocketdeck.play.words import plural
from pocketdeck.ui.cards import face
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.pieces import column, pile, way
from pocketdeck.ui.widgets import icon

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.ui.dom import Node

_ROOMY = 7  # a longer column may have to close up, which moves all its cards
_SCENERY: dict[str, Any] = {"aria_hidden": "true"}
_BURIED = way("here", lies="buried")


class Marks:
    """What the felt shows besides the board."""

    def __init__(self) -> None:
        self.touched: set[str] = set()  # the piles that have changed since they were dealt
        self.lit: dict[str, int] = {}  # so many cards of these piles are picked up or hinted
        self.goal = ""  # the pile that a hint points to
        self.resting = ""  # the pile that was just tapped, which a double tap must miss
        self.flying = ""  # the cards that go home by themselves, in order


def zone_of(name: str) -> str:
    if name in "hSHDC":
        return "foundation"
    if name in "sw":
        return "stock" if name == "s" else "waste"
    return f"cell-{'abcd'.index(name) + 1}" if name in "abcd" else "column-" + name


def felt(board: Board, deal: object, marks: Marks, left: bool, can_draw: bool) -> Node:
    def place(name: str) -> Node:
        cards, lit = board.piles[name], marks.lit.get(name, 0)
        state = "goal" if name == marks.goal else "resting" if name == marks.resting else ""
        if name in SUITS:
            flying = marks.flying if cards and cards[-1] in marks.flying else ""
            return _foundation(name, cards, deal, lit, state, bool(board.TALON), flying)
        if name == "s":
            return _stock(len(cards), can_draw, state)
        if name == "w":
            return _waste(cards, deal, lit, state, board.draw)
        if name in board.CELLS:
            return _cell(name, cards, deal, lit, state)
        return _column(name, cards, deal, lit, state, board.down[name], name not in marks.touched)

    spare = h("div.spare", [place(name) for name in board.CELLS or ("sw" if left else "ws")])
    homes = h("div.homes", [place(suit) for suit in SUITS], data_zone="foundation")
    columns = h("div.columns", [place(name) for name in board.COLUMNS])
    layout = h("div.layout", [spare, homes] if left else [homes, spare], columns, key=left)
    return h("div.felt", layout, classes="klondike" if board.TALON else "freecell")


@region
def _card(
    name: str, place: int, card: str, deal: object, free: bool, lit: bool, motion: Any
) -> Node:
    queues = name in SUITS and motion.beat
    return face(
        CARD[card] if card else None,
        motion=motion,
        piece=(deal, card or (name, place)),
        classes="lit" if lit else "waits" if queues else "",
        data_do=f"tap {name} {place}" if free else None,
        data_drag=free,
        style=f"--waits:{motion.waits}" if queues else None,
    )


def _place(
    name: str, label: str, state: str, cards: Node, sign: str = "", classes: str = ""
) -> Node:
    hooks = {"data_do": "pick " + name, "data_pick": True, "data_sign": sign or None}
    return h(
        "div.place",
        h("button.pick", type="button", aria_label=label, **hooks),
        cards,
        classes=f"{state} {classes}".strip(),
        data_zone=name not in SUITS and zone_of(name),
        aria_disabled=state == "resting" and "true",
    )


@region
def _column(
    name: str, cards: str, deal: object, lit: int, state: str, down: int, fresh: bool
) -> Node:
    size, faces = len(cards), []
    for place, card in enumerate(cards):
        lies = name, place, size > _ROOMY and (size, down)
        if fresh:
            motion = way("stock", (place + int(name) / 8) / 2, turns=place >= down, lies=lies)
        else:
            motion = way("here", turns=True, lies=lies)
        up = place >= down
        faces.append(_card(name, place, card if up else "", deal, up, size - place <= lit, motion))
    return _place(name, pile_label(name, cards, down), state, column(faces, down, **_SCENERY))


@region
def _cell(name: str, cards: str, deal: object, lit: int, state: str) -> Node:
    faces = [_card(name, 0, card, deal, True, bool(lit), way("here", lies=name)) for card in cards]
    return _place(name, pile_label(name, cards, 0), state, pile(faces, **_SCENERY))


@region
def _foundation(
    name: str, cards: str, deal: object, lit: int, state: str, gives: bool, flying: str
) -> Node:
    faces = []
    for place, card in enumerate(cards):
        is_top = place == len(cards) - 1
        waits = 1.5 + flying.index(card) * (0.5 if len(flying) > 8 else 1) if card in flying else 0
        beat = waits * (len(flying) > 1)
        motion = way("stock" if beat else "here", beat, lies=name, waits=waits)
        faces.append(_card(name, place, card, deal, gives and is_top, is_top and lit > 0, motion))
    sign = SUIT_SIGNS[SUITS.index(name)] + "\ufe0e"
    return _place(name, pile_label(name, cards[-1:], 0), state, pile(faces, **_SCENERY), sign)


@region
def _waste(cards: str, deal: object, lit: int, state: str, draw: int) -> Node:
    faces = []
    for place, card in enumerate(cards):
        depth = len(cards) - 1 - place
        if depth < 3:
            beat = (draw - 1 - min(depth, draw - 1)) / 2
            lies = "w", draw > 1 and (depth, min(len(cards), 3))
            motion = way("stock", beat, "stock", turns=True, lies=lies)
        else:
            motion = _BURIED
        faces.append(_card("w", place, card, deal, not depth, bool(lit) and not depth, motion))
    label = pile_label("w", cards[-draw:], 0)
    return _place("w", label, state, pile(faces, **_SCENERY), classes=f"draw-{draw}")


@region
def _stock(count: int, can_draw: bool, state: str) -> Node:
    label = f"Stock: draw. {plural(count, 'card')}" if count else "Stock: turn the waste over"
    back = [face(None, motion="still")] if count else []
    return h(
        "div.place",
        h(
            "button.draw",
            pile(back, count - 1 if count else 0, data_anchor="stock", **_SCENERY),
            h("small", count, **_SCENERY) if count else can_draw and icon("again"),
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
