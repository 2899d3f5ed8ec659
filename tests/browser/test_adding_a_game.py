import os
import re
import shutil
import subprocess
import sys

from pocketdeck.site.sources import WEB
from tests.browser.hosting import BASE


def test_the_manuals_screen_and_line_are_all_that_a_game_needs(player, host, tmp_path):
    checkout = tmp_path / "checkout"
    shutil.copytree(WEB, checkout, ignore=shutil.ignore_patterns(".*", "__pycache__", "_site"))
    manual = (WEB / "docs" / "adding-a-game.md").read_text("utf-8")
    screen, line = re.findall("```(?:python|text)\n(.*?)```", manual, re.S)
    package = checkout / "py" / "pocketdeck"
    (package / "ui" / "screens" / "solo.py").write_text(screen, "utf-8")
    catalogue = package / "games" / "catalogue.py"
    pages = catalogue.read_text("utf-8").replace("PAGES = (", "PAGES = (" + line)
    catalogue.write_text(pages, "utf-8")
    build = [sys.executable, "-m", "pocketdeck", "build", "--out", "site", "--base", BASE]
    subprocess.run(
        build, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(package.parent)}, check=True
    )

    host.folder = tmp_path / "site"
    player.open().page.get_by_role("link", name="Solo 21").tap()
    player.ready().tap("deal")
    assert player.reload().can("hit") and player.saved("solo")["outcome"] is None
