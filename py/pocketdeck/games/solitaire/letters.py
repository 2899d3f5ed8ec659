"""Each card is one letter, so a pile is a text. In the first deck, the black ones are capitals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.card import CARDS, SUITS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.cards.card import Card

LETTERS = "ABCDEFGHIJKLMabcdefghijklmnopqrstuvwxyzNOPQRSTUVWXYZ"
CARD = dict(zip(LETTERS, CARDS))
HIDDEN = "?"  # in a view, a card that lies face down


def deck_of(suits: int, copies: int) -> str:
    """Every copy of a card has a letter of its own, by which the stage follows it."""
    letters = list(LETTERS[: 13 * suits])
    for copy in range(1, copies):
        for at in range(13 * suits):
            letters.append(chr(0x400 + 52 * copy + at))
            CARD[letters[-1]] = CARDS[at]
    return "".join(letters)


def letters_for(cards: Sequence[Card], deck: str, whole: bool = False) -> str:
    """Raises ValueError, and names the card, if the deck has too few or must be used `whole`."""
    left: dict[str, list[str]] = {}
    for letter in deck:
        left.setdefault(CARD[letter].code, []).append(letter)
    found = ""
    faults: list[str] = []
    for card in cards:
        if card.code not in left:
            names = " and ".join(["spades", "hearts"][: len(left) // 13])
            raise ValueError(f"This game has no {card.name.lower()}: its cards are {names}.")
        if left[card.code]:
            found += left[card.code].pop(0)
        elif not faults:
            faults.append(f"Too many copies of the {card.name.lower()}.")
    missing = [CARD[letter].name.lower() for letter in deck if letter not in found]
    if missing and (whole or len(cards) == len(deck)):
        more = f", and {len(missing) - 3} more" if len(missing) > 3 else ""
        faults.append(f"Missing: the {', the '.join(missing[:3])}{more}.")
    if faults:
        raise ValueError(" ".join(faults))
    return found


def suits_in(deck: str) -> str:
    return "".join([suit for at, suit in enumerate(SUITS) if LETTERS[13 * at] in deck])
