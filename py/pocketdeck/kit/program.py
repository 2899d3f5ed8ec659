"""Finds the text of the page's program, and reports what proofreading finds in it."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from pocketdeck.browser.page import document, js, proxy, to_js
from pocketdeck.kit.proofreading import Program
from pocketdeck.kit.slips import report

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class _Reader:
    def __init__(self) -> None:
        self.program: Program | None = None
        self._waiting: list[Callable[[], None]] = []

    def read(self, then: Callable[[], None]) -> None:
        """Once, and after the first draw, which it must not hold up."""
        if self.program:
            return
        self._waiting.append(then)
        if len(self._waiting) == 1:
            scripts = document.querySelectorAll("script[type=mpy], script[type=py]")
            texts: list[str] = []

            def arrived(text: str) -> None:
                texts.append(text)
                if len(texts) == scripts.length:
                    self._proofread(texts)

            for script in scripts:
                _text_of(script).then(proxy(arrived))

    def _proofread(self, scripts: list[str]) -> None:
        # Numbered as in a traceback, for which PyScript drops an empty first line.
        main = "\n".join(scripts)
        first, _, rest = main.partition("\n")
        sources = {"<stdin>": main if first.strip("\r") else rest}
        for name in os.listdir():
            if name.endswith(".py") and name != "mip.py":  # which is PyScript's
                with open(name, "rb") as file:
                    sources[name] = file.read().decode("utf-8", "replace")
        self.program = Program(sources)
        if len(scripts) == 1:  # a traceback cannot say which of several it means
            for name, line, words in self.program.slips():
                frame = f'  File "{name}", line {line}'
                report(f"Traceback (most recent call last):\n{frame}\n{words}")
        while self._waiting:
            self._waiting.pop()()


reader = _Reader()


def _text_of(script: Any) -> Any:
    if not script.src:
        return js.Promise.resolve(script.textContent)
    fetched = js.fetch(script.src, to_js({"cache": "force-cache"}))
    return fetched.then(proxy(lambda it: it.text() if it.ok else ""), proxy(lambda error: ""))
