"""The house rules in words. Every line is read off the rules that the dealer plays by."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.house import HouseRules

# These are always spelled out. Any other rule is told in its declaration's words, if it is on.
_TOLD = (
    "decks", "h17", "peek", "double_min", "das", "max_hands", "max_hands_aces", "surrender",
    "bj_pays",
)  # fmt: skip


def blackjack_odds(rules: HouseRules) -> str:
    return rules.word_for("bj_pays")


def dealer_rule(rules: HouseRules) -> str:
    return "Dealer hits soft 17" if rules.h17 else "Dealer stands on all 17s"


def deck_count(rules: HouseRules) -> str:
    return "1 deck" if rules.decks == 1 else f"{rules.decks} decks"


def rules_in_force(rules: HouseRules) -> list[str]:
    doubles = f"on hard {rules.double_min} to 11 only" if rules.double_min else "on any two cards"
    lines = [
        f"The shoe holds {deck_count(rules)}.",
        "The dealer draws to 16 and hits soft 17."
        if rules.h17
        else "The dealer draws to 16 and stands on every 17, soft 17 too.",
        "With an ace or a ten up, the dealer checks for blackjack before you play."
        if rules.peek
        else "The dealer takes no second card until you have played."
        + " A dealer blackjack then takes every bet, doubles and splits too."
        * (not rules.original_bets_only),
        f"You may double {doubles}, {'also' if rules.das else 'but not'} after a split.",
        f"You may split {_times(rules.max_hands)}.",
        f"Aces may be split {_times(rules.max_hands_aces)}"
        + ("." if rules.hit_split_aces else ", and get one card each."),
    ]
    if rules.surrender:
        lines.append("You may surrender your first two cards.")
    elif rules.early_surrender == "none":
        lines.append("There is no surrender.")
    for one in rules.declared():
        if one.name not in _TOLD and getattr(rules, one.name) != one.default:
            value = "" if one.is_switch else ": " + rules.word_for(one.name).lower()
            lines.append(f"{one.label}{value}. {one.note}")
    return lines


def _times(hands: int) -> str:
    return "once" if hands == 2 else f"into as many as {hands} hands"


def payouts(rules: HouseRules) -> list[tuple[str, str]]:
    """What each ending pays, with the result of a bet of 100."""
    rows = [
        ("Win", "1 to 1: +100"),
        ("Blackjack", f"{blackjack_odds(rules)}: +{round(100 * rules.bj_pays)}"),
        ("21 after a split", "an ordinary 21"),
        ("Push", "your bet comes back"),
        ("Insurance, for 50", "2 to 1 if the dealer has blackjack: +100"),
    ]
    if rules.bj_pays == 1.5:
        rows.append(("Even money", "a sure +100 for a blackjack against an ace"))
    if rules.charlie:
        rows.append((f"{rules.charlie}-card Charlie", "1 to 1: +100"))
    if rules.surrender or rules.early_surrender != "none":
        is_safe = rules.peek or rules.early_surrender == "all" or not rules.surrender
        catch = "" if is_safe else ", or −100 to a dealer blackjack after a late surrender"
        rows.append(("Surrender", "half the bet: −50" + catch))
    return rows
