"""The kernel's source, run as ordinary Python, gives what the compiled kernel gives."""

import pytest

from pocketdeck import kernels
from pocketdeck.blackjack.rules.legality import numbered
from pocketdeck.blackjack.strategy.figures import shoe_of
from pocketdeck.blackjack.strategy.ramp import read_ramp
from pocketdeck.blackjack.strategy.setup import KernelSetup
from pocketdeck.blackjack.strategy.systems import ROUND, read_system
from pocketdeck.odds import HouseRules, kernel, runout
from tests.kernels.plain import Plain
from tests.odds.mirror import reckless
from tests.tables import tables_for

USUAL = numbered(HouseRules(surrender=True, max_hands_aces=4))
UNUSUAL = numbered(
    HouseRules(
        decks=1, h17=True, peek=False, original_bets_only=True, early_surrender="ten", charlie=5,
        hit_split_aces=True, bj_pays=1.4,
    )
)  # fmt: skip
DECK = shoe_of([4] * 9 + [16])
FEW = shoe_of([1, 2, 0, 1, 0, 0, 0, 1, 0, 0])
CALLS = [
    ("dealer_chances", USUAL, DECK, 2),
    ("dealer_chances", UNUSUAL, DECK, 1),
    ("decision", USUAL, shoe_of([24] * 7 + [22, 24, 95]), 10, [8, 8], 1),
    ("decision", USUAL, DECK, 1, [1, 1], 2),
    ("decision", UNUSUAL, DECK, 6, [1, 4, 6], 1),
    ("summary", UNUSUAL, DECK, 10),
    ("price_list", UNUSUAL, DECK, 9, 3, 1),
    ("by_count", USUAL),
    ("by_trip", UNUSUAL),
    ("short_dealer_chances", USUAL, FEW, 2, DECK),
    ("short_decision", USUAL, FEW, 9, [8, 8], 3, DECK, 0, []),
    ("short_decision", USUAL, shoe_of([0] * 8 + [1, 1]), 1, [2, 2, 9], 1, DECK, 1, [9]),
    ("short_decision", UNUSUAL, FEW, 10, [1, 1], 1, shoe_of([2] + [0] * 7 + [4, 16]), 1, []),
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0])
def test_the_same_results(call):
    if call[0].startswith("by_"):
        chart, ramp = tables_for(HouseRules()).chart, read_ramp("-2:0,-1:10,1:2x25")
        halves = read_system("halves").rounded(ROUND)
        setup = KernelSetup(HouseRules(decks=1), chart, 95, 2, halves, reckless(chart))
        call = (*call, *setup.arguments(setup.hands(ramp), 1, 0)[1:])
        bets = [ramp.at(count).bet for count in setup.counts]
        call += (2000,) if call[0] == "by_count" else (bets, 120, 10, 5, 0.03, [9, 80], 40, 30)
    name, source = ("runout", runout) if call[0] in runout.__all__ else ("odds", kernel)
    plain = Plain(source.__name__).call(*call)
    # Python's own sum() has rounded more carefully since 3.12.
    assert kernels.load(name).call(*call) == pytest.approx(plain, abs=1e-15, rel=1e-14)


def test_every_function_is_compared():
    assert {call[0] for call in CALLS} == {*kernel.__all__, *runout.__all__}
