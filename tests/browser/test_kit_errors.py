"""A learner's slips show over the table, each with its file and line."""

import re

import pytest
from playwright.sync_api import expect

from pocketdeck.cli import main
from tests.browser.hosting import Host

HEAD = """from pocketdeck.cards import Deck
from pocketdeck.kit import *
deck = Deck(1)
ace = deck.draw()
def play(one): pass
def deal():
    deck.shuffle()
"""


def table(pieces, before=""):
    return f"{HEAD}{before}\ndef view():\n    return [\n{pieces}\n]\ntable = Table('#game', view)\n"


def case(program, words, tap=None):
    """The line that is to be named ends in #!."""
    return program, words, tap


FAILS = "def fail(*_):\n    deck.draw().rnak  #!"
TASK = "import asyncio\nasync def fail(*_):\n    await asyncio.sleep(0)\n    1 / 0  #!\n"
EVERYDAY = [
    case("imprt pocketdeck  #!\n", "SyntaxError"),
    case(table("button('Go', fail),", FAILS), "rnak", ".felt .press"),
    case(table("pile([], 'home'),\ncard(ace, drops={'hom': play}),  #!"), "'hom'.*has 'home'"),
    case(table("button('New', deal()),  #!"), "calls deal now"),
]
RARER = [
    case(table("pile([], 'a' * 2),\ncard(ace, drops={'bb': play}),  #!"), "'bb'.*has 'aa'"),
    case(table("text(“Hello”),  #!"), "straight quotes"),
    case("if 1:\n    a = 1\n\tb = 2  #!\n", "starts with a tab"),
    case("if 1:\n\xa0\xa0a = 1  #!\n", "pasted space"),
    case("n = 0\ndef go():\n    n += 1  #!\ngo()", "with global"),
    case("stock([])  #!\n", "add stock to the line"),
    case(table("hand([ace]),  #!", "hand = []"), "rename the variable"),
    case("def go():\n    go()  #!\ngo()", "recursion"),
    case(table("text(deal),  #!"), "Put brackets"),
    case(table("stock(len(deck)),  #!"), "the deck itself"),
    case("\n\nfrom pocketdek.kit import Table  #!\n", "pocketdek"),
    case("from pocketdeck.kit import tabel  #!\n".replace("\n", "\r\n"), "kit has no tabel"),
    case("import rules  #!\n", r"rules.py.*\[files\]"),
    case("raise ValueError('<img src=x>')  #!\n", "<img src=x>"),
    case("name = input()  #!\n", r"input\(\) doesn't work"),
    case(table("text(scor),  #!"), "NameError.*scor"),
    case(table("card(ace, on_tap=fail),", FAILS), "rnak", ".card"),
    case(table("", FAILS) + "table.after(1, fail)", "rnak"),
    case(table("", TASK) + "asyncio.create_task(fail())", "ZeroDivision"),
    case(
        table("", f"from pyscript import when\n@when('click', '#game')\n{FAILS}"), "rnak", ".felt"
    ),
    case(table("stock(deck, deck.draw()),  #!"), "on_tap must be a function, not the"),
    case(table("pile([], 'a'),\ncard(ace, drops={'a': play(ace)}),  #!"), "calls play now"),
    case(table("") + "table.after(500, deal())  #!", "deal now|function, not None"),
    case(HEAD + "def view(): return ace\nTable('#game', view())  #!", "view must be a function"),
    case(HEAD + "Table('#gam', lambda: ace)  #!", "'#gam'. It has '#game'"),
    case(HEAD + "Table('##', lambda: ace)  #!", "matches '##'"),
    case(HEAD + "def view():\n    hand([ace])  #!\nTable('#game', view)", "Put return"),
    case(table("hand([ace, 'KS']),  #!"), "Card is needed here, not 'KS'"),
    case(table("hand(ace),  #!"), "list of cards"),
    case(table("button('Go', play),  #!"), "must take no argument"),
    case(table("card(ace, on_tap=[deal][0]),  #!"), "one argument, the card", ".card"),
    case(table("button('Go', go),  #!", "async def go(): pass"), "async def", ".felt .press"),
    case(
        table("pile([], 'a'),\npile([], 'a'),  #!\ncard(ace, drops={'a': play}),"),
        "Two pieces are named 'a'",
    ),
]


@pytest.fixture
def pupil(new_player, tmp_path, python):
    assert main(["new", str(tmp_path), "--python", python]) == 0
    with Host(tmp_path) as server:
        player = new_player()
        player.host = server
        player.expect_errors(".")
        yield player


def opened(pupil, program):
    (pupil.host.folder / "main.py").write_bytes(program.encode())
    pupil.errors.clear()
    pupil.page.goto(pupil.host.url)
    return pupil.page


def shows(page, where, words):
    panel = page.get_by_role("alert")
    expect(panel).to_contain_text(re.compile(words, re.S), timeout=30_000)
    assert set(panel.locator("h2").all_inner_texts()) == {where}, panel.inner_text()
    expect(panel).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Shuffling…")).to_be_hidden()
    return panel


@pytest.mark.parametrize(
    ("python", "cases"),
    [
        pytest.param("micropython", EVERYDAY, marks=pytest.mark.slow),
        pytest.param("micropython", RARER, marks=pytest.mark.long),
        pytest.param("pyodide", EVERYDAY + RARER, marks=pytest.mark.long),
    ],
)
def test_a_slip_shows_with_its_line(pupil, cases):
    for program, words, tap in cases:
        page = opened(pupil, program)
        if tap:
            page.locator(tap).tap(timeout=30_000)
        ((number, line),) = [it for it in enumerate(program.splitlines(), 1) if "#!" in it[1]]
        panel = shows(page, f"main.py, line {number}", words)
        assert panel.locator("pre").inner_text() == line.strip()
        assert not re.search("<stdin>|<exec>|pocketdeck/", panel.inner_text())
        assert any("Traceback" in error for error in pupil.errors), "it reaches the console"


BOTH = pytest.mark.parametrize(
    "python",
    [
        pytest.param("micropython", marks=pytest.mark.slow),
        pytest.param("pyodide", marks=pytest.mark.long),
    ],
)


@BOTH
def test_play_goes_on_after_a_drop_fails(pupil):
    pieces = """card(ace, drops={'home': fail}), pile([], 'home'), text(len(deck)),
        button('Draw', deck.draw if deck else None), button('Off', deal if not deck else None)"""
    page = opened(pupil, table(pieces, FAILS))
    ace = page.locator(".card")
    ace.wait_for(timeout=30_000)
    start = pupil.land().page.locator(".card").bounding_box()
    ace.drag_to(page.locator("[data-zone=home]"))
    shows(page, "main.py, line 9", "rnak")
    page.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Draw").tap()
    assert pupil.land().text(".words") == "49" and ace.bounding_box() == start
    expect(page.get_by_role("alert")).to_have_count(0)


@BOTH
def test_a_sound_game_is_left_in_peace(pupil):
    """Its pile comes only later, and the browser refuses it a service worker."""
    pupil.page.add_init_script(
        """if (navigator.serviceWorker)
            navigator.serviceWorker.register = async () => { throw new DOMException('Refused') }"""
    )
    pieces = """card(ace, drops={'late': play}), not deck and pile([], 'late'),
        text('Read' if reader.program else 'Unread'), button('Again', deal)"""
    page = opened(pupil, table(pieces, "from pocketdeck.kit.program import reader"))
    page.wait_for_function(
        """() => (document.querySelector('.felt .press')?.click(),
            document.querySelector('.words')?.textContent === 'Read')""",
        timeout=30_000,
    )
    assert pupil.land().errors == []
    expect(page.get_by_role("alert")).to_have_count(0)


@BOTH
def test_a_project_that_cannot_start_says_why(pupil):
    folder, start = pupil.host.folder, "The game cannot start"
    page = opened(pupil, "x = 1")
    shows(page, "main.py", "without making a table")
    (folder / "main.py").unlink()
    page.reload()
    shows(page, start, "main.py.*404")
    config = folder / "pyscript.toml"
    config.write_text(f'{config.read_text()}"./rules.py" = ""\n')
    shows(opened(pupil, "import rules\nrules.go()"), start, "404.*rules.py")
    (folder / "rules.py").write_text("def go():\n    stop()\n", "utf-8-sig")
    page.reload()
    shows(page, "rules.py, line 2", r"stop\(\).*NameError.*from main.py, line 2")
    (folder / "rules.py").write_text("# é\ndef go(): 'é'\n", "cp1252")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(re.compile("line 2.*UTF-8"), timeout=30_000)
    config.unlink()
    page.reload()
    shows(page, start, "pyscript.toml is missing")
    page.goto((folder / "index.html").as_uri())
    shows(page, start, "python3 serve.py")
