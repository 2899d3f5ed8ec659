"""The settings page: preferences, what is ready offline, and the saved data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.saves import backup
from pocketdeck.saves.preferences import LOBBY, SETTINGS
from pocketdeck.saves.store import SET_ASIDE, compact
from pocketdeck.ui import browser
from pocketdeck.ui.browser import BrowserError, attempt, settled, window
from pocketdeck.ui.dom import h
from pocketdeck.ui.everything import all_screens
from pocketdeck.ui.offline_panel import offline_panel
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.sharing import download
from pocketdeck.ui.widgets import button

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.saves.slot import Slot
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.screen import Sheet


class Settings(Screen):
    _problem = ""
    _import: backup.Import

    async def prepare(self) -> None:
        self._slots: list[Slot] = []
        for slots in [screen.slots for _, screen in await all_screens()] + [(SETTINGS, LOBBY)]:
            self._slots += [slot for slot in slots if slot not in self._slots]
        self.refresh()

    def refresh(self) -> None:
        self._damaged = self.app.store.damaged()

    def view(self) -> Any:
        return h(
            "div.page",
            h("section.panel.paper", h("h2", "Look and sound"), self.app.preferences.view()),
            h(
                "section.panel.paper",
                h("h2", "Your saves"),
                h(
                    "p",
                    "They live in this browser only. A file backs them up, or moves them.",
                ),
                h(
                    "div.row",
                    button("Export to a file", "export"),
                    button("Import a file", "choose"),
                ),
                h("input", id="import", type="file", hidden=True, data_input="import"),
                self._problem and h("p.bad", self._problem, role="alert"),
                self._damaged and self._set_aside(),
                button("Reset everything", "sheet reset"),
            ),
            offline_panel(self.app),
        )

    def _set_aside(self) -> Node:
        names = ", ".join(
            [key[len(SET_ASIDE) :].rsplit(":", 1)[0] for key in sorted(self._damaged)]
        )
        return h(
            "div.stack",
            h("p", f"Damaged data has been set aside, untouched, from: {names}."),
            h("div.row", button("Download it", "rescue"), button("Delete it", "sheet discard")),
        )

    def do_export(self, _: str) -> None:
        today = browser.today()
        text = backup.export(self.app.store, self._slots, today)
        download(f"pocket-deck-{today}.json", text, "application/json")
        self.app.toast("Exported. Look in your downloads.")
        self.refresh()

    def do_choose(self, _: str) -> None:
        browser.document.getElementById("import").click()

    def do_import(self, _: str) -> None:
        chooser = browser.document.getElementById("import")
        if chooser.files.length:
            self.app.spawn(self._open(chooser.files.item(0)))
        chooser.value = ""  # so that the same file can be chosen again

    async def _open(self, file: Any) -> None:
        self._problem = ""
        try:
            backup.check_size(file.slice(0, backup.LARGEST_FILE + 1).size)  # sizes wrap at 2^31
            self._import = backup.Import(self.app.store, self._slots, await _text_of(file))
        except ValueError as error:
            self._problem = f"{error} Nothing has changed."
        else:
            rows = self._import.summary()
            self.app.open_sheet(lambda: _import_sheet(rows))
        self.refresh()

    def do_replace(self, _: str) -> None:
        self._change(self._import.apply, "Imported.")

    def sheet_reset(self, _: str) -> Sheet:
        warning = "This erases every game, score and setting on this device. It cannot be undone."
        return "Reset everything?", _confirm(warning, "Erase everything", "reset")

    def do_reset(self, _: str) -> None:
        self._change(lambda: backup.reset(self.app.store, self._slots), "Everything is reset.")

    def do_rescue(self, _: str) -> None:
        download("pocket-deck-damaged.json", compact(self._damaged), "application/json")

    def sheet_discard(self, _: str) -> Sheet:
        warning = "This deletes only the data that was set aside. It cannot be undone."
        return "Delete the damaged data?", _confirm(warning, "Delete", "discard")

    def do_discard(self, _: str) -> None:
        self._change(self.app.store.discard_damaged, "Deleted.")

    def do_cache_all(self, _: str) -> None:
        self.app.offline.fetch_all()

    def _change(self, change: Any, done: str) -> None:
        self.app.close_sheet()
        self._problem = ""
        try:
            change()
            self.app.toast(done)
        except (ValueError, OSError) as error:
            self._problem = f"{error} Nothing has changed."
        self.app.preferences.refresh()
        self.refresh()


async def _text_of(file: Any) -> str:
    try:
        raw = window.Uint8Array.new(await settled(file, "arrayBuffer"))
        encoding = backup.encoding_of([raw.at(i) for i in range(min(2, raw.length))])
        decoder = window.TextDecoder.new(encoding, browser.to_js({"fatal": True}))
        return str(attempt(decoder, "decode", raw))
    except BrowserError:
        raise ValueError("The file cannot be read as UTF-8 or UTF-16 text.") from None


def _confirm(warning: str, label: str, command: str) -> Any:
    return [
        h("p", warning),
        h("div.row", button("Cancel", "close"), button(label, command, "danger")),
    ]


def _import_sheet(rows: list[tuple[str, str, str]]) -> Sheet:
    head = h("tr", [h("th", name, scope="col") for name in ("Replaces", "Here now", "In the file")])
    body = [
        h("tr", h("th", title, scope="row"), h("td", here), h("td", there))
        for title, here, there in rows
    ]
    table = h("table.ledger", h("thead", head), h("tbody", body))
    return "Import this file?", [
        table,
        _confirm("Everything else stays as it is.", "Replace", "replace"),
    ]


SCREEN = Settings
