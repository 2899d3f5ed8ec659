import doctest
import re

import pytest

from pocketdeck import __version__
from pocketdeck.site.sources import WEB

PAGES = [WEB / "README.md", WEB / "CHANGELOG.md", *sorted((WEB / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)


def test_the_changelog_begins_with_the_packages_version():
    versions = re.findall("^## (.*)", (WEB / "CHANGELOG.md").read_text("utf-8"), re.M)
    assert versions[0] == __version__


def test_the_example_game_plays_as_shown():
    result = doctest.testfile(str(WEB / "docs" / "adding-a-game.md"), False, encoding="utf-8")
    assert result.attempted and not result.failed
