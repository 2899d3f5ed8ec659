"""Reads a text file that a command is given."""

import codecs
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def read_file(name: str, read: Callable[[str], T], longest: int) -> T:
    """The name "-" is standard input. Whatever is wrong is a ValueError that names the file."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return read(_decoded(file.read(4 * longest + 4)))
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
