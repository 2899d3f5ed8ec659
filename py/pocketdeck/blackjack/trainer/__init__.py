"""The strategy trainer: what it deals, how it grades and what it remembers."""
