"""The table's sounds, and its words for the live region.

Every card that is shown is also said, so that a counter who listens misses none.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.money import figure
from pocketdeck.blackjack.table.view import outcome_of
from pocketdeck.blackjack.table.words import hand_result, table_status
from pocketdeck.ui.cards import spoken

if TYPE_CHECKING:
    from pocketdeck.blackjack.table.view import BlackjackView
    from pocketdeck.play.events import Event
    from pocketdeck.ui.shell import Shell

_DOES = {"stand": "stands", "split": "splits", "surrender": "surrenders", "insure": "insures"}


def tell_deal(app: Shell, view: BlackjackView, last_beat: int) -> None:
    deal = view.deal
    assert deal
    if view.has_just_burned:
        app.announce("A card is burned.")
    for one in deal.rounds:
        whose = "Your cards" if one.seat == view.seat else view.name_of(one.seat)
        app.announce(f"{whose}: {spoken(one.hand.cards)}.")
    app.announce(f"Dealer shows the {spoken(deal.dealer.cards[:1])}.")
    app.sound("deal")
    app.sound("deal", max(last_beat - 1, 2))


def tell_play(app: Shell, view: BlackjackView, event: Event) -> None:
    assert view.deal
    round_, move = view.deal.rounds[event.box], event.move
    hand, is_mine = round_.hands[event.place], round_.seat == view.seat
    name = view.name_of(round_.seat)
    if move in ("double", "split", "insure"):
        app.sound("chip")
    if move in ("hit", "double", "split"):
        app.sound("deal")
    if move in ("hit", "double"):
        draws, bust = "You draw" if is_mine else name + " draws", ", bust" * hand.is_bust
        total = f": {hand.label}" * view.shows_totals
        app.announce(f"{draws} the {spoken(hand.cards[-1:])}{total}{bust}.")
    elif move in _DOES and not is_mine:
        app.announce(f"{name} {_DOES[move]}.")
    # The split hands that got their second card with this move.
    before = len(view.own[0].hands) if is_mine and round_ is not view.own[0] else 0
    for later in range(event.place + (move != "split"), round_.hands.index(round_.hand) + 1):
        which = "Hand" if is_mine else name + ", hand"
        app.announce(f"{which} {before + later + 1}: {spoken(round_.hands[later].cards)}.")


def tell_result(app: Shell, view: BlackjackView, last_beat: int) -> None:
    assert view.deal
    dealers = view.deal.dealer.cards
    app.announce(f"Dealer’s cards: {spoken(dealers)}.")
    hands = [(one, hand) for one in view.own for hand in one.hands]
    for place, (one, hand) in enumerate(hands if len(hands) > 1 else [], 1):
        total = f", {hand.label}" * view.shows_totals
        app.announce(f"Hand {place}{total}: {hand_result(one, hand).lower()}.")
    app.announce(f"{table_status(view)} Stack {figure(view.player.stack)}.")
    if view.is_broke:
        app.announce("You are out of chips. Start a new run.")
    if last_beat and len(dealers) > 2:
        app.sound("deal", last_beat)
    if hands:
        app.sound("fanfare" if is_big_win(view) else outcome_of(view.net), last_beat + 2)


def is_big_win(view: BlackjackView) -> bool:
    """A blackjack, a Charlie, or more than the opening bets."""
    own, net = view.own, view.net
    rare = [one for one in own if one.hand.is_blackjack or one.is_charlie(one.hand)]
    return bool(net > 0 and (rare or net > sum([one.bet for one in own])))
