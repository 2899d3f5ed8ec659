"""A casino's forecast, on all of this machine's cores."""

from pocketdeck import kernels
from pocketdeck.blackjack.casino.runs import KernelRun, LongRun, TripRun
from pocketdeck.blackjack.strategy.outlook import ByCount
from pocketdeck.blackjack.strategy.trips import Trips
from pocketdeck.odds.simulator import Progress, on_all_cores


def results_of(run: LongRun, progress: Progress = float) -> ByCount:
    _play(run, progress)
    assert run.results
    return run.results


def trips_of(run: TripRun, progress: Progress = float) -> Trips:
    _play(run, progress)
    assert run.trips
    return run.trips


def _play(run: KernelRun, progress: Progress) -> None:
    kernel, batches = kernels.load("odds"), range(run.done, run.batches)
    for found in on_all_cores(lambda batch: kernel.call(*run.call(batch)), batches):
        run.add(found)
        progress(run.done / run.batches)
