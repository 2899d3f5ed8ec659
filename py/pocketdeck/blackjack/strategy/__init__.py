"""What the computed odds advise: their tables, the look-ups, the trainer and the coach."""
