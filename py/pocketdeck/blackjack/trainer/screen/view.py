"""Draws the trainer's table: a line of progress, the hand and the answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.rules.presets import table_name
from pocketdeck.blackjack.strategy.chart import total_of
from pocketdeck.blackjack.strategy.wording import VERBS
from pocketdeck.blackjack.trainer.game import MODE_NAMES, SPEED_ROUND, speed_points
from pocketdeck.cards.card import BACK
from pocketdeck.play.words import plural
from pocketdeck.ui.cards import face, hand, spoken
from pocketdeck.ui.dom import Node, h, region
from pocketdeck.ui.pieces import seat, way
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.blackjack.rules.house import HouseRules
    from pocketdeck.blackjack.trainer.game import Trainer
    from pocketdeck.blackjack.trainer.situation import Situation

STYLES = ("blackjack/trainer",)
NO_MISTAKES = "No mistakes to put right. Hands come here when you miss them, here or at the table."
_FROM_SHOE = way("shoe")  # all at once and face up, so that a quick player is not held up


def trainer_view(screen: Any, line: Node | None = None, words: Node | None = None) -> Node:
    """A course passes its own `line` of progress, and may pass `words` in place of feedback."""
    game: Trainer = screen.game
    ready = game.is_ready
    waiting = ready and game.waiting and not words
    covered = not ready or (game.speed and screen.app.paused)  # a pause gives no time to think
    situation = None if covered else game.situation
    may_skip = bool(situation and not (waiting or game.speed or line))
    return h(
        "div.table.trainer",
        line or _line(game),
        h(
            "div.felt",
            _shoe(may_skip, not waiting),
            _seats(situation, game.deals, _lettering(screen.house)),
            not ready and screen.job.view(),
        ),
        words or _feedback(screen),
        _answers(game.open_moves(), screen.house),
        classes="waiting" if waiting else "",
    )


def _line(game: Trainer) -> Node:
    score, speed = game.score, game.speed
    mode = MODE_NAMES[game.mode] if game.drill is None else "Drill"
    return h(
        "div.line",
        _clock((SPEED_ROUND - speed["ran"] + 999) // 1000) if speed else _mode(mode, game.is_ready),
        h(
            "button.score",
            _figure(score["win"], "right"),
            _figure(score["lose"], "wrong"),
            _streak(speed_points(speed), "points")
            if speed
            else _streak(score["streak"], "in a row"),
            type="button",
            disabled=bool(speed) or not game.is_ready,
            data_do="score open",
        ),
        button("Stop", "stop", "quiet small") if speed else _chart(game.is_ready),
    )


@region
def _mode(name: str, ready: bool) -> Node:
    label = [h("span.unseen", "Mode: "), name]
    return button(label, "menu sheet modes" if ready else "menu sheet house", "quiet small mode")


@region
def _figure(number: int, name: str) -> Node:
    return h("span", h("b", number, data_value=name), f" {name} ")


@region
def _streak(number: int, name: str) -> Node:
    return h("span", h("b", number), " " + name, h("i.unseen", ". Scoreboard and history"))


@region
def _chart(ready: bool) -> Node:
    return button("Chart", "chart open", "quiet small", disabled=not ready)


@region
def _clock(seconds: int) -> Node:
    return h("p.clock", h("b", seconds), " s", role="timer")


@region
def _shoe(may_skip: bool, deals: bool) -> Node:
    return h(
        "button.dealer-shoe",
        h("span.card.back", BACK, aria_hidden="true", data_anchor="shoe"),
        h("span", "Skip"),
        type="button",
        disabled=not may_skip,
        data_do=deals and "deal",
        data_action=deals and "deal",
    )


@region
def _lettering(rules: HouseRules) -> Node:
    soft_17 = f"dealer {'hits' if rules.h17 else 'stands on'} soft 17"
    return h("p.house-line", f"{table_name(rules)} · {plural(rules.decks, 'deck')} · {soft_17}")


def _total(situation: Situation) -> str:
    kind, total = total_of(situation.hand)
    return f"soft {total}" if kind == "soft" else str(total)


def _seats(situation: Situation | None, deal: int, lettering: Node) -> Node:
    return h("div.seats", _seat(situation, deal, False), lettering, _seat(situation, deal, True))


@region
def _seat(situation: Situation | None, deal: int, mine: bool) -> Node:
    if situation is None:
        faces = [h("span.spot") for _ in range(1 + mine)]
    else:
        cards = situation.cards if mine else [situation.upcard]
        faces = [face(card, (deal, at), motion=_FROM_SHOE) for at, card in enumerate(cards)]
    held = hand(faces, data_zone="player" if mine else "dealer")
    total = _total(situation) if mine and situation else None
    return seat("You " if mine else "Dealer", held, total, mine)


def spoken_hand(game: Trainer) -> str:
    situation = game.situation
    if situation is None:
        return NO_MISTAKES
    upcard = spoken([situation.upcard])
    return f"You have {_total(situation)}: {spoken(situation.cards)}. Dealer shows the {upcard}."


def _feedback(screen: Any) -> Node:
    game = screen.game
    if not game.is_ready:
        return prompt("")
    if game.situation is None or game.answered is None:
        return prompt("What is the best play?" if game.situation else NO_MISTAKES)
    if game.waiting:
        return _stopped(screen.lesson)
    words = screen.lesson.in_brief if screen.lesson else ""
    return h(
        "div.feedback.brief",
        h("p", _outcome(game.lifetime["streak"] > 0), " " + words),
        _why(bool(words and not game.speed)),
    )


@region
def prompt(words: str) -> Node:
    return h("div.feedback", h("p.message", words))


@region
def _outcome(right: bool) -> Node:
    return h("b", "✓ Right" if right else "✗ Wrong", data_outcome="right" if right else "wrong")


@region
def _why(enabled: bool) -> Node:
    return button("Why?", "lesson sheet why", "quiet small", disabled=not enabled)


@region
def _stopped(lesson: Any) -> Node:
    return h(
        "div.feedback.lesson.paper",
        h("p.rule", _outcome(False), lesson and " " + lesson.rule),
        lesson and lesson.in_full(),
        button("Next hand", "deal", "primary small", data_action="deal"),
    )


@region
def _answers(legal: list[str], rules: HouseRules) -> Node:
    surrender = rules.surrender or rules.early_surrender != "none"
    moves = ("hit", "stand", "double", "split", "surrender")[: 4 + surrender]
    return h("div.controls.answers", [_answer(move, move in legal) for move in moves])


@region
def _answer(move: str, legal: bool) -> Node:
    return button(VERBS[move], move, disabled=not legal, data_action=move)
