from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.presets import PRESETS, table_name
from tests.tables import tables_for


def test_the_friendliest_and_the_hardest_are_as_their_blurbs_say():
    by_edge = sorted(PRESETS, key=lambda preset: -tables_for(preset[1]).ev_chart)
    assert (by_edge[0][0], by_edge[-1][0]) == ("Single deck", "Tourist trap")
    assert len({rules for _, rules in PRESETS}) == len(PRESETS)


def test_rules_are_named_and_survive_a_query():
    assert table_name(HouseRules()) == "Classic"
    assert table_name(HouseRules(decks=4)) == "Custom rules"
    for _, rules in PRESETS:
        assert HouseRules.from_query(rules.query) == rules
