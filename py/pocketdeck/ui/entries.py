"""Loads the catalogue's entries, for the pages that speak for every game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.play.catalogue import PAGES

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketdeck.play.catalogue import Entry, Page
    from pocketdeck.ui.shell import Shell


async def all_entries(among: Sequence[Page] = PAGES) -> list[tuple[Page, Entry]]:
    """Of the games that save something."""
    pages = [page for page in among if page.entry]
    for page in pages:
        browser.boot.prefetch(page.entry)  # side by side, not one after another
    entries = []
    for page in pages:
        entries.append((page, await entry_of(page)))
    return [(page, entry) for page, entry in entries if entry.slots]


async def entry_of(page: Page) -> Entry:
    entry: Entry = (await browser.load(page.entry, styled=False)).ENTRY
    return entry


async def prepare_entry(entry: Entry, app: Shell) -> None:
    """If that fails, the entry says what it can without."""
    try:
        if module := entry.preparer(app.store):
            await (await browser.load(module, styled=False)).prepare(app)
    except OSError:
        pass
