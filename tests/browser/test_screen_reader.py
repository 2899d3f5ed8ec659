"""Each game, finished with only what a screen reader has: roles, names and the live region."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long


class Listener:
    def __init__(self, player, address):
        self.look, self.page = player.look, player.open(address).page

    def buttons(self, name):
        return self.page.get_by_role("button", name=re.compile(name), disabled=False)

    def press(self, name):
        self.buttons(name).first.press("Enter")
        self.look()

    def heard(self):
        return self.page.get_by_role("status").last.text_content()


def test_war(player):
    user = Listener(player, "#/war?seed=1")
    for _ in range(40):
        user.press("deal$")
        if re.search("You 10|Dealer 10", user.heard()):
            break
    assert re.search("wins? the game", user.heard())
    user.press("New game")
    assert user.buttons("Tap to deal").count() == 1


@pytest.mark.parametrize("game", ["open21", "blackjack"])
def test_twenty_one(player, game):
    user = Listener(player, f"#/{game}?cards=2S,TD,4H,7C,5D,9C")
    while int(re.findall(r"You have (\d+)", user.heard())[-1]) < 17:
        user.press("^Hit")
    assert "nine of clubs" in user.heard().lower()
    user.press("^Stand")
    assert re.search("You win|Dealer wins", user.heard()) and user.buttons("^Deal").count() == 1


def test_trainer(player):
    user = Listener(player, "#/trainer?cards=TS,6D,9H,5S,TD,3H")
    assert "You have 19" in user.heard()
    user.press("^Stand")
    expect(user.page.get_by_role("status").last).to_contain_text(re.compile("Right.*You have 8"))
    user.press("^Stand")
    expect(user.page.get_by_role("status").last).to_contain_text("Wrong. Always hit")
    user.press("Next hand")
    assert "Dealer shows" in user.heard()


@pytest.mark.parametrize("link", ["level=easy&seed=7", "seats=2&seed=7"])
def test_snapstack(player, link):
    user = Listener(player, "#/snapstack?" + link)
    choices = ["^[Bb]lue$", "playable", "^(Draw|Take|Pass)"]
    for _ in range(200):
        expect(user.buttons("|".join([*choices, "Deal|Next|New|again"])).first).to_be_visible()
        user.look()
        offered = [name for name in choices if user.buttons(name).count()]
        if not offered:
            break
        user.press(offered[0])
    assert re.search(r"\b(wins?|cleared)\b", user.heard(), re.I)


def test_cards_and_choices_show_in_forced_colours(new_player):
    player = new_player(forced_colors="active", color_scheme="dark").open("#/open21?cards=AH")
    colours = "it => [getComputedStyle(it).color, getComputedStyle(it).backgroundColor]"
    assert player.page.locator("[data-card=AH]").evaluate(colours) == [
        "rgb(176, 16, 28)",
        "rgb(255, 253, 247)",
    ]
    player.do("sheet settings")
    speeds = player.page.get_by_role("group", name="Animation speed").get_by_role("button")
    borders = speeds.evaluate_all("all => all.map(it => getComputedStyle(it).borderTopWidth)")
    assert borders == ["0px", "3px", "0px", "0px"]
