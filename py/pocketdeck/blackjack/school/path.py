"""The school's steps, in order."""

from __future__ import annotations

TABLE_HANDS, TRAINER_HANDS = 20, 200  # that finish those steps
RULE_MINUTES = 2
OPENED = ("indexes", "full")  # the counter's steps that no page records: opening finishes them


def sent_to(address: str) -> str:
    """Another page's address, which gives that page a way back to the path."""
    return address + "?&"["?" in address] + "from=learn"


class Step:
    """One that `is_away` is taught by another page."""

    def __init__(self, name: str, title: str, blurb: str, minutes: int, away: str = "") -> None:
        self.name, self.title, self.blurb, self.minutes = name, title, blurb, minutes
        self.is_away = bool(away)
        self.address = sent_to(away) if away else "#/learn?step=" + name


# fmt: off
CHAPTERS = (
    ("Your first hands", (
        Step("aim", "The aim", "Play your first hand. You need know nothing yet.", 2),
        Step("values", "Card values", "Pictures, aces, and the hand that names the game.", 1),
        Step("soft", "Soft hands", "An ace that can change its mind.", 1),
        Step("dealer", "The dealer’s rule", "The dealer has no choice, and you can use that.", 2),
        Step("double", "Doubling", "Twice the bet when you are ahead.", 1),
        Step("split", "Splitting", "One pair, two hands.", 1),
        Step("surrender", "Surrender", "When half is better than nothing.", 1),
        Step("insurance", "Insurance", "A side bet, and why to refuse it.", 1),
        Step("table", "Play at the table", f"{TABLE_HANDS} hands of your own, with hints.", 5,
             "#/blackjack"),
    )),
    ("The best play", (
        Step("rules", "Rules to remember", "The whole chart in about a dozen rules.", 24),
        Step("trainer", "Mix them up", f"Bring your right answers up to {TRAINER_HANDS}.", 8,
             "#/trainer?mode=learn"),
    )),
    ("At the casino", (
        Step("manners", "Sitting down", "Buying in, chips, cards and tips.", 3),
        Step("signals", "Hand signals", "The dealer goes by your hand, not your voice.", 2),
        Step("signs", "Choosing a table", "Read the sign, and see what a bad one costs.", 3),
        Step("trip", "Your budget", "What a trip will probably cost.", 2),
        Step("card", "Pocket card", "The chart, to save or print.", 1),
        Step("ready", "Ready?", "A test without help, and what your mistakes cost.", 5),
    )),
)
# fmt: on
STEPS = tuple([step for _, steps in CHAPTERS for step in steps])
FIRST_HANDS = CHAPTERS[0][1]
