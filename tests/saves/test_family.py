import pytest

from pocketdeck.play.catalogue import PAGES
from pocketdeck.play.links import check_names
from pocketdeck.saves import backup
from pocketdeck.saves.preferences import DEFAULT_SETTINGS, FAMILY, SETTINGS, offered
from tests.saves.storage import FakeStorage, open_tab

SLOTS = (SETTINGS, FAMILY)


def device(slot, value):
    tab = open_tab(FakeStorage())
    tab.write(slot, value)
    return tab


def test_it_leaves_out_every_kind_of_blackjack_and_nothing_else():
    assert offered(open_tab(FakeStorage()), PAGES) == list(PAGES)
    left_out = set(PAGES) - set(offered(device(FAMILY, True), PAGES))
    blackjack = {page for page in PAGES if page.module.startswith("pocketdeck.blackjack.")}
    assert {page.route for page in left_out - blackjack} == {"open21"} and blackjack < left_out


def test_only_a_file_that_has_it_changes_it():
    def file_from(tab):
        return backup.Import(child, SLOTS, backup.export(tab, SLOTS, "2026-01-01"))

    child = device(FAMILY, True)
    file_from(device(SETTINGS, DEFAULT_SETTINGS)).apply()
    assert child.read(FAMILY) is True
    file = file_from(device(FAMILY, False))
    assert file.summary() == [("Family games only", "on", "off")]
    file.apply()
    assert child.read(FAMILY) is False


@pytest.mark.parametrize("name", ["casinos", "casnio", "cassino"])
def test_a_misspelt_link_does_not_pass_in_silence(name):
    with pytest.raises(ValueError, match=name):
        check_names({name: "0"}, ())
