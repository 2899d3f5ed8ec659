"""What the levels say: few words, which a voice can read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.war import words
from pocketdeck.games.war.child import ANIMAL_NAMES
from pocketdeck.games.war.levels import CLASSIC, MINUS, PLUS, TIMES
from pocketdeck.games.war.rules import POINTS_TO_WIN, TRIES

if TYPE_CHECKING:
    from pocketdeck.games.war.levelled import LevelledView

HOW_TO_PLAY = (
    "Tap the deck, and each side gets two cards. Work out the hand that is lit.",
    "To 10 and To 20 add the cards. Take away takes the smaller from the larger. "
    "Times multiplies them. The ace is 1.",
    "A right answer earns a star, which is yours to keep. Stars earn animals.",
    "After a miss, a picture shows the sum. After a second, you see the answer. "
    "That sum comes back soon.",
    f"The higher answer scores a point, and {POINTS_TO_WIN} points win the game.",
    "Two players at different levels each get a bar, which shows how high the answer is "
    "for that level. The fuller bar scores.",
)
IN_CLASSIC = "In Classic, an ace, jack, queen or king counts 10."
_SPOKEN = ((PLUS, "plus"), (MINUS, "take away"), (TIMES, "times"), ("=", "is"))


def how_to_play(view: LevelledView) -> tuple[str, ...]:
    return HOW_TO_PLAY + (IN_CLASSIC,) * (CLASSIC in view.levels)


def spoken(text: str) -> str:
    for sign, word in _SPOKEN:
        text = text.replace(f" {sign} ", f" {word} ")
    return text


def name(view: LevelledView, seat: int) -> str:
    return view.names[seat] if seat or view.is_pair else view.seated[0].name or "You"


def goal(view: LevelledView) -> str:
    return "The fuller bar scores." if view.is_mixed else "The higher answer scores."


def solved(view: LevelledView, seat: int) -> str:
    return f"{words.working(view, seat)} = {view.figure(seat)}."


def hint(view: LevelledView, seat: int) -> str:
    """It goes with the picture."""
    numbers, sign = view.numbers(seat), view.levels[seat].sign
    high, low = max(numbers), min(numbers)
    if sign == PLUS:
        return f"Start at {high}. Count {low} more."
    if sign == MINUS:
        return f"Take {low} away. How many are left?"
    return f"Count in {low}s." if low > 1 else "Count them."


def counting(view: LevelledView, seat: int) -> str:
    """The voice counts with the picture, and leaves the last number to the child."""
    numbers, sign = view.numbers(seat), view.levels[seat].sign
    high, low = max(numbers), min(numbers)
    counts = range(high + 1, high + low) if sign == PLUS else range(low, high * low, low)
    return ", ".join([str(n) for n in counts] + ["and? "]) if counts and sign != MINUS else ""


def prompt(view: LevelledView) -> str:
    seat = view.waiting[0]
    if view.slips[seat]:
        return hint(view, seat)
    return "Good try. " * (view.slips[1 - seat] == TRIES) + words.question(view)


def after_answer(view: LevelledView, seat: int, is_right: bool) -> str:
    if is_right:
        return "Right!"
    return "Good try. " + solved(view, seat) if view.slips[seat] == TRIES else "Let’s count."


def new_animal(count: int) -> str:
    return f"You have earned the {ANIMAL_NAMES[count - 1]}!"


def verdict(view: LevelledView) -> str:
    higher = view.higher
    if higher is None or not view.is_pair:
        return "A tie. No point." if view.is_mixed else words.verdict(view)
    figures = view.figure(higher), view.figure(1 - higher)
    reason = ("{} is higher for its level." if view.is_mixed else "{} beats {}.").format(*figures)
    return f"{reason} {view.names[higher]}’s point."


def ending(view: LevelledView) -> str:
    winner = view.winner or 0
    if view.is_pair:
        return f"{view.names[winner]} wins!"
    return words.ending(view, winner) + " You keep your stars!" * (winner and view.adding)


def situation(view: LevelledView) -> str:
    """All that a child who cannot read needs to hear."""
    if not view.cards:
        return goal(view) + " Tap the deck."
    if not view.is_adding:
        return verdict(view) + (" " + ending(view)) * (view.winner is not None)
    seat = view.waiting[0]
    if view.slips[seat]:
        return f"{hint(view, seat)} {counting(view, seat)}{words.question(view)}"
    return f"{view.names[seat]}. " * view.is_pair + words.question(view)
