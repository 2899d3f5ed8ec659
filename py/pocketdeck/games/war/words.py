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
    if view.seat is None:
        return " ".join([progress(view, seat) for seat in (0, 1)])
    whose = view.asked
    if whose is None:
        return f"No tries left. {view.names[1 - view.seat]} is adding."
    return f"What is {working(view, whose)}?"


def progress(view: WarView, seat: int) -> str:
    """Of one who races to add, for a watcher."""
    if view.slips[seat] == TRIES:
        return view.names[seat] + " has no tries left."
    return view.names[seat] + (" has one sum to go." if view.added[seat] else " is adding.")


def outcome(view: WarView, won: int | None) -> str:
    """A watcher cheers for whoever wins."""
    return "push" if won is None else "win" if view.seat in (won, None) else "lose"


def round_outcome(view: WarView) -> str:
    """A point each is a draw."""
    scorers = {view.higher, view.quicker} - {None}
    return outcome(view, scorers.pop() if len(scorers) == 1 else None)


def verdict(view: WarView) -> str:
    low, high = sorted([view.figure(0), view.figure(1)])
    said = f"Both have {high}. " if low == high else f"{high} beats {low}. "
    return said + _point(view, view.higher)


def verdicts(view: WarView) -> list[str]:
    """A line for each of the round's points."""
    quicker = view.quicker
    if quicker is None:
        return [verdict(view)]
    return [verdict(view), "First to add: " + _point(view, quicker)]


def _point(view: WarView, seat: int | None) -> str:
    if seat is None:
        return "No point."
    return "Your point!" if seat == view.seat else f"{view.names[seat]}’s point."


def ending(view: WarView, winner: int) -> str:
    prize = "match" if view.best_of > 1 and view.match_is_over else "game"
    if winner == view.seat:
        return f"You win the {prize}!"
    return f"{view.names[winner]} wins the {prize}."
