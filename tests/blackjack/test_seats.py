"""Several bets at one table: other players, two hands, friends, and half chips."""

import json
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.rules.round import MOVES
from pocketdeck.blackjack.table.friends import Friends
from pocketdeck.blackjack.table.history import PlayedHand
from pocketdeck.blackjack.table.seats import Seats
from pocketdeck.blackjack.table.slots import GAME
from pocketdeck.blackjack.table.spreadsheet import csv_row
from pocketdeck.blackjack.table.words import hand_result, status, table_status
from pocketdeck.cards import CARDS, parse_cards
from pocketdeck.play.game import Moment, Refused
from pocketdeck.play.referee import Referee
from pocketdeck.play.supply import Supply
from tests.blackjack.deals import finish_round, opened, others_move, played, reloaded, saved
from tests.micropython import same_in_both
from tests.tables import tables_for

RULES = st.builds(
    HouseRules, **{one.name: st.sampled_from(one.values) for one in HouseRules.declared()}
)


@pytest.fixture(autouse=True, scope="module")
def _every_table_has_a_chart():
    class Classic(dict):
        def get(self, key):
            return tables_for(HouseRules()).chart

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Seats, "CHARTS", Classic())
        yield


def level(table):
    view = table.view(0)
    return view.in_shoe, view.in_tray


def codes(round_):
    return [card.code for card in round_.cards]


@pytest.mark.parametrize(
    ("link", "moves", "net"),
    [
        ("cards=A,9,K,9&minimum=5", "", 7.5),
        ("cards=A,9,K,9&minimum=15", "", 22.5),
        ("cards=A,9,K,9&minimum=25&bj_pays=6:5", "", 30),
        ("cards=A,9,K,9&minimum=25&bj_pays=7:5", "", 35),
        ("cards=T,T,6,9&minimum=15&surrender=1", "surrender", -7.5),
        ("cards=T,A,T,9&minimum=25", "insure stand", -12.5),
        ("cards=T,A,T,K&minimum=5&bet=15", "insure", 0),
    ],
)
def test_every_minimum_pays_exactly(link, moves, net):
    table = opened("?" + link)
    for move in moves.split():
        table = reloaded(table)
        table.play(move)
    assert repr(reloaded(table).stack) == repr(1200 + net)
    assert csv_row(PlayedHand(table.recent[0])).split(",")[-2] == str(net)


def test_two_halves_make_a_whole_chip_and_a_bet_keeps_to_the_minimum():
    table = played("A,9,K,9,A,9,K,9", "deal", minimum=15)
    assert repr(table.stack) == "1245" and not table.can("chip 20")
    table.play("chip 5")
    assert table.refusal("deal") == "The minimum is 15."
    poor = played("T,9,6,9", "stand", minimum=25, stack=45)
    assert poor.view(0).is_broke
    poor.play("minimum 5")
    assert poor.can("deal")


def test_others_play_the_chart_in_their_turn_and_take_their_cards_from_the_shoe():
    table = opened("?others=2&cards=5S,TS,8S,6D,6S,9S,8H,TC,9H,TH,KH,2C")
    assert table_status(table.view(0)) == "Player 1 to play." and table.is_bot(table.turn)
    with pytest.raises(Refused, match="Wait for your turn"):
        Referee(table).take("hit", 0, Moment(0, 0, 0), 0)
    finish_round(table)
    assert [one.moves for one in table.deal.rounds] == ["D", "S", "PSS"]
    assert table.recent[0].split(",")[4:8] == ["10", "1210", "TS6D9STC2C", "S"]


def test_the_dealer_draws_for_the_others_when_the_player_is_bust():
    table = opened("?others=1&cards=TS,TH,6D,9S,6S,TC,KH,3C")
    table.play(others_move(table))
    table.play("hit")
    assert (table.view(0).round.dealer.total, status(table.view(0).round)) == (
        19,
        "You bust with 26. You lose 10.",
    )


def test_two_hands_share_the_stack_and_each_has_its_line():
    table = played("5,6,6,6,5,T,9,T", "double", hands=2, bet=100, stack=300)
    assert status(table.view(0).round) == "Hand 2 of 2: 11 against 6." and not table.can("double")
    table.play("stand")
    assert status(table.view(0).round).endswith("busts with 26. You win 300.")
    first, second = map(PlayedHand, table.recent)
    assert (first.stack, second.stack) == (500, 600)
    assert (
        "double" in first.after(0).legal_moves() and "double" not in second.after(0).legal_moves()
    )


def test_nobody_learns_of_a_blackjack_while_another_hand_may_surrender_early():
    table = played("5,T,T,6,6,A", "double", hands=2, early_surrender="ten", bet=100)
    assert len(table.view(0).own[0].cards) == 2 and reloaded(table).can("surrender")
    table.play("surrender")
    assert [one.net for one in table.view(0).own] == [-100, -50] and table.stack == 1050


def test_a_burn_card_is_in_the_tray_unseen_and_the_tray_fills_with_each_deal():
    table = opened("?burn=1&cards=5S,TS,9D,9S,9H")
    assert codes(table.view(0).round) == ["TS", "9S"] and level(table) == (307, 1)
    table.play("stand")
    assert len(table.seen_cards()) == 4 and level(table) == (307, 1)
    table.play("deal")
    assert level(table)[1] == 5


def test_a_round_can_be_sat_out_only_in_company():
    table = played("T,T,9,T,T,9", "", others=1)
    finish_round(table)
    for move in ("clear", "deal"):
        table.play(move)
    finish_round(table)
    assert (table.hands, table.stack) == (1, 1210) and table_status(table.view(0)).endswith(
        "You sat out."
    )
    table.play("others 0")
    assert not table.can("deal")


def test_a_table_that_holds_the_whole_deck_still_finishes_its_round():
    table = opened("?decks=1&seed=1")
    table.shoe.discarded = 0
    drawn = [table.shoe.draw() for _ in range(48 + 52)]
    assert Counter(drawn[48:]) == Counter(CARDS)


@pytest.mark.parametrize(
    ("link", "moves", "words", "results"),
    [
        ("charlie=5&cards=2,T,3,T,2,2,3", "hit hit hit", "A 5-card Charlie! You win 10.", "Win"),
        (
            "early_surrender=all&cards=T,T,6,A",
            "surrender",
            "Dealer has blackjack, but you surrendered in time. You lose 5.",
            "Surrender",
        ),
        ("early_surrender=all&cards=T,T,6,A", "hit", "Dealer has blackjack. You lose 10.", "Lose"),
        (
            "peek=0&original_bets_only=1&cards=8,T,8,T,T,A",
            "split stand stand",
            "Dealer has blackjack, and takes only your first bet. You lose 10.",
            "Lose Returned",
        ),
    ],
)
def test_each_rule_says_why_a_round_ended(link, moves, words, results):
    table = opened("?" + link)
    for move in moves.split():
        table.play(move)
    ended = PlayedHand(table.recent[0]).ended
    assert status(table.view(0).round) == status(ended) == words
    assert [hand_result(ended, hand) for hand in ended.hands] == results.split()


@pytest.mark.slow
@settings(max_examples=40, deadline=None)
@given(RULES, st.integers(0, 6), st.integers(0, 2**32), st.sampled_from([45, 70, 5000]))
def test_a_full_table_keeps_its_chips_and_each_line_replays_alone(rules, others, seed, stack):
    link = f"?seed={seed}&others={others}&hands=2&burn=1&minimum=15&cut=95&stack={stack}&"
    table, rng = opened(link + rules.query), random.Random(seed)
    table.play("method hilo 20")
    while table.run["hands"] < 12 and not table.view(0).is_broke:
        moves = [move for move in (*MOVES, "split", "split", "deal") if table.can(move)]
        twin = type(table).restore(saved(table), table.supply)
        had_shoe, move = table.shoe, others_move(table) or rng.choice(moves)
        assert twin.play(move) == table.play(move) if had_shoe else table.play(move)
    hands = [PlayedHand(line) for line in table.recent]
    assert table.stack == stack + sum(hand.net for hand in hands) == hands[-1].stack


def test_a_released_save_in_mid_hand_plays_on(request):
    stored = json.loads((request.config.rootpath / "tests/fixtures/save-1.json").read_text())
    table = GAME.open(stored["saves"]["blackjack"])
    table.play("stand")
    assert PlayedHand(table.recent[-1]).stack_before == 1105


# Friends.


class Party:
    def __init__(self, cards="", seed=1, **options):
        self.game = Friends(Supply.seeded(seed, parse_cards(cards))).choose_all(options)
        self.game.sit(["Ann", "Bo", "Cy"])
        self.referee = Referee(self.game)

    def play(self, *moves):
        for seat, move in moves:
            self.referee.take(move, seat, Moment(0, 0, 0), self.referee.number)
        return self


def test_friends_bet_side_by_side_and_play_in_turn_with_their_own_chips():
    party = Party("TS,AS,9D,9S,KS,9H").play((1, "chip 100"), (1, "deal"), (2, "clear"), (2, "deal"))
    assert not party.game.deal
    party.play((0, "deal"))
    with pytest.raises(Refused, match="Wait for your turn"):
        party.play((1, "hit"))
    assert table_status(party.game.view(1)) == "Ann to play."
    party.play((0, "stand"))
    assert [party.game.view(seat).player.stack for seat in range(3)] == [1210, 1350, 1200]


def test_what_a_seat_sees_does_not_depend_on_the_hole_card_or_the_shoe():
    everyone = [(seat, "deal") for seat in range(3)]
    seen = [
        json.dumps(
            Party("2S,3S,4S,9D,5S,6S,7S," + hole, seed).play(*everyone).referee.view(1).snapshot()
        )
        for seed, hole in enumerate(["KH", "2C"])
    ]
    assert seen[0] == seen[1]
    copy = Friends.VIEW().fill(json.loads(seen[0]))
    assert codes(copy.round) == ["3S", "6S"] and (copy.in_shoe, copy.in_tray) == (304, 0)


@pytest.mark.slow
def test_micropython_plays_the_same_party_with_stand_ins():
    lines = same_in_both(
        """
import json
from pocketdeck.blackjack.table.friends import Friends
from pocketdeck.blackjack.table.words import table_status
from pocketdeck.play.supply import Supply
from pocketdeck.blackjack.strategy.chart import ROWS, Chart
supply = Supply.seeded(3)
game = Friends(supply).choose_all({"minimum": "25", "others": "2", "stack": "60"})
game.sit(["Ann", "Bo"])
chart = {row: ["P" if row[0] == "pair" else "Dh" if row[1] < 12 else "S"] * 10 for row in ROWS}
Friends.CHARTS = {game.rules.key: Chart(chart)}
for turn in range(160):
    seat = game.turn if game.acting else turn % 2
    move = game.bot_move(seat) or "restart"
    if not game.refusal(move, seat):
        game.play(move, seat)
    game = Friends.restore(json.loads(json.dumps(game.snapshot())), supply)
    print(game.deals, game.players[1].stack, table_status(game.view(1)))
"""
    )
    assert int(lines[-1].split()[0]) > 10 and any(".5 " in line for line in lines)


def test_friends_can_choose_every_preset():
    games = [Party(house=name).game for name in Friends.option_called("house").values]
    assert [game.rules for game in games] == [rules for _, rules in PRESETS]
