"""The page that leads to the five games, with their calendar of daily deals."""
