"""Keeps the phone's screen awake, during a timed drill or a party."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import boot, get, proxy, window

if TYPE_CHECKING:
    from typing import Any

# WebKit grants a page its first lock only during a tap. A hidden page loses its lock.
_CHANCES = ("pointerup", "click", "keydown", "visibilitychange")


class _Keeper:
    def __init__(self) -> None:
        self.is_wanted = self._is_asking = self._is_listening = False
        self._lock: Any = None
        self._on_chance = proxy(lambda event: self.act())
        self._on_answer, self._on_loss = proxy(self._answered), proxy(self._lost)

    def act(self) -> None:
        if self._lock is None and self.is_wanted and not self._is_asking:
            self._is_asking = True
            locks = get(window.navigator, "wakeLock")
            if locks is not None:  # else no answer comes, and it never asks again
                boot.settle(locks, "request", "screen").then(self._on_answer)
        elif self._lock is not None and not self.is_wanted:
            lock, self._lock = self._lock, None
            lock.removeEventListener("release", self._on_loss)
            boot.settle(lock, "release")
        self._listen(False)

    def _answered(self, result: Any) -> None:
        self._is_asking = False
        if result.failed:
            self._listen(self.is_wanted)
        else:
            self._lock = result.value
            self._lock.addEventListener("release", self._on_loss)
            self.act()  # it may be wanted no longer

    def _lost(self, event: Any) -> None:
        self._lock = None
        self._listen(True)

    def _listen(self, listens: bool) -> None:
        """Only while a lock is missed, so that other taps pay nothing."""
        if listens != self._is_listening:
            self._is_listening = listens
            change = "addEventListener" if listens else "removeEventListener"
            for kind in _CHANCES:
                boot.attempt(window, change, kind, self._on_chance, True)


_keepers: list[_Keeper] = []


def keep_awake(wanted: bool) -> None:
    """It holds until the next call. A lock that is refused or lost is asked for again."""
    if wanted and not _keepers:
        _keepers.append(_Keeper())
    for keeper in _keepers:
        keeper.is_wanted = wanted
        keeper.act()
