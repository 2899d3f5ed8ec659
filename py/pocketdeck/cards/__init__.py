"""Unicode playing cards, decks and shoes that shuffle alike on every interpreter."""

from pocketdeck.cards.card import BACK, CARDS, Card
from pocketdeck.cards.notation import parse_card, parse_cards
from pocketdeck.cards.rng import Rng
from pocketdeck.cards.shoe import Deck, Shoe

__all__ = ["BACK", "CARDS", "Card", "Deck", "Rng", "Shoe", "parse_card", "parse_cards"]
