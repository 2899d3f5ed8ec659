"""How Unicode names and encodes a character, for the deck page."""

from __future__ import annotations

from pocketdeck.cards.notation import words

LONGEST_TEXT = 2000
_PREFIXES = ("U+", "0X", "\\U", "&#X")


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"


def utf8_bytes(character: str) -> str:
    return " ".join([f"{byte:02X}" for byte in character.encode()])


def html_entity(character: str) -> str:
    return f"&#x{ord(character):X};"


def to_code_points(text: str) -> str:
    return " ".join([code_point(character) for character in text])


def from_code_points(text: str) -> str:
    """Read code points such as "U+1F0A1 2665 0x41 &#x42; &#67;"."""
    return "".join([_character(word) for word in words(text.replace(";", " "))])


def _character(word: str) -> str:
    digits, base = word.upper() if len(word.encode()) == len(word) else "", 16
    for prefix in _PREFIXES:
        if digits.startswith(prefix):
            digits = digits[len(prefix) :]
            break
    else:
        if digits.startswith("&#"):
            digits, base = digits[2:], 10
    if not 0 < len(digits) <= 8 or any(c not in "0123456789ABCDEF"[:base] for c in digits):
        raise ValueError(f"“{word[:20]}” is not a code point. Write one like U+1F0A1.")
    code = int(digits, base)
    if code > 0x10FFFF:
        raise ValueError(f"{word} is beyond U+10FFFF, where Unicode ends.")
    if 0xD800 <= code <= 0xDFFF:
        raise ValueError(f"{word} is half of a surrogate pair, not a character.")
    if code == 0:
        raise ValueError(f"{word} is the null character, which a text field cannot hold.")
    return chr(code)
