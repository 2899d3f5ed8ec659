"""The hand, the house rules, what they allow, and one round."""
