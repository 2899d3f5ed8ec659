"""What the tutorial says of MicroPython is so in the one that a project ships."""

import re

from pocketdeck.site.sources import WEB
from tests.micropython import in_cpython, in_micropython

SECTION = (WEB / "docs/tutorial.md").read_text("utf-8").split("### What MicroPython lacks")[1]
ROWS = re.findall(r"^\| (`.*) \| (.*) \|$", SECTION.split("\n## ")[0], re.M)
GIVEN = """
import random
from pocketdeck.cards import Deck, Rng
shuffle = Rng(1).shuffle  # the kit's needs a browser
cards, top, ranks, word, scores = [1, 2, 3], 4, [1, 1], "word", {"a": 1}
def works(code):
    try:
        exec(code)
    except Exception:
        return False
    return True
"""


def working(run, codes):
    said = run(GIVEN, *(f"print(works({code!r}))" for code in codes)).split()
    return [code for code, answer in zip(codes, said, strict=True) if answer == "True"]


def spans(column):
    return [it for row in ROWS for it in re.findall("`(.*?)`", row[column]) if ".kit" not in it]


def test_what_it_lacks_fails_there_and_what_to_use_works():
    lacking = [*spans(0), "match top:\n case 4: pass"]
    assert len(lacking) > 10 and working(in_cpython, lacking) == lacking
    assert working(in_micropython, lacking) == []
    mended = [*spans(1), "random.choice(cards), random.randint(1, 6), f'{top}'"]
    assert working(in_micropython, mended) == mended


def test_dicts_and_ties_lose_their_order():
    code = """
words = "one two three four five six".split()
print(list({it: 0 for it in words}) == words, sorted(words, key=len)[:3] == ["one", "two", "six"])
"""
    assert (in_cpython(code), in_micropython(code)) == ("True True\n", "False False\n")
