"""Which rules there are to learn under some house rules. It is known once their chart has come."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.school.maxims import maxims_of

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.strategy.tables import Tables

_keys: dict[str, list[str]] = {}


def take_in(tables: Tables) -> None:
    if tables.rules.key not in _keys:
        _keys[tables.rules.key] = [maxim.key for maxim in maxims_of(tables, priced=False)]


def rule_keys(rules: HouseRules) -> list[str] | None:
    return _keys.get(rules.key)
