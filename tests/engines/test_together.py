"""Chromium and Firefox at one table, over a real peer connection."""

import pytest
from playwright.sync_api import sync_playwright

from pocketdeck.together import codes
from tests.browser.chromium import launch
from tests.browser.party import code_of, paste, peers
from tests.browser.player import PHONE, Player
from tests.browser.relay import Relay
from tests.engines.test_engines import Visitor


@pytest.fixture
def chrome(host):
    with sync_playwright() as playwright:
        context = launch(playwright).new_context(viewport=PHONE, reduced_motion="reduce")
        player = Player(context, host).open("#/together?game=war")
        yield player
        assert not player.errors


@pytest.fixture
def fox(firefox, host):
    yield Visitor(firefox, host).open("#/together?game=war")
    firefox.get("about:blank")


def code_in(fox):
    return fox.find("[data-code]").get_attribute("value")


def paste_in(fox, text):
    script = """const [field, text] = arguments;
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));"""
    fox.driver.execute_script(script, fox.find("[data-paste]"), text)


def test_firefoxs_answer_waits_for_chromium_and_calls_only_itself(fox, chrome):
    fox.driver.execute_script(_NOTE_CALLS)
    chrome.tap("host")
    paste_in(fox, code_of(chrome))
    answer = code_in(fox)
    # One a second. Left alone Firefox gives up after 5 s.
    fox.until(lambda it: it.execute_script("return called.length > 15"))
    own = codes.read(answer, chrome.page.evaluate("pocketdeck.release")).places[0]
    assert set(fox.driver.execute_script("return called")) == {f"{own.address} {own.port}"}
    paste(chrome, answer)
    play(chrome, fox)


def test_chromium_answers_firefox(fox, chrome):
    fox.tap("host")
    paste(chrome, code_in(fox))
    paste_in(fox, code_of(chrome))
    play(fox, chrome)


@pytest.mark.parametrize("hosted_by", ["chromium", "firefox"])
def test_chromium_plays_firefox_online(fox, chrome, host, hosted_by):
    with Relay() as relay:
        address = f"#/together?game=war&relay={relay.url}&stun=none"
        first, second = (chrome, fox) if hosted_by == "chromium" else (fox, chrome)
        first.open(address).tap("host-online")
        link = code_of(chrome) if first is chrome else code_in(fox)
        second.open(link.removeprefix(host.url)).tap("join")
        play(first, second)


def play(host, guest):
    chrome, fox = (host, guest) if isinstance(host, Player) else (guest, host)
    peers(1, chrome)
    host.tap("deal")

    def dealt(round):
        chrome.page.wait_for_selector("html[data-ready] [data-outcome]")
        chrome.page.wait_for_function(_HAS_CHANGED, arg=round)
        hand = chrome.cards("player") + chrome.cards("dealer")
        for place, code in enumerate(hand):
            fox.find(f"[data-zone={'dealer' if place < 2 else 'player'}] [data-card='{code}']")
        return hand

    hand = dealt([])
    for mover in (fox, chrome, fox):
        fox.find("html[data-ready]:not(:has([aria-disabled]))")
        mover.tap("deal")
        hand = dealt(hand)
    assert fox.all("[data-value=dealer-score]", "textContent") == [
        str(chrome.value("player-score"))
    ]


_HAS_CHANGED = """before => ["player", "dealer"]
    .flatMap(zone => [...document.querySelectorAll(`[data-zone=${zone}] [data-card]`)])
    .some((card, place) => card.dataset.card !== before[place])"""

_NOTE_CALLS = """window.called = [];
const { addIceCandidate } = RTCPeerConnection.prototype;
RTCPeerConnection.prototype.addIceCandidate = function (given) {
    called.push(given.candidate.split(" ").slice(4, 6).join(" "));
    return addIceCandidate.call(this, given);
};"""
