"""A past hand, move by move, and a second try at each mistake and slip."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.round import SETTLED
from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.blackjack.table.coach import decision_in
from pocketdeck.blackjack.table.reasons import departure
from pocketdeck.blackjack.table.screen.advice import chips, label, lesson
from pocketdeck.blackjack.table.screen.counter import count_answers, count_verdict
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
        return "against your plan, though it cost nothing in that shoe"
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
    """The mistakes one at a time. `fed` says that the trainer has them too."""

    def __init__(self, app: Shell, mistakes: list[Mistake], fed: bool) -> None:
        self._app = app
        self._mistakes = mistakes
        self._fed = fed
        self._step = self._mended = 0
        self._answer: str | None = None

    def go_to(self, step: int) -> None:
        self._step, self._answer = step, None
        self._app.open_sheet(self.sheet)  # anew, so that it is read from its title

    def answer(self, move: str) -> None:
        self._answer = move
        right = not self._mistakes[self._step].advice.is_mistake(move)
        self._mended += right
        self._app.sound("right" if right else "wrong")
        self._app.announce(self._verdict(move))

    def _verdict(self, move: str) -> str:
        mistake = self._mistakes[self._step]
        advice, name = mistake.advice, mistake.advice.decision.name
        now = f"No: {name(advice.best)}." if advice.is_mistake(move) else f"Right: {name(move)}."
        return f"{now} At the table you chose to {name(mistake.move)}, {_costing(mistake)}."

    def sheet(self) -> Sheet:
        count = len(self._mistakes)
        if self._step == count:
            return "That was the last", [
                h("p.verdict", f"You put {self._mended} of {count} right."),
                self._fed and h("p", "The trainer has these hands under My mistakes."),
                self._fed
                and link("Drill them in the trainer", "#/trainer?mode=mistakes", "primary"),
                _BACK,
            ]
        mistake = self._mistakes[self._step]
        round_, decision = mistake.played.after(mistake.step), mistake.advice.decision
        body: list[Any]
        if self._answer is None:
            moves = [button(label(decision, m), "review answer " + m) for m in decision.legal]
            counted = _count(mistake.advice)
            odd = not counted and mistake.advice.by_shoe and departure(mistake.advice)
            body = [
                h("p.verdict", status(round_) + " What now?"),
                counted,
                odd and h("p", "The cards left in that shoe overruled the chart."),
                h("div.row", moves),
            ]
        else:
            body = [
                h("p.verdict", self._verdict(self._answer)),
                button("Next", f"review step {self._step + 1}", "primary"),
                lesson(mistake.advice, self._answer),
            ]
        return f"Mistake {self._step + 1} of {count}", [_position(round_), body, _BACK]


class SecondTry:
    """At a counter's slip of the bet or of the count."""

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
        slip = self._slip
        verdict = self._answer is not None and h("p.verdict", self._verdict())
        if slip.kind == "counts":
            answers = count_answers(slip.system, slip.running, "review answer")
            return "Count them again", [_cards(slip), verdict or answers, _BACK]
        shoe = [("Running count", signed(slip.running)), ("Decks left", f"{slip.left / 52:.1f}")]
        return "Bet again", [
            figures(shoe),
            [verdict, _worth(slip)] if verdict else _bets(slip),
            _BACK,
        ]


def _cards(check: Check) -> Any:
    return [
        h("p", f"The count stood at {signed(check.before)}. What is it after these cards?"),
        h("div.position.recount", [face(card) for card in check.cards]),
    ]


def _bet(amount: int) -> str:
    return f"bet {amount}" if amount else "sit out"


def _bets(wager: Wager) -> Any:
    assert wager.method.ramp
    bets = sorted({step.bet for step in wager.method.ramp.steps})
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
