"""No test's browser can reach another host. Here 127.0.0.2 stands for one."""

import select
import socket
from contextlib import ExitStack

import pytest

NEAR, FAR = "127.0.0.1", "127.0.0.2"
_TOP = "<link rel=icon href=data:,><body>"
_IN_A_FRAME = """async ([code, argument]) => {
    const frame = Object.assign(document.createElement("iframe"), { src: "frame" });
    await new Promise(done => { frame.onload = done; document.body.append(frame) });
    window.frame = frame;
    return frame.contentWindow.eval(code)(argument);
}"""


@pytest.fixture
def listen():
    """Makes a socket that never answers, and gives it with its address."""
    with ExitStack() as stack:

        def make(address, kind=socket.SOCK_STREAM):
            server = stack.enter_context(socket.socket(type=kind))
            try:
                server.bind((address, 0))
            except OSError:
                pytest.skip(f"This system has no {address}")
            if kind == socket.SOCK_STREAM:
                server.listen()
            return server, f"{address}:{server.getsockname()[1]}"

        yield make


def was_called(server, patience=0):
    return bool(select.select([server], [], [], patience)[0])


@pytest.fixture
def page(chromium, host):
    """Not a Player's, and with no content security policy to help."""
    host.extra_pages = {"/top": _TOP, "/frame": "<body>"}
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(host.origin + "/top")
        yield page


def test_a_frame_reaches_only_the_stun_servers_on_loopback(page, listen):
    (near, here), (far, there) = (listen(one, socket.SOCK_DGRAM) for one in (NEAR, FAR))
    asked = [
        {"urls": "stun:" + there},
        {"urls": ["stun:" + there, "stun:a.invalid", "stun:" + here]},
    ]
    gather = """async iceServers => {
        window.peer = new RTCPeerConnection({ iceServers, bundlePolicy: "max-bundle" });
        const { bundlePolicy } = peer.getConfiguration();
        peer.setConfiguration({ iceServers, bundlePolicy });
        peer.createDataChannel("");
        await peer.setLocalDescription();
        return [bundlePolicy, peer.getConfiguration().iceServers.map(one => one.urls)];
    }"""
    assert page.evaluate(_IN_A_FRAME, [gather, asked]) == ["max-bundle", [["stun:" + here]]]
    assert was_called(near, 30) and not was_called(far)
    assert page.evaluate("frame.remove(), servers") == [asked, asked]


def test_a_frame_finds_every_other_relay_unreachable(page, listen):
    (near, here), (far, there) = listen(NEAR), listen(FAR)
    said = []
    page.on("console", lambda message: said.append(message.text))
    asked = [f"ws://{here}", f"ws://{there}", f"ws://{here}@{there}", "wss://localhost.invalid"]
    call = """urls => Promise.all(urls.map(url => new WebSocket(url)).slice(1).map(
        socket => new Promise(done => socket.onclose = event => done(event.code))
    ))"""
    assert page.evaluate(_IN_A_FRAME, [call, asked]) == [1006] * 3
    assert was_called(near, 30) and not was_called(far) and not said
    assert page.evaluate("frame.remove(), sockets") == asked


def test_what_the_script_does_not_cover_is_stopped_too(page, listen):
    far, there = listen(FAR)
    call = """async there => {
        const code = `new WebSocket("ws://${there}").onclose = event => postMessage(event.code)`;
        const worker = new Worker(URL.createObjectURL(new Blob([code])));
        const closed = new Promise(done => worker.onmessage = event => done(event.data));
        const late = new Promise(done => setTimeout(done, 20_000, "still waiting"));
        const fetched = fetch("http://" + there).catch(error => error.name);
        return Promise.race([late, Promise.all([closed, fetched])]);
    }"""
    assert page.evaluate(call, there) == [1006, "TypeError"]
    assert not was_called(far)


def test_a_frame_does_not_use_up_the_deals(player, host):
    host.extra_pages = {"/top": _TOP, "/frame": "<body>"}
    player.page.goto(host.origin + "/top")
    player.page.evaluate(_IN_A_FRAME, ["() => crypto.getRandomValues(new Uint8Array(32))", 0])
    assert player.page.evaluate("sessionStorage.deals") is None
