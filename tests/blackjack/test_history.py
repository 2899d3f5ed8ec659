import csv
import io
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.table.history import PlayedHand
from pocketdeck.blackjack.table.spreadsheet import HEADER, csv_row
from tests.blackjack.deals import opened, played

# As this release writes it. Later ones must go on reading it.
LINE = "2,14,1798167600,100,200,1400,8S6D8HTC3S9STH2C,PDS,decks=2&h17=1"


def test_a_line_is_stepped_through():
    hand = PlayedHand(LINE)
    assert [(round_.hand.total, move) for round_, move in hand.decisions()] == [
        (16, "split"),
        (11, "double"),
        (18, "stand"),
    ]
    assert [each.total for each in hand.after(1).hands] == [11, 8]


def test_the_table_writes_such_lines():
    table = played("8S,6D,8H,TC,3S,9S,TH,2C", "split double stand", bet=100, decks=2, h17=1)
    assert table.recent[0].split(",")[6:] == LINE.split(",")[6:]


def exported(lines):
    text = HEADER + "".join(csv_row(PlayedHand(line)) for line in lines)
    file = io.StringIO(text.encode().decode("utf-8-sig"), newline="")
    return list(csv.DictReader(file, strict=True))


def test_csv_is_read_back_cell_for_cell():
    (row,) = exported([LINE])
    assert row == {
        "run": "2",
        "hand": "14",
        "time_utc": "2026-12-25 03:00:00",
        "table": "Double deck H17",
        "changed_rules": "decks=2 h17=1",
        "bet": "100",
        "staked": "300",
        "your_cards": "8S 3S 9S | 8H 10H",
        "your_totals": "20 | 18",
        "dealer_cards": "6D 10C 2C",
        "dealer_total": "18",
        "moves": "split double stand",
        "result": "win",
        "net": "200",
        "stack": "1400",
    }


def as_written(hand):
    return " ".join(card.index + card.suit for card in hand.cards)


CUSTOM = [
    ("Custom rules", HouseRules.from_query(query))
    for query in ("early_surrender=all&decks=1", "peek=0&surrender=1&charlie=5&h17=1")
]


@pytest.mark.parametrize("company", ["others=0", "others=6&hands=2"])
@pytest.mark.parametrize(("name", "rules"), [*PRESETS, *CUSTOM])
def test_the_export_is_what_the_table_dealt(name, rules, company):
    table, rng = opened(f"?seed=7&stack=99999&{company}&{rules.query}"), random.Random(1)
    for _ in range(60):
        while table.acting:
            table.play(rng.choice(table.acting.legal_moves()))
        own, dealer = table.view(0).own, table.deal.dealer
        rows = exported(table.recent[-len(own) :])
        for row, one in zip(rows, own, strict=True):
            assert len(row) == 15 and None not in row.values()
            assert (row["table"], float(row["net"])) == (name, one.net)
            assert row["your_cards"] == " | ".join(map(as_written, one.hands))
            assert (row["dealer_cards"], row["dealer_total"]) == (as_written(dealer), dealer.label)
        assert float(rows[-1]["stack"]) == table.stack
        table.play("deal")


def test_a_released_line_gives_the_cards_that_the_dealer_drew_for_another_bet():
    line = "1,1,0,10,15,1215,AS9DKH6S6C,,,1180,"
    assert played("AS,TS,9D,KH,8S,6S,6C", "stand", hands=2).recent[0] == line
    (row,) = exported([line])
    assert (row["dealer_cards"], row["dealer_total"]) == ("9D 6S 6C", "21")


@pytest.mark.parametrize(
    ("cards", "rules", "shown", "total"),
    [
        ("AS9DKH2S3C", "", "9D 2S 3C ?", "unknown"),
        ("AS9DKH2S", "peek=0", "9D 2S ?", "unknown"),
        ("AS9DKH2S", "", "9D 2S", "11"),  # nothing depended on another card
        ("ASTDKH2S", "peek=0", "10D 2S", "12"),
    ],
)
def test_a_line_that_stops_while_the_dealer_draws_gives_no_total(cards, rules, shown, total):
    (row,) = exported([f"1,1,0,10,15,1215,{cards},,{rules}"])
    assert (row["dealer_cards"], row["dealer_total"]) == (shown, total)


@given(st.integers(0, 8), st.text(max_size=8) | st.sampled_from(["=1+1", "-1", "0", "9" * 30]))
def test_a_damaged_line_is_refused_or_exports_no_formula(place, damage):
    fields = LINE.split(",")
    fields[place] = damage
    try:
        row = csv_row(PlayedHand(",".join(fields)))
    except ValueError:
        return
    for cell in row.strip().split(","):
        assert cell[:1] not in ("=", "+", "@", "-") or cell[1:].isdigit()
