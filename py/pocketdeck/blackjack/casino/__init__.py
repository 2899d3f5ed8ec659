"""The house rules and the way of counting that the player has chosen."""
