"""Finds the text of the page's program, and reports what proofreading finds in it."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from pocketdeck.browser.page import document, js, proxy, to_js
from pocketdeck.kit.proofreading import slips_in
from pocketdeck.kit.slips import report

if TYPE_CHECKING:
    from typing import Any

_has_begun = False


def proofread_once() -> None:
    """After the first draw, which it must not hold up."""
    global _has_begun
    if _has_begun:
        return
    _has_begun = True
    scripts = document.querySelectorAll("script[type=mpy], script[type=py]")
    if scripts.length != 1:  # a traceback cannot say which of several it means
        return
    script = scripts.item(0)
    if script.src:
        fetched = js.fetch(script.src, to_js({"cache": "force-cache"}))
        text = fetched.then(proxy(lambda response: response.text() if response.ok else ""))
    else:
        text = js.Promise.resolve(script.textContent)
    text.then(proxy(_proofread), proxy(lambda error: None))


def _proofread(main: Any) -> None:
    # Numbered as in a traceback, for which PyScript drops an empty first line.
    first, _, rest = main.partition("\n")
    sources = {"<stdin>": main if first.strip("\r") else rest}
    for name in os.listdir():
        if name.endswith(".py") and name != "mip.py":  # which is PyScript's
            with open(name, "rb") as file:
                sources[name] = file.read().decode("utf-8", "replace")
    for name, line, words in slips_in(sources):
        report(f'Traceback (most recent call last):\n  File "{name}", line {line}\n{words}')
