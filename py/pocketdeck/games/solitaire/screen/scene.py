"""Where the cards lie. Each pile has the place of its own name."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from pocketdeck.games.solitaire.letters import CARD, HIDDEN
from pocketdeck.ui.cards import face
from pocketdeck.ui.scene import ASPECT, Piece, layout, way

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.games.solitaire.board import Board
    from pocketdeck.games.solitaire.screen.marks import Marks
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.scene import Box, Layout

_SLIDES, _FLIPS = way(), way(flips=True)
_ON_SHOW = 4  # of a pile. The shadows of more would add up to black.
_FANNED = 0.33  # how far three drawn cards lie apart, by their height
_CRAMPED = 0.27  # a strip lower than this, by the same, would cut a large rank short
_ROW = "row"
Lit = namedtuple("Lit", "cards is_hint")
_buried: dict[str, Node] = {}


def scene(board: Board, deal: int, marks: Marks) -> dict[str, Layout]:
    piles, places = board.piles, {}
    lit = {name: Lit(count, name == marks.hinted) for name, count in marks.lit.items()}.get
    bright, has_row, touched = board.bright, marks.has_dealt_a_row, marks.touched
    source = "s" if board.TALON else board.CELLS[0]
    for name, down in board.down.items():
        comes = _ROW if has_row else "" if name in touched else source
        places[name] = _column(name, piles[name], deal, lit(name), down, comes, bright)
    for name in board.HOMES:
        cards = piles[name]
        flying = marks.flying if cards and cards[-1] in marks.flying else ""
        if name == "h":
            places[name] = _done_with(cards, deal, 13 if board.COLUMNS else 0, flying)
        else:
            places[name] = _foundation(name, cards, deal, lit(name), bool(board.TALON), flying)
    for name in board.CELLS:
        places[name] = _single(name, piles[name], deal, lit(name), None)
    for at, name in enumerate(board.SPOTS):
        places[name] = _single(name, piles[name], deal, lit(name), None if touched else at)
    if board.TALON:
        top = piles["s"][-1:]
        places["s"] = (
            _stock(bool(top)) if top in HIDDEN else _single("s", top, deal, lit("s"), None)
        )
    if "w" in piles:
        places["w"] = _waste(piles["w"], deal, lit("w"), board.draw, bool(board.run("w")))
    return places


def _free(name: str, depth: int, card: str, lit: Lit | None, look: str = "") -> Node:
    """A card that a finger may tap or drag, with `depth` cards on it."""
    command = "tap %s %s" % (name, card)
    if lit and depth < lit.cards:
        is_hint = lit.is_hint and depth + 1 == lit.cards
        look += " lit"
        return face(CARD[card], classes=look, data_do=command, data_drag=True, data_hint=is_hint)
    return face(CARD[card], classes=look, data_do=command, data_drag=True)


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
    close, apart = size * min(max(0.1, roomy * roomy / 2), 0.28), size * roomy
    if close * down + apart * (up - 1) > room:  # the face-down cards close up first
        close = max(min(0.06 * size, close), (room - apart * (up - 1)) / (down or 1))
        apart = min(apart, (room - close * down) / (up - 1 or 1))
    return close, apart


@layout
def _column(
    box: Box, name: str, cards: str, deal: int, lit: Lit | None, down: int, comes: str, bright: Any
) -> list[Piece]:
    """Its cards come from the place of that name, or only its last does, with a `_ROW`."""
    size, count, pieces = box.width / ASPECT, len(cards), []
    close, apart = spacing(box, down, count - down)
    x, y, way_in, across = box.width / 2, size / 2, _FLIPS, int(name) or 10
    shaded, back = count - bright(cards[down:]), face(None)
    cramped = "cramped" if apart < _CRAMPED * size else ""
    for at, card in enumerate(cards):
        if comes == _ROW:
            way_in = way("s", across / 3, True, "s") if at + 1 == count else _FLIPS
        elif comes:
            way_in = way(comes, (at + across / 8) / 2, at >= down)
        if at < down:
            pieces.append(Piece((deal, name, at), back, x, y, size, 0, way_in))
            y += close
        else:
            look = cramped if at + 1 < count else ""
            if lit and lit.is_hint and 0 < (at - count + lit.cards) * apart <= size * 0.51:
                look += " on-hint"
            shown = _free(name, count - 1 - at, card, lit, look + " shaded" * (at < shaded))
            pieces.append(Piece((deal, card), shown, x, y, size, 0, way_in))
            y += apart
    return pieces


@layout
def _single(
    box: Box, name: str, card: str, deal: int, lit: Lit | None, dealt_at: int | None
) -> list[Piece]:
    """A cell, a spot, or the top of a stock that lies face up."""
    if not card:
        return []
    x, y = box.width / 2, box.height / 2
    way_in = _FLIPS if dealt_at is None else way("s", dealt_at / 7, card != HIDDEN)
    if card == HIDDEN:
        return [Piece((deal, name, 0), face(None), x, y, box.height, 0, way_in)]
    return [Piece((deal, card), _free(name, 0, card, lit), x, y, box.height, 0, way_in)]


@layout
def _done_with(box: Box, cards: str, deal: int, run: int, flying: str) -> list[Piece]:
    """Each whole `run` shows its king. Without runs, the last few cards lie in one heap."""
    size, pieces = min(box.height, box.width / ASPECT), []
    x, y = size * ASPECT / 2, size / 2
    across, down = (box.width - 2 * x) / 7, (box.height - size) / 7
    if not run:
        heap = list(cards)[-_ON_SHOW:]
        return [Piece((deal, it), face(CARD[it]), x, y, size, 0, _SLIDES) for it in heap]
    for start in range(0, len(cards), run):
        suit = cards[start : start + run]
        for depth in range(
            run - 1 if start + run == len(cards) or suit[0] in flying else 0, -1, -1
        ):
            card, way_in = suit[depth], _SLIDES
            if card in flying:
                way_in = way("s", 1.5 + flying.index(card) / 3, True)
            pieces.append(Piece((deal, card), _covered(card, depth), x, y, size, 0, way_in))
        x, y = x + across, y + down
    return pieces


@layout
def _foundation(
    box: Box, name: str, cards: str, deal: int, lit: Lit | None, gives: bool, flying: str
) -> list[Piece]:
    x, y, pieces = box.width / 2, box.height / 2, []
    for at, card in enumerate(cards):
        depth, shown, way_in = len(cards) - 1 - at, None, _SLIDES
        if card in flying:
            way_in = way("s", 1.5 + flying.index(card) * (0.5 if len(flying) > 8 else 1), True)
            shown = face(CARD[card], classes="waits")
        if gives and not depth:
            shown = _free(name, 0, card, lit, "waits" if shown else "")
        pieces.append(
            Piece((deal, card), shown or _covered(card, depth), x, y, box.height, 0, way_in)
        )
    return pieces


@layout
def _stock(box: Box, has_cards: bool) -> list[Piece]:
    top = Piece("stock", face(None), box.width / 2, box.height / 2, box.height, 0, None)
    return [top] if has_cards else []


@layout
def _waste(box: Box, cards: str, deal: int, lit: Lit | None, draw: int, gives: bool) -> list[Piece]:
    """Three drawn cards fan out along the place's longer side, with the top one last."""
    size, pieces = min(box.height, box.width / ASPECT), []
    step, fanned = size * _FANNED * (draw > 1), min(len(cards), 3)
    across, down = (step, 0) if box.width > box.height else (0, step)
    for at, card in enumerate(cards):
        depth = len(cards) - 1 - at
        shown = _free("w", 0, card, lit) if gives and not depth else _covered(card, depth)
        way_in = way("s", max(draw - 1 - depth, 0) / 2, True, "s") if depth < 3 else None
        place = max(fanned - 1 - depth, 0)
        x, y = size * ASPECT / 2 + across * place, size / 2 + down * place
        pieces.append(Piece((deal, card), shown, x, y, size, 0, way_in))
    return pieces
