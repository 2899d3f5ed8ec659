"""Firefox and WebKit reach no other host. Here 127.0.0.2 stands for one."""

import select
import socket

import pytest


@pytest.fixture
def blank(host):
    """With no content security policy to help."""
    host.extra_pages = {"/blank": "<body>"}
    return host.origin + "/blank"


def test_every_other_relay_is_unreachable(driver, blank, dead_end):
    call = """const [urls, done] = arguments;
        Promise.all(urls.map(url => new Promise(closed => new WebSocket(url).onclose = closed)))
            .then(() => done())"""
    with socket.create_server(("127.0.0.2", 0)) as far:
        places = [f"127.0.0.2:{far.getsockname()[1]}", "relay.invalid"]
        driver.get(blank)
        driver.execute_async_script(call, ["ws://" + places[0], "wss://" + places[1]])
        assert not select.select([far], [], [], 0)[0]
    assert all(place in "".join(dead_end.asked) for place in places)


def test_firefox_calls_no_stun_server(firefox, blank):
    gather = """const [urls, done] = arguments;
        const peer = new RTCPeerConnection({ iceServers: [{ urls }] });
        peer.onicecandidate = ({ candidate }) => candidate || done();
        peer.createDataChannel("");
        peer.setLocalDescription();"""
    with socket.socket(type=socket.SOCK_DGRAM) as far:
        far.bind(("127.0.0.2", 0))
        firefox.get(blank)
        firefox.execute_async_script(gather, f"stun:127.0.0.2:{far.getsockname()[1]}")
        assert not select.select([far], [], [], 0)[0]
