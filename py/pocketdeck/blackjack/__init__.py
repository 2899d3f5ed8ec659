"""Blackjack. Imports run one way: rules, strategy, casino, then the pages."""
