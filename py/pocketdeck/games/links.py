"""Addresses such as #/blackjack?seed=7&bet=100: reading them and writing them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.cards.notation import parse_cards
from pocketdeck.cards.rng import is_digits, parse_seed
from pocketdeck.games.supply import Supply

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

LONGEST_ADDRESS = 8000
_PLAIN = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~,"
_HEX = b"0123456789abcdefABCDEF"
# Mail programs and social sites add these to links that pass through them.
_TRACKING = ("utm_", "fbclid", "gclid")


def route_of(fragment: str) -> str:
    """The screen that an address names: "war" for "#/war?seed=1", "" for the lobby."""
    return fragment.split("?")[0].strip("#/").lower()


def params_of(fragment: str) -> dict[str, str]:
    if len(fragment) > LONGEST_ADDRESS:
        raise ValueError(f"The link is longer than {LONGEST_ADDRESS} characters.")
    params: dict[str, str] = {}
    query = fragment.split("?", 1)[1] if "?" in fragment else ""
    for pair in query.split("&"):
        parts = pair.split("=", 1)
        name = _unquote(parts[0])
        if name in params:
            raise ValueError(f"The link gives “{name[:20]}” twice.")
        if name and not any(name.startswith(prefix) for prefix in _TRACKING):
            params[name] = _unquote(parts[1]) if len(parts) == 2 else ""
    return params


def address(route: str, params: Sequence[tuple[str, object]] = ()) -> str:
    return "#/" + route + ("?" + query_of(params) if params else "")


def query_of(params: Sequence[tuple[str, object]]) -> str:
    return "&".join([name + "=" + _quote(str(value)) for name, value in params])


def check_names(params: dict[str, str], known: Sequence[str]) -> None:
    for name in sorted(params):
        if name not in known:
            takes = ", ".join(known) or "none"
            raise ValueError(f"“{name[:20]}” means nothing here. This page takes: {takes}.")


def whole_param(params: dict[str, str], name: str, default: int, low: int, high: int) -> int:
    if name not in params:
        return default
    text = params[name]
    if is_digits(text, 16) and low <= int(text) <= high:
        return int(text)
    raise ValueError(f"{name} must be a whole number from {low} to {high}, not “{text[:20]}”.")


def supply_of(params: dict[str, str], fresh_seed: Callable[[], int]) -> Supply:
    """The cards that a deal link's `seed` and `cards` ask for."""
    listed = parse_cards(params.get("cards", ""))
    if "cards" in params and not listed:
        raise ValueError("The link's list of cards is empty.")
    return Supply.seeded(parse_seed(params["seed"]) if "seed" in params else fresh_seed(), listed)


def _quote(text: str) -> str:
    return "".join([chr(b) if bytes([b]) in _PLAIN else f"%{b:02X}" for b in text.encode()])


def _unquote(text: str) -> str:
    pieces = text.replace("+", " ").encode().split(b"%")
    raw = pieces[0]
    for piece in pieces[1:]:
        if len(piece) < 2 or piece[:1] not in _HEX or piece[1:2] not in _HEX:
            raise ValueError("The link has a broken % code. It may have been cut short.")
        raw += bytes([int(piece[:2].decode(), 16)]) + piece[2:]
    return decode_utf8(raw, "The link")


def decode_utf8(raw: bytes, what: str) -> str:
    """Strict in MicroPython too, which lets surrogates and overlong forms through."""
    try:
        text = raw.decode()
        codes = [ord(character) for character in text]
        sound = all(code < 0xD800 or 0xDFFF < code <= 0x10FFFF for code in codes)
        if sound and "".join([chr(code) for code in codes]).encode() == raw:
            return text
    except UnicodeError:
        pass
    raise ValueError(what + " holds characters that are not valid text.")
