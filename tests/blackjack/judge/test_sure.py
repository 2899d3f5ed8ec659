"""What the judge is sure of from the chart alone, the prices bear out."""

from itertools import combinations_with_replacement

import pytest

from pocketdeck.blackjack.judge.advice import Advice
from pocketdeck.blackjack.judge.decision import Decision
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.chart import total_of
from pocketdeck.blackjack.strategy.tables import Tables
from tests.tables import tables_for


@pytest.mark.slow
@pytest.mark.parametrize("decks", [1, 6])
def test_a_sure_verdict_on_a_long_hand_is_the_priced_one(decks):
    rules, verdicts = HouseRules(decks=decks), set()
    priced = tables_for(rules)
    bare = Tables(rules, priced.text)
    for held in range(3, 7):
        for hand in combinations_with_replacement(range(1, 11), held):
            for up in range(1, 11) if total_of(hand)[1] < 21 else ():
                decision = Decision(rules, list(hand), up, ["stand", "hit"])
                guess, truth = Advice(bare, decision), Advice(priced, decision)
                verdicts.add(guess.is_sure)
                assert not (guess.is_sure and truth.prices) or guess.best == truth.best, (hand, up)
    assert verdicts == {True, False}
