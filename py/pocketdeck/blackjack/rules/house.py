"""The house rules: one object that drives the dealer, the help text and the odds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.links import params_of, query_of, unknown_name
from pocketdeck.play.options import Options, option, written

if TYPE_CHECKING:
    from typing import Any

_HANDS = ((2, "2 hands"), (3, "3 hands"), (4, "4 hands"))
# Saves hold keys that list exactly these rules, so a key names any other only when it is changed.
_KEYED = (
    "decks", "h17", "das", "double_min", "surrender", "max_hands", "max_hands_aces", "peek",
    "bj_pays", "five_card_limit",
)  # fmt: skip


class HouseRules(Options):
    """A table's rules. Treat it as immutable: `replace` makes a changed copy."""

    decks: int = option("Decks", 6, [(n, str(n)) for n in range(1, 9)])
    h17: bool = option("Dealer hits soft 17", False, note="Off: the dealer stands on every 17.")
    das: bool = option("Double after a split", True)
    double_min: int = option("Double on", 0, ((0, "Any two cards"), (9, "9–11"), (10, "10–11")))
    surrender: bool = option(
        "Late surrender", False, note="Give up your first two cards for half the bet."
    )
    early_surrender: str = option(
        "Early surrender",
        "none",
        (("none", "Never"), ("ten", "Not against an ace"), ("all", "Against any card")),
        "Give up half the bet before a dealer blackjack counts.",
    )
    max_hands: int = option("Split up to", 4, _HANDS)
    max_hands_aces: int = option("Split aces up to", 2, _HANDS)
    hit_split_aces: bool = option("Hit split aces", False, note="They still cannot be doubled.")
    peek: bool = option("Dealer peeks for blackjack", True, note="Off: European, no hole card.")
    original_bets_only: bool = option(
        "Original bets only",
        False,
        note="With no hole card, a dealer blackjack takes one bet. Doubles and splits come back.",
    )
    bj_pays: float = option(
        "Blackjack pays",
        1.5,
        ((1.5, "3 to 2"), (1.4, "7 to 5"), (1.2, "6 to 5"), (1.0, "1 to 1")),
        is_ratio=True,
    )
    charlie: int = option(
        "Charlie",
        0,
        ((0, "None"), (5, "5 cards"), (6, "6 cards"), (7, "7 cards")),
        "So many cards without busting win, except against a blackjack.",
    )
    five_card_limit: bool = option("Five-card limit", False, note="Your fifth card ends that hand.")

    def __init__(self, **rules: Any) -> None:
        for one in self.declared():
            setattr(self, one.name, one.checked(rules.pop(one.name, one.default)))
        if rules:
            raise TypeError(f"There is no house rule called “{min(rules)[:30]}”.")

    def replace(self, **changes: Any) -> HouseRules:
        values = self.snapshot()
        values.update(changes)
        return HouseRules(**values)

    @classmethod
    def restore(cls, snapshot: Any) -> HouseRules:
        return cls().fill(snapshot)

    @classmethod
    def from_params(cls, params: dict[str, str]) -> HouseRules:
        """The rules in a link, with the defaults for those that it leaves out."""
        return cls().choose_all(params)

    @property
    def query(self) -> str:
        """Those that differ from the defaults, as in "decks=2&h17=1"."""
        return query_of(self.params())

    @classmethod
    def from_query(cls, query: str) -> HouseRules:
        params = params_of("?" + query)
        for name in sorted(params):
            if name not in RULE_NAMES:
                raise unknown_name(name, RULE_NAMES)
        return cls.from_params(params)

    @property
    def key(self) -> str:
        """A short text that names exactly these rules, fit for a file name."""
        others = [name + value for name, value in self.params() if name not in _KEYED]
        return "-".join([written(getattr(self, name)) for name in _KEYED] + others)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HouseRules) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        values = ", ".join([f"{name}={getattr(self, name)!r}" for name in RULE_NAMES])
        return f"HouseRules({values})"


RULE_NAMES = HouseRules.param_names()
