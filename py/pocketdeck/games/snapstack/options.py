"""How a table is set up: its seats, target and house rules, and its players' names."""

from __future__ import annotations

from pocketdeck.play.options import Options, option

# Turn links hold these by position: add to the end only.
HOUSE_RULES = ("stacking", "draw_to_match", "challenges", "call_snap")
TARGETS = (0, 100, 200, 300, 500)  # 0 is single rounds

PERSON = "person"
BOT_LEVELS = ("easy", "medium", "hard")


class Setup(Options):
    seats: int = option("Seats", 2, ((2, "2"), (3, "3"), (4, "4")))
    bots: str = option(
        "Bots in the empty seats", "medium", tuple(zip(BOT_LEVELS, ("Easy", "Medium", "Hard")))
    )
    target: int = option("Points target", 0, [(each, str(each or "None")) for each in TARGETS])
    stacking: bool = option(
        "Stack draw cards",
        False,
        note="Answer a Draw Two with another, or either draw card with a Wild Draw Four. "
        "The next player faces the total.",
    )
    draw_to_match: bool = option(
        "Draw until playable", False, note="Drawing goes on until a card matches."
    )
    challenges: bool = option(
        "Challenge a Wild Draw Four",
        False,
        note="If its player held the colour that was needed, they take the four. "
        "If not, you take six.",
    )
    call_snap: bool = option(
        "Call Snap! yourself",
        False,
        note="Tap Snap! before you play down to one card, or take two.",
    )

    def house_rules(self) -> list[str]:
        return [rule for rule in HOUSE_RULES if getattr(self, rule)]

    def players(self, people: int) -> list[str]:
        return [PERSON] * people + [self.bots] * (self.seats - people)


def default_name(seat: int, player: str = PERSON) -> str:
    return f"Player {seat + 1}" if player == PERSON else ("Acebot", "Bolt", "Chip", "Dot")[seat]
