"""Whether a move is right, and what it costs if not. Every page asks here."""
