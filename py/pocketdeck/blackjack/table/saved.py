"""The rules and the deal as a save holds them, with the checks that they must pass."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.hand import Hand
from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.rules.limits import Limits
from pocketdeck.blackjack.rules.money import amount, gain
from pocketdeck.blackjack.rules.round import DONE, INSURANCE, NO_SHOE, PLAYING, SETTLED, Deal, Round
from pocketdeck.cards.notation import pack
from pocketdeck.play.shapes import COUNT, HAND, Stored, list_of, one_of, require, text, whole

if TYPE_CHECKING:
    from typing import Any


MOST_BETS = 8  # six other players, and two hands of one's own
MOST_MOVES = 100
MOVE_LETTERS = "HSDPRIN"  # how the history writes MOVES; an exact one is in lower case
# A rules object holds nothing else, and this is many times faster than its snapshot.
RULES = Stored(lambda value: value, HouseRules.restore, lambda rules: dict(rules.__dict__))
LIMITS = Stored(
    (whole(1), COUNT, whole(1)),
    lambda numbers: Limits(*numbers),
    lambda limits: [limits.minimum, limits.maximum, limits.unit],
)


def _dump_round(round_: Round) -> dict[str, Any]:
    return {
        "seat": round_.seat,
        "bet": round_.bet,
        "spare": round_.spare,
        "hands": [[pack(hand.cards), hand.bet] for hand in round_.hands],
        "active": round_.hands.index(round_.hand),
        "insurance": round_.insurance,
        "ending": round_.ending,
        "declared": round_.declared,
        "net": round_.net,
        "phase": round_.phase,
        "moves": round_.moves,
        "marks": round_.marks,
    }


def _dump(deal: Deal) -> dict[str, Any]:
    return {
        "rules": RULES.dump(deal.rules),
        "dealer": pack(deal.dealer.cards),
        "rounds": [_dump_round(one) for one in deal.rounds],
    }


def _load(saved: dict[str, Any]) -> Deal:
    deal = Deal(saved["rules"], NO_SHOE)
    require(saved["dealer"] and saved["rounds"], "lacks a hand")
    deal.dealer = Hand(saved["dealer"])
    for one in saved["rounds"]:
        _verify(_load_round(deal, one))
    phases = [one.phase for one in deal.rounds]
    if SETTLED in phases:
        require(phases.count(SETTLED) == len(phases), "is only partly over")
    else:
        deal.advance()
        unmoved = phases == [one.phase for one in deal.rounds] and not deal.made
        require(unmoved, "has nothing left to play")
    return deal


def _load_round(deal: Deal, saved: dict[str, Any]) -> Round:
    round_ = Round(deal.rules, deal.shoe, saved["bet"], saved["spare"], deal, saved["seat"])
    for name in ("insurance", "ending", "declared", "net", "phase", "moves", "marks"):
        setattr(round_, name, saved[name])
    round_.hands = [Hand(cards, bet, len(saved["hands"]) > 1) for cards, bet in saved["hands"]]
    require(saved["active"] < len(round_.hands), "lacks a hand")
    round_.hand = round_.hands[saved["active"]]
    return round_


def _verify(round_: Round) -> None:
    bet, phase, active = round_.bet, round_.phase, round_.hands.index(round_.hand)
    is_over = phase in (DONE, SETTLED)
    require(bet and round_.insurance in (0, round_.half), "has a wrong stake")
    for place, hand in enumerate(round_.hands):
        may_have_doubled = len(hand.cards) == 3 and (place < active or is_over)
        require(hand.bet in (bet, bet + bet * may_have_doubled), "has a wrong stake")
        dealt_to = len(hand.cards) == 1 and not is_over if place > active else len(hand.cards) >= 2
        require(dealt_to and hand.total <= 30, "has an impossible hand")
    letters = round_.moves.upper()
    require(not letters.strip(MOVE_LETTERS) and len(round_.marks) == len(letters), "has odd moves")
    require(phase == SETTLED or not round_.net, "is over already")
    require(is_over or not round_.ending, "is over already")
    require(not round_.declared or round_.awaits_peek, "waits for no peek")
    require(round_.declared != "split" or round_.hand.is_pair, "splits no pair")
    if phase == PLAYING:
        require(not round_.is_done(round_.hand), "has nothing left to play")
    elif phase == INSURANCE:
        require(round_.staked == bet and len(round_.hand.cards) == 2, "cannot offer insurance")


_ROUND = {
    "seat": whole(0, MOST_BETS),
    "bet": COUNT,
    "spare": amount,
    "hands": list_of((HAND, COUNT), 4),
    "active": COUNT,
    "insurance": amount,
    "ending": one_of("", "surrender", "even money"),
    "declared": one_of("", "hit", "stand", "double", "split"),
    "net": gain,
    "phase": one_of(INSURANCE, PLAYING, DONE, SETTLED),
    "moves": text(MOST_MOVES),
    "marks": list_of(COUNT, MOST_MOVES),
}
DEAL = Stored(
    {"rules": RULES, "dealer": HAND, "rounds": list_of(_ROUND, MOST_BETS)},
    _load,
    _dump,
    optional=True,
)


def with_seats(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had one bet against the dealer, and no burn card."""
    new: dict[str, Any] = dict(old, deal=None, deals=0, method="")
    round_, moves = new.pop("round"), new.pop("moves")
    new["betting"] = dict(old["betting"], suggested=not old["betting"]["placed"])
    new["shoe"] = old["shoe"] and dict(old["shoe"], burned=0)
    if round_:
        # How many cards were out at each move was not kept, and only the count needs it.
        own = dict(round_, seat=0, declared="", moves=moves, marks=[4] * len(moves))
        new["deal"] = {"rules": own.pop("rules"), "dealer": own.pop("dealer"), "rounds": [own]}
    return new
