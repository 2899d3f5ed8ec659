"""Each game's solver."""

from __future__ import annotations

from pocketdeck.games.solitaire.solver.foundations.freecell.questions import FreeCellSolver
from pocketdeck.games.solitaire.solver.foundations.klondike.questions import KlondikeSolver
from pocketdeck.games.solitaire.solver.lines import Solver
from pocketdeck.games.solitaire.solver.spider.questions import SpiderSolver
from pocketdeck.games.solitaire.solver.spots.questions import PyramidSolver, TriPeaksSolver

SOLVERS: dict[str, Solver] = {
    "klondike": KlondikeSolver(),
    "freecell": FreeCellSolver(),
    "spider": SpiderSolver(),
    "pyramid": PyramidSolver(),
    "tripeaks": TriPeaksSolver(),
}
