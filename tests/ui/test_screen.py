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
from pocketdeck.ui.screen import Screen

class App:
    sheet = None
    def spawn(self, work):
        self.work = work
        work.send(None)
    def toast(self, message):
        done.append("toast")
    def close_sheet(self):
        done.append("close")

def case(name, script, fails=False, question=1):
    global done
    done, browser.fails = [], fails
    screen = Screen(App(), {})
    part, screen.question = screen.part("it", "module"), lambda: question
    for step in script.split():
        note = lambda part, step=step: done.append(step)
        if step == "hit":
            question = (question or 0) + 1
        elif step in ("open", "shut"):
            screen.app.sheet = object() if step == "open" else None
        elif step == "sheet":
            part.sheet(note)
        else:
            (part.update if step == "follow" else part.use)(note)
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
case("a bot has moved:", "menu hit", question=None)
case("a sheet has opened:", "follow tab open", question=None)
case("and closed again:", "tab open shut")
case("asked in a sheet:", "open save")
case("which another has replaced:", "open save open")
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
        "a sheet has opened: follow",
        "and closed again: tab",
        "asked in a sheet: save",
        "which another has replaced:",
        "failed: close toast",
        "failed under a sheet: close toast",
        "failed too late:",
        "an update failed: toast",
    ]
