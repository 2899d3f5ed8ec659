"""The solver for FreeCell."""
