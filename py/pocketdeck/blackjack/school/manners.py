"""What to do at a real table, each point with a question; and tables to choose between."""

from collections import namedtuple

from pocketdeck.blackjack.rules.help import blackjack_odds, dealer_rule, deck_count
from pocketdeck.blackjack.rules.house import HouseRules

# The answers are in the order shown. `right` is the place of the right one.
Point = namedtuple("Point", "title picture words question answers right why")

# fmt: off
MANNERS = (
    Point("Buying in", "cash",
          "To *buy in* is to change cash for chips. Take a free seat, wait until the round ends, "
          "and lay your notes on the cloth. When you leave, the cashier changes chips back.",
          "You have a note in your hand. What do you do?",
          ("Hand it to the dealer", "Lay it down, outside the circle", "Lay it in the circle"), 1,
          "Dealers may take nothing from your hand, and cash in the circle may count as a bet."),
    Point("Where the chips go", "bet",
          "Put your bet in your *circle* before the deal, in one stack with the largest chips at "
          "the bottom. From the first card until you are paid, leave it alone.",
          "You want to double. Where does the second bet go?",
          ("On top of the first", "To the dealer", "Beside the first"), 2,
          "Chips on top look like a bet raised after seeing the cards."),
    Point("Hands off the cards", "cards",
          "Cards dealt face up are never touched: the dealer moves them. Where they come face "
          "down, hold them in one hand, over the table. Keep phones and bags off the cloth.",
          "You split two 8s that lie face up. Who parts them?",
          ("The dealer", "You"), 0,
          "You only put out the chips and signal. A printed chart is usually allowed: ask first."),
    Point("Tipping", "tip",
          "A tip is never required. It is usual in the United States, and not allowed in some "
          "countries. Push a chip forward between rounds, or bet it for the dealer at the edge of "
          "your circle.",
          "What does a tip do to your odds?",
          ("It improves them", "Nothing"), 1,
          "The dealer has no choices to make. Count tips in your budget: 5 an hour can cost as "
          "much as the game itself."),
)
SIGNALS = (
    ("hit", "Tap the cloth behind your cards"),
    ("stand", "Wave a flat hand over your cards"),
    ("double", "Add a bet beside the first, and show one finger"),
    ("split", "Add a bet beside the first, and show two fingers"),
    ("surrender", "Draw a line behind your bet, and say so too"),
)
# Each table's minimum bet and rules, and what the pair teaches.
PAIRS: tuple[tuple[tuple[int, HouseRules], tuple[int, HouseRules], str], ...] = (
    ((15, HouseRules(decks=8, h17=True, bj_pays=1.2)), (15, HouseRules()),
     "Look first at what a blackjack pays."),
    ((15, HouseRules()), (15, HouseRules(h17=True)),
     "A dealer who hits soft 17 improves more hands than that rule busts."),
    ((15, HouseRules(decks=1, h17=True, bj_pays=1.2)), (15, HouseRules(h17=True, surrender=True)),
     "Fewer decks help, but far less than 6 to 5 hurts."),
    ((50, HouseRules()), (10, HouseRules(h17=True)),
     "Better rules can still cost more, if they make you bet more."),
)
SIGN_WORDS = (
    "*Minimum*: the least that you may bet on a hand.",
    "*3 to 2* pays 15 for a blackjack on a bet of 10. *6 to 5* pays only 12.",
    "A dealer who *stands on all 17s* is better for you than one who hits soft 17.",
    "Fewer *decks* help you a little, and so does *surrender*.",
)
# fmt: on


def sign_lines(rules: HouseRules) -> list[str]:
    lines = [
        "Blackjack pays " + blackjack_odds(rules).replace(" ", "\u00a0"),
        dealer_rule(rules),
        deck_count(rules),
    ]
    return lines + ["Surrender allowed"] * rules.surrender
