"""A course in card counting, with any system."""
