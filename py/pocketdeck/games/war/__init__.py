"""Addition War."""
