from collections import Counter as Tallied
from itertools import product

import pytest

from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.rules.round import INSURANCE, SETTLED, Round
from pocketdeck.cards import Card, Rng
from pocketdeck.odds import Chart, HouseRules, simulate
from pocketdeck.odds.kernel import chance
from pocketdeck.odds.kernel import shoe as dealing
from pocketdeck.odds.simulator import Counter, batches, results, seed_words
from tests.tables import tables_for

TABLES = dict(PRESETS)
HI_LO = [-2, 2, 2, 2, 2, 2, 0, 0, 0, -2]
KO = [-2, 2, 2, 2, 2, 2, 2, 0, 0, -2]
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


class SameCards:
    """Deals the table what the kernel's shoe would deal, and keeps a count of its own."""

    def __init__(self, rules, counter, cut, seed):
        self.counter, self.size = counter, 52 * rules.decks
        self.shoe = dealing.new_shoe(rules.decks, cut, seed_words(seed, 0), [0] * 10, 0)
        self.out, self.on_table = [], []

    def start_round(self):
        dealing.start_round(self.shoe)
        self.on_table = []
        if self.shoe[dealing.LEFT] == self.size:
            self.out = []

    def draw(self):
        if len(self.out) == self.size:
            self.out = list(self.on_table)
        points = dealing.draw(self.shoe)
        self.out.append(points)
        self.on_table.append(points)
        return Card(points, "S")

    def count(self, hidden=()):
        counter, seen = self.counter, Tallied(self.out) - Tallied(card.points for card in hidden)
        running = counter.start + sum(counter.tags[card - 1] * n for card, n in seen.items())
        unseen = max(1, self.size - seen.total())
        return running * 52 // (2 * unseen) if counter.balanced else running // 2

    def place(self, hidden=()):
        return max(0, min(len(self.counter.charts) - 1, self.count(hidden) - self.counter.lowest))


def at_the_table(rules, counter, cut, seed, rounds):
    cards = SameCards(rules, counter, cut, seed)
    for _ in range(rounds):
        cards.start_round()
        count = counter.lowest + cards.place()
        round_ = Round(rules, cards, 10)
        while round_.phase != SETTLED:
            hole = round_.dealer.cards[1:]
            if round_.phase == INSURANCE:
                round_.apply("insure" if cards.count(hole) >= counter.insure_at else "decline")
            else:
                hand = [card.points for card in round_.hand.cards]
                chart = counter.charts[cards.place(hole)]
                round_.apply(chart.move(hand, round_.upcard.points, round_.legal_moves()))
        yield count, round_.net / 10


def reckless(chart):
    """Splits every pair, doubles and hits soft hands and surrenders freely, to reach rare turns."""
    rows = {row: ["P"] * 10 for row in chart.rows if row[0] == "pair"}
    rows |= {row: ["Dh", "H"] * 5 for row in chart.rows if row[0] == "soft"}
    return Chart(chart.rows | rows | {("hard", 13): ["Rh"] * 10, ("hard", 17): ["Rs"] * 10})


@pytest.mark.slow
@pytest.mark.parametrize("rules", [HouseRules(), TABLES["European"], *UNUSUAL], ids=lambda r: r.key)
@pytest.mark.parametrize(("tags", "start", "cut"), [(HI_LO, 0, 75), (KO, -4, 100)])
def test_the_kernel_plays_as_the_table_does_round_for_round(rules, tags, start, cut):
    chart = tables_for(rules).chart
    counter = Counter([reckless(chart), chart, reckless(chart)], -1, tags, start, not start, 1)
    assert results(rules, counter, cut, 3, 3000) == list(at_the_table(rules, counter, cut, 3, 3000))


def test_tallies_add_up_the_same_rounds():
    counter = Counter([tables_for(HouseRules()).chart] * 5, -2, HI_LO, insure_at=3)
    [tallies] = batches(HouseRules(), counter, 75, 1, 5000)
    played = results(HouseRules(), counter, 75, 1, 5000)
    for count, tally in enumerate(tallies, -2):
        nets = [net for at, net in played if at == count]
        assert tally == pytest.approx((len(nets), sum(nets), sum(net * net for net in nets)))
        assert tally.rounds > 300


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
    shoe, dealt = dealing.new_shoe(1, 0, seed_words(1, 0), HI_LO, 0), Tallied()
    for _ in range(52 * 51 * 20):
        dealing.start_round(shoe)
        dealt[dealing.draw(shoe), dealing.draw(shoe)] += 1
    held = [0] + [4] * 9 + [16]
    due = {(a, b): 20 * held[a] * (held[b] - (a == b)) for a, b in product(range(1, 11), repeat=2)}
    assert 60 < sum((dealt[two] - due[two]) ** 2 / due[two] for two in due) < 150  # χ², 99 degrees


def test_a_shoe_that_runs_out_reshuffles_only_the_discards():
    shoe = dealing.new_shoe(1, 90, seed_words(1, 0), HI_LO, 0)
    for _ in range(45):
        dealing.draw(shoe)
    dealing.start_round(shoe)
    assert sorted(dealing.draw(shoe) for _ in range(52)) == sorted([*range(1, 11), 10, 10, 10] * 4)
    dealing.start_round(shoe)
    assert shoe[dealing.LEFT] == 52
