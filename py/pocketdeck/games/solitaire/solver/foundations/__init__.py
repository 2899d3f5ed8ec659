"""The solvers for Klondike and FreeCell, which share a kernel."""
