"""The questions of each step. A seed and the terms fix a question, so a save holds no cards."""

from __future__ import annotations

from math import ceil, floor, sqrt
from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.counts import covariance
from pocketdeck.blackjack.strategy.systems import DECK, HILO
from pocketdeck.cards import CARDS, Deck, Rng, Shoe

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.blackjack.counting.terms import Terms
    from pocketdeck.blackjack.strategy.systems import System
    from pocketdeck.cards import Card

RUN_LENGTH = 20
HELD_BACK = 3
MOST_CHOICES = 12  # beyond which a pair's count is typed
MOST_CHECKS = 6
PLAYS = ("hit", "stand", "double", "split", "surrender", "insure", "decline")
TWO_HANDS = "x2"  # after the bet, so that typing can begin with its digits


def written(number: float) -> str:
    """As a move spells it: "-3" or "2.5"."""
    return str(int(number) if number == int(number) else number)


def _ascending(numbers: Sequence[float]) -> tuple[str, ...]:
    return tuple([written(number) for number in sorted(set(numbers))])


class Question:
    """The right `answer` is a count to type, unless there are `choices`."""

    answer: str
    choices: tuple[str, ...] = ()
    cards: Sequence[Card] = ()


class CardValue(Question):
    def __init__(self, seed: int, system: System) -> None:
        self.cards = [Rng(seed).choice(CARDS)]
        self.answer, self.choices = written(system.tag(self.cards[0])), _ascending(system.tags)


class Pair(Question):
    def __init__(self, seed: int, system: System) -> None:
        rng = Rng(seed)
        first = rng.choice(CARDS)
        others = [card for card in CARDS if card != first]
        if not rng.below(4):  # more pairs cancel than chance would have it
            others = [card for card in others if system.tag(card) == -system.tag(first)] or others
        self.cards, tags = [first, rng.choice(others)], set(system.tags)
        self.answer = written(system.running(self.cards))
        sums = _ascending([one + other for one in tags for other in tags])
        self.choices = sums if len(sums) <= MOST_CHOICES else ()


class Run(Question):
    """Cards that go by, after `before` them others have, from a shoe of so many `decks`."""

    def __init__(
        self, cards: Sequence[Card], system: System, decks: int, before: Sequence[Card] = ()
    ) -> None:
        self.cards, self.decks, self.before = cards, decks, before
        self.start = system.running(before, decks)
        self.answer = written(self.start + system.running(cards))


class Countdown(Run):
    """A whole deck's count is known, so some cards are held back."""

    def __init__(self, seed: int, system: System) -> None:
        deck = Deck(seed)
        self.held = deck.deal(HELD_BACK)
        super().__init__(list(deck), system, 1)


def checks(decks: int) -> int:
    """How often the count is asked for in a whole shoe."""
    return 2 + decks // 2


class Stretch(Run):
    """The part of a whole shoe that follows so many `passed` checks. The last is at the cut."""

    def __init__(self, seed: int, system: System, decks: int, cut: int, passed: int) -> None:
        dealt, rng, parts = 52 * decks * cut // 100, Rng(seed), checks(decks)
        length = dealt // parts
        early = [rng.below(length // 3 + 1) for _ in range(parts - 1)] + [0]
        self.stops = [dealt * (at + 1) // parts - early[at] for at in range(parts)]
        passed = min(passed, parts - 1)
        cards = Shoe(decks, seed).deal(self.stops[passed])
        begin = self.stops[passed - 1] if passed else 0
        super().__init__(cards[begin:], system, decks, cards[:begin])


class TrayQuestion(Question):
    """The tray holds whole `unit`s, the finest that the eye can judge. It is never full."""

    def __init__(self, rng: Rng, decks: int) -> None:
        self.decks, self.unit = decks, 26 if decks > 2 else 13
        self.most = max(3, 52 * decks // self.unit - 2)
        self.discards = self.unit * (1 + rng.below(self.most))
        self.unseen = 52 * decks - self.discards


class DecksLeft(TrayQuestion):
    def __init__(self, seed: int, decks: int) -> None:
        rng = Rng(seed)
        super().__init__(rng, decks)
        self.answer = written(self.unseen / 52)
        self.choices = _ascending([decks - (n + 1) * self.unit / 52 for n in range(self.most)])
        slack = self.unit // 6  # a real tray is never exact
        self.discards += rng.below(2 * slack + 1) - slack


class TrueCount(TrayQuestion):
    def __init__(self, seed: int, system: System, decks: int) -> None:
        rng = Rng(seed)
        super().__init__(rng, decks)
        own, hilo = [covariance(DECK, one.tags, one.tags) for one in (system, HILO)]
        # Mostly positive, since those counts move the bet, and as large as this shoe's really get.
        running = (rng.below(27) - 9) * sqrt(own / hilo * decks / 6)
        self.running = floor(running / system.grain + 0.5) * system.grain
        self.count = system.count(self.running, self.unseen)
        self.answer = str(self.count)


class Bet(TrayQuestion):
    """A running count near one at which the bet changes."""

    def __init__(self, seed: int, terms: Terms) -> None:
        rng, system, ramp = Rng(seed), terms.system, terms.ramp
        super().__init__(rng, terms.rules.decks)
        count = rng.choice(ramp.steps)[0] + rng.choice((-1, 0, 0, 1)) + rng.below(4) / 4
        if system.is_balanced:
            self.running = ceil(count * self.unseen / 52 / system.grain) * system.grain
        else:
            self.running = floor(count / system.grain) * system.grain
        self.count = system.count(self.running, self.unseen)
        self.answer = _wager(*ramp.at(self.count)[1:])
        self.choices = tuple([_wager(*one) for one in sorted({step[1:] for step in ramp.steps})])


def _wager(bet: int, hands: int) -> str:
    return str(bet) + TWO_HANDS * (hands > 1)
