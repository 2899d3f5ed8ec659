"""Pairs players through real peer connections, and gives them cameras that film each other."""

import base64
import json

# Keeps every connection and every message that arrives, where a test can get at them.
WIRETAP = """
window.peers = [];
window.heard = [];
const createDataChannel = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...options) {
  const channel = (this.channel = createDataChannel.apply(this, options));
  channel.addEventListener("message", (event) => heard.push(event.data));
  peers.push(this);
  return channel;
};
"""
# A camera that sees `window.scene`, small and askew, on a grey table.
CAMERA = """
window.tracks = [];
if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const pen = canvas.getContext("2d");
  setInterval(() => {
    pen.reset();
    pen.fillStyle = "#777";
    pen.fillRect(0, 0, 640, 480);
    pen.translate(320, 240);
    pen.rotate(0.2);
    pen.filter = "blur(0.6px) contrast(0.7)";
    if (window.scene) pen.drawImage(scene, -150, -150, 300, 300);
  }, 100);
  const stream = canvas.captureStream(10);
  tracks.push(...stream.getTracks());
  return stream;
};
"""
ANOTHER_GAME = ("party sheet people", "party sheet end", "party end")
LEAVE = ("party sheet people", "party sheet leave", "party leave")


def phone(new_player, name="", address="#/together", **options):
    player = new_player(**options)
    player.context.add_init_script(WIRETAP + CAMERA)
    if name:
        choices = {"name": name, "relay": "", "server": [""] * 3, "options": {}}
        save = json.dumps(json.dumps({"version": 2, "data": choices}))
        key = "localStorage['pocketdeck:together']"
        player.context.add_init_script(f"if (origin != 'null') {key} ??= {save}")
    return player.open(address)


def host_online(player, relay_url):
    """Gives the link."""
    player.go(f"#/together?relay={relay_url}&stun=none").tap("host-online")
    return code_of(player)


def visit(player, link):
    return player.open(link.removeprefix(player.host.url))


def join(player, link):
    visit(player, link).tap("join")


def code_of(player):
    return player.page.locator("[data-code]").input_value()


def paste(player, text):
    player.page.locator("[data-paste]").fill(text)


def problem(player, words):
    player.page.locator("[role=alert], .problem").filter(has_text=words).first.wait_for()


def peers(count, *players):
    for player in players:
        player.page.wait_for_selector(f'html[data-peers="{count}"][data-ready]', state="attached")


def pair(host, guest, count=1):
    host.tap("host")
    paste(guest, code_of(host))
    paste(host, code_of(guest))
    peers(count, host, guest)


def film(viewer, shown):
    """Hold the QR code on one player's screen in front of another's camera."""
    picture = base64.b64encode(shown.page.locator(".qr:has(svg)").screenshot()).decode()
    viewer.page.evaluate(
        """async picture => {
            const bytes = Uint8Array.from(atob(picture), letter => letter.charCodeAt(0));
            window.scene = await createImageBitmap(new Blob([bytes]));
        }""",
        picture,
    )


def start(route, host, *guests):
    host.do("game " + route)
    host.tap("deal")
    for player in (host, *guests):
        player.page.wait_for_selector(f"html[data-ready][data-route={route}] .party-strip")
