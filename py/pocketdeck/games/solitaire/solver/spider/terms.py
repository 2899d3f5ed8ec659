"""What the kernel and its caller must agree on: cards, moves and weights."""

from __future__ import annotations

# A card is its rank, from 1, plus SUIT times the number of its suit, plus DOWN if it is face down.
SUIT, DOWN = 16, 64
RANK, ACE, KING = 15, 1, 13  # the first is a mask
WIDE = 10  # columns, and cards in a row of the stock

# A move is `count << 8 | source << 4 | target`, with the columns counted from 0, or one of these.
STAY, DEAL = 0, 1

# The places in a list of weights, which say what counts against a position.
OUT, HIDDEN = 0, 1  # a card that is not home, and one that is face down
BASE, KING_BASE = 2, 3  # the first card of a column
MIXED, SHALLOW_MIXED = 4, 5  # a card on the next rank of another suit
LOOSE, SHALLOW = 6, 7  # a card on any other rank,
RISING, LOOSE_KING, ON_ACE = 8, 9, 10  # and more if that is no higher, or for a king or on an ace
ON_HIDDEN = 11  # a card on the next of its own suit, which is face down
LONG = 12  # in favour: each pair of cards in one run
NO_SPACE = 13  # no column is empty
PER_MOVE = 14
FORESIGHT, LATE_FORESIGHT = 15, 16  # sixteenths of the next row's cost, early and when making ready
UNFILLED = 17  # an empty column, when making ready to deal
# And how the search spreads its effort.
PATIENCE, LATE_PATIENCE, LAST_PATIENCE = 18, 19, 20  # moves without gain that end a stage
KINDS = 21  # positions that have the same layers may take one part in so many of the beam
