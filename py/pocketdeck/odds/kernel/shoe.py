"""A shoe that shuffles as it deals, one step of Fisher-Yates a card, and is counted as it goes.

It is one list. First come its cards: the undealt ones, then the dealt from the latest back.
"""

from pocketdeck.blackjack.rules.limits import CARDS_A_HAND
from pocketdeck.blackjack.strategy.systems import whole_count
from pocketdeck.odds.kernel.chance import below

Dealing = list[int]

SIZE, LEFT, LEFT_AT_DEAL, BEHIND_CUT = range(416, 420)  # after the most cards that a shoe holds
RUNNING, START, HOLE = range(420, 423)  # the count in halves, and the card that it must not see
TAG = 422  # plus a card: what it adds to the count
FIRST_WORD = TAG + 11  # of the generator's


def new_shoe(decks: int, cut: int, seed: list[int], tags: list[int], start: int) -> Dealing:
    """`cut` is the percentage that is dealt before a shuffle. The seed is the generator's words."""
    shoe = [min(10, place % 13 + 1) for place in range(FIRST_WORD)] + seed
    shoe[SIZE] = shoe[LEFT] = shoe[LEFT_AT_DEAL] = 52 * decks
    shoe[BEHIND_CUT] = 52 * decks * (100 - cut) // 100
    shoe[RUNNING] = shoe[START] = start
    shoe[HOLE] = 0
    for card in range(1, 11):
        shoe[TAG + card] = tags[card - 1]
    return shoe


def end_round(shoe: Dealing, bets: int) -> None:
    """Turn the hole card over. Shuffle if the cut card is out, or too few are left for all."""
    shoe[HOLE] = 0
    is_low = bets > 1 and shoe[LEFT] < CARDS_A_HAND * (bets + 1)
    if shoe[LEFT] <= shoe[BEHIND_CUT] or shoe[LEFT_AT_DEAL] < 0 or is_low:
        shoe[LEFT] = shoe[SIZE]
        shoe[RUNNING] = shoe[START]
    shoe[LEFT_AT_DEAL] = shoe[LEFT]


def draw(shoe: Dealing) -> int:
    if shoe[LEFT] == 0:
        shuffle_discards(shoe)
    last = shoe[LEFT] - 1
    place = below(shoe[LEFT], shoe, FIRST_WORD)
    card = shoe[place]
    shoe[place] = shoe[last]
    shoe[last] = card
    shoe[LEFT] = last
    shoe[RUNNING] += shoe[TAG + card]
    return card


def shuffle_discards(shoe: Dealing) -> None:
    """The cards on the table stay out, and are all that the new count has seen."""
    shoe[RUNNING] = shoe[START]
    if shoe[LEFT_AT_DEAL] < 0 or shoe[LEFT_AT_DEAL] == shoe[SIZE]:  # there are none: new cards
        shoe[LEFT_AT_DEAL] = 0
    for place in range(shoe[LEFT_AT_DEAL]):
        shoe[RUNNING] += shoe[TAG + shoe[place]]
    for place in range(shoe[SIZE] // 2):
        card = shoe[place]
        shoe[place] = shoe[shoe[SIZE] - 1 - place]
        shoe[shoe[SIZE] - 1 - place] = card
    shoe[LEFT] = shoe[SIZE] - shoe[LEFT_AT_DEAL]
    shoe[LEFT_AT_DEAL] = -1  # the next round gets a whole shoe


def count_of(shoe: Dealing, is_balanced: bool, rounding: int) -> int:
    """The true count, or for an unbalanced system the running one, made whole."""
    running, unseen = shoe[RUNNING], shoe[LEFT]
    if shoe[HOLE] > 0:
        running -= shoe[TAG + shoe[HOLE]]
        unseen += 1
    return whole_count(26 * running, unseen, rounding) if is_balanced else running // 2
