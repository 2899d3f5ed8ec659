"""Random rules, random legal play, and random damage to the save."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.round import MOVES
from pocketdeck.blackjack.table.betting import BETTING_MOVES
from pocketdeck.blackjack.table.game import Blackjack
from pocketdeck.blackjack.table.history import PlayedHand
from pocketdeck.blackjack.table.words import status, table_status
from pocketdeck.cards import CARDS
from pocketdeck.play.game import Refused
from pocketdeck.play.supply import Supply
from tests.blackjack.deals import opened, played, saved
from tests.micropython import same_in_both

RULES = st.builds(HouseRules, **{o.name: st.sampled_from(o.values) for o in HouseRules.declared()})
EVERY_MOVE = MOVES + BETTING_MOVES + ("deal", "restart")
CHOICES_MADE = ["cut 85", "rebet off", "stack 600"]
EAGERNESS = {"deal": 12, "split": 20, "hit": 3, "restart": 0.1, "all-in": 0.3}


def random_move(table, rng):
    legal = [move for move in EVERY_MOVE if table.can(move)] + CHOICES_MADE
    return rng.choices(legal, [EAGERNESS.get(move, 1) for move in legal])[0]


def table_of(rules, seed):
    table = Blackjack(Supply(lambda: seed + len(table.recent)))
    table.play("rules " + rules.query)
    return table


def chips(table):
    return table.stack + (table.acting.staked if table.acting else 0)


@pytest.mark.slow
@settings(max_examples=60)
@given(RULES, st.integers(0, 2**64))
def test_chips_and_cards_are_conserved_and_each_round_settles_once(rules, seed):
    table, rng = table_of(rules, seed), random.Random(seed)
    open_rounds = moves_in_round = 0
    for _ in range(150):
        before = chips(table)
        move = random_move(table, rng)
        kinds = [event.kind for event in table.play(move)]
        open_rounds += kinds.count("dealt") - kinds.count("settled")
        assert open_rounds == bool(table.view(0).live_round)
        moves_in_round = moves_in_round + (move in MOVES) if open_rounds else 0
        assert moves_in_round < 60
        if "settled" in kinds:
            assert chips(table) == before + table.view(0).round.net
            assert PlayedHand(table.recent[-1]).net == table.view(0).round.net
        elif move not in ("restart", "stack 600"):
            assert chips(table) == before
        assert table.stack >= 0
        if (live := table.acting) and not table.shoe.borrowed:
            shoe = table.shoe.shoe
            held = [card for hand in [*live.hands, live.dealer] for card in hand.cards]
            everything = held + list(shoe) + shoe.cards[: table.shoe.discarded]
            assert Counter(everything) == Counter(CARDS * rules.decks)


@pytest.mark.slow
@settings(max_examples=30)
@given(RULES, st.integers(0, 2**64), st.text(max_size=12))
def test_refusals_and_reloads_change_nothing(rules, seed, nonsense):
    table, rng = table_of(rules, seed), random.Random(seed)
    for _ in range(60):
        before = saved(table)
        for move in (*EVERY_MOVE, nonsense, "chip " + nonsense, "rules x" + nonsense, "deal -1"):
            if not table.can(move):
                with pytest.raises(Refused, match=r"\w+ \w+"):
                    table.play(move)
        assert saved(table) == before
        twin = Blackjack.restore(before, Supply(table.supply.seed))
        move = random_move(table, rng)
        assert twin.play(move) == table.play(move)
        assert saved(twin) == saved(table)


@settings(max_examples=25)
@given(RULES, st.integers(0, 2**64))
def test_a_shared_hand_plays_out_the_same(rules, seed):
    table, rng = table_of(rules, seed), random.Random(seed)
    while len(table.recent) < 8:
        table.play(random_move(table, rng))
    for hand in map(PlayedHand, table.recent):
        again = opened(hand.link())
        for move in hand.moves:
            again.play(move)
        assert (again.stack, status(again.view(0).round)) == (hand.stack, status(hand.ended))


def places(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*path, key))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cards", "moves"),
    [("8,6,8,K,8,3", "split split"), ("9,A,9,5", ""), ("K,9,9,9", "stand")],
)
def test_a_damaged_save_is_refused_or_plays_on(cards, moves):
    table, rng = played(cards, moves, decks=1), random.Random(1)
    refused = 0
    for path in list(places(saved(table)))[1:]:
        for damage in (None, 0, 1, 3, 20, 52, True, False, "", "AS", "playing", "settled", [], {}):
            data = part = saved(table)
            for key in path[:-1]:
                part = part[key]
            part[path[-1]] = damage
            try:
                damaged = Blackjack.restore(data, Supply.seeded(1))
            except ValueError:
                refused += 1
                continue
            for _ in range(8):
                assert not damaged.deal or table_status(damaged.view(0))
                damaged.play(random_move(damaged, rng))
            Blackjack.restore(saved(damaged), Supply.seeded(1))
    assert refused > 400


@pytest.mark.slow
def test_micropython_plays_the_same_game():
    setup = """
import json
from pocketdeck.cards import Rng
from pocketdeck.blackjack.table.betting import BETTING_MOVES
from pocketdeck.blackjack.rules.help import payouts, rules_in_force
from pocketdeck.blackjack.table.history import PlayedHand
from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.rules.round import MOVES
from pocketdeck.blackjack.table.spreadsheet import csv_row
from pocketdeck.blackjack.table.game import Blackjack
from pocketdeck.blackjack.table.words import status
from pocketdeck.play.game import Moment
from pocketdeck.play.supply import Supply
Blackjack.now = Moment(0, 1798167600000, 0)
rng, supply = Rng(3), Supply.seeded(4)
def play(rules):
    table = Blackjack(supply)
    table.play("rules " + rules.query)
    print(rules_in_force(rules)[1], payouts(rules)[1][1])
    for turn in range(120):
        moves = MOVES + BETTING_MOVES + ("deal",) * 9 + ("restart", "chip x")
        table.play(rng.choice([move for move in moves if table.can(move)]))
        if turn % 7 == 0:
            table = Blackjack.restore(json.loads(json.dumps(table.snapshot())), supply)
        view = table.view(0)
        print(table.stack, view.bet, len(table.seen_cards()), view.round and status(view.round))
    for line in table.recent:
        print(csv_row(PlayedHand(line)).strip(), PlayedHand(line).link())
    print(table.last_shoe)
"""
    lines = same_in_both(setup, *[f"play(PRESETS[{i}][1])" for i in range(6)])
    assert any("2026-12-25 03:00:00" in line for line in lines)
