"""A casino's forecast, with the odds that the build keeps."""

from functools import cache

from pocketdeck.blackjack.casino.casino import Casino
from pocketdeck.blackjack.casino.runs import LongRun, TripRun, forecast_bets, setup_of
from pocketdeck.blackjack.strategy.effects import Effects
from pocketdeck.blackjack.strategy.outlook import Outlook
from pocketdeck.odds.planner import results_of, trips_of
from pocketdeck.site.tables import computed_effects
from tests.tables import tables_for


def casino_of(**params):
    return Casino({name: str(value) for name, value in params.items()})


@cache
def all_indexes(rules, system):
    return Effects(rules, computed_effects(rules)).indexes(system)


def setup_for(casino):
    used = (
        all_indexes(casino.rules, casino.system).used_by(casino.method) if casino.counts else None
    )
    return setup_of(casino, tables_for(casino.rules).chart, used)


@cache
def played(rounds=5_000_000, **params):
    casino = casino_of(**params)
    return results_of(LongRun(setup_for(casino), forecast_bets(casino), rounds, 1))


def outlook_of(rounds=5_000_000, **params):
    casino = casino_of(**params)
    return Outlook(played(rounds, **params), forecast_bets(casino), casino.bankroll, casino.pace)


def dealt_trips(rounds=2_000_000, slips=0.0, **params):
    casino = casino_of(**params)
    return trips_of(TripRun(setup_for(casino), casino, rounds, 1, slips=slips))
