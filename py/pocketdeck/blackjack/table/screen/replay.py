"""A past hand, move by move, and a second try at each mistake and slip."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.round import SETTLED
from pocketdeck.blackjack.screen.drill import Drill
from pocketdeck.blackjack.strategy.ramp import Step, bet_words, written_bet
from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.blackjack.table.coach import decision_in
from pocketdeck.blackjack.table.reasons import departure
from pocketdeck.blackjack.table.screen.advice import chips, label, lesson
from pocketdeck.blackjack.table.screen.counter import count_answers
from pocketdeck.blackjack.table.screen.report import percent
from pocketdeck.blackjack.table.words import status, total_words
from pocketdeck.ui.cards import face, hand, spoken
from pocketdeck.ui.dom import h
from pocketdeck.ui.widgets import button, figures, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.judge.advice import Advice
    from pocketdeck.blackjack.rules.hand import Hand
    from pocketdeck.blackjack.rules.round import Round
    from pocketdeck.blackjack.table.history import PlayedHand
    from pocketdeck.blackjack.table.review import Check, Mistake, Wager
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet, Shell

_BACK = button("Back to the review", "review back", "quiet")


def _position(round_: Round, lacks_dealers_cards: bool = False) -> Node:
    """The table in small, as the player saw it."""

    def seat(name: str, held: Hand, active: bool = False, total: str = "") -> Node:
        faces = [face(card) for card in held.cards]
        return h(
            "div",
            hand(faces),
            h("p", f"{name}: {total or total_words(held)}"),
            classes="active" if active else "",
        )

    split = len(round_.hands) > 1
    playing = round_.hand if split and round_.phase != SETTLED else None
    seats = [
        seat(f"Hand {place + 1}" if split else "You", held, held is playing)
        for place, held in enumerate(round_.hands)
    ]
    shown = round_.deal.face_up().dealer
    dealer = seat("Dealer", shown, total="last cards unknown" * lacks_dealers_cards)
    return h("div.position", dealer, h("div.seats", seats))


def _told(round_: Round) -> str:
    return f"Your cards: {spoken(round_.hand.cards)}. {status(round_)}"


def _costing(mistake: Mistake) -> str:
    if not mistake.cost:
        return "against your indexes or the chart, though it cost nothing in that shoe"
    return f"which costs {chips(mistake.cost)} chips on average"


def _count(advice: Advice) -> Any:
    """What a counter knew."""
    counted = advice.counted
    if not counted:
        return None
    running = counted.method.running(counted.unseen, advice.decision.rules.decks)
    return h(
        "p", f"Running count {signed(running)}, with {sum(counted.unseen) / 52:.1f} decks left."
    )


class Replay:
    """`mistakes` is None if the hand has not been graded."""

    def __init__(
        self, app: Shell, played: PlayedHand, mistakes: list[Mistake] | None, step: int = 0
    ) -> None:
        self._app = app
        self._played = played
        self._mistakes = mistakes
        self._step = step

    def go_to(self, step: int) -> None:
        self._step = step
        round_ = self._played.after(step)
        self._app.announce(f"{_told(round_)} {self._choice(round_)}")

    def _mistake(self) -> Mistake | None:
        return {mistake.step: mistake for mistake in self._mistakes or []}.get(self._step)

    def _choice(self, round_: Round) -> str:
        if round_.phase == SETTLED:
            return ""
        name, mistake = decision_in(round_).name, self._mistake()
        chose = f"You chose to {name(self._played.moves[self._step])}"
        if mistake:
            better = name(mistake.advice.best)
            return f"{chose}, {_costing(mistake)}. Better: {better}."
        if self._step in self._played.exact_steps:
            return chose + ", which was best for the cards left in that shoe."
        return chose + ("." if self._mistakes is None else ", which is right.")

    def sheet(self) -> Sheet:
        played, step, mistake = self._played, self._step, self._mistake()
        round_, last = played.after(step), len(played.moves)
        return f"Hand {played.number}, bet {played.bet}", [
            _position(round_, step == last and played.lacks_dealers_cards),
            h(
                "div.row.steps",
                button("Previous", f"review step {step - 1}", disabled=step == 0),
                h("p", f"{step + 1} of {last + 1}"),
                button("Next", f"review step {step + 1}", "primary", disabled=step == last),
            ),
            h(
                "p.said",
                status(round_),
                " ",
                h("b", self._choice(round_), classes="bad" if mistake else ""),
            ),
            mistake and lesson(mistake.advice, mistake.move),
            h(
                "div.row",
                link("Play it again", played.link_at(step)),
                button("Share this deal", "share " + played.link()),
                _BACK,
            ),
        ]


class Retry:
    """A second try at the moves that were mistakes, or at one of a counter's bets or counts.

    `fed` says that the trainer has the hands too.
    """

    def __init__(self, app: Shell, slips: list[Any], fed: bool = False) -> None:
        self._app, self._slips, self._fed = app, slips, fed
        self._drill = Drill(app, len(slips), "review next")

    def go_on(self) -> None:
        self._drill.go_on()
        self._app.open_sheet(self.sheet)  # anew, so that it is read from its title

    def answer(self, given: str) -> None:
        slip = self._slips[self._drill.place]
        if slip.kind == "counts":
            is_right = float(given) == slip.running
            why = f"It is {signed(slip.running)}. At the table you said {signed(slip.said)}."
        elif slip.kind == "bets":
            is_right = given == written_bet(slip.step)
            why = f"You planned to {_bet(slip.step)} at {slip.method.called(slip.count)}."
        else:
            advice, decision = slip.advice, slip.advice.decision
            is_right = not advice.is_mistake(given)
            then = f"At the table you chose to {decision.name(slip.move)}, {_costing(slip)}."
            why = f"The play is to {decision.name(given if is_right else advice.best)}. {then}"
        self._drill.answer(given, is_right, why)

    def sheet(self) -> Sheet:
        drill = self._drill
        if drill.place == drill.count:
            return "That was the last", [
                h("p.verdict", f"You put {drill.right} of {drill.count} right."),
                self._fed and h("p", "The trainer has these hands under My mistakes."),
                self._fed
                and link("Drill them in the trainer", "#/trainer?mode=mistakes", "primary"),
                _BACK,
            ]
        slip, is_open = self._slips[drill.place], not drill.is_answered
        if slip.kind == "counts":
            answers = count_answers(slip.system, slip.running, "review answer")
            return "Count them again", [
                _cards(slip),
                answers if is_open else drill.verdict(()),
                _BACK,
            ]
        if slip.kind == "bets":
            shoe = [
                ("Running count", signed(slip.running)),
                ("Decks left", f"{slip.left / 52:.1f}"),
            ]
            asked = [drill.question("What did you plan to bet?"), _bets(slip)]
            return "Bet again", [
                figures(shoe),
                asked if is_open else drill.verdict(_worth(slip)),
                _BACK,
            ]
        round_, advice = slip.played.after(slip.step), slip.advice
        if is_open:
            body = [drill.question(status(round_) + " What now?"), _moves(advice)]
        else:
            body = [drill.verdict(), lesson(advice, drill.given)]
        return f"Mistake {drill.place + 1} of {drill.count}", [_position(round_), body, _BACK]


def _moves(advice: Advice) -> Any:
    decision, is_odd = advice.decision, advice.by_shoe and departure(advice)
    return [
        _count(advice) or is_odd and h("p", "The cards left in that shoe overruled the chart."),
        h("div.row", [button(label(decision, m), "review answer " + m) for m in decision.legal]),
    ]


def _cards(check: Check) -> Any:
    return [
        h("p", f"The count stood at {signed(check.before)}. What is it after these cards?"),
        h("div.position.recount", [face(card) for card in check.cards]),
    ]


def _bet(step: Step) -> str:
    return "bet " + bet_words(step) if step.bet else "sit out"


def _bets(wager: Wager) -> Any:
    assert wager.method.ramp
    steps = [
        Step(0, *one)
        for one in sorted({step[1:] for step in wager.method.ramp.steps + [wager.step]})
    ]
    labels = [bet_words(step) if step.bet else "Sit out" for step in steps]
    return h(
        "div.row",
        [button(label, "review answer " + written_bet(step)) for label, step in zip(labels, steps)],
    )


def _worth(wager: Wager) -> Any:
    did = f"Your edge was {percent(wager.edge)}, and you chose to {_bet(wager.made)}"
    if wager.cost > 0:
        return h("p", f"{did}, which costs {chips(wager.cost)} chips on average.")
    if wager.staked > wager.planned:
        return h("p", f"{did}. That wins more on average, at a risk that you did not plan for.")
    if wager.staked == wager.planned:
        return h("p", f"{did}. That stakes as much, but is not your planned bet.")
    return h("p", f"{did}. That loses less, but is not your planned bet.")
