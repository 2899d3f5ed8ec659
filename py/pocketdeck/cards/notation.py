"""Cards as people type them, and as saves and links hold them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import BACK, BY_CODE, CARDS, RANKS, SUIT_SIGNS, SUITS, Card

if TYPE_CHECKING:
    from collections.abc import Iterable

_HOLLOW_SIGNS = "♤♡♢♧"
_GAPS = ",\t\r\n\u00a0\u2009\u202f\u3000\uff0c"


def words(text: str) -> list[str]:
    """Parted by commas or spaces. The interpreters' own ideas of a space differ."""
    for gap in _GAPS:
        text = text.replace(gap, " ")
    return [word for word in text.split(" ") if word]


def parse_cards(text: str) -> list[Card]:
    """Read cards such as "A, 1 T 10 k QH 10♥ 🂡", parted by commas or spaces.

    A rank without a suit gets the suit that repeats a card least.
    """
    for selector in "\ufe0e\ufe0f":  # phone keyboards add these to suit signs
        text = text.replace(selector, "")
    codes = [code for word in words(text) for code in _codes(word)]
    copies = {code: 0 for code in BY_CODE}
    for code in codes:
        if len(code) == 2:
            copies[code] += 1
    cards = []
    for code in codes:
        if len(code) == 1:
            code += SUITS[min((copies[code + suit], i) for i, suit in enumerate(SUITS))[1]]
            copies[code] += 1
        cards.append(BY_CODE[code])
    return cards


def parse_card(text: str) -> Card:
    """Read exactly one card."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise ValueError(f"Expected one card, but found {len(cards)}.")
    return cards[0]


def _codes(word: str) -> list[str]:
    """The codes in one word: a rank, a rank and suit, or a run of card characters."""
    if ord(word[0]) > ord(BACK):
        by_glyph = {card.glyph: card.code for card in CARDS}
        if all(glyph in by_glyph for glyph in word):
            return [by_glyph[glyph] for glyph in word]
    code = word
    for suit, solid, hollow in zip(SUITS, SUIT_SIGNS, _HOLLOW_SIGNS):
        code = code.replace(solid, suit).replace(hollow, suit)
    if all(ord(letter) < 128 for letter in code):  # MicroPython's upper() knows only ASCII
        code = code.upper().replace("10", "T").replace("1", "A")
        if code in BY_CODE or (len(code) == 1 and code in RANKS):
            return [code]
    raise ValueError(f"“{word[:20]}” is not a card. Write cards like A, 7, 10, QH or 10♥.")


def pack(cards: Iterable[Card]) -> str:
    """Cards as one short text, "ASTD9H", for a save."""
    return "".join([card.code for card in cards])


def unpack(text: str) -> list[Card]:
    try:
        return [BY_CODE[text[i : i + 2]] for i in range(0, len(text), 2)]
    except KeyError as error:
        raise ValueError(f"“{error.args[0]}” is not a card") from None
