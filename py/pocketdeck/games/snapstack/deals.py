"""Solo's deals. A seed must give the same deal in every release: tests pin some."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.rng import Rng
from pocketdeck.games.snapstack.cards import SOLO_DECK

if TYPE_CHECKING:
    from pocketdeck.games.snapstack.cards import SnapCard

LEVELS = ("classic", "easy", "medium", "hard")


class Recipe:
    """How a level's puzzles are made."""

    def __init__(self, hand: int, draws: int, runs: int, trials: int, wins: range) -> None:
        self.hand = hand
        self.draws = draws
        self.runs = runs  # how many stretches of one colour the solution has
        # A puzzle is kept if random play wins this many of so many trials.
        self.trials = trials
        self.wins = wins


RECIPES = {
    "easy": Recipe(hand=5, draws=3, runs=3, trials=4, wins=range(1, 5)),
    "medium": Recipe(hand=8, draws=3, runs=4, trials=6, wins=range(1, 4)),
    "hard": Recipe(hand=12, draws=2, runs=5, trials=10, wins=range(1)),
}


def own_limit(level: str) -> int:
    """The draws that a level allows unless the player sets a limit."""
    return RECIPES[level].draws if level in RECIPES else len(SOLO_DECK) - 1


def deal(level: str, seed: int, limit: int) -> list[SnapCard]:
    """All 40 cards: the first discard, then the hand, then the deck from its top.

    A puzzle's solution uses its hand and its first draws. A player may draw at any time, so
    whoever takes those draws first sees every card that matters: no win depends on a guess.
    """
    rng = Rng(seed)
    cards = _puzzle(RECIPES[level], limit, rng) if level in RECIPES else []
    rest = [card for card in SOLO_DECK if card not in cards]
    rng.shuffle(rest)
    return cards + rest


def _puzzle(recipe: Recipe, limit: int, rng: Rng) -> list[SnapCard]:
    length = 1 + recipe.hand + min(recipe.draws, limit)
    while True:
        cards = _solution(length, recipe.runs, rng)
        if not cards:
            continue
        top, opener = cards.pop(), cards.pop()
        rng.shuffle(cards)
        cards = [top, opener] + cards  # the first move of the solution is always in hand
        if _suits(recipe, cards, rng):
            return cards


def _solution(length: int, runs: int, rng: Rng) -> list[SnapCard]:
    """A winning order of play, built backwards from its last card; empty at a dead end."""
    turns = [step < runs - 1 for step in range(length - 1)]
    rng.shuffle(turns)
    chain = [rng.choice(SOLO_DECK)]
    used = {chain[0].colour: 1, chain[0].face: 1}
    for changes_colour in turns:
        last = chain[-1]
        # The least used colour or number leaves few ways across, so the order of play matters.
        if changes_colour:
            options = [(used.get(c.colour, 0), c) for c in SOLO_DECK if c.face == last.face]
        else:
            options = [(used.get(c.face, 0), c) for c in SOLO_DECK if c.colour == last.colour]
        options = [option for option in options if option[1] not in chain]
        if not options:
            return []
        least = min([uses for uses, _ in options])
        card = rng.choice([card for uses, card in options if uses == least])
        chain.append(card)
        for side in (card.colour, card.face):
            used[side] = used.get(side, 0) + 1
    return chain


def _suits(recipe: Recipe, cards: list[SnapCard], rng: Rng) -> bool:
    """Stops as soon as the trials left cannot change the answer."""
    wins, left = 0, recipe.trials
    while wins <= recipe.wins[-1] and wins + left >= recipe.wins[0]:
        if wins in recipe.wins and wins + left in recipe.wins:
            return True
        wins += _random_play_wins(cards, recipe.hand, rng)
        left -= 1
    return False


def _random_play_wins(cards: list[SnapCard], hand_size: int, rng: Rng) -> bool:
    top, hand, deck = cards[0], cards[1 : 1 + hand_size], cards[1 + hand_size :]
    while hand:
        colour, face = top.colour, top.face
        playable = [card for card in hand if card.colour == colour or card.face == face]
        if playable:
            top = playable[0] if len(playable) == 1 else rng.choice(playable)
            hand.remove(top)
        elif deck:
            hand.append(deck.pop(0))
        else:
            return False
    return True
