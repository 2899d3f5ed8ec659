"""Open 21, the simplest blackjack, and the example for adding a game."""
