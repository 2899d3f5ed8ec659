"""The games, a folder each. Blackjack has a home of its own."""
