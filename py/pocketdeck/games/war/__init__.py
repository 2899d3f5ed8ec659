"""War: the higher sum, difference or product scores."""
