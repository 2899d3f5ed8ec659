"""The tables on offer, from friendly to hard. The build computes the odds for each."""

from __future__ import annotations

from pocketdeck.games.blackjack.house import HouseRules

PRESETS = (
    ("Single deck", HouseRules(decks=1)),
    ("Double deck", HouseRules(decks=2, surrender=True)),
    ("Classic", HouseRules()),
    ("Downtown", HouseRules(h17=True, surrender=True)),
    ("European", HouseRules(double_min=9, max_hands=2, peek=False)),
    ("Tourist trap", HouseRules(decks=8, h17=True, bj_pays=1.2)),
)


def preset_name(rules: HouseRules) -> str | None:
    for name, preset in PRESETS:
        if preset == rules:
            return name
    return None
