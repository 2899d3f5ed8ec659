from pocketdeck.games.blackjack.house import HouseRules
from pocketdeck.games.blackjack.presets import PRESETS, table_name
from tests.tables import tables_for


def test_the_presets_run_from_friendly_to_hard():
    returns = [tables_for(rules).ev_chart for _, rules in PRESETS]
    assert returns == sorted(set(returns), reverse=True)


def test_rules_are_named_and_survive_a_query():
    assert table_name(HouseRules()) == "Classic"
    assert table_name(HouseRules(decks=4)) == "Custom rules"
    for _, rules in PRESETS:
        assert HouseRules.from_query(rules.query) == rules
