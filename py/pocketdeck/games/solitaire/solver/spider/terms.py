"""What the kernel and its caller must agree on: cards, moves and weights."""

from __future__ import annotations

# A card is its rank, from 1, plus SUIT times the number of its suit, plus DOWN if it is face down.
SUIT, DOWN = 16, 64
RANK, ACE, KING = 15, 1, 13  # the first is a mask
WIDE = 10  # columns, and cards in a row of the stock

# A move is `count << 8 | source << 4 | target`, with the columns counted from 0, or one of these.
STAY, DEAL = 0, 1

# The places in a list of weights, which say what counts against a position.
HIDDEN = 0  # a face-down card
BASE, KING_BASE = 1, 2  # the first card of a column
MIXED = 3  # a card on the next rank of another suit
LOOSE, RISING, ON_ACE = 4, 5, 6  # on any other rank, and more if that is no higher, or an ace
ON_HIDDEN = 7  # on the next card of its own suit, which is face down
LONG = 8  # in favour: each pair of cards in one run
PER_MOVE = 9
FORESIGHT, LATE_FORESIGHT = 10, 11  # sixteenths of how badly the stock's next row would lie
UNFILLED = 12  # an empty column, in a late stage
