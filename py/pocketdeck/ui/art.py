"""The fan of cards that stands for a game, as on its tile in the lobby."""

from __future__ import annotations

from pocketdeck.cards import parse_card
from pocketdeck.cards.card import BACK
from pocketdeck.ui.dom import Node, h


def art(codes: str) -> Node:
    cards = []
    for code in codes.split():
        colour, _, number = code.partition("-")
        if number:
            cards.append(h("span.card.snap", h("i", number), classes="snap-" + colour))
        elif code == "back":
            cards.append(h("span.card.back", BACK))
        else:
            card = parse_card(code)
            cards.append(h("span.card", card.glyph, classes="red" if card.is_red else ""))
    return h("span.art", cards, aria_hidden="true")
