"""A game's best scores, kept in the browser."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from pocketdeck.browser.guarded import guarded
from pocketdeck.browser.page import js, window

if TYPE_CHECKING:
    from typing import Any

_unsaved: dict[str, float] = {}  # while storage is blocked or full, they last until a reload


def high_score(
    score: float | None = None, name: str = "score", lowest: bool = False
) -> float | None:
    """The best so far, or None. A `score` that beats it is saved: by being `lowest`, if so set."""
    if score is not None and not _is_score(score):
        raise ValueError(f"A score is a number, not {repr(score)[:30]}.")
    key = f"pocketdeck-kit:{_page()}:{name}"
    best = _unsaved[key] if key in _unsaved else _saved(key)
    if score is None or (best is not None and (best <= score if lowest else best >= score)):
        return best
    try:
        guarded(_storage(), "setItem", key, str(score))
        _unsaved.pop(key, None)
    except OSError:
        _unsaved[key] = score
    return score


def _page() -> str:
    """All of an owner's GitHub Pages share one storage, so each page has keys of its own."""
    folder, _, file = str(window.location.pathname).rpartition("/")
    return f"{folder}/{'' if file in ('index.html', 'index') else file}"


def _storage() -> Any:
    storage = guarded(js.Reflect, "get", window, "localStorage")
    if storage is None:
        raise OSError("This browser has no storage.")
    return storage


def _saved(key: str) -> float | None:
    try:
        written = guarded(_storage(), "getItem", key) or ""
        score = int(written) if written.lstrip("-").isdigit() else float(written)
    except (OSError, ValueError, MemoryError):
        return None
    return score if _is_score(score) else None


def _is_score(value: object) -> bool:
    return type(value) is int or (isinstance(value, float) and math.isfinite(value))
