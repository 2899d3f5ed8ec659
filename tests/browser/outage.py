"""A network that really drops packets: a table's traffic passes through forwarders on loopback."""

import asyncio
import socket
import threading
from contextlib import closing, suppress
from urllib.parse import urlsplit

HERE = "127.0.0.1"
# Each address that a peer is told of becomes a door of the forwarder, and the relay its gate.
_DETOUR = """{
const CANDIDATE = /(candidate:\\S+ \\d+ )(\\S+)( \\d+ )\\S+ (\\d+)/g;
const detour = async (text) => {
    const doors = {};
    for (const [, , , , port] of text.matchAll(CANDIDATE)) doors[port] = await doorTo(+port);
    return text.replace(CANDIDATE, (_, name, protocol, priority, port) =>
        `${name}${protocol}${priority}127.0.0.1 ${doors[port]}`);
};
const { prototype } = RTCPeerConnection;
for (const [method, field] of [["addIceCandidate", "candidate"], ["setRemoteDescription", "sdp"]]) {
    const real = prototype[method];
    prototype[method] = async function (given) {
        const plain = given?.toJSON?.() ?? given;
        const changed = plain?.[field] && detour(plain[field]);
        await (this.inOrder = Promise.all([this.inOrder, changed]));
        return real.call(this, changed ? { ...plain, [field]: await changed } : given);
    };
}
window.WebSocket = class extends WebSocket {
    constructor(url, ...rest) { super(String(url).replace(":%d", ":%d"), ...rest) }
};
}"""


class Network:
    """One table's. What is cut goes silent: nothing is closed, and nobody is told."""

    def __init__(self, relay_url=""):
        self._relay = urlsplit(relay_url).port or 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._doors = {}  # by the port of the browser's socket that each stands for
        self._gates, self._calls = [], {}
        self._is_cut = self._for_good = False
        self._offline, self._lost = (), set()
        self.dropped = 0

    def plug_in(self, player):
        """Before the player opens a page."""
        gate = self._do(asyncio.start_server(lambda *ends: self._call(player, *ends), HERE, 0))
        self._gates.append(gate)
        player.context.expose_function("doorTo", lambda port: self._do(self._door_to(port)))
        player.context.add_init_script(_DETOUR % (self._relay, gate.sockets[0].getsockname()[1]))
        return player

    def cut(self, *offline, for_good=False):
        """No packet passes between the players, and those named do not reach the relay either.

        `for_good`, the old connections stay silent afterwards, as on another network.
        """
        self._is_cut, self._offline, self._for_good = True, offline, for_good
        if for_good:
            self._lost.update(self._doors.copy().values())

    def mend(self):
        if self._for_good:
            calls = self._calls.copy()
            self._lost.update(call for call in calls if calls[call] in self._offline)
        self._is_cut, self._offline = False, ()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._do(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _do(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _door_to(self, port):
        return self._door(port).getsockname()[1]

    def _door(self, port):
        if port not in self._doors:
            door = self._doors[port] = socket.socket(type=socket.SOCK_DGRAM)
            door.bind((HERE, 0))
            door.setblocking(False)
            self._loop.add_reader(door, self._forward, door, port)
        return self._doors[port]

    def _forward(self, door, port):
        with suppress(OSError):
            packet, (_, sender) = door.recvfrom(65536)
            if self._is_cut or door in self._lost:
                self.dropped += 1
            else:  # from the sender's own door, so that the reply comes this way too
                self._door(sender).sendto(packet, (HERE, port))

    async def _call(self, player, reader, writer):
        self._calls[writer] = player

        async def passable():
            while player in self._offline or writer in self._lost:
                await asyncio.sleep(0.1)

        async def carry(source, sink):
            with suppress(OSError):
                while data := await source.read(65536):
                    await passable()  # as TCP sends it again until it gets through
                    sink.write(data)
            await passable()
            sink.close()

        with suppress(asyncio.CancelledError), closing(writer):
            await passable()
            answers, onward = await asyncio.open_connection(HERE, self._relay)
            with closing(onward):
                await asyncio.gather(carry(reader, onward), carry(answers, writer))

    async def _close(self):
        for gate in self._gates:
            gate.close()
        for door in self._doors.values():
            self._loop.remove_reader(door)
            door.close()
        calls = asyncio.all_tasks() - {asyncio.current_task()}
        for call in calls:
            call.cancel()
        await asyncio.gather(*calls, return_exceptions=True)
