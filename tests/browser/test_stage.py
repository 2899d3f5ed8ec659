"""The causes of a quick tap, which can be counted, and the order in which a move shows."""

import json
from pathlib import Path

import pytest

TALLY = Path(__file__).with_name("tally.js").read_text("utf-8")
HAND = "#/blackjack?cards=2S,TD,3H,9C,4D,TS,6D,9H,8C,KD"
TRAINER = "#/trainer?cards=TS,6D,9H,TD,6C,9S,8H,2C,3D"  # one upcard, so both hands are priced
OPEN_21 = "#/open21?cards=2S,KH,3S,9D,2H,2D"
# An address, the commands that lead up to the move, and its control. Then the budget: calls into
# the page before the first frame and in all, and elements restyled for that frame and in all.
MOVES = {
    "blackjack hit": (HAND, [], "[data-action=hit]", (45, 70, 8, 28)),
    "blackjack stand": (HAND, ["hit"], "[data-action=stand]", (25, 95, 5, 65)),
    "blackjack deal": (HAND, ["hit", "stand"], "[data-action=deal]", (160, 320, 13, 80)),
    "trainer": (TRAINER, ["stand"], "[data-action=stand]", (75, 95, 8, 12)),
    "counting": ("#/count?seed=1", [], "[data-do='answer -1']", (46, 90, 4, 9)),
    "war": ("#/war?seed=1", ["deal"], "[data-action=deal]", (150, 220, 14, 15)),
    "open 21": (OPEN_21, ["hit"], "[data-action=hit]", (45, 60, 7, 12)),
    "snapstack": ("#/snapstack?level=easy&seed=3", [], ".playable", (60, 85, 16, 38)),
    "klondike": ("#/klondike?seed=1", ["turn"], "[data-action=draw]", (36, 60, 4, 6)),
    "freecell": ("#/freecell?deal=1", [], "[data-card=TC]", (24, 65, 3, 17)),
}


def count(player, control):
    page, browser = player.look().page, player.context.browser
    box = page.locator(control).first.bounding_box()
    page.evaluate(TALLY)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    try:
        page.touchscreen.tap(box["x"] + min(box["width"] / 2, 22), box["y"] + box["height"] / 2)
        tally = page.wait_for_function("tally.has_landed && tally").json_value()
    finally:
        trace = json.loads(browser.stop_tracing())["traceEvents"]
    restyled, is_marked = [], False
    for event in sorted(trace, key=lambda e: e["ts"]):
        if event["name"] == "TimeStamp":
            is_marked = event["args"]["data"]["message"] == "from"
            restyled += [0] * is_marked
        elif is_marked and event["name"] == "UpdateLayoutTree":
            restyled[-1] += event["args"].get("elementCount", 0)
    return tally, restyled


@pytest.mark.parametrize("name", MOVES)
def test_an_ordinary_move_reads_no_layout_and_keeps_to_its_budget(player, name):
    address, first, control, budget = MOVES[name]
    player.open(address).do(*first)
    if name == "trainer":  # its first answer waits for the odds
        player.page.get_by_text("Last hand").wait_for()
    tally, restyled = count(player, control)
    assert tally["reads"] == [] and tally["slides"]
    spent = tally["first"], tally["calls"], restyled[0], sum(restyled)
    assert sum(restyled) and all(one <= most for one, most in zip(spent, budget)), spent


def test_a_move_that_makes_new_places_is_seen_to_read_the_layout(player):
    player.open("#/blackjack?cards=8S,6D,8H,7C,2D,3C")
    assert "getBoundingClientRect" in count(player, "[data-action=split]")[0]["reads"]


def tap_and_look(player, action, script):
    """What the script gives straight after the page's own handler, before any frame."""
    listen = f"addEventListener('click', () => window.seen = {script}, {{ once: true }})"
    player.look().page.evaluate(listen)
    player.page.locator(f"[data-action={action}]").tap()
    return player.page.evaluate("seen")


ROUNDS_SAVED = "JSON.parse(localStorage['pocketdeck:war']).data.round"


def test_the_cards_set_off_first_and_the_result_shows_once_they_have_landed(player):
    player.open("#/war").tap("deal")
    cards = "document.querySelectorAll('[data-zone] [data-card]')"
    moving = f"[...{cards}].filter(card => card.getAnimations().length).length"
    player.page.evaluate(
        """() => {
            const screen = document.getElementById("screen");
            const note = () => (window.shown ??= []).push([
                screen.dataset.stage,
                document.querySelector("[data-outcome]").checkVisibility({ opacityProperty: true }),
            ]);
            new MutationObserver(note).observe(screen, { attributeFilter: ["data-stage"] });
        }"""
    )
    assert tap_and_look(player, "deal", f"[{moving}, {ROUNDS_SAVED}]") == [4, 1]
    player.page.wait_for_selector("[data-stage=landed]")
    assert player.page.evaluate("shown") == [["dealing", False], ["landed", True]]
    assert player.page.evaluate(moving) == 0 and player.saved("war")["round"] == 2


@pytest.mark.parametrize(
    "interruption",
    ["dispatchEvent(new Event('pagehide'))", "document.getElementById('title').click()"],
    ids=["leaving", "input"],
)
def test_the_save_comes_before_whatever_is_quicker_than_the_frame(player, interruption):
    player.open("#/war").tap("deal")
    script = f"[{ROUNDS_SAVED}, void {interruption}, {ROUNDS_SAVED}]"
    assert tap_and_look(player, "deal", script) == [1, None, 2]


def test_cards_that_leave_are_used_again(regular):
    player = regular.go("#/war")
    player.page.evaluate("window.used = new Set()")
    for _ in range(5):
        player.tap("deal")
        player.page.evaluate("document.querySelectorAll('[data-card]').forEach(it => used.add(it))")
    assert player.page.evaluate("used.size") <= 8


def test_cards_follow_their_places_when_the_phone_is_turned(player):
    def cards():
        return (
            player.land()
            .page.locator("[data-card]")
            .evaluate_all("cards => cards.map(card => card.getBoundingClientRect().toJSON())")
        )

    for route in ("klondike?seed=1", "blackjack?seed=1", "snapstack?seed=1"):
        player.page.set_viewport_size({"width": 360, "height": 640})
        player.open("#/" + route).page.set_viewport_size({"width": 700, "height": 360})
        turned = player.land() and cards()
        assert player.reload() and cards() == turned


def test_turning_the_phone_lands_the_cards(player):
    player.open("#/war").do("sheet settings", "prefer speed slow", "close", "deal")
    player.page.clock.install()  # or they might have landed by themselves
    player.look().page.clock.pause_at(player.page.evaluate("Date.now() / 1000") + 60)
    player.page.locator("[data-action=deal]").evaluate("deck => deck.click()")
    assert player.page.locator("[data-stage=dealing]").count()
    player.page.set_viewport_size({"width": 700, "height": 360})
    player.page.wait_for_selector("[data-stage=hurried]")


ALL_IN = "cards=TS,2D,8H,3C,2C,4D,2H,7S"


@pytest.mark.parametrize(
    ("address", "action", "tellers"),
    [
        (f"#/blackjack?{ALL_IN}&bet=100&stack=100", "stand", [".summary", ".shoe small"]),
        ("#/open21?" + ALL_IN, "stand", [".seat:first-child .total > *", ".score > span"]),
        ("#/war?cards=KS,2H,QS,3H", "deal", ["[data-value=player-score]"]),
    ],
)
def test_nothing_tells_the_result_while_the_cards_are_in_the_air(player, address, action, tellers):
    unseen = """selector => {
        const { opacity, color } = getComputedStyle(document.querySelector(selector));
        return opacity === "0" || color === "rgba(0, 0, 0, 0)";
    }"""
    player.open().store_casinos("count=show").go("#/blackjack")
    page = player.go(address).look().page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    # In one step, since slides run on while the page's clock is paused.
    tap = f"(control, tellers) => (control.click(), tellers.map({unseen}))"
    assert page.locator(f"[data-action={action}]").evaluate(tap, tellers) == [True] * len(tellers)
    page.clock.run_for(5000)
    assert not any(page.evaluate(unseen, teller) for teller in tellers)
