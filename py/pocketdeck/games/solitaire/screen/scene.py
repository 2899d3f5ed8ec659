"""Where the cards lie. Each pile has the place of its own name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import SUITS
from pocketdeck.games.solitaire.board import CARD
from pocketdeck.ui.cards import face
from pocketdeck.ui.scene import ASPECT, Piece, layout, way

if TYPE_CHECKING:
    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.scene import Box, Layout

_SLIDES, _FLIPS = way(), way(flips=True)
_ON_SHOW = 4  # of a pile. The shadows of more would add up to black.
_FANNED = 0.33  # how far three drawn cards lie apart, by their height
_buried: dict[str, Node] = {}


class Marks:
    """What the felt shows besides the board."""

    def __init__(self) -> None:
        self.touched: set[str] = set()  # the piles that have changed since they were dealt
        self.lit: dict[str, int] = {}  # so many cards of these piles are picked up or hinted
        self.goal = ""  # the pile that a hint points to
        self.resting = ""  # the pile that was just tapped, which a double tap must miss
        self.flying = ""  # the cards that go home by themselves, in order


def scene(board: Board, deal: int, marks: Marks) -> dict[str, Layout]:
    piles, lit, places = board.piles, marks.lit.get, {}
    source = "s" if board.TALON else board.CELLS[0]
    for name, down in board.down.items():
        dealt_from = "" if name in marks.touched else source
        places[name] = _column(name, piles[name], deal, lit(name, 0), down, dealt_from)
    for name in SUITS:
        cards = piles[name]
        flying = marks.flying if cards and cards[-1] in marks.flying else ""
        places[name] = _foundation(name, cards, deal, lit(name), bool(board.TALON), flying)
    for name in board.CELLS:
        places[name] = _cell(name, piles[name], deal, lit(name))
    if board.TALON:
        places["s"] = _stock(bool(piles["s"]))
        places["w"] = _waste(piles["w"], deal, lit("w"), board.draw)
    return places


def _free(name: str, place: int, card: str, is_lit: object, look: str = "") -> Node:
    """A card that a finger may tap or drag."""
    command = "tap %s %d" % (name, place)
    return face(CARD[card], classes="lit" if is_lit else look, data_do=command, data_drag=True)


def _covered(card: str, depth: int) -> Node:
    if depth < _ON_SHOW:
        return face(CARD[card])
    if card not in _buried:
        _buried[card] = face(CARD[card], classes="buried")
    return _buried[card]


def spacing(box: Box, down: int, up: int) -> tuple[float, float]:
    """How far a column's face-down and face-up cards lie apart. A tall place spreads them out."""
    size = box.width / ASPECT
    room = box.height - size
    roomy = min(max(room / size / 9, 0.3), 0.9)
    close, apart = size * max(0.1, roomy * roomy / 2), size * roomy
    if close * down + apart * (up - 1) > room:  # the face-down cards close up first
        close = max(min(0.06 * size, close), (room - apart * (up - 1)) / (down or 1))
        apart = min(apart, (room - close * down) / (up - 1 or 1))
    return close, apart


@layout
def _column(
    box: Box, name: str, cards: str, deal: int, lit: int, down: int, dealt_from: str
) -> list[Piece]:
    size, count, pieces = box.width / ASPECT, len(cards), []
    close, apart = spacing(box, down, count - down)
    x, y, way_in = box.width / 2, size / 2, _FLIPS
    for at, card in enumerate(cards):
        if dealt_from:
            way_in = way(dealt_from, (at + int(name) / 8) / 2, at >= down)
        if at < down:
            pieces.append(Piece((deal, name, at), face(None), x, y, size, 0, way_in))
            y += close
        else:
            shown = _free(name, at, card, count - at <= lit)
            pieces.append(Piece((deal, card), shown, x, y, size, 0, way_in))
            y += apart
    return pieces


@layout
def _cell(box: Box, name: str, card: str, deal: int, lit: object) -> list[Piece]:
    x, y = box.width / 2, box.height / 2
    return [Piece((deal, it), _free(name, 0, it, lit), x, y, box.height, 0, _SLIDES) for it in card]


@layout
def _foundation(
    box: Box, name: str, cards: str, deal: int, lit: object, gives: bool, flying: str
) -> list[Piece]:
    x, y, pieces = box.width / 2, box.height / 2, []
    for at, card in enumerate(cards):
        depth, shown, way_in = len(cards) - 1 - at, None, _SLIDES
        if card in flying:
            way_in = way("s", 1.5 + flying.index(card) * (0.5 if len(flying) > 8 else 1), True)
            shown = face(CARD[card], classes="waits")
        if gives and not depth:
            shown = _free(name, at, card, lit, "waits" if shown else "")
        pieces.append(
            Piece((deal, card), shown or _covered(card, depth), x, y, box.height, 0, way_in)
        )
    return pieces


@layout
def _stock(box: Box, has_cards: bool) -> list[Piece]:
    top = Piece("stock", face(None), box.width / 2, box.height / 2, box.height, 0, None)
    return [top] if has_cards else []


@layout
def _waste(box: Box, cards: str, deal: int, lit: object, draw: int) -> list[Piece]:
    """Three drawn cards fan out along the place's longer side, with the top one last."""
    size, pieces = min(box.height, box.width / ASPECT), []
    step, fanned = size * _FANNED * (draw > 1), min(len(cards), 3)
    across, down = (step, 0) if box.width > box.height else (0, step)
    for at, card in enumerate(cards):
        depth = len(cards) - 1 - at
        shown = _covered(card, depth) if depth else _free("w", at, card, lit)
        way_in = way("s", max(draw - 1 - depth, 0) / 2, True, "s") if depth < 3 else None
        place = max(fanned - 1 - depth, 0)
        x, y = size * ASPECT / 2 + across * place, size / 2 + down * place
        pieces.append(Piece((deal, card), shown, x, y, size, 0, way_in))
    return pieces
