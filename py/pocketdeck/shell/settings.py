"""The settings page: preferences, what is ready offline, and the saved data."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pocketdeck import browser
from pocketdeck.browser import BrowserError, boot, get, join, quote_json, settled, window
from pocketdeck.saves import backup
from pocketdeck.saves.consent import AGREED
from pocketdeck.saves.preferences import ASKED_TO_KEEP
from pocketdeck.saves.slot import PREFIX
from pocketdeck.saves.store import SET_ASIDE
from pocketdeck.shell.lobby import HINT, may_lose_saves
from pocketdeck.shell.preferences import family_switch
from pocketdeck.ui.backup import all_slots, import_sheet
from pocketdeck.ui.dom import h
from pocketdeck.ui.screen import Screen
from pocketdeck.ui.sharing import can_share_files, copy, download, share_file
from pocketdeck.ui.widgets import button, confirm, link

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.browser.offline import Offline
    from pocketdeck.shell.app import App
    from pocketdeck.ui.dom import Node
    from pocketdeck.ui.shell import Sheet

KEPT = "This browser has agreed not to clear your saves when it runs short of space."
UNSAVED = "Some of your games are not saved. Export them before you close this page."
NOT_KEPT = "A browser that runs short of space may clear saves. Export a file now and then."


class Settings(Screen):
    app: App
    _problem = ""
    _exported = _is_kept = False
    _import: backup.Import

    async def prepare(self) -> None:
        self._slots = await all_slots()
        self.refresh()
        self.app.spawn(self._ask_if_kept())

    def refresh(self) -> None:
        self.app.store.retry()
        self._damaged = sorted(self.app.store.damaged())

    def markup(self) -> Any:
        return h(
            "div.page",
            h("section.panel.paper", h("h2", "Look and sound"), self.app.preferences.markup()),
            h(
                "section.panel.paper",
                h("h2", "For children"),
                family_switch(self.app.store),
                h("p", "A family link switches this on for whoever opens it."),
                button("Share a family link", "share #/?casino=0"),
            ),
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
                h(
                    "div.row",
                    can_share_files() and button("Share the export", "hand-over"),
                    button("Send to a new phone", "sheet move"),
                ),
                self._exported and _no_file(),
                h("input", id="import", type="file", hidden=True, data_input="import"),
                self._problem and h("p.bad", self._problem, role="alert"),
                self._keeping(),
                may_lose_saves() and h("p", HINT),
                self._damaged and self._set_aside(),
                button("Reset everything", "sheet reset"),
            ),
            _offline_panel(self.app.offline, not self.app.preferences.is_family),
        )

    def _set_aside(self) -> Node:
        names = ", ".join([_name_in(key) for key in self._damaged])
        return h(
            "div.stack",
            h("p", f"Damaged data has been set aside, untouched, from: {names}."),
            h("div.row", button("Download it", "rescue"), button("Delete it", "sheet discard")),
        )

    async def _ask_if_kept(self) -> None:
        try:
            self._is_kept = await settled(get(window.navigator, "storage"), "persisted")
        except BrowserError:
            pass  # plain HTTP has no such promise to make

    def _keeping(self) -> Node:
        if disputed := self.app.store.disputed():
            titles = ", ".join([f"“{slot.title}”" for slot in disputed])
            words = f"Another tab has saved {titles} too. Whichever you do not keep is lost."
            keep = button("Keep this tab’s", "keep ours"), button("Keep the other’s", "keep theirs")
            return h("div.stack", h("p.bad", words), h("div.row", keep))
        if self.app.store.has_unsaved_play:
            return h("p.bad", UNSAVED)
        return h("p", KEPT if self._is_kept else NOT_KEPT)

    def do_keep(self, whose: str) -> None:
        self.app.store.settle(whose == "ours")
        self.app.refresh()

    def _export(self) -> str:
        text = backup.export(self.app.store, self._slots, browser.today(), quote_json, join)
        self.refresh()
        return text

    def do_export(self, _: str) -> None:
        self._download(f"pocket-deck-{browser.today()}.json", self._export())
        self._exported = True

    def sheet_move(self, _: str) -> Sheet:
        steps = (
            "Open Together, and put both phones at one table. Then tap the other phone’s seat, and "
            "choose “Send my saves”."
        )
        return "Send to a new phone", [
            h("p", steps),
            link("Open Together", "#/together", "primary"),
        ]

    def do_hand_over(self, _: str) -> None:
        self.app.spawn(share_file(self.app, f"pocket-deck-{browser.today()}.txt", self._export()))

    def do_copy(self, _: str) -> None:
        text: Any = self._export()
        if isinstance(text, browser.LongText):
            self.app.toast("That is too long to copy. Delete the damaged data first.")
        else:
            self.app.spawn(copy(self.app, text, "Copied. Paste it into a text file."))

    def _download(self, name: str, text: str) -> None:
        self.app.toast(download(name, text, "application/json"))

    def do_choose(self, _: str) -> None:
        browser.document.getElementById("import").click()

    def do_import(self, _: str) -> None:
        if (file := browser.chosen_file("import")) is not None:
            self.app.spawn(self._open(file))

    async def _open(self, file: Any) -> None:
        self._problem = ""
        try:
            backup.check_size(file.slice(0, backup.LARGEST_FILE + 1).size)  # sizes wrap at 2^31
            text = await browser.file_text(file)
            self._import = backup.Import(self.app.store, self._slots, text)
        except ValueError as error:
            self._problem = f"{error} Nothing has changed."
        except BrowserError:
            self._problem = "The file cannot be read. It may have been moved. Nothing has changed."
        else:
            sheet = import_sheet(self._import, "replace", "Import this file?", "In the file")
            self.app.open_sheet(lambda: sheet)
        self.refresh()

    def do_replace(self, _: str) -> None:
        self._change(self._import.apply, "Imported.")

    def sheet_reset(self, _: str) -> Sheet:
        warning = (
            "This erases every game, score and setting in this browser, also for any other copy "
            f"of Pocket Deck on {window.location.host}. It cannot be undone."
        )
        return "Reset everything?", confirm(warning, "Erase everything", "reset")

    def do_reset(self, _: str) -> None:
        slots = self._slots + [ASKED_TO_KEEP, AGREED]
        self._change(lambda: backup.reset(self.app.store, slots), "Everything is reset.")

    def do_rescue(self, _: str) -> None:
        damaged = backup.export_damaged(self.app.store, quote_json, join)
        self._download("pocket-deck-damaged.json", damaged)

    def sheet_discard(self, _: str) -> Sheet:
        warning = "This deletes only the data that was set aside. It cannot be undone."
        return "Delete the damaged data?", confirm(warning, "Delete", "discard")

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
        except ValueError as error:
            self._problem = f"{error} Nothing has changed."
        except OSError:
            self._problem = "This browser’s storage is blocked."
        self.app.preferences.refresh()
        self.refresh()


def _offline_panel(offline: Offline, with_odds: bool) -> Node:
    if not offline.possible:
        status = "Playing offline needs a secure (https) address."
    elif offline.ready:
        status = "Every game is ready to play offline"
        status += ", with the odds for the preset rules." if with_odds else "."
    else:
        status = "The games are being stored for offline play."
    engine = with_odds and offline.possible and _engine(offline)
    return h("section.panel.paper", h("h2", "Offline"), h("p", status), engine)


def _engine(offline: Offline) -> Any:
    size = f"{sum([size for _, size in json.loads(boot.worker)]) / 1e6:.1f} MB"
    about = f"A further {size} works out a counter’s indexes for your own rules. "
    if offline.ready == "all":
        return h("p", about + "It is ready offline too.")
    if offline.fetching:
        bar = h("progress", value=f"{offline.done / (offline.total or 1):.3f}")
        return [h("p", about), h("label", "Downloading…", bar)]
    return [
        h("p", about + "To spare your data, it is fetched only when first needed."),
        offline.failed and h("p.bad", "The download failed. Check your connection.", role="alert"),
        button("Try again" if offline.failed else "Download it now", "cache-all"),
    ]


def _no_file() -> Node:
    why = "No file? A page that embeds this one can block downloads."
    return h("div.stack", h("p.soft", why), button("Copy the export instead", "copy", "small"))


def _name_in(key: str) -> str:
    if key.startswith(SET_ASIDE):
        return key[len(SET_ASIDE) :].rsplit(":", 1)[0]
    return key[len(PREFIX) :]


SCREEN = Settings
