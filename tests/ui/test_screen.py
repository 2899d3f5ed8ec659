"""What waits for a part's code, in the page's own Python with a stand-in for the browser."""

import pytest

from tests.micropython import in_micropython

SETUP = """
import sys
import pocketdeck
class Pause:
    def __iter__(self):
        yield
class browser:
    fails = False
    async def load(name):
        await Pause()
        if browser.fails:
            raise OSError
        return browser
    def PART(screen):
        return "part"
sys.modules["pocketdeck.browser"] = pocketdeck.browser = browser
from pocketdeck.blackjack.table.practice import practice_table
from pocketdeck.play.game import Moment
from pocketdeck.play.links import supply_of
from pocketdeck.play.referee import Referee
from pocketdeck.ui.screen import Screen

class App:
    def spawn(self, work):
        self.work = work
        work.send(None)
    def toast(self, message):
        done.append("toast")
    def close_sheet(self):
        done.append("close")

def case(name, script, fails=False, **params):
    global done
    done, browser.fails = [], fails
    params["cards"] = "2,2,2,2,2,2,2,2"
    game = practice_table(params, supply_of(params, lambda: 1))
    game.play("deal")
    screen = Screen(App(), {})
    screen.PARTS, referee = {"it": "module"}, Referee(game)
    screen.referee = referee
    for step in script.split():
        note = lambda part, step=step: done.append(step)
        if step == "hit":
            referee.take(step, game.turn, Moment(0, 0, 0), referee.number)
        elif step == "sheet":
            screen.from_part("it", "upper")
        else:
            (screen.update_part if step == "follow" else screen.with_part)("it", note)
    list(screen.app.work)
    print(name, *done)
"""
CASES = """
case("in time:", "hint")
case("only the last:", "hint why")
case("too late:", "hint hit")
case("asked again:", "hint hit why")
case("an update is never late:", "follow hint hit")
case("nor does it replace an action:", "hint follow sheet")
case("a bot has moved:", "menu hit", others="1")
case("failed:", "hint", True)
case("failed under a sheet:", "sheet hit", True)
case("failed too late:", "hint hit", True)
case("an update failed:", "follow", True)
"""


@pytest.mark.slow
def test_an_action_waits_only_as_long_as_its_question():
    assert in_micropython(SETUP, CASES).splitlines() == [
        "in time: hint",
        "only the last: why",
        "too late:",
        "asked again: why",
        "an update is never late: follow",
        "nor does it replace an action: follow hint",
        "a bot has moved: menu",
        "failed: close toast",
        "failed under a sheet: close toast",
        "failed too late:",
        "an update failed: toast",
    ]
