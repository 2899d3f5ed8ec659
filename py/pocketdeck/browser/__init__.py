"""The browser, with the differences between MicroPython and Pyodide smoothed over."""

from pocketdeck.browser.calls import BrowserError, attempt, boot, get, report, settled
from pocketdeck.browser.device import (
    fresh_seed,
    link_to,
    now,
    replace_address,
    time_zone,
    today,
    utc_time,
)
from pocketdeck.browser.loading import asset, bundled, fetch_text, js_module, load
from pocketdeck.browser.page import document, js, present, proxy, root, to_js, window
from pocketdeck.browser.tasks import sleep, start
from pocketdeck.browser.texts import (
    LocalStorage,
    LongText,
    boxed,
    chosen_file,
    file_text,
    join,
    parse_json,
    quote_json,
)

# fmt: off
__all__ = (
    "BrowserError", "attempt", "boot", "get", "report", "settled",
    "fresh_seed", "link_to", "time_zone", "now", "replace_address", "today", "utc_time",
    "asset", "bundled", "fetch_text", "js_module", "load",
    "document", "js", "present", "proxy", "root", "to_js", "window",
    "sleep", "start",
    "LocalStorage", "LongText", "boxed", "chosen_file", "file_text", "join", "parse_json",
    "quote_json",
)
# fmt: on
