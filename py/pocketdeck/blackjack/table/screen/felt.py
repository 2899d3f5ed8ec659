"""The felt: the dealer's cards, the other players, the message, and the hands with their chips.

What tells a result waits for the `beat` of the last card. Chips move by the stylesheet alone, and
only as a result happens: they end where they would lie without motion.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.round import SETTLED
from pocketdeck.blackjack.table.betting import in_chips
from pocketdeck.blackjack.table.screen.faces import cards
from pocketdeck.blackjack.table.screen.furniture import pile
from pocketdeck.blackjack.table.seats import outcome_of
from pocketdeck.blackjack.table.words import (
    dealer_shown,
    hand_result,
    signed_chips,
    total_words,
)
from pocketdeck.ui.cards import hand
from pocketdeck.ui.dom import h, region

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.rules.hand import Hand
    from pocketdeck.blackjack.rules.round import Round
    from pocketdeck.blackjack.table.screen.faces import Face, Faces
    from pocketdeck.blackjack.table.seats import Seats
    from pocketdeck.ui.dom import Node

_PILED = 6  # chips that a pile shows


def _late(selector: str, words: Any, beat: int, **attrs: Any) -> Node:
    """It appears on that beat. To appear again, it needs another key."""
    if not beat:
        return h(selector, words, **attrs)
    return h(selector + ".late", words, style=f"--beat:{beat}", **attrs)


def _lands(faces: tuple[Face, ...]) -> int:
    """The beat of a hand's newest card, if that is long enough to be noticed."""
    return faces[-1][2] if faces and faces[-1][2] > 3 else 0


@region
def _held(faces: tuple[Face, ...], among: int, zone: str | None) -> Node:
    held = cards(faces, among) or [h("span.spot"), h("span.spot")]
    return h("div.held", hand(held, data_zone=zone), style=f"--cards:{len(held)}")


def dealer(game: Seats, faces: Faces, beat: int) -> Node:
    deal = game.deal
    if not deal:
        return _dealer((), "Dealer", 0, 0)
    total = total_words(dealer_shown(deal.rounds[0]))
    lands = _lands(faces.dealer[:1]) if deal.acting else beat
    hands = sum([len(one) for one in faces.rounds])  # after a split they may take the dealer's room
    return _dealer(faces.dealer, "Dealer " + total, lands, hands)


@region
def _dealer(faces: tuple[Face, ...], words: str, beat: int, among: int) -> Node:
    return h(
        "div.dealer",
        _held(faces, among, "dealer"),
        _late("h2.tag", words, beat, key=beat and faces[-1][1]),
    )


@region
def message(words: str, outcome: str | None, serial: int, beat: int, *remarks: Any) -> Node:
    key = (serial, words) if beat or outcome else None
    return h("div.message", _late("p", words, beat, key=key, data_outcome=outcome), remarks)


def reason(words: str, beat: int) -> Node | None:
    """Why a control is greyed out."""
    return _late("p.remark", words, beat, key=words) if words else None


# The player's own hands.


def places(game: Seats, faces: Faces, beat: int) -> Node:
    """A `beat` says that the round has only just been settled, so that its chips are to move."""
    deal, acting, minimum = game.deal, game.acting, game.minimum
    coming = () if acting else tuple(game.betting.pile(_PILED, minimum))
    hands = [(one, held) for one in game.own for held in one.hands]
    boxes, nodes = 0 if acting else game.next_boxes, []
    for number, (one, held) in enumerate(hands, 1):
        assert deal
        shown = faces.rounds[deal.rounds.index(one)][one.hands.index(held)]
        name = f"Hand {number}: " if len(hands) > 1 else "You: "
        stake = tuple(in_chips(held.bet, _PILED, minimum))
        if acting:
            total, aside = _call(held), _riding(one, held)
            circle: Any = (stake, (), (), "", 0)
        else:
            total, payout = held.label, one.payout(held)
            words = hand_result(one, held) + (" " + signed_chips(payout) if payout else "")
            aside = (words, outcome_of(payout), beat)
            has_circle = held is one.hands[0] and boxes > 0
            boxes -= has_circle
            paid = tuple(in_chips(max(payout, 0), _PILED, minimum))
            moving = (stake, paid, aside[1], beat) if beat else ((), (), "", 0)
            circle = (coming if has_circle else (),) + moving
        active = bool(acting and len(deal.rounds) + len(hands) > 2 and acting.hand is held)
        tags = (name, total, _lands(shown), aside, circle)
        nodes.append(_place(shown, len(hands), tags, active, beat and game.deals))
    nodes += [
        _place((), 0, ("", "", 0, None, (coming, (), (), "", 0)), False, 0) for _ in range(boxes)
    ]
    return h("div.places", nodes, classes=f"of-{min(len(nodes), 5)}", data_zone="player")


def _call(held: Hand) -> str:
    total = total_words(held)
    return "hard " + total if total.isdigit() and len(held.cards) > 1 and held.total < 21 else total


def _riding(round_: Round, held: Hand) -> Any:
    insured = round_.insurance and held is round_.hands[0] and not round_.deal.has_peeked
    return f"{held.bet} + {round_.insurance}" if insured else str(held.bet)


@region
def _place(faces: tuple[Face, ...], among: int, tags: Any, active: bool, serial: int) -> Node:
    """Its aside is the bet, or the result. A new `serial` starts a result's motion again."""
    name, total, dealt_on, aside, circle = tags
    if type(aside) is tuple:
        aside = _late("p.tag", aside[0], aside[2], key=serial, classes=aside[1])
    elif aside:
        aside = _stake(aside)
    total = total and _late("h2.tag", [_name(name), h("b", total)], dealt_on)
    return h(
        "div.place",
        _held(faces, among, None),
        h("div.tags", total, _circle(serial, *circle), aside),
        classes="active" if active else "",
        aria_current="true" if active else None,
    )


@region
def _name(name: str) -> Node:
    return h("span.unseen", name)


@region
def _stake(bet: str) -> Node:
    return h("p.stake", h("span.unseen", "Bet "), bet)


@region
def _circle(serial: int, chips: Any, stake: Any, paid: Any, outcome: str, beat: int) -> Node:
    return h(
        "div.circle",
        _pile(chips),
        stake and pile(stake, key=serial, classes="staked"),
        paid and pile(paid, key=-serial, classes="paid"),
        classes=outcome,
        style=f"--beat:{beat}" if outcome else None,
    )


@region
def _pile(chips: tuple[int, ...]) -> Node:
    return pile(chips)


# The other players.


def others(game: Seats, faces: Faces, beat: int, notes: dict[int, str]) -> Node | None:
    """Those who play before the player, and those who play after. `notes` go under their names."""
    seating = game.seating
    if len(seating) < 2:
        return None
    sides: tuple[list[Node], list[Node]] = ([], [])
    side, rounds = 0, game.deal.rounds if game.deal else []
    shown = {one.seat: (one, held) for one, held in zip(rounds, faces.rounds)}
    for seat in seating:
        if seat == game.me:
            side = 1
            continue
        one, held = shown.get(seat, (None, []))
        hands = [_summary(one, each, at, beat) for each, at in zip(one.hands, held)] if one else []
        on_turn = one is not None and one is game.acting
        sides[side].append(_other(game.name_of(seat), notes.get(seat), tuple(hands), on_turn))
    return h("div.others", h("div.before", sides[0]), h("div.after", sides[1]))


def _summary(round_: Round, held: Hand, faces: tuple[Face, ...], beat: int) -> tuple[Any, ...]:
    total = "BJ" if held.is_blackjack else "Out" if round_.ending else str(held.total)
    if round_.phase == SETTLED:
        return faces, total, outcome_of(round_.payout(held)), beat
    return faces, total, "lose" if held.is_bust else "", 0


_MARKS = {"win": ("+", ", wins"), "lose": ("−", ", loses"), "push": ("=", ", pushes")}


@region
def _other(name: str, note: str | None, hands: tuple[Any, ...], on_turn: bool) -> Node:
    return h(
        "div.other",
        h("h2.unseen", name) if note is None else h("h2.who", h("b", name), " ", h("small", note)),
        [_others_hand(len(hands), *one) for one in hands] or h("span.circle"),
        style=f"--hands:{max(len(hands), 1)}",
        aria_current="true" if on_turn else None,
    )


@region
def _others_hand(among: int, faces: tuple[Face, ...], total: str, outcome: str, beat: int) -> Node:
    mark, words = _MARKS.get(outcome, ("", ""))
    label = [total, h("span.unseen", words)] if words else total
    tag = _late(
        "p.tag", label, beat or _lands(faces), key=len(faces), classes=outcome, data_mark=mark
    )
    return h("div.spread", _held(faces, among, None), tag)
