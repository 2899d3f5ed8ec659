"""The questions on index plays. They are apart, so that they load with the indexes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.counting.questions import PLAYS, Question
from pocketdeck.blackjack.judge.advice import Advice
from pocketdeck.blackjack.judge.decision import Counted, Decision
from pocketdeck.blackjack.strategy.chart import legal_moves
from pocketdeck.cards import CARDS, Rng

if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.blackjack.counting.terms import Terms
    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.indexes import Indexes, Play
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.cards import Card


def take_up(terms: Terms, tables: Tables, indexes: Indexes) -> None:
    """Let the course ask about the indexes in force. A table stands on 21 without asking."""
    terms.indexes, plays = indexes, [play for play in indexes.plays if play.total < 21]

    def right_move(decision: Decision, count: int) -> str:
        counted = Counted(terms.casino.method, indexes, count, ())
        return Advice(tables, decision, None, counted).standard

    if plays:
        terms.index_question = lambda seed: IndexPlay(seed, plays, terms.rules, right_move)


class IndexPlay(Question):
    """A hand at a count near its index."""

    def __init__(
        self,
        seed: int,
        plays: list[Play],
        rules: HouseRules,
        right_move: Callable[[Decision, int], str],
    ) -> None:
        rng = Rng(seed)
        # Another index may overrule this one, at this count or with these cards.
        for _ in range(20):
            self.play = play = rng.choice(plays)
            self.count = play.index + rng.below(6) - 3
            hand = _hand_for(play, rng)
            legal = (
                list(PLAYS[5:]) if play.move == "insure" else legal_moves(rules, hand, 1, play.up)
            )
            self.answer = right_move(Decision(rules, hand, play.up, legal), self.count)
            gives_up = self.answer == "surrender"
            if gives_up and play.question == "stand" and play.kind == "hard" and hand[1] > 3:
                hand = [hand[0], 2, hand[1] - 2]  # three cards cannot surrender
                legal = legal_moves(rules, hand, 1, play.up)
                self.answer = right_move(Decision(rules, hand, play.up, legal), self.count)
            self.choices = tuple([move for move in PLAYS if move in legal])
            if self.answer == play.move_at(self.count):
                break
        cards: list[Card] = []
        for points in [play.up] + hand:
            cards.append(rng.choice([c for c in CARDS if c.points == points and c not in cards]))
        self.up, self.cards = cards[0], cards[1:]


def _hand_for(play: Play, rng: Rng) -> list[int]:
    total = play.total or 12 + rng.below(8)
    if play.kind == "pair":
        return [total, total]
    if play.kind == "soft":
        return [1, total - 11]
    # Pairs, and hands with an ace, have strategies of their own.
    hands = [[total - low, low] for low in range(2, 10) if low < total - low <= 10]
    return rng.choice(hands or [[10, total - 12, 2] if total > 4 else [2, 2]])
