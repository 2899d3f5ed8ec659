"""What War says."""

from __future__ import annotations

from pocketdeck.games.war.rules import POINTS_TO_WIN, TRIES, WarView

_COUNTING = (
    "Cards from 2 to 10 count their number. An ace, jack, queen or king counts 10.",
    "The higher sum scores a point. Equal sums score nothing.",
)
HOW_TO_PLAY = (
    ("Tap your pile. You and the dealer get two cards each, from a fresh deck.",)
    + _COUNTING
    + (
        f"The first to {POINTS_TO_WIN} points wins the game. "
        "A match is the best of 1, 3 or 5 games.",
        "With “I’ll add”, you work out both sums yourself. Two first tries can set a best time.",
    )
)
HOW_TWO_PLAY = (
    ("Either of you taps the deck, and each gets two cards.",)
    + _COUNTING
    + (
        "With “I’ll add”, you race to add both hands, and the quicker also scores a point."
        f" After {TRIES} wrong answers you are out of that race.",
        f"The first to lead with {POINTS_TO_WIN} points or more wins the game.",
    )
)


def name(view: WarView, seat: int) -> str:
    return "You" if seat == view.seat else view.names[seat]


def goal(view: WarView) -> str:
    prize = "a game" if view.best_of > 1 else "the game"
    return f"The higher sum scores. {POINTS_TO_WIN} points win {prize}."


def working(view: WarView, seat: int) -> str:
    return view.levels[seat].written(*view.numbers(seat))


def question(view: WarView) -> str:
    whose = view.asked_of(view.seat)
    if whose is None:
        return f"No tries left. {view.names[1 - view.seat]} is adding."
    return f"What is {working(view, whose)}?"


def outcome(view: WarView, won: int | None) -> str:
    return "push" if won is None else "win" if won == view.seat else "lose"


def verdict(view: WarView) -> str:
    low, high = sorted([view.figure(0), view.figure(1)])
    said, higher = f"Both have {high}." if low == high else f"{high} beats {low}.", view.higher
    if view.quicker is not None:
        return f"{said} {name(view, view.quicker)} added first: +1."
    if higher is None:
        return said + " No point."
    return said + (" Your point!" if higher == view.seat else f" {view.names[higher]}’s point.")


def ending(view: WarView, winner: int) -> str:
    prize = "match" if view.best_of > 1 and view.match_is_over else "game"
    if winner == view.seat:
        return f"You win the {prize}!"
    return f"{view.names[winner]} wins the {prize}."
