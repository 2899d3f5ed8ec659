"""The STUN or TURN server that a player may choose, for friends on other networks."""

from __future__ import annotations

from pocketdeck.cards.rng import is_digits
from pocketdeck.cards.typed import lower, plain
from pocketdeck.play.shapes import require

PUBLIC = (
    ("stun:stun.cloudflare.com:3478", "Cloudflare"),
    ("stun:stun.l.google.com:19302", "Google"),
)
_FORM = "Write the server like stun:example.org:3478 or turn:example.org:3478."


def read_server(address: str, user: str, password: str) -> list[str]:
    """As WebRTC wants it. With no scheme, a user makes it TURN."""
    user, password = user.strip(), password.strip()
    rest = lower(plain(address)).strip(" \"',/").replace("://", ":")
    require(rest, "Choose a server, or type its address.")
    scheme, _, place = rest.partition(":")
    if scheme not in ("stun", "stuns", "turn", "turns"):
        scheme, place = "turn" if user else "stun", rest
    place, _, query = place.partition("?")
    host, _, port = place.rpartition(":") if ":" in place.split("]")[-1] else (place, "", "3478")
    letters = "abcdefghijklmnopqrstuvwxyz0123456789.-" + ("[:]" if host[:1] == "[" else "")
    require(host and all(letter in letters for letter in host), _FORM)
    require(is_digits(port, 5) and 0 < int(port) < 65536, _FORM)
    require(query in ("", "transport=udp", "transport=tcp"), _FORM)
    if scheme.startswith("stun"):
        return [f"{scheme}:{place}", "", ""]
    require(user and password, "A TURN server needs its user and password.")
    return [f"{scheme}:{place}" + (query and "?" + query), user, password]
