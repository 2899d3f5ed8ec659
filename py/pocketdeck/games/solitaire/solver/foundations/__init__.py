"""The solver for Klondike and FreeCell."""
