"""An answer in words. All of it is read off the tables, so it is true for the rules in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.chart import MOVES, UP_CARDS, moves_of, total_of
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.strategy.wording import (
    DOING,
    VERBS,
    a_card,
    card_word,
    per_100,
    percent,
    percents,
    row_name,
)

if TYPE_CHECKING:
    from collections.abc import Container

    from pocketdeck.blackjack.strategy.chart import Cell, Chart
    from pocketdeck.blackjack.strategy.prices import Price
    from pocketdeck.blackjack.strategy.tables import Tables
    from pocketdeck.blackjack.trainer.answer import Answer

_ENDS = {"hard": (4, 21), "soft": (13, 21)}


def rule_of_thumb(chart: Chart, cell: Cell, legal: Container[str] = MOVES) -> str:
    """The widest plain rule for the cell: "Double hard 11 against everything but an ace"."""
    kind, total, up = cell

    known: dict[str, str] = {}  # it runs at every answer, and a row has few codes

    def moves_in(row: int) -> list[str]:
        codes = chart.rows[kind, row]
        for code in set(codes):
            if code not in known:
                known[code] = [move for move in moves_of(code) + ["stand"] if move in legal][0]
        return [known[code] for code in codes]

    moves = moves_in(total)
    move = moves[UP_CARDS.index(up)]
    hands = row_name(kind, total)
    if kind in _ENDS:
        lowest, highest = _ENDS[kind]
        low = high = total
        while low > lowest and moves_in(low - 1) == moves:
            low -= 1
        while high < highest and moves_in(high + 1) == moves:
            high += 1
        if low < high == highest:
            hands = f"{kind} {low} or more"
        elif high > low == lowest and kind == "hard":
            hands = f"{kind} {high} or less"
        elif low < high:
            hands = f"{kind} {low} {'and' if high == low + 1 else 'to'} {high}"
    return _rule(move, hands, moves)


def _rule(move: str, hands: str, moves: list[str]) -> str:
    def against(chosen: str) -> str:
        return up_cards([up for up, other in zip(UP_CARDS, moves) if other == chosen])

    on = " on " if move == "stand" else " "
    others = list(set(moves) - {move})
    if not others:
        return f"Always {move}{on}{hands}."
    if len(others) == 1 and others[0] in ("double", "split") and move in ("hit", "stand"):
        # Players remember when to put up a second bet, not when to leave it.
        return f"{VERBS[others[0]]} {hands} against {against(others[0])}; otherwise {move}."
    return f"{VERBS[move]}{on}{hands} against {against(move)}."


def up_cards(ups: list[int]) -> str:
    if len(ups) == 1:
        return a_card(ups[0])
    if len(ups) == len(UP_CARDS) - 1:
        return "everything but " + a_card([up for up in UP_CARDS if up not in ups][0])
    runs: list[list[str]] = [[]]
    for up in UP_CARDS:
        if up in ups:
            runs[-1].append(card_word(up))
        else:
            runs.append([])
    words = []
    for run in runs:
        words += [run[0] + " to " + run[-1]] if len(run) > 2 else run
    return listed(words, "or")


def listed(words: list[str], last: str) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def wins(price: Price) -> str:
    """The figure that its bars show."""
    return percents(price.chances)[0]


def loses(price: Price) -> str:
    return percents(price.chances)[2]


def rule_for(tables: Tables, answer: Answer) -> str:
    if len(answer.situation.hand) == 2:
        return rule_of_thumb(tables.chart, answer.situation.cell)
    rule = rule_of_thumb(tables.chart, answer.situation.cell, ("hit", "stand"))
    return "With three or more cards, " + rule[0].lower() + rule[1:]


def reason(tables: Tables, answer: Answer) -> str:
    """One line on why the chart's move beats its rival."""
    move, rival = answer.move, answer.rival
    price, other = answer.prices[move], answer.prices[rival]
    if "surrender" in (move, rival):
        lost = f"{DOING[move]} loses {per_100(-price.ev)} per 100 bet"
        if price.ev >= 0:
            return f"This hand earns {per_100(price.ev)} per 100 bet, so do not surrender it."
        return f"{lost}, and {DOING[rival].lower()} loses {per_100(-other.ev)}."
    if move == "double":
        odds = f"you win {wins(price)} and lose {loses(price)}"
        return f"With one more card {odds}, so a second bet pays."
    if move == "split":
        whole = f"{DOING[rival].lower()} wins {wins(other)}"
        return f"Each split hand wins {wins(price)} of the time; {whole}."
    if answer.chosen == "split":
        return f"Split, each hand would win {wins(other)} and lose {loses(other)}."
    if answer.chosen == "double":
        one_card = f"A double takes one card and wins {wins(other)}"
        if other.ev < 0:
            return f"{one_card}, but loses {loses(other)}, so do not add a bet."
        return f"{one_card}; {DOING[move].lower()} wins {wins(price)}."
    return _hit_or_stand(tables, answer)


def _hit_or_stand(tables: Tables, answer: Answer) -> str:
    hand, up = answer.situation.hand, answer.situation.up
    dealer, total = tables.dealer(up), total_of(hand)[1]
    unseen = unseen_after(tables.rules.decks, hand + [up])
    bust = sum(unseen[21 - sum(hand) :]) / sum(unseen)
    showing = "of the time with " + a_card(up)
    if answer.move == "hit" and len(hand) + 1 == tables.rules.charlie:
        return f"One more card makes a winning Charlie {percent(1 - bust)} of the time."
    safe = "" if bust else ", and no card can bust you"
    if total < 17 and answer.move == "stand":
        return f"The dealer busts {percent(dealer['bust'])} {showing}."
    if total < 17:
        return f"The dealer busts only {percent(dealer['bust'])} {showing}{safe}."
    if answer.move == "stand" and bust:
        return f"A hit would bust you {percent(bust)} of the time."
    beaten = loses(answer.prices["stand"])
    if answer.move == "stand":
        return f"The dealer beats {total} only {beaten} {showing}."
    return f"The dealer beats {total} {beaten} {showing}{safe}."


def paradox(answer: Answer) -> str:
    """Says so when the right move wins less often than its rival, and is right all the same."""
    price, other = answer.prices[answer.move], answer.prices[answer.rival]
    if price.ev <= other.ev or price.win >= other.win or wins(price) == wins(other):
        return ""
    better = "earns more" if price.ev > 0 else "loses less"
    if answer.move == "surrender":
        return "Surrendering never wins, but loses less."
    return f"{DOING[answer.move]} wins less often than {DOING[answer.rival].lower()}, but {better}."


def exception(answer: Answer) -> str:
    """Says so when these very cards are best played against the chart."""
    if answer.best == answer.move:
        return ""
    gain = per_100(answer.prices[answer.best].ev - answer.prices[answer.move].ev)
    cards = ",".join([card.index for card in answer.situation.cards])
    better = f"with {cards} {DOING[answer.best].lower()} is {gain} per 100 better"
    return f"The chart says {answer.move}, but {better}. Both count."
