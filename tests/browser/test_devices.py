"""The speaker, through a stand-in that follows the standard."""

import pytest

from tests.browser.test_trainer import answer

pytestmark = pytest.mark.long

# The browser's own Web Audio, which renders into a buffer in place of a speaker.
SPEAKER = """
window.speakers = [];
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push(pattern) > 0;
window.AudioContext = class extends OfflineAudioContext {
    awake = false;
    played = 0;
    constructor() { super(1, 2 * 22050, 22050); speakers.push(this); }
    async resume() { this.awake = navigator.userActivation.hasBeenActive; }
    async suspend() { this.awake = false; }
    createBufferSource() { this.played += 1; return super.createBufferSource(); }
};
"""
LOUDEST = """async () => {
    const samples = (await speakers[0].startRendering()).getChannelData(0).map(Math.abs);
    return [samples, samples.slice(22050)].map(part => part.reduce((a, b) => Math.max(a, b)));
}"""


def test_sound_is_quiet_and_short_lets_the_speaker_sleep_and_can_be_switched_off(player):
    player.page.add_init_script(SPEAKER)
    player.open("#/trainer?cards=TS,7C,6H,TS,7C,6H")
    assert player.page.evaluate("speakers.length") == 0
    answer(player, "stand")
    player.page.wait_for_function("() => speakers[0]?.awake && speakers[0].played")

    player.do("sheet settings", "prefer sound off", "close")
    player.tap("deal")
    answer(player, "stand")
    player.page.wait_for_function("() => !speakers[0].awake")
    assert player.page.evaluate("[speakers.length, speakers[0].played, buzzes]") == [1, 1, [40]]
    loudest, after_a_second = player.page.evaluate(LOUDEST)
    assert 0.02 < loudest < 0.2 and after_a_second == 0
