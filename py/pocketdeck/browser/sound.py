"""Quiet sounds synthesised with Web Audio, and a light vibration."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.browser import attempt, boot, document, get, settled, start, window
from pocketdeck.browser.clock import AfterFrame, Alarm

if TYPE_CHECKING:
    from typing import Any

# Each sound is notes: wave, pitch in Hz at the start and at the end, start and length in seconds.
SOUNDS = {
    "deal": (("triangle", 900, 180, 0, 0.06),),
    "play": (("triangle", 420, 140, 0, 0.08),),
    "chip": (("square", 2600, 2200, 0, 0.02), ("square", 3100, 2500, 0.05, 0.025)),
    "shuffle": tuple(("triangle", 700 + 60 * i, 200, 0.045 * i, 0.04) for i in range(10)),
    "right": (("sine", 880, 880, 0, 0.08), ("sine", 1320, 1320, 0.07, 0.12)),
    "wrong": (("triangle", 200, 150, 0, 0.22),),
    "push": (("sine", 440, 440, 0, 0.16),),
    "win": (
        ("sine", 523, 523, 0, 0.14),
        ("sine", 659, 659, 0.09, 0.14),
        ("sine", 784, 784, 0.18, 0.3),
    ),
    "lose": (("sine", 330, 330, 0, 0.16), ("sine", 247, 247, 0.14, 0.28)),
    "fanfare": tuple(
        ("triangle", pitch, pitch, 0.11 * i, 0.3)
        for i, pitch in enumerate((523, 659, 784, 1047, 1319))
    ),
}
_BUZZ = {"wrong": 40, "win": 15, "fanfare": 30}  # milliseconds
_VOLUME = {"sine": 0.09, "triangle": 0.09, "square": 0.015}


class Speaker:
    """Each sound is rendered once, so that playing it again costs a move next to nothing."""

    def __init__(self) -> None:
        self._context: Any = None
        self._is_awake = self._can_buzz = False
        self._rendered: dict[str, Any] = {}
        self._queue: list[tuple[str, float]] = []
        self._flush = AfterFrame(self.play_queue)
        self._sleep = Alarm(self._suspend)

    def queue(self, name: str, delay: float) -> None:
        self._queue.append((name, delay))

    def play_after_frame(self) -> None:
        if self._queue:
            self._flush.request()

    def play_queue(self) -> None:
        queue, self._queue = self._queue, []
        if not queue or document.hidden or not self._wake():
            return
        for name, delay in queue:
            if name in self._rendered:
                self._play(name, delay)
            else:
                start(self._render(name, delay))
            if self._can_buzz and name in _BUZZ:
                window.navigator.vibrate(_BUZZ[name])
        self._sleep.set(4000)  # a running context keeps the processor and the speaker awake

    def _wake(self) -> bool:
        if self._context is None:
            activation = get(window.navigator, "userActivation")
            if activation is not None and not activation.hasBeenActive:
                return False  # browsers refuse sound before the first tap
            try:
                self._context = attempt(boot, "make", "AudioContext")
            except OSError:
                return False
            self._can_buzz = get(window.navigator, "vibrate") is not None
        if not self._is_awake or self._context.state != "running":
            self._is_awake = True
            boot.settle(self._context, "resume")
        return True

    def _suspend(self) -> None:
        self._is_awake = False
        boot.settle(self._context, "suspend")

    def _play(self, name: str, delay: float) -> None:
        context = self._context
        source = context.createBufferSource()
        source.buffer = self._rendered[name]
        source.connect(context.destination)
        source.start(context.currentTime + delay if delay else 0)

    async def _render(self, name: str, delay: float) -> None:
        rate, seconds = 44_100, max([note[3] + note[4] for note in SOUNDS[name]])
        try:
            studio = attempt(boot, "make", "OfflineAudioContext", 1, int(rate * seconds), rate)
            for note in SOUNDS[name]:
                _note(studio, *note)
            self._rendered[name] = await settled(studio, "startRendering")
        except OSError:
            return
        self._play(name, delay)


def _note(studio: Any, wave: str, high: int, low: int, begins: float, length: float) -> None:
    voice, level = studio.createOscillator(), studio.createGain()
    voice.type = wave
    voice.frequency.setValueAtTime(high, begins)
    voice.frequency.exponentialRampToValueAtTime(low, begins + length)
    level.gain.setValueAtTime(_VOLUME[wave], begins)
    level.gain.exponentialRampToValueAtTime(0.001, begins + length)
    voice.connect(level).connect(studio.destination)
    voice.start(begins)
    voice.stop(begins + length)
