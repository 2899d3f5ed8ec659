from collections import Counter
from itertools import product

import pytest

from pocketdeck import kernels
from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.strategy.ramp import read_ramp
from pocketdeck.blackjack.strategy.setup import KernelSetup, seed_words
from pocketdeck.blackjack.strategy.systems import HILO, ROUND, TRUNCATE, read_system
from pocketdeck.blackjack.strategy.trips import SUMS
from pocketdeck.cards import Rng
from pocketdeck.odds import HouseRules, simulate
from pocketdeck.odds.kernel import chance
from pocketdeck.odds.kernel import shoe as dealing
from tests.odds.mirror import Mirror, reckless
from tests.tables import tables_for

TABLES = dict(PRESETS)
UNUSUAL = [
    HouseRules(decks=1, h17=True, surrender=True, max_hands_aces=4, five_card_limit=True),
    HouseRules(decks=3, charlie=5, hit_split_aces=True, early_surrender="ten", bj_pays=1.4),
    HouseRules(decks=1, peek=False, original_bets_only=True, early_surrender="all", charlie=6),
    HouseRules(decks=2, peek=False, surrender=True, das=False, double_min=10, bj_pays=1),
    HouseRules(decks=1, early_surrender="all", max_hands=3, max_hands_aces=3, hit_split_aces=True),
    HouseRules(decks=1, peek=False, early_surrender="ten", surrender=True, charlie=5, bj_pays=1.2),
]


@pytest.mark.long
@pytest.mark.parametrize(
    "rules", [HouseRules(), TABLES["Australia"], *UNUSUAL], ids=lambda r: r.key
)
def test_playing_the_chart_agrees_with_its_computed_ev(rules):
    tables = tables_for(rules)
    played = simulate(4_000_000, rules, seed=7, chart=tables.chart)
    assert 0.0005 < played.standard_error < 0.0006
    assert abs(played.ev - tables.ev_chart) < 4 * played.standard_error


EVERY_RULE = [HouseRules(), TABLES["European"], *UNUSUAL]
# A system, the cut, the other players and the bets.
WAYS = [
    (HILO, 80, 0, "0:10"),
    (read_system("ko"), 95, 0, "-21:0,-20:15,-3:0,0:2x35"),
    (read_system("halves").rounded(TRUNCATE), 67, 3, "-2:0,-1:10,1:2x25"),
    (HILO.rounded(ROUND), 95, 6, "0:2x10,2:45"),
]


def side_by_side(rules, way, seed):
    system, cut, others, bets = way
    chart, ramp = tables_for(rules).chart, read_ramp(bets)
    indexes = reckless(chart)
    setup = KernelSetup(rules, chart, cut, others, system, indexes)
    arguments = setup.arguments(setup.hands(ramp), seed, 0)
    return setup, ramp, arguments, Mirror(rules, indexes, system, cut, others, ramp)


@pytest.mark.slow
@pytest.mark.parametrize("rules", EVERY_RULE, ids=lambda rules: rules.key)
@pytest.mark.parametrize("way", WAYS, ids=lambda way: way[3])
def test_the_kernel_plays_as_the_table_does_round_for_round(rules, way):
    """Each trip's stack after every round: one with ample chips, and many that run short."""
    setup, ramp, arguments, table = side_by_side(rules, way, 3)
    bets, ruined = [ramp.at(count).bet for count in setup.counts], 0
    for bankroll, rounds, trips in (100_000, 600, 1), (47, 25, 25):
        marks, seed = list(range(1, rounds + 1)), list(arguments[-1])
        money = bets, bankroll, 10, 5, 0.0, marks, trips, trips
        found = kernels.load("odds").call("by_trip", *arguments, *money)[SUMS:]
        for trip in range(trips):
            table.sit_down(bankroll, [chance.next_word(seed, 0) for _ in range(4)])
            stacks = [table.play_round() for _ in marks]
            assert [chips / 10 for chips in found[trip::trips]] == stacks
            ruined += stacks[-1] < 10
    assert 0 < ruined < 25


@pytest.mark.parametrize("way", WAYS[1:3], ids=lambda way: way[3])
def test_tallies_add_up_the_tables_rounds_with_two_hands_as_one_result(way):
    setup, ramp, arguments, table = side_by_side(HouseRules(decks=2), way, 1)
    table.sit_down(10**6, arguments[-1])
    dealt = {count: [] for count in setup.counts}
    for _ in range(1000):
        count, before = table.count(), table.players[0].stack
        dealt[count].append(10 * (table.play_round() - before) / (ramp.at(count).bet or 1))
    found = kernels.load("odds").call("by_count", *arguments, 1000)
    for at, (count, nets) in enumerate(dealt.items()):
        assert found[3 * at] == len(nets)
        if ramp.at(count).bet:
            assert found[3 * at + 1 : 3 * at + 3] == [sum(nets), sum(net * net for net in nets)]
    assert sum(len(nets) for count, nets in dealt.items() if ramp.at(count).hands == 2) > 100


@pytest.mark.slow
def test_a_seed_repeats_a_run_on_any_number_of_cores(monkeypatch):
    def run(seed, cores):
        monkeypatch.setattr("os.cpu_count", lambda: cores)
        return simulate(5_600_001, seed=seed, cut=70, chart=chart)

    chart = tables_for(HouseRules()).chart
    assert run(1, 1) == run(1, 3) != run(2, 3)
    assert run(2**128 - 1, 2).rounds == 5_600_001
    assert simulate(1, chart=chart).standard_error is None


def test_the_kernel_has_the_cards_own_generator():
    rng = Rng(2**127 + 5)
    state = [chance.wrapped(word) for word in rng.state]
    assert all(chance.next_word(state, 0) % 2**32 == rng.word() for _ in range(5000))


def test_each_two_cards_come_as_often_as_they_should():
    shoe, dealt = dealing.new_shoe(1, 0, seed_words(1, 0), HILO.halves, 0), Counter()
    for _ in range(52 * 51 * 20):
        dealt[dealing.draw(shoe), dealing.draw(shoe)] += 1
        dealing.end_round(shoe, 1)
    held = [0] + [4] * 9 + [16]
    due = {(a, b): 20 * held[a] * (held[b] - (a == b)) for a, b in product(range(1, 11), repeat=2)}
    assert 60 < sum((dealt[two] - due[two]) ** 2 / due[two] for two in due) < 150  # χ², 99 degrees


def test_a_shoe_that_runs_out_reshuffles_only_the_discards():
    shoe = dealing.new_shoe(1, 90, seed_words(1, 0), HILO.halves, 0)
    for _ in range(45):
        dealing.draw(shoe)
    dealing.end_round(shoe, 1)
    assert sorted(dealing.draw(shoe) for _ in range(52)) == sorted([*range(1, 11), 10, 10, 10] * 4)
    dealing.end_round(shoe, 1)
    assert shoe[dealing.LEFT] == 52


def test_a_round_that_uses_up_every_card_goes_on_with_a_new_deck():
    shoe = dealing.new_shoe(1, 90, seed_words(1, 0), HILO.halves, 0)
    assert Counter(dealing.draw(shoe) for _ in range(104)) == Counter(
        [*range(1, 11), 10, 10, 10] * 8
    )
