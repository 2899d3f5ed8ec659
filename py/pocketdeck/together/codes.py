"""The two codes that pair devices: the host's invitation, and a guest's answer.

A WebRTC description is too long for a code that scans easily. Both ends are ours, so only its
secrets and addresses travel, and the rest is written out again on arrival.

A code is "PDeck", two letters for its length, and bytes in base 62, which no chat app alters.
"""

from __future__ import annotations

from collections import namedtuple

from pocketdeck.cards.typed import plain
from pocketdeck.play.base62 import number_in, spell
from pocketdeck.play.shapes import require

# `ticket` ties an answer to its invitation. `far` says that its maker uses a STUN or TURN server.
Code = namedtuple("Code", "is_answer far ticket user password fingerprint places")
Place = namedtuple("Place", "kind address port")  # an ICE candidate

LONGEST_PASTE = 5000
OTHER_RELEASE = (
    "The other device has another release of Pocket Deck. On both, go online and reload the lobby."
    " Then pair again."
)
_NO_CODE = "That is not a Pocket Deck code. Use the one on the other device’s Together page."
_DAMAGED = "That code is cut short or changed. Copy all of it, or ask for it again."
_MARK = "PDeck"
_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_KINDS = ("host", "srflx", "relay")
_MOST_OF = (4, 2, 1)  # places of each kind
_V4, _V6, _MDNS = range(3)


def from_description(sdp: str, is_answer: bool, far: bool, ticket: int) -> Code:
    fields = {}
    found: list[tuple[int, int, Place]] = []
    for line in sdp.split("\r\n"):
        name, _, value = line.partition(":")
        fields[name] = value
        words = value.split(" ")
        if name == "a=candidate" and words[2].lower() == "udp" and words[7] in _KINDS:
            try:
                form, raw = _pack_address(words[4])
            except ValueError:
                continue  # a name that is not a browser's own
            found.append((form, len(found), Place(words[7], _address(form, raw), int(words[5]))))
    places: list[Place] = []
    for _, _, place in sorted(found):  # IPv4 first: it is short, and most networks carry it
        alike = [one for one in places if one.kind == place.kind]
        if place not in alike and len(alike) < _MOST_OF[_KINDS.index(place.kind)]:
            places.append(place)
    fingerprint = bytes.fromhex(fields["a=fingerprint"].split(" ")[1].replace(":", ""))
    user, password = fields["a=ice-ufrag"], fields["a=ice-pwd"]
    return Code(is_answer, far, ticket, user, password, fingerprint, places)


def description(code: Code) -> str:
    """Without its candidates. The host begins the handshake, so none times out before the scan."""
    lines = (
        "v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0",
        "a=ice-options:trickle", "a=ice-ufrag:" + code.user, "a=ice-pwd:" + code.password,
        "a=fingerprint:sha-256 " + ":".join([f"{byte:02X}" for byte in code.fingerprint]),
        "a=setup:" + ("passive" if code.is_answer else "active"), "a=sctp-port:5000", "",
    )  # fmt: skip
    return "\r\n".join(lines)


def candidates(code: Code) -> list[str]:
    lines = []
    for index, (kind, address, port) in enumerate(code.places):
        priority = (126 - 50 * _KINDS.index(kind) << 24) - index
        base = "" if kind == "host" else " raddr 0.0.0.0 rport 0"
        lines.append(f"candidate:{index} 1 udp {priority} {address} {port} typ {kind}{base}")
    return lines


def write(code: Code, release: str) -> str:
    raw = _check(release.encode()) + bytes([code.is_answer | code.far << 1])
    raw += code.ticket.to_bytes(3, "big") + code.fingerprint
    for secret in (code.user, code.password):
        raw += bytes([len(secret)]) + secret.encode()
    for kind, address, port in code.places:
        form, packed = _pack_address(address)
        raw += bytes([_KINDS.index(kind) << 2 | form]) + packed + port.to_bytes(2, "big")
    letters = spell(int.from_bytes(b"\1" + raw + _check(raw), "big"), _LETTERS)
    return _MARK + spell(len(letters), _LETTERS, 2) + letters


def read(text: str, release: str) -> Code:
    """The last whole code in a text, whatever a chat app has put around it or broken it with."""
    require(len(text) <= LONGEST_PASTE, "That is too long to be a code. Copy only the code.")
    letters = "".join([letter for letter in plain(text) if letter in _LETTERS])
    starts = letters.split(_MARK)[1:]
    require(starts, _NO_CODE)
    for start in reversed(starts[-5:]):
        length = number_in(start[:2], _LETTERS)
        raw = _bytes(start[2 : 2 + length]) if length <= 400 else b""
        if len(raw) > 3 and _check(raw[:-3]) == raw[-3:]:
            require(raw[:3] == _check(release.encode()), OTHER_RELEASE)
            try:
                return _unpack(raw[3:-3])
            except (ValueError, IndexError):
                break
    raise ValueError(_DAMAGED)


def _unpack(raw: bytes) -> Code:
    at, secrets, places = 36, [], []
    for shortest in (4, 22):
        secret = "".join([chr(byte) for byte in raw[at + 1 : at + 1 + raw[at]]])
        require(len(secret) >= shortest and all(one in _LETTERS + "+/" for one in secret), "")
        secrets.append(secret)
        at += 1 + raw[at]
    while at < len(raw):
        kind, form = divmod(raw[at], 4)
        end = at + (5 if form == _V4 else 17)
        places.append(
            Place(_KINDS[kind], _address(form, raw[at + 1 : end]), raw[end] << 8 | raw[end + 1])
        )
        at = end + 2
    require(len(places) <= sum(_MOST_OF), "")
    ticket = int.from_bytes(raw[1:4], "big")
    return Code(bool(raw[0] & 1), bool(raw[0] & 2), ticket, *secrets, raw[4:36], places)  # type: ignore[call-arg]


def _pack_address(address: str) -> tuple[int, bytes]:
    if address.endswith(".local"):  # a browser hides its address behind a random UUID
        form, raw = _MDNS, bytes.fromhex(address[:-6].replace("-", ""))
    elif ":" in address:
        head, _, tail = [
            [one for one in part.split(":") if one] for part in address.partition("::")
        ]
        groups = head + ["0"] * (8 - len(head) - len(tail)) + tail
        form, raw = _V6, b"".join([int(group, 16).to_bytes(2, "big") for group in groups])
    else:
        form, raw = _V4, bytes([int(part) for part in address.split(".")])
    require(len(raw) == (4 if form == _V4 else 16), "is not an address")
    return form, raw


def _address(form: int, raw: bytes) -> str:
    if form == _V4:
        return ".".join([str(byte) for byte in raw])
    text = raw.hex()
    if form == _V6:
        return ":".join([text[at : at + 4] for at in range(0, 32, 4)])
    return "-".join([text[:8], text[8:12], text[12:16], text[16:20], text[20:]]) + ".local"


def _bytes(letters: str) -> bytes:
    return number_in(letters, _LETTERS).to_bytes(len(letters) + 1, "big").lstrip(b"\0")[1:]


def _check(raw: bytes) -> bytes:
    return (int.from_bytes(b"\1" + raw, "big") * 40503 % 16777213).to_bytes(3, "big")
