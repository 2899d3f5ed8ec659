"""How a call crosses into WebAssembly: as one run of doubles each way, which glue.hpp reads."""

from array import array
from collections.abc import Sequence
from typing import Any, Protocol

Argument = float | Sequence[float]
HEADER = 16  # bytes before a result: whether it is of ints, and its length
STOPPED = "The calculation ran out of memory, or was asked for something impossible."


class Stopped(RuntimeError):
    """A call that could not finish."""


class Kernel(Protocol):
    def call(self, function: str, *arguments: Argument) -> list[Any]: ...


def packed(arguments: Sequence[Argument]) -> bytes:
    doubles = array("d")
    for given in arguments:
        doubles.extend([len(given), *given] if isinstance(given, Sequence) else [given])
    return doubles.tobytes()


def unpacked(read: Any, start: int) -> list[Any]:
    """`read(start, end)` gives bytes of the kernel's memory."""
    whole, length = array("d", read(start, start + HEADER))
    doubles = array("d", read(start + HEADER, start + HEADER + 8 * int(length)))
    return list(map(int, doubles)) if whole else doubles.tolist()
