"""What the table says about a round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.hand import Hand
from pocketdeck.blackjack.rules.money import figure, tidy
from pocketdeck.blackjack.rules.round import INSURANCE, SETTLED

if TYPE_CHECKING:
    from pocketdeck.blackjack.rules.round import Round
    from pocketdeck.blackjack.table.view import BlackjackView


def signed_chips(amount: float) -> str:
    return f"+{figure(amount)}" if amount > 0 else f"−{figure(-amount)}" if amount else "0"


def total_words(hand: Hand) -> str:
    if hand.is_bust:
        return f"bust {hand.total}"
    return "ace" if hand.is_soft and hand.total == 11 else hand.label


def hand_result(round_: Round, hand: Hand) -> str:
    """A word for how one hand of a settled round ended."""
    payout = round_.payout(hand)
    if round_.dealer.is_blackjack and not (payout or hand.is_blackjack):
        return "Returned"
    if hand.is_bust:
        return "Bust"
    if round_.ending == "even money":
        return "Even money"
    if round_.ending and payout != -hand.bet:
        return "Surrender"
    return "Push" if payout == 0 else "Win" if payout > 0 else "Lose"


def table_status(view: BlackjackView) -> str:
    """As `status`, but also while the player waits for others."""
    acting, round_ = view.acting, view.round
    if view.player.is_ready:
        return _waiting(view)
    if acting and acting is not round_:
        return f"{view.name_of(acting.seat)} to play."
    if round_:
        return status(round_) if view.shows_totals else _without_totals(round_)
    if not view.deal:
        return "Place your bet."
    return (_dealers_end(view.deal.dealer) + " ") * view.shows_totals + "You sat out."


def _waiting(view: BlackjackView) -> str:
    return "Waiting for " + ", ".join([one.name for one in view.awaited]) + " to bet."


def watched_status(view: BlackjackView) -> str:
    """For someone who has no seat. The result stands until the first person is ready again."""
    deal, acting = view.deal, view.acting
    if acting:
        name = view.name_of(acting.seat)
        return f"{name} is offered insurance." if acting.phase == INSURANCE else name + " to play."
    if not deal or any(one.is_ready for one in view.players):
        return _waiting(view)
    said = [_dealers_end(deal.dealer)]
    for seat, player in enumerate(view.players):
        if own := deal.of(seat):
            net = tidy(sum([one.net for one in own]))
            result = f"{'wins' if net > 0 else 'loses'} {figure(abs(net))}"
            said.append(f"{player.name} {result if net else 'breaks even'}.")
    return " ".join(said)


def _without_totals(round_: Round) -> str:
    own = round_.deal.of(round_.seat)
    if round_.phase == SETTLED:
        return " ".join(_verdict(own)[2:]).strip()
    return status(round_) if round_.phase == INSURANCE else _which_hand(round_) + "Your move."


def _which_hand(round_: Round) -> str:
    hands = [hand for one in round_.deal.of(round_.seat) for hand in one.hands]
    return f"Hand {hands.index(round_.hand) + 1} of {len(hands)}: " if len(hands) > 1 else ""


def next_bet(view: BlackjackView) -> str:
    amount = view.player.betting.amount
    return (
        f"Bet {amount} each on two hands." if amount and view.next_boxes > 1 else f"Bet {amount}."
    )


def greyed_out(view: BlackjackView) -> str:
    """Why a move that the player would expect to have is not open."""
    round_ = view.live_round
    if not round_:
        if view.acting or view.seat is None:
            return ""
        if view.is_broke or view.player.betting.amount >= view.minimum:
            return ""
        asked_already = not (view.deal or view.player.betting.amount)  # "Place your bet."
        return "" if asked_already else view.refusal("deal") or ""
    hand, rules = round_.hand, round_.rules
    if round_.phase == INSURANCE or len(hand.cards) > 2:
        return ""
    expected = (
        ("hit", hand.from_split),
        ("split", hand.is_pair),
        ("double", 9 <= hand.total <= 11 or (hand.is_soft and not hand.is_pair)),
        ("surrender", rules.early_surrender != "none" and not hand.from_split),
    )
    for move, is_expected in expected:
        if is_expected and (reason := round_.refusal(move)):
            return reason
    return ""


def status(round_: Round) -> str:
    """One short line: what is asked of the player, or how their bets ended and why."""
    own = round_.deal.of(round_.seat)
    if round_.phase == SETTLED:
        return " ".join([part for part in _verdict(own) if part])
    hands = [hand for one in own for hand in one.hands]
    place, which = hands.index(round_.hand), _which_hand(round_)
    if round_.phase == INSURANCE:
        if round_.offers_even_money:
            return f"{which}Blackjack! Take a sure {round_.bet} now, or risk a push?"
        return f"{which}Dealer shows an ace. Insurance for {round_.half}?"
    up, is_new = round_.upcard.points, len(round_.hand.cards) == 2
    facing = f"{round_.hand.label} against {'an ace' if up == 1 else up}."
    if round_.awaits_peek:
        return f"{which or 'You have '}{facing} The dealer has yet to check for blackjack."
    if which:
        before = _limit_reached(round_, hands[place - 1]) if place and is_new else ""
        return f"{before} {which}{facing}".strip()
    if round_.rules.peek and up in (1, 10) and is_new:
        lost = ", so insurance loses" if round_.insurance else ""
        return f"No dealer blackjack{lost}. You have {facing}"
    return "You have " + facing


def _verdict(own: list[Round]) -> list[str]:
    net, insurance = tidy(sum([one.net for one in own])), ""
    if side := tidy(sum([one.insurance_net for one in own])):
        insurance = f"Insurance pays {side}." if side > 0 else f"Insurance loses {-side}."
    if net == 0:
        total = "You break even." if side or len(own) + len(own[0].hands) > 2 else "Push."
    else:
        total = f"You {'win' if net > 0 else 'lose'} {figure(abs(net))}{' in all' if side else ''}."
    last = own[-1]
    cause = _cause(last) if len(own) == 1 else _dealers_end(last.dealer)
    return [_limit_reached(last, last.hand), cause, insurance, total]


def _limit_reached(round_: Round, hand: Hand) -> str:
    """Says so when its number of cards has ended a hand."""
    if round_.is_charlie(hand):
        return f"A {len(hand.cards)}-card Charlie{'.' if round_.dealer.is_blackjack else '!'}"
    ended = round_.rules.five_card_limit and len(hand.cards) == 5 and hand.total < 21
    return f"Five cards stand on {hand.total}." if ended else ""


def _cause(round_: Round) -> str:
    hand, dealer = round_.hand, round_.dealer
    if round_.ending == "even money":
        return "You take even money."
    if dealer.is_blackjack:
        if round_.ending and round_.surrenders_early:
            return "Dealer has blackjack, but you surrendered in time."
        if round_.ending:
            return "Dealer has blackjack, so surrender saves nothing."
        if round_.rules.original_bets_only and round_.staked - round_.insurance > round_.bet:
            return "Dealer has blackjack, and takes only your first bet."
        return "You both have blackjack." if hand.is_blackjack else "Dealer has blackjack."
    if round_.ending:
        return "You surrender."
    if hand.is_blackjack:
        return "Blackjack!"
    if all(each.is_bust for each in round_.hands):
        return "Every hand is bust." if hand.from_split else f"You bust with {hand.total}."
    return _dealers_end(dealer) if round_.needs_dealers_total else ""


def _dealers_end(dealer: Hand) -> str:
    if dealer.is_blackjack:
        return "Dealer has blackjack."
    if dealer.total < 17:
        return "Dealer need not draw."
    if len(dealer.cards) == 2:
        return f"Dealer stands on {dealer.label}."
    forced = f"Dealer must draw on {Hand(dealer.cards[:-1]).label}"
    return f"{forced} and {'busts with' if dealer.is_bust else 'makes'} {dealer.total}."
