"""The time, as games are told it."""

from pocketdeck import browser
from pocketdeck.play.game import Moment


def moment() -> Moment:
    utc = browser.utc_time()
    return Moment(int(browser.now()), utc, utc + browser.time_zone())
