"""The tables on offer. The build computes the chart and the house edge of each."""

from __future__ import annotations

from pocketdeck.blackjack.rules.house import HouseRules

_TABLES = (
    ("Single deck", "One deck and generous rules. The friendliest game.", HouseRules(decks=1)),
    (
        "Double deck",
        "Two decks, and you may surrender a bad hand.",
        HouseRules(decks=2, surrender=True),
    ),
    ("Classic", "Six decks, and the dealer stands on every 17.", HouseRules()),
    (
        "Downtown",
        "The dealer hits soft 17, but you may surrender.",
        HouseRules(h17=True, surrender=True),
    ),
    (
        "European",
        "No hole card, one split, and doubles only on 9 to 11.",
        HouseRules(double_min=9, max_hands=2, peek=False),
    ),
    (
        "Tourist trap",
        "Eight decks, and blackjack pays only 6 to 5. The hardest game.",
        HouseRules(decks=8, h17=True, bj_pays=1.2),
    ),
    (
        "Six decks H17",
        "The usual American shoe: the dealer hits soft 17.",
        HouseRules(h17=True),
    ),
    (
        "Six decks H17, 6:5",
        "A cheap American table: blackjack pays 6 to 5.",
        HouseRules(h17=True, bj_pays=1.2),
    ),
    (
        "Single deck 6:5",
        "The dealer hits soft 17, and blackjack pays 6 to 5.",
        HouseRules(decks=1, h17=True, bj_pays=1.2),
    ),
    (
        "Double deck H17",
        "Two decks, and the dealer hits soft 17.",
        HouseRules(decks=2, h17=True),
    ),
    (
        "United Kingdom",
        "Six decks and no hole card. Double on any two cards.",
        HouseRules(peek=False),
    ),
    (
        "Australia",
        "Eight decks, doubles on 9 to 11, and a dealer blackjack takes only your first bet.",
        HouseRules(decks=8, double_min=9, max_hands=3, peek=False, original_bets_only=True),
    ),
)
PRESETS = tuple((name, rules) for name, _, rules in _TABLES)
BLURBS = {name: blurb for name, blurb, _ in _TABLES}


def preset_name(rules: HouseRules) -> str | None:
    for name, preset in PRESETS:
        if preset == rules:
            return name
    return None


def table_name(rules: HouseRules) -> str:
    return preset_name(rules) or "Custom rules"
