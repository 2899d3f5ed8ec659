"""What lies on the felt in each drill."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.blackjack.counting import words
from pocketdeck.blackjack.counting.steps import RUNS
from pocketdeck.blackjack.screen.tray import tray_box
from pocketdeck.blackjack.strategy.systems import signed
from pocketdeck.blackjack.strategy.wording import sentence
from pocketdeck.ui.cards import face, hand, stock
from pocketdeck.ui.dom import h, region
from pocketdeck.ui.pieces import seat, way
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pocketdeck.blackjack.counting.course import Course
    from pocketdeck.blackjack.counting.terms import Terms
    from pocketdeck.cards import Card
    from pocketdeck.ui.dom import Node

KEY_SHOWN = 5  # until so many right answers in a row
_SLIDES_FROM = 750  # at a quicker pace, a card would be on its way for most of its time


def stage(course: Course) -> Node:
    step, question, system = course.step, course.question, course.terms.system
    if step in RUNS:
        return _run(course)
    if step == "index":
        return _hand_to_play(question, course.seed, system.count_name)
    if step in ("values", "pairs"):
        tags = [signed(system.tag(card)) for card in question.cards] * (course.given is not None)
        return h(
            "div.stage", _corner(0, 52), _dealt(question.cards, course.seed, True), _tags(tags)
        )
    is_marked = step != "tray" or course.given is not None
    figure = _figure("A full shoe is", words.decks(question.decks))
    if step != "tray":
        figure = _figure("Running count", signed(question.running))
    return h("div.stage.reading", system.is_balanced and _tray(question, is_marked), figure)


def _run(course: Course) -> Node:
    cards, place, size = course.showing, course.place or 0, 52 * course.decks
    question = course.question if course.place is not None or course.is_in_mid_shoe else None
    gone = len(question.before) + place if question else 0
    slides = course.step != "deck" and course.pace >= _SLIDES_FROM
    waiting = h("p.blank", h("span", "?"), aria_hidden="true") if course.is_asking else _deck()
    return h(
        "div.stage",
        _corner(gone // 4 * 4, size if course.step == "shoe" else 52),
        _dealt(cards, place, slides) if cards else waiting,
        # Two like cards may follow each other, so each lies a little apart from the last.
        classes="odd" if place // (1 + course.in_twos) % 2 else "",
    )


@region
def _corner(discards: int, size: int) -> Node:
    box = tray_box(discards, size, "Discard tray")
    return h("div.corners", box, stock(24, "shoe"), aria_hidden="true")


@region
def _deck() -> Node:
    return h("div.deck", stock(48, "deck"))


def _dealt(cards: Sequence[Card], key: object, slides: bool) -> Node:
    faces = [
        face(card, (key, at), motion=way("shoe", at, "tray", lies=0))
        if slides
        else face(card, at, motion="still")
        for at, card in enumerate(cards)
    ]
    return hand(faces, data_zone="player")


@region
def _tags(tags: list[str]) -> Node:
    return h("p.tags", [h("b.total", tag) for tag in tags], aria_hidden="true")


@region
def _tray(question: Any, is_marked: bool) -> Node:
    marks = is_marked and h("span.marks", [h("span", n) for n in range(question.decks, 0, -1)])
    box = tray_box(
        question.discards, 52 * question.decks, words.tray_words(question, is_marked), marks
    )
    return h("div.tall", box, style=f"--parts:{52 // question.unit}")


@region
def _figure(name: str, figure: str) -> Node:
    return h("p.figure", name + " ", h("b", figure))


@region
def _hand_to_play(question: Any, seed: int, count_name: str) -> Node:
    def dealt(cards: Sequence[Card], zone: str, beat: int) -> Node:
        faces = [
            face(card, (seed, at), motion=way(beat=beat + at, lies=0))
            for at, card in enumerate(cards)
        ]
        return hand(faces, data_zone=zone)

    return h(
        "div.stage.play",
        seat("Dealer", dealt([question.up], "dealer", 0)),
        _figure(sentence(count_name), signed(question.count)),
        seat("You", dealt(question.cards, "player", 1)),
    )


def crib(course: Course) -> Node | None:
    """What there is to learn. Tags and bets are put away once the player seems to know them."""
    step, terms = course.step, course.terms
    if step == "index":
        return _index_lesson(words.lesson(course))
    if step not in ("values", "pairs", "bet"):
        has_result = step in RUNS and course.given is not None
        return None if has_result else _lesson("" if course.showing else words.lesson(course))
    return _key(terms, step == "bet", course.record["streak"] >= KEY_SHOWN)


@region
def _lesson(text: str) -> Node:
    return h("p.crib", text)


@region
def _index_lesson(text: str) -> Node:
    return h("div.crib.listed", h("p", text), button("List", "indexes sheet list", "quiet small"))


@region
def _key(terms: Terms, is_ramp: bool, is_known: bool) -> Node:
    key = key_list(words.ramp_key(terms) if is_ramp else words.tag_key(terms.system))
    return h("div.crib", key, is_known and h("p", "Now from memory."), classes="known" * is_known)


def key_list(rows: tuple[tuple[str, str], ...]) -> Node:
    return h("dl.key", [h("div", h("dt", name), h("dd", value)) for name, value in rows])
