"""Piles and moves in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import SUIT_NAMES, SUITS
from pocketdeck.games.solitaire.board import CARD, move_parts, steps_in
from pocketdeck.play.words import capital, plural

if TYPE_CHECKING:
    from pocketdeck.games.solitaire.board import Board


def pile_name(name: str) -> str:
    if name in SUITS:
        return SUIT_NAMES[SUITS.index(name)] + " foundation"
    if name in "sw":
        return "the stock" if name == "s" else "the waste"
    return ("cell " + name.upper()) if name in "abcd" else "column " + name


def pile_label(name: str, cards: str, down: int) -> str:
    """All that a sighted player sees of it, from the top card down."""
    parts = [CARD[card].name for card in reversed(cards[down:])]
    if down:
        parts.append(f"{down} face down")
    return f"{capital(pile_name(name))}: {', '.join(parts) or 'empty'}"


def lifted(cards: str) -> str:
    return CARD[cards[0]].name + (f" and {len(cards) - 1} more" if len(cards) > 1 else "")


def advice(board: Board, move: str) -> str:
    if move == "turn":
        return "Draw from the stock." if board.piles["s"] else "Turn the waste over."
    source, target, count = move_parts(move)
    cards = board.piles[source][-count:]
    goes = "home" if target == "h" else "to " + pile_name(target)
    if under := board.piles.get(target, "")[-1:]:
        goes = f"onto the {CARD[under].name.lower()}, in {pile_name(target)}"
    return f"{lifted(cards)} {goes}."


def told(board: Board, steps: str) -> str:
    """What the steps did, which have left the board like this."""
    (source, target, count, _), *others = steps_in(steps)
    if board.home == 52:
        return "All the cards are home."
    before = board
    if others:
        before = board.copy()
        before.take_back(steps[3:])
    cards = before.piles[target][-count:]
    if target == "s":
        said = "The waste is turned over."
    elif source == "s":
        said = f"{CARD[cards[-1]].name}. {len(before.piles['s'])} left."
    else:
        said = f"{lifted(cards)} {'home' if target in SUITS else 'to ' + pile_name(target)}."
    if others:
        said += f" {plural(len(others), 'card')} went home."
    for name in sorted({step.source for step in others} | {source}):
        if name in board.COLUMNS + "w":
            top = board.piles[name][-1:]
            said += f" {capital(pile_name(name))}: {CARD[top].name if top else 'empty'}."
    return said
