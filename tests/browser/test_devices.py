"""The share sheet and the speaker, through stand-ins that follow the standards."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_trainer import answer, open_sheet

pytestmark = pytest.mark.long

# Web Share: one sheet at a time, only on a tap, with something to share. `settle` closes it.
SHARE = """
window.shared = [];
window.settle = null;
navigator.share = (data) => new Promise((resolve, reject) => {
    const refuse = (name) => reject(new DOMException("No", name));
    if (settle) return refuse("InvalidStateError");
    if (!navigator.userActivation.isActive) return refuse("NotAllowedError");
    if (!(data.title || data.text || data.url)) return reject(new TypeError("Nothing to share"));
    if (data.url && !/^https?:$/.test(new URL(data.url, location).protocol))
        return reject(new TypeError("Not a web address"));
    shared.push(data);
    settle = (error) => { settle = null; error ? refuse(error) : resolve(); };
});
window.copied = [];
navigator.clipboard.writeText = async (text) => {
    if (window.noClipboard) throw new DOMException("No", "NotAllowedError");
    copied.push(text);
};
"""

# The browser's own Web Audio, which renders into a buffer in place of a speaker.
SPEAKER = """
window.speakers = [];
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push(pattern) > 0;
window.AudioContext = class extends OfflineAudioContext {
    awake = false;
    notes = 0;
    constructor() { super(1, 2 * 22050, 22050); speakers.push(this); }
    async resume() { this.awake = navigator.userActivation.hasBeenActive; }
    async suspend() { this.awake = false; }
    createOscillator() { this.notes += 1; return super.createOscillator(); }
};
"""
LOUDEST = """async () => {
    const samples = (await speakers[0].startRendering()).getChannelData(0).map(Math.abs);
    return [samples, samples.slice(22050)].map(part => part.reduce((a, b) => Math.max(a, b)));
}"""


def test_the_share_sheet_gets_the_link_and_only_its_failure_falls_back(player, host):
    player.page.add_init_script(SHARE)
    answer(player.open("#/trainer?cards=8S,6D,8H"), "split")
    open_sheet(player, "why")
    share = player.page.get_by_role("button", name="Share this hand")

    def close_sheet(error):
        player.page.wait_for_function("() => !!settle")
        player.page.evaluate("error => settle(error)", error)

    share.tap()
    share.tap()  # while the sheet is opening
    close_sheet(None)
    share.tap()
    close_sheet("AbortError")
    share.tap()
    close_sheet("DataError")
    expect(player.page.locator("#toast")).to_contain_text("Copied")
    link = host.url + "#/trainer?cards=8S,6D,8H"
    assert player.page.evaluate("[shared, copied]") == [[{"url": link}] * 3, [link]]

    player.page.evaluate("window.noClipboard = true")
    share.tap()
    close_sheet("DataError")
    expect(player.page.locator("dialog textarea")).to_have_value(link)


def test_sound_is_quiet_and_short_lets_the_speaker_sleep_and_can_be_switched_off(player):
    player.page.add_init_script(SPEAKER)
    player.open("#/trainer?cards=TS,7C,6H,TS,7C,6H")
    assert player.page.evaluate("speakers.length") == 0
    answer(player, "stand")
    player.page.wait_for_function("() => speakers[0]?.awake && buzzes.length")

    player.do("sheet settings", "prefer sound off", "close")
    player.tap("deal")
    answer(player, "stand")
    player.page.wait_for_function("() => !speakers[0].awake")
    assert player.page.evaluate("[speakers.length, speakers[0].notes, buzzes]") == [1, 1, [40]]
    loudest, after_a_second = player.page.evaluate(LOUDEST)
    assert 0.02 < loudest < 0.2 and after_a_second == 0
