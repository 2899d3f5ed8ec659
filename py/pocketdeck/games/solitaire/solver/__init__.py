"""The solvers: a kernel for each kind of game, how a board asks one, and the hints."""
