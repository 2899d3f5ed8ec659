"""What the coach is told of the table: no more than a perfect memory would know."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.judge.decision import Counted, Decision
from pocketdeck.blackjack.rules.legality import most_hands, numbered
from pocketdeck.blackjack.rules.round import INSURANCE, PLAYING
from pocketdeck.blackjack.strategy.prices import unseen_after
from pocketdeck.blackjack.strategy.tray import HAND_POINTS, Tray

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.round import Round
    from pocketdeck.blackjack.strategy.indexes import Indexes
    from pocketdeck.blackjack.strategy.method import Method
    from pocketdeck.blackjack.table.seats import Seats


def decision_in(round_: Round) -> Decision:
    hand, legal = [card.points for card in round_.hand.cards], round_.legal_moves()
    is_even_money = round_.phase == INSURANCE and round_.offers_even_money
    return Decision(
        round_.rules,
        hand,
        round_.upcard.points,
        legal,
        len(round_.hands),
        round_.bet,
        is_even_money,
    )


def counted_by(method: Method, indexes: Indexes, unseen: list[int], decks: int) -> Counted:
    return Counted(method, indexes, method.count(unseen, decks), unseen)


def unseen_at(table: Seats) -> list[int]:
    """How many of each value, ace to ten, the player has not seen. The hole card is among them."""
    return unseen_after(table.rules.decks, [card.points for card in table.seen_cards()])


def piles_at(table: Seats) -> tuple[list[int], Tray]:
    """The shoe's unseen cards and the tray, as one who remembers every card shown knows them."""
    shoe, hole, decks, others = table.shoe, table.hole, table.rules.decks, _yet_to_draw(table)
    cards = [card.points for card in shoe.on_table()] if shoe else []
    dealt = len(cards) - (shoe.borrowed if shoe else 0)  # before the shoe ran out
    if not shoe or (hole is not None and hole >= dealt) or shoe.borrowed > shoe.discarded:
        return unseen_at(table), Tray([0] * 10, others=others)  # all that is left is one pile
    earlier = [card.points for card in shoe.shoe.cards[shoe.burned : shoe.discarded]]
    shown = [card for place, card in enumerate(cards[:dealt]) if place != hole]
    discards = [earlier.count(card) for card in range(1, 11)]
    return unseen_after(decks, earlier + shown), Tray(discards, shoe.burned, cards[dealt:], others)


def _yet_to_draw(table: Seats) -> int:
    """The most points that the hands after this one can take."""
    acting, rules, most = table.acting, numbered(table.rules), 0
    for one in acting.deal.rounds if acting else []:
        if one.phase in (INSURANCE, PLAYING):
            for hand in one.hands[one.hands.index(one.hand) + (one is acting) :]:
                points = [card.points for card in hand.cards]
                hands = most_hands(rules, points[0]) if points[0] == points[-1] else 1
                most += hands * HAND_POINTS - sum(points)
    return most
