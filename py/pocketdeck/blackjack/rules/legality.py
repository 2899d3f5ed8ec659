"""What the house rules allow a hand. The table, the chart and the odds all ask here.

These functions are also compiled into the odds kernel, so they deal only in numbers: a card is its
points, 1 for an ace, and `rules` is the list that `numbered` makes.
"""

from __future__ import annotations

from pocketdeck.blackjack.rules.house import RULE_NAMES, HouseRules

STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(5)
MOVES = ("stand", "hit", "double", "split", "surrender")

DAS = RULE_NAMES.index("das")
DOUBLE_MIN = RULE_NAMES.index("double_min")
LATE_SURRENDER = RULE_NAMES.index("surrender")
EARLY_SURRENDER = RULE_NAMES.index("early_surrender")
MAX_HANDS = RULE_NAMES.index("max_hands")
MAX_HANDS_ACES = RULE_NAMES.index("max_hands_aces")
HIT_SPLIT_ACES = RULE_NAMES.index("hit_split_aces")
CHARLIE = RULE_NAMES.index("charlie")
FIVE_CARD_LIMIT = RULE_NAMES.index("five_card_limit")

# What `bar` may answer.
ALLOWED, FULL, ONE_CARD, NOT_TWO_CARDS, SPLIT_ACE, AFTER_SPLIT = range(6)
OUT_OF_RANGE, NO_PAIR, TOO_MANY_HANDS, NOT_OFFERED, NOT_FIRST_MOVE = range(6, 11)


def numbered(rules: HouseRules) -> list[int]:
    """In the order of their declaration. A word counts its place, and a payout its tenths."""
    numbers = []
    for one in rules.declared():
        value = getattr(rules, one.name)
        if isinstance(value, str):
            value = one.values.index(value)
        numbers.append(round(10 * value) if isinstance(value, float) else int(value))
    return numbers


def best_total(points: int, has_ace: bool) -> int:
    return points + 10 if has_ace and points <= 11 else points


def most_hands(rules: list[int], card: int) -> int:
    return rules[MAX_HANDS_ACES] if card == 1 else rules[MAX_HANDS]


def surrenders_early(rules: list[int], up: int) -> bool:
    """Would a surrender against this up card escape a dealer blackjack?"""
    return rules[EARLY_SURRENDER] > (1 if up == 1 else 0)


def is_charlie(rules: list[int], held: int) -> bool:
    """Do so many cards win, if they are not bust?"""
    return 0 < rules[CHARLIE] <= held


def is_full(rules: list[int], held: int) -> bool:
    return is_charlie(rules, held) or (held >= 5 and rules[FIVE_CARD_LIMIT] == 1)


def stands_unasked(rules: list[int], held: int, total: int, is_soft: bool) -> bool:
    """A soft 21 plays on only where one more card is a sure Charlie."""
    if is_full(rules, held):
        return True
    return total >= 21 and not (is_soft and is_charlie(rules, held + 1))


def bar(
    rules: list[int], move: int, first: int, second: int, held: int, total: int, hands: int, up: int
) -> int:
    """What bars the move, for a hand of `held` cards that is one of so many `hands`."""
    is_split_ace = hands > 1 and first == 1
    if move == STAND:
        return ALLOWED
    if move == HIT:
        if is_split_ace and not rules[HIT_SPLIT_ACES]:
            return ONE_CARD
        return FULL if is_full(rules, held) else ALLOWED
    if move == SPLIT:
        if held > 2 or first != second:
            return NO_PAIR
        return ALLOWED if hands < most_hands(rules, first) else TOO_MANY_HANDS
    if move == SURRENDER:
        if not (rules[LATE_SURRENDER] == 1 or surrenders_early(rules, up)):
            return NOT_OFFERED
        return ALLOWED if held == 2 and hands == 1 else NOT_FIRST_MOVE
    if held > 2:
        return NOT_TWO_CARDS
    if is_split_ace:
        return SPLIT_ACE
    if hands > 1 and not rules[DAS]:
        return AFTER_SPLIT
    return ALLOWED if rules[DOUBLE_MIN] == 0 or rules[DOUBLE_MIN] <= total <= 11 else OUT_OF_RANGE
