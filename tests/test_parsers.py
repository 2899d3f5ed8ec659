"""Whatever the parsers are given: a clear refusal or a valid value, and the same in MicroPython."""

import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.browser.test_faults import STORED, mutated
from tests.micropython import same_in_both

pytestmark = pytest.mark.long

PARSERS = """
import json
from pocketdeck.cards import unicode
from pocketdeck.cards import parse_cards
from pocketdeck.cards.notation import pack
from pocketdeck.cards.typed import MONEY, read_whole
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.table.game import Blackjack
from pocketdeck.play.links import params_of, supply_of
from pocketdeck.games.open21.rules import Open21
from pocketdeck.games.war.rules import War
from pocketdeck.saves.backup import Import
from pocketdeck.saves.slot import game_slot
from pocketdeck.saves.store import Store

SLOTS = [game_slot(name, name, game) for name, game in
         (("war", War), ("open21", Open21), ("blackjack", Blackjack))]

def link(text):
    params = params_of("#/x?" + text)
    return pack(supply_of(params, lambda: 0).shoe(1).deal(3)), HouseRules.from_params(params).key

def imported(text):
    return sorted(Import(Store(None, json.loads, None), SLOTS, text)._values)

def outcome(parse, text, explained=True):
    try:
        print(json.dumps(str(parse(text)).encode().hex()))
    except ValueError as error:
        assert len(str(error)) > 15, error
        # Which of several faults in a save is met first depends on the order of a dict.
        print("refused", str(error).encode().hex() if explained else "")
"""
CARD_PARTS = st.sampled_from([*"A1T0k9QqhS♥♤🂡🂬,-８， \t\u00a0\ufe0fſß٣", "10"])
LINK_PARTS = st.sampled_from(
    ["seed=", "cards=", "decks=", "h17=", "&", "=", "%", "%2C", "%E2%99%A5", "%C0%80", "%00", "+"]
    + [".", "?", "#", "&amp;", "。"]
)
CODE_PARTS = st.sampled_from(
    ["U+", "0x", "&#", "&#x", ";", " ", "1F0A1", "D800", "65", "_", "-"] + ["\\u", "{", "}", "DC00"]
)
NUMBER_PARTS = st.sampled_from([*"10７,. $ek+_", "000"])


def text_of(*parts):
    return st.lists(st.one_of(*parts, st.characters(codec="utf-8")), max_size=6).map("".join)


def some(strategy, count=40):
    return st.lists(strategy, min_size=count, max_size=count)


def agree(parser, texts, explained=True):
    calls = [
        f"outcome({parser}, bytes.fromhex('{text.encode().hex()}').decode(), {explained})"
        for text in texts
    ]
    assert len(same_in_both(PARSERS, *calls)) == len(texts)


batches = settings(max_examples=8, phases=[Phase.generate])


@batches
@given(some(text_of(CARD_PARTS, CARD_PARTS, CARD_PARTS)))
def test_cards(texts):
    agree("lambda text: pack(parse_cards(text))", texts)


@batches
@given(some(text_of(LINK_PARTS, LINK_PARTS, CARD_PARTS)))
def test_links(texts):
    agree("link", texts)


@batches
@given(some(text_of(CODE_PARTS, CODE_PARTS, CODE_PARTS)))
def test_code_points(texts):
    agree("unicode.from_code_points", texts)


@batches
@given(some(text_of(NUMBER_PARTS, NUMBER_PARTS, NUMBER_PARTS)))
def test_numbers(texts):
    agree("lambda text: read_whole(text, 'bet', MONEY)", texts)


FILE = {
    "format": "pocketdeck-save",
    "version": 1,
    "saves": {name: STORED[name] for name in ("war", "open21", "blackjack")},
}


@batches
@given(some(mutated(FILE["saves"]).map(lambda saves: {**FILE, "saves": saves}) | mutated(FILE), 25))
def test_imports(files):
    agree("imported", [json.dumps(file, ensure_ascii=False) for file in files], explained=False)
