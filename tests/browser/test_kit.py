"""The kit on unmodified PyScript: a new project, the tutorial, and the deck page's snippets."""

import re
import shutil
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from pocketdeck.cards import Deck, parse_card
from pocketdeck.cli import main
from pocketdeck.site.sources import WEB
from tests.browser.hosting import BASE, Host

TUTORIAL = (WEB / "docs" / "tutorial.md").read_text("utf-8")
STEPS = re.findall("```python\n(.*?)```", TUTORIAL, re.S)
_STYLES = """() => [...document.querySelectorAll("html, body, #theirs, #theirs *")].map(
    it => [...getComputedStyle(it)].filter(name => !/(size|height|origin)$/.test(name))
        .map(name => getComputedStyle(it).getPropertyValue(name)).join())"""


@pytest.fixture(params=["micropython", pytest.param("pyodide", marks=pytest.mark.long)])
def project(request, tmp_path):
    assert main(["new", str(tmp_path), "--python", request.param]) == 0
    with Host(tmp_path) as server:
        server.python = request.param
        yield server


def run(player, code):
    """In the page's own interpreter, which spares starting Pyodide again."""
    player.page.evaluate(
        """async code => {
            const { type } = document.querySelector("script[config]");
            const { whenDefined } = await import("./pyscript/core.js");
            (await whenDefined(type)).interpreter.runPython(code);
        }""",
        code,
    )


def play_golf(player):
    """The first deal of seed 1 to its end, by drag, key and tap in turn."""
    page, deck = player.page, Deck(1)
    run(player, "import pocketdeck.cards.shoe as shoe; shoe.fresh_seed = lambda: 1")
    player.tap("deal")
    columns, top, plays = deck.deal_hands(7, 5), deck.draw(), 0
    while True:
        assert player.cards("pile")[-1] == top.code and not player.scrolls()
        fitting = [it for it in columns if it and (it[-1].rank - top.rank) % 13 in (1, 12)]
        assert page.locator(".card[role=button]").count() == len(fitting)
        if fitting:
            top, plays = fitting[0].pop(), plays + 1
            chosen = page.get_by_role("button", name=top.name)
            if plays % 3 == 0:
                chosen.drag_to(page.locator("[data-zone=pile]"))
            else:
                chosen.press("Enter") if plays % 3 == 1 else chosen.tap()
        elif deck:
            top = deck.draw()
            page.get_by_role("button", name="Stock").tap()
        else:
            assert plays > 3 and f"left: {35 - plays}. Your best: {35 - plays}." in player.text()
            return


def follow_the_steps_for_a_second_file(project):
    (project.folder / "rules.py").write_text(STEPS[3], "utf-8")
    with (project.folder / "pyscript.toml").open("a") as config:
        config.write("[files]\n" * (project.python == "pyodide"))
        config.write(re.search("```toml\n(.*)", TUTORIAL)[1])
    first, test = re.search("add `(from .*?)` at the top.* to `(.*?)`", TUTORIAL).groups()
    program, changes = re.subn("if first.rank.*", test, STEPS[2])
    assert changes == 1
    (project.folder / "main.py").write_text(f"{first}\n{program}", "utf-8")


def test_from_a_new_project_to_a_finished_game_of_memory(new_player, project):
    player = new_player()
    player.host, page = project, player.page
    play_golf(player.open(""))

    cards = page.locator("[data-card]")
    run(player, STEPS[0])
    assert page.locator("[data-card]:not([data-card=back])").count() == 16
    run(player, STEPS[1])
    cards.nth(5).tap()
    assert page.locator("[data-card=back]").count() == 15

    size = re.search("```css\n(.*)", TUTORIAL)[1]
    index = project.folder / "index.html"
    index.write_text(re.sub("--card:.*?;", size, index.read_text("utf-8")), "utf-8")
    follow_the_steps_for_a_second_file(project)
    player.reload()
    assert not re.search("Jack|Queen|King|Ace|[🂡-🃞]", page.locator("#game").inner_html())
    places = {}
    for place in range(16):
        cards.nth(place).tap()
        seen = parse_card(cards.nth(place).get_attribute("data-card"))
        places.setdefault((seen.rank, seen.is_red), []).append(place)
    for _ in range(2):  # the last two cards seen may still be up
        for pair in places.values():
            if all(cards.nth(it).get_attribute("data-card") == "back" for it in pair):
                for place in pair:
                    cards.nth(place).tap()
    assert re.search(r"All found in (\d+) .*Your best: \1$", player.text(), re.S)
    assert not player.scrolls()
    player.tap("deal")
    assert page.locator("[data-card=back]").count() == 16


CROWDED = """
from pocketdeck.cards import Shoe
from pocketdeck.kit import *
shoe = Shoe(4, 1)
columns, rest = shoe.deal_hands(10, 3), shoe.deal(52)
def move(one):
    columns[9].append(columns[0].pop())
def view():
    face = lambda one: card(one, drops={"c9": move} if one is columns[0][-1] else None)
    return [
        row(button("Undo", None), [column(map(face, columns[at]), f"c{at}") for at in range(10)]),
        row(stock(shoe, shoe.draw), row(pile([one]) for one in rest[:9])),
        row(button(f"Button {at}", print) for at in range(10)),
        row(hand(rest), fan(rest[:9]), text("word " * 30)),
        row(rest), grid(rest, 13), hand(rest), fan(rest), text("W" * 60), button("W" * 60, None),
    ]
Table("#game", view)
"""
_BOXES = "all => all.map(it => it.getBoundingClientRect().toJSON())"


def test_any_number_of_pieces_fits_a_narrow_phone(new_player, project):
    player = new_player(viewport={"width": 320, "height": 640})
    player.host, page = project, player.page
    run(player.open(""), CROWDED)
    boxes = player.land().page.locator(".felt *").evaluate_all(_BOXES)
    assert len(boxes) > 300 and all(it["left"] >= 0 and it["right"] <= 320 for it in boxes)
    tops = page.locator(".column-place > :first-child").evaluate_all(_BOXES)
    assert len(tops) == 10 and len({it["top"] for it in tops}) == 1
    assert all(one["right"] <= other["left"] for one, other in pairwise(tops))
    assert min(it["width"] for it in tops) > 26
    first, last = player.cards("c0"), player.cards("c9")
    page.locator("[data-zone=c0] [data-drag]").drag_to(page.locator("[data-zone=c9]"))
    player.land().page.locator("[data-zone=c0] [data-drag]").tap()
    assert player.cards("c9") == [*last, first[2], first[1]]


_SCORES = """
from pyscript import window
from pocketdeck.kit import high_score, shuffle
window.said = repr(%s)
"""
_FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }; 0"
_BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError") } }); 0"""


@pytest.mark.slow
def test_a_high_score_is_kept_for_its_own_page_whatever_storage_does(new_player, project):
    player = new_player()
    player.host, page = project, player.page

    def said(expression):
        run(player, _SCORES % expression)
        return page.evaluate("said")

    player.open("")
    assert said("[high_score(it) for it in (None, 0, -1, 2**40, 3)]") == str(
        [None, 0, 0, 2**40, 2**40]
    )
    assert said("[high_score(it, 'golf', True) for it in (5, 7, -1.5)]") == "[5, 5, -1.5]"
    player.open("index.html?a#b")
    assert said("[high_score(), high_score(name='golf')]") == str([2**40, -1.5])
    shutil.copytree(project.folder, project.folder / "another")
    player.open("another/")
    assert said("high_score()") == "None"
    player.open("")
    key = f"pocketdeck-kit:{BASE}:score"
    assert sorted(player.storage()) == [key.replace("score", "golf"), key]
    for damaged in ("", "nan", "inf", "[1]", "--1", "²", "x" * 1_000_000):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, damaged])
        assert said("[high_score(), high_score(1)]") == "[None, 1]"
    page.evaluate(_FULL)
    assert said("[high_score(), high_score(4), high_score(2)]") == "[1, 4, 4]"
    page.evaluate(_BLOCKED)
    assert said("[high_score(it, 'new') for it in (None, 4, 2)]") == "[None, 4, 4]"
    cards = "(lambda it: shuffle(it) or (it != sorted(it) == list(range(52))))(list(range(52)))"
    assert said(cards) == "True"


def snippets(player, use):
    player.do("use " + use)
    return player.page.locator(".snippet code").all_text_contents()


def test_the_deck_pages_python_runs_in_another_sites_page(new_player, project):
    player = new_player().open("#/deck")
    markup, archive, wheel, code = snippets(player, "kit")
    config = project.folder / "pyscript.toml"
    line = "[files]\n" + archive if project.python == "micropython" else wheel
    config.write_text(config.read_text().splitlines()[0] + "\n" + line)
    (project.folder / "main.py").write_text(code, "utf-8")
    index = project.folder / "index.html"
    scripts = "".join(re.findall("<script type.*", index.read_text("utf-8")))
    index.write_text(f"<!DOCTYPE html><link rel=icon href=data:,>{markup}{scripts}", "utf-8")
    player.expect_errors("contacted " + project.origin)
    page = player.page
    page.goto(project.url)
    cards = page.locator("#game [data-card]")
    expect(cards).to_have_count(5, timeout=90_000)
    first = cards.all_text_contents()
    page.evaluate("(window.theirs = document.body.animate({ opacity: [1, 1] }, 9000)).pause()")
    for _ in range(2):
        page.get_by_role("button", name="Shuffle").tap()
        page.wait_for_timeout(100)
    assert cards.all_text_contents() != first
    assert page.evaluate("theirs.playState") == "paused"  # ours are finished by a tap


def test_the_deck_pages_markup_works_with_no_python_and_spares_its_host(new_player, host):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("#/deck")
    page = player.page
    page.get_by_label("Which game").select_option("war")
    player.do("snippet 0")
    expect(page.locator("#toast")).to_have_text("Copied.")
    frame = page.evaluate("navigator.clipboard.readText()")
    link, cards = snippets(player, "cards")
    theirs = """<!DOCTYPE html><meta charset=utf-8><link rel=icon href=data:,><div id=theirs>
        <p class="card hand column fan grid felt spot seat" data-drag data-do>
        <button>Mine</button></div>"""
    host.extra_pages = {"/before": theirs, "/after": theirs + link + cards + frame}
    page.goto(host.origin + "/before")
    before = page.evaluate(_STYLES)
    page.goto(host.origin + "/after")
    assert page.evaluate(_STYLES) == before
    queen = page.get_by_role("img", name="Queen of hearts")
    expect(queen).to_have_css("color", "rgb(176, 16, 28)")
    expect(queen).to_have_css("height", "128px")
    assert page.evaluate("document.fonts.load('1em Pocket Classic', '🂽').then(it => it.length)")
    expect(page.frame_locator("iframe").locator("[data-action=deal]")).to_be_enabled(timeout=60_000)


def test_the_deck_page_has_a_suit_to_a_row_and_its_sheet_leads_on(player):
    page = player.open("#/deck").page
    tops = page.locator(".grid [data-card]").evaluate_all(
        "cards => cards.map(it => it.dataset.card[1] + it.getBoundingClientRect().top)"
    )
    assert len(tops) == 52 and len(set(tops)) == len({top[1:] for top in tops}) == 4
    player.do("sheet card KC", "browse 1")
    assert "Red joker" in player.text("dialog") and "U+1F0BF" in player.text("dialog")
    player.do("close", "sheet card KS")
    assert "King of spades" in player.text("dialog")
