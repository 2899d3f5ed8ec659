"""Timers and background tasks that end with the screen that started them."""

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING

# Not window.setTimeout: once a function has been called as a method, MicroPython takes its
# first argument for `this` in plain calls too, which breaks them.
from pocketdeck.browser.page import js, proxy, window
from pocketdeck.browser.tasks import start

if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine
    from typing import Any


class Alarm:
    """A timer of the shell's own. Setting it again starts it again."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._ring = proxy(action)
        self._handle = 0

    def set(self, milliseconds: float) -> None:
        js.clearTimeout(self._handle)
        self._handle = js.setTimeout(self._ring, milliseconds)


class Sweeper:
    """Collects MicroPython's garbage after a move has been painted, not before."""

    def __init__(self) -> None:
        self._alarm, self._draws = None, 0
        if sys.implementation.name == "micropython":
            gc.threshold(2_000_000)  # type: ignore[attr-defined]
            self._alarm = Alarm(gc.collect)

    def soon(self) -> None:
        self._draws += 1
        if self._alarm and self._draws % 8 == 0:  # a sweep costs the same for little or much
            self._alarm.set(150)


class Clock:
    """`run` calls a function, draws the screen and catches errors; `crash` reports one."""

    def __init__(
        self, run: Callable[[Callable[[], object]], None], crash: Callable[[Exception], None]
    ) -> None:
        self._run = run
        self._crash = crash
        self._timers: dict[int, tuple[Any, Callable[[], object]]] = {}
        self._tasks: set[int] = set()
        self._last_id = 0
        self._ring = proxy(self._rang)  # one for all timers, since a proxy is never freed

    def after(self, milliseconds: float, action: Callable[[], object]) -> int:
        self._last_id += 1
        handle = js.setTimeout(self._ring, milliseconds, self._last_id)
        self._timers[self._last_id] = handle, action
        return self._last_id

    def spawn(self, work: Coroutine[Any, Any, object]) -> int:
        self._last_id += 1
        self._tasks.add(self._last_id)
        start(self._watch(self._last_id, work))
        return self._last_id

    def cancel(self, number: int) -> None:
        """Stop a timer or a task. One that has ended, or 0, is ignored."""
        if number in self._timers:
            js.clearTimeout(self._timers.pop(number)[0])
        self._tasks.discard(number)

    def stop(self) -> None:
        for number in list(self._timers) + list(self._tasks):
            self.cancel(number)

    def _rang(self, number: int) -> None:
        if number in self._timers:
            self._run(self._timers.pop(number)[1])

    async def _watch(self, number: int, work: Coroutine[Any, Any, object]) -> None:
        try:
            await _WhileWanted(work, lambda: number in self._tasks)
        except Exception as error:
            self._crash(error)
        if number in self._tasks:
            self._tasks.remove(number)
            self._run(lambda: None)


class _WhileWanted:
    """Runs a coroutine until it is no longer wanted, since a promise cannot be cancelled."""

    def __init__(self, work: Any, wanted: Callable[[], bool]) -> None:
        self._work = work
        self._wanted = wanted

    def __await__(self) -> Any:
        resume, value = self._work.send, None
        while self._wanted():
            try:
                awaited = resume(value)
            except StopIteration:
                return
            try:
                resume, value = self._work.send, (yield awaited)
            except Exception as error:
                resume, value = self._work.throw, error
        self._work.close()

    __iter__ = __await__  # MicroPython's name for it


class AfterFrame:
    """Runs an action once the next frame has been painted."""

    def __init__(self, action: Callable[[], object]) -> None:
        ring = proxy(action)
        self._drawing = proxy(lambda time: js.setTimeout(ring, 0))

    def request(self) -> None:
        window.requestAnimationFrame(self._drawing)
