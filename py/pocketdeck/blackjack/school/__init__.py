"""The blackjack school: one path from a first hand to counting at a full table."""
