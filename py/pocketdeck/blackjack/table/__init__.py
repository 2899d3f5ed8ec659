"""The casino table: chips, a shoe, round after round, with a coach and a review."""
