"""What the device knows: chance, the time, and the page's address."""

import time

from pocketdeck.browser.calls import BrowserError, attempt
from pocketdeck.browser.page import js, window


def fresh_seed() -> int:
    words = js.crypto.getRandomValues(js.Uint16Array.new(8))
    seed = 0
    for word in words.join().split(","):
        seed = seed << 16 | int(word)
    return seed


def now() -> float:
    """Milliseconds on a clock that never jumps."""
    return float(js.performance.now())


def today() -> str:
    """The player's own date, such as "2026-03-09"."""
    date = js.Date.new()
    return f"{date.getFullYear():04d}-{date.getMonth() + 1:02d}-{date.getDate():02d}"


def utc_time() -> int:
    """Milliseconds since 1970, which a change of time zone leaves alone."""
    # Not Date.now(): MicroPython cuts JavaScript's whole numbers to 32 bits.
    return time.time_ns() // 1_000_000


def time_zone() -> int:
    """The milliseconds by which the player's own clock is ahead of that."""
    return -60_000 * int(js.Date.new().getTimezoneOffset())


def link_to(address: str) -> str:
    """The whole link for an address such as "#/war?seed=1"."""
    return str(js.location.origin + js.location.pathname + address)


def replace_address(address: str) -> None:
    """Change what a reload would open, without opening it now."""
    try:
        attempt(window.history, "replaceState", window.history.state, "", address)
    except BrowserError:
        pass  # Safari limits how often a page may do this
