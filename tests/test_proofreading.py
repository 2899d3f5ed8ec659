"""The kit's proofreading finds slips, and says nothing of a sound program."""

import re

from pocketdeck.site.sources import PACKAGE, WEB
from tests.micropython import same_in_both

DEFS = '''
def deal():
    """It doesn't return "anything"."""
    if over:  # return early
        return
    def inner():
        return 1
def play(one, fast=False): pass
def chooser(one):
    def choose():
        chosen.append(one)
    return choose if one else None
def anything(*given): pass
@wrapped
def changed(a, b): pass
def reused(a, b): pass
class Game:
    def draw(self, count): pass
    def view(self):
        return 1
    def turn(self, one):
        self.turned = one
game = Game()
def no_action():
    return None
both = row(pile(cards, 'a'), grid(cards, 2, name="b"), hand(cards))
'''
SLIPS = [
    'card(one, drops={"c": play} if late else None)',
    'button("é🂡 (", deal())',
    'kit.button("New, now", on_tap=deal(), name="a")',
    'button("New", deal() if deck else None)',
    'button("Shuffle", deck.shuffle())',
    "stock(deck, self.draw(1))",
    "[card(one, on_tap=play(one)) for one in held]",
    'card(one, True, play, {"a": play, "b": game.turn(one)})',
    "table.after(500, deal())",
    'button("Play", play)',
    'button("Play", lambda event: deal())',
    "card(one, on_tap=deal if mine else None)",
    'card(one, drops={"a": lambda: 1})',
    "stock(deck, self.draw)",
    "table.after(500, game.turn)",
    'Table("#game", deal)',
]
SOUND = [
    'card(one, drops={"c1": play}), column(cards, f"c{at}")',
    'card(one, drops={"c": play}), map(column, columns, ["c", "d"])',
    'card(one, drops={f"c{at}": play})',
    'button("Draw", deal if deck else None)',
    'button("Draw", None)',
    'button("Draw", deck and deal)',
    'button("Pick", chooser(one))',
    'button("Pick", actions.get(name))',
    'button("Pick", unknown())',
    'button("Play", lambda: play(one))',
    'button("Play", lambda one=one, two=2: play(one), "play")',
    'button("Play", None if over else lambda: play(one))',
    'button("Draw", deck.draw)',
    'button("Sound", audio.play), button("Turn", wheel.turn)',
    "card(one, on_tap=Game.view)",
    'button("Later", no_action())',
    'button("New", print("drawn") or deal)',
    'button("Any", anything), button("Changed", changed)',
    '[button("Each", reused) for reused in actions]',
    "button(*both, deal())",
    'card(one, on_tap=self.turn, drops={"a": play, "b": turned.append})',
    "card(one, drops={name: play for name in names})",
    "other.button(1, deal())",
    """text("button('New', deal())")  # button("New", deal())""",
    'Table("#game", lambda: hand(held))',
]


def run(*lines):
    """In both interpreters. The module is run as text, since its package needs a browser."""
    source = (PACKAGE / "kit" / "proofreading.py").read_text("utf-8")
    return same_in_both("import pocketdeck", source, *lines)


def found(*programs):
    show = "print([line for _, line, _ in Program({'main.py': %r}).slips()])"
    return run(*(show % it for it in programs))


def test_a_pile_that_comes_later_may_be_named():
    cases = [
        ('late and pile(cards, "home")', "home", True),
        ('late and pile(cards, "home")', "hom", False),
        ('pile(cards, f"meld{at}")', "meld12", True),
        ('pile(cards, "up-" + suit)', "up-H", True),
        ('pile(cards, name="meld%d" % at)', "meld0", True),
        ('pile(cards, f"foundation{at}")', "found1", False),
        ('[pile(cards, name) for name in ("mine", "yours")]', "yours", True),
        ('[pile(cards, name) for name in ("mine", "yours")]', "your", False),
    ]
    said = run(*(f"print(Program({{'': {text!r}}}).may_name({name!r}))" for text, name, _ in cases))
    assert said == [str(it) for _, _, it in cases]


def test_each_slip_is_found_on_its_line():
    line = DEFS.count("\n") + 2
    said = found(*(f"{DEFS}x = [\n{it}\n]" for it in SLIPS))
    assert dict(zip(SLIPS, said, strict=True)) == dict.fromkeys(SLIPS, f"[{line}]")


def test_sound_programs_pass():
    steps = re.findall("```python\n(.*?)```", (WEB / "docs/tutorial.md").read_text("utf-8"), re.S)
    programs = [DEFS + it for it in SOUND] + steps + [(WEB / "starter/main.py").read_text("utf-8")]
    assert [it for it, said in zip(programs, found(*programs), strict=True) if said != "[]"] == []
