"""The rules of each game. Nothing here knows about the browser."""
