"""The house rules that the player has chosen, which the table and the trainer share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.saves.slot import Slot

if TYPE_CHECKING:
    from pocketdeck.saves.store import Store

HOUSE = Slot(
    "house",
    "House rules",
    HouseRules.restore,
    table_name,
    goes_with=("blackjack", "trainer"),
    absent=table_name(HouseRules()),
)


def chosen_rules(store: Store) -> HouseRules:
    return store.read(HOUSE) or HouseRules()


def choose_rules(store: Store, rules: HouseRules) -> None:
    store.write(HOUSE, rules.snapshot())
