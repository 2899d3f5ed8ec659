"""Tables whose packets are dropped for 10 s, 45 s and five minutes, all at once to save time.

`-s` shows the seconds from the end of each outage until both screens have the other player back.
"""

import time
from contextlib import ExitStack

import pytest

from tests.browser.fixtures import STILL
from tests.browser.outage import Network
from tests.browser.party import code_of, host_online, join, pair, paste, peers, phone, start
from tests.browser.relay import Relay

# Who cannot reach the relay either, and whether the old connections are lost for good.
KINDS = {
    "scanned": ((), False),
    "scanned, before the spare": ((), False),
    "scanned, only the spare": ((), True),
    "online, only UDP": ((), False),
    "online, guest cut off": (("guest",), False),
    "online, host cut off": (("host",), False),
    "online, guest moved": (("guest",), True),
    "online, host moved": (("host",), True),
}
_PATIENCE = 120_000
_NO_SPARE = """() => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (text) {
        if (!text.startsWith('["spare"')) send.call(this, text);
    };
}"""
_HAS_SPARE = "() => peers.some(it => it.currentRemoteDescription && it.connectionState == 'new')"
# The old connection may come back just before the spare, and a move is lost as they change over.
_HAS_SETTLED = """() => peers.every(({ connectionState: state, channel }) =>
    state != "connecting" && (state != "connected" || channel.readyState == "open"))"""
_NOTE_RETURN = """() => {
    window.back = 0;
    window.noting ??= new MutationObserver(([{ target }]) => {
        back = target.dataset.peers == 1 ? back || Date.now() / 1000 : 0;
    });
    noting.observe(document.documentElement, { attributeFilter: ["data-peers"] });
}"""
_ALWAYS_FAIL = """() => {
    window.dialled = [];
    Object.defineProperty(peers[0], "connectionState", { value: "failed" });
    peers[0].addIceCandidate = ({ candidate }) => dialled.push(candidate);
}"""
_HAND = """zone => [...document.querySelectorAll(`[data-zone=${zone}] [data-card]`)]
    .map(card => card.dataset.card).join()"""


class Table:
    def __init__(self, kind, new_player, stack):
        self.kind, self.relay = kind, stack.enter_context(Relay())
        self.network = stack.enter_context(Network(self.relay.url))
        self.host, self.guest = self.players = [
            phone(lambda: self.network.plug_in(new_player(**STILL)), name)
            for name in ("Ana", "Ben")
        ]
        for player in self.players:
            player.page.set_default_timeout(_PATIENCE)

    def deal(self):
        if "before the spare" in self.kind:
            self.host.page.evaluate(_NO_SPARE)
        if self.kind.startswith("online"):
            join(self.guest, host_online(self.host, self.relay.url))
            peers(1, *self.players)
        else:
            pair(self.host, self.guest)
        start("war", self.host, self.guest)
        return self

    def hands(self):
        seen = [player.cards("player") + player.cards("dealer") for player in self.players]
        assert len(seen[0]) == 4 and seen[0] == seen[1][2:] + seen[1][:2], self.kind
        return seen[0]

    def cut(self):
        offline, for_good = KINDS[self.kind]
        if "only the spare" in self.kind:
            for player in self.players:
                player.page.wait_for_function(_HAS_SPARE)
        self.before, self.network.dropped = self.hands(), 0
        self.network.cut(*(getattr(self, one) for one in offline), for_good=for_good)
        self.since = time.time()

    def mend(self, seconds):
        peers(0, *self.players)
        for player in self.players:
            player.page.evaluate(_NOTE_RETURN)
        # Not time.sleep, since the pages ask the network for its doors meanwhile.
        self.host.page.wait_for_timeout(max(0, self.since + seconds - time.time()) * 1000)
        assert self.network.dropped
        self.network.mend()
        self.since = time.time()

    def play_on(self, seconds):
        print(f"{seconds:3} s  {self.kind:26}", end=" ")
        peers(1, *self.players)
        back = max(player.page.evaluate("back") for player in self.players)
        print(f"{back - self.since:4.1f}")
        self.guest.page.wait_for_function(_HAS_SETTLED)
        peers(1, *self.players)
        assert self.hands() == self.before
        self.guest.tap("deal")
        for player, zone in ((self.host, "player"), (self.guest, "dealer")):
            changed = f"old => ({_HAND})('{zone}') != old"
            player.page.wait_for_function(changed, arg=",".join(self.before[:2]))
        assert self.hands() != self.before


def end_outage(tables, seconds):
    for table in tables:
        table.mend(seconds)
    for table in tables:
        table.play_on(seconds)


@pytest.mark.long
def test_play_goes_on_after_an_outage(new_player):
    with ExitStack() as stack:
        patient = [Table(kind, new_player, stack).deal() for kind in KINDS]
        unpaired = Table("pairing", new_player, stack)
        for table in patient:
            table.cut()

        unpaired.network.cut()
        unpaired.host.tap("host")
        paste(unpaired.guest, code_of(unpaired.host))
        unpaired.guest.tap("join")
        paste(unpaired.host, code_of(unpaired.guest))

        tables = [Table(kind, new_player, stack).deal() for kind in KINDS]
        for seconds in (45, 10):  # the second comes straight after the first
            for table in tables:
                table.cut()
            end_outage(tables, seconds)
        for table in tables:
            for player in table.players:
                player.page.close()

        end_outage(patient, 300)
        unpaired.network.mend()
        peers(1, *unpaired.players)


@pytest.mark.long
def test_dialling_slows_down_and_ends(new_player):
    def names():
        return guest.page.evaluate("new Set(dialled.map(line => line.split(' ')[0])).size")

    def wait(ticks, seconds):
        before = names()
        for _ in range(ticks):
            guest.page.clock.fast_forward(seconds * 1000)
        return names() - before

    with ExitStack() as stack:
        table = Table("scanned", new_player, stack)
        guest = table.guest
        guest.page.clock.install()
        guest.reload()
        table.deal().cut()
        guest.page.evaluate(_ALWAYS_FAIL)
        guest.page.clock.pause_at(time.time() + 60)
        first, _, later = wait(60, 1), wait(200, 60), wait(60, 1)
        assert first > 4 * later > 0
        wait(200, 60)
        assert names() <= 4 * 400 and wait(3, 60) == 0
