"""Reads a file of the player's own indexes for a command."""

import codecs
import sys
from contextlib import nullcontext
from pathlib import Path

from pocketdeck.blackjack.strategy.method import OwnIndex
from pocketdeck.blackjack.strategy.own_indexes import LONGEST_LIST, read_own_indexes


def read_indexes_file(name: str) -> list[OwnIndex]:
    """The name "-" is standard input. Whatever is wrong is a ValueError that names the file."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return read_own_indexes(_decoded(file.read(4 * LONGEST_LIST + 4)))
    except OSError as error:
        raise ValueError(f"{name}: {error.strerror}.") from None
    except ValueError as error:
        raise ValueError(f"{'Standard input' if name == '-' else name}: {error}") from None


def _decoded(data: bytes) -> str:
    """Excel saves UTF-16 with its mark, UTF-8, or a code page. Those agree on dashes and spaces."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
