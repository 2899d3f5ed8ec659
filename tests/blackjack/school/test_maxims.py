import re

import pytest

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.presets import PRESETS
from pocketdeck.blackjack.school.maxims import maxims_of
from pocketdeck.blackjack.school.pocket import HEIGHT, WIDTH, drawing, rows_of
from pocketdeck.blackjack.school.review import rule_hands
from pocketdeck.blackjack.strategy.chart import UP_CARDS, moves_of, total_of
from pocketdeck.blackjack.trainer.situation import CELLS
from pocketdeck.cards import Rng
from tests.tables import tables_for

ODD = HouseRules(decks=1, das=False, early_surrender="all", charlie=5, hit_split_aces=True)
every_table = pytest.mark.parametrize(
    "rules", [*dict(PRESETS).values(), ODD], ids=[*dict(PRESETS), "odd"]
)


def numbers(words):
    found = re.findall(r"(\d+)s?(?: to (\d+))?", words.replace("ace", "11"))
    return {n for low, high in found for n in range(int(low), int(high or low) + 1)}


def said_by(sentence):
    """Reads a sentence as a player would: the cells that it speaks of, each with the move."""
    hands, _, against = sentence.lower().partition("against")
    move = re.search("hit|stand|double|split|surrender", hands)[0]
    kind = "hard" if "hard" in hands else "soft" if "soft" in hands else "pair"
    ups = {1 if up == 11 else up for up in numbers(against)}
    if "always" in hands or re.search("everything but|any card", against):
        ups = set(UP_CARDS) - ups
    totals = {1 if kind == "pair" and total == 11 else total for total in numbers(hands)}
    return [((kind, total, up), move) for total in totals for up in ups]


@every_table
def test_following_the_words_of_the_rules_plays_the_whole_chart(rules):
    tables = tables_for(rules)
    maxims = maxims_of(tables)
    words = " ".join(one.words for one in maxims if one.name not in ("base", "insurance"))
    said = {claim for sentence in words.split(". ") for claim in said_by(sentence)}
    for cell in CELLS:
        kind, total = total_of([cell[1]] * 2) if cell[0] == "pair" else cell[:2]
        fitting = [
            move
            for about in (cell, (kind, total, cell[2]))
            for move in ("surrender", "split", "double", "stand", "hit")
            if (about, move) in said
        ]
        played = [*fitting, "hit" if total < 17 else "stand"][0]
        assert played == moves_of(tables.chart.code(cell))[0], cell
    saves = [one.saves for one in maxims[1:]]
    assert 8 <= len(maxims) <= 14 and saves == sorted(saves, reverse=True) and saves[-1] > 0


@pytest.mark.long
@every_table
def test_a_rule_is_practised_only_on_hands_that_it_or_an_earlier_one_decides(rules):
    maxims = maxims_of(tables_for(rules))
    for place, maxim in enumerate(maxims):
        if maxim.cells:
            hands = rule_hands(maxim, maxims[: place + 1], Rng(place))
            assert set(hands) <= {cell for one in maxims[: place + 1] for cell in one.cells}
            assert set(hands) & set(maxim.cells)


def test_other_house_rules_teach_again_only_the_rules_that_differ():
    classic, h17 = [
        {one.key: one.name for one in maxims_of(tables_for(HouseRules(h17=h17)), priced=False)}
        for h17 in (False, True)
    ]
    assert {h17[key] for key in h17 if key not in classic} == {"eleven", "high-soft"}


@every_table
def test_the_pocket_card_holds_the_whole_chart_and_insurance(rules):
    tables = tables_for(rules)
    shown = {
        (kind, total, up): code
        for kind, totals, codes in rows_of(tables.chart)
        for total in totals
        for up, code in zip(UP_CARDS, codes)
    }
    assert shown == {cell: tables.chart.code(cell) for cell in CELLS}
    boxes, words = drawing(tables, "Classic")
    assert all(x + width <= WIDTH and y + height <= HEIGHT for x, y, width, height, _ in boxes)
    assert min(size for _, _, size, _ in words) >= 17 and "insurance" in words[-1][3]
