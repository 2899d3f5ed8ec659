"""Each game's solver."""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.foundations.questions import FoundationSolver
from pocketdeck.games.solitaire.solver.lines import Solver

SOLVERS: dict[str, Solver] = {
    "klondike": FoundationSolver(),
    "freecell": FoundationSolver(),
}
