"""A counter's slips of the bet and of the count: their rows in a review, and a second try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.blackjack.table.screen.advice import chips
from pocketdeck.blackjack.table.screen.counter import count_answers, count_verdict
from pocketdeck.ui.cards import face
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button, figures

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.table.review import Check, Wager
    from pocketdeck.ui.shell import Sheet, Shell


def percent(share: float) -> str:
    return f"{100 * share:+.2f}%".replace("-", "−")


def _bet(amount: int) -> str:
    return f"bet {amount}" if amount else "sit out"


def slip_row(slip: Any) -> Any:
    if slip.kind == "counts":
        what = f"Counted {signed(slip.said)}, not {signed(slip.running)}"
        return h("span.what", what, h("small", f"After hand {slip.number}"))
    what = f"Sit out, not bet {slip.planned}"
    if slip.bet:
        what = f"Bet {slip.bet}, not {slip.planned or 'sit out'}"
    when = f"{'Hand' if slip.bet else 'After hand'} {slip.number}: {slip.method.called(slip.count)}"
    return [
        h("span.what", what, h("small", when)),
        h("b.bad", h("span.unseen", "Cost: "), "−" + chips(slip.cost))
        if slip.cost > 0
        else h("b", "Risk" if slip.bet > slip.planned else "Off plan"),
    ]


class SecondTry:
    def __init__(self, app: Shell, slip: Any) -> None:
        self._app, self._slip = app, slip
        self._answer: float | None = None

    def answer(self, text: str) -> None:
        slip, self._answer = self._slip, float(text)
        right = self._answer == (slip.running if slip.kind == "counts" else slip.planned)
        self._app.sound("right" if right else "wrong")
        self._app.announce(self._verdict())

    def _verdict(self) -> str:
        slip = self._slip
        assert self._answer is not None
        if slip.kind == "counts":
            then = f" At the table you said {signed(slip.said)}."
            return count_verdict(self._answer, slip.running) + then
        word = "Right" if self._answer == slip.planned else "No"
        return f"{word}: {_bet(slip.planned)} at {slip.method.called(slip.count)}."

    def sheet(self) -> Sheet:
        slip, back = self._slip, button("Back to the review", "review back", "quiet")
        verdict = self._answer is not None and h("p.verdict", self._verdict())
        if slip.kind == "counts":
            return "Count them again", [_cards(slip), verdict or self._counts(slip), back]
        shoe = [("Running count", signed(slip.running)), ("Decks left", f"{slip.left / 52:.1f}")]
        return "Bet again", [
            figures(shoe),
            [verdict, _worth(slip)] if verdict else _bets(slip),
            back,
        ]

    def _counts(self, check: Check) -> Any:
        return count_answers(check.system, check.running, "review answer")


def _cards(check: Check) -> Any:
    return [
        h("p", f"The count stood at {signed(check.before)}. What is it after these cards?"),
        h("div.position.recount", [face(card) for card in check.cards]),
    ]


def _bets(wager: Wager) -> Any:
    assert wager.method.ramp
    bets = sorted({bet for _, bet in wager.method.ramp.steps})
    return [
        h("p.verdict", "What does your plan bet?"),
        h("div.row", [button(str(bet or "Sit out"), f"review answer {bet}") for bet in bets]),
    ]


def _worth(wager: Wager) -> Any:
    did = f"Your edge was {percent(wager.edge)}, and you chose to {_bet(wager.bet)}"
    if wager.cost > 0:
        return h("p", f"{did}, which costs {chips(wager.cost)} chips on average.")
    if wager.bet > wager.planned:
        return h("p", f"{did}. That wins more on average, at a risk that your plan does not allow.")
    return h("p", f"{did}. That loses less, but is not your plan.")
