"""Real odds tables for tests. Their charts are kept in the build's cache between runs."""

from functools import cache

from pocketdeck import kernels
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.legality import numbered
from pocketdeck.blackjack.strategy.figures import shoe_of
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.strategy.tables import Tables
from pocketdeck.odds.engine import price_list
from pocketdeck.site.tables import computed_chart


class PriceLists(dict):
    def __init__(self, rules):
        self.rules = rules

    def __contains__(self, up):
        return True

    def __missing__(self, up):
        self[up] = price_list(self.rules, unseen_after(self.rules.decks, []), up, splits=True)
        return self[up]


@cache
def tables_for(rules):
    """With every up card's prices. Shared between tests, so leave it unchanged."""
    tables = Tables(rules, computed_chart(rules))
    tables.price_lists = PriceLists(rules)
    return tables


def tables_source(ups=range(1, 11), longest=2):
    """Code that makes the default rules' `tables`, for an interpreter that has no kernel."""
    rules, lines = HouseRules(), []
    for up in ups:
        asked = numbered(rules), shoe_of(unseen_after(6, [])), up, longest, int(longest > 2)
        figures = " ".join(map(repr, kernels.load("odds").call("price_list", *asked)))
        lines.append(
            f"tables.price_lists[{up}] = PriceList([float(n) for n in {figures!r}.split()])"
        )
    return f"""
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.strategy.figures import PriceList
from pocketdeck.blackjack.strategy.tables import Tables
tables = Tables(HouseRules(), {computed_chart(rules)!r})
""" + "\n".join(lines)
