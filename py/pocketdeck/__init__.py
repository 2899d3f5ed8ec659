"""Pocket Deck: card games in Python that run in the browser."""

__version__ = "1.0.0"
