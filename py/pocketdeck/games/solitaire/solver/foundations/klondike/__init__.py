"""The solver for Klondike."""
