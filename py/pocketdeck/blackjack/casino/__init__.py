"""The player's casinos: the one set-up that every blackjack page reads."""
