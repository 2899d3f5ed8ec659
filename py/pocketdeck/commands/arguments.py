"""Numbers and declared options as arguments."""

from argparse import ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pocketdeck.cards.typed import read_whole
from pocketdeck.play.options import Option, written


def number(kind: Callable[[str], float], read: Callable[[str], float]) -> Callable[[str], float]:
    """An argparse type that takes what Python's `kind` takes, and what the page takes."""

    def convert(text: str) -> float:
        with suppress(ValueError):
            return kind(text)
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def whole(units: tuple[str, ...] = ()) -> Callable[[str], float]:
    return number(int, lambda text: read_whole(text, "it", units))


def add_flag(parser: Any, option: Option) -> None:
    """Add a declared option to a parser, or to one of its groups."""
    flag = "--" + option.param.replace("_", "-")
    text = f"{option.label}. {option.note}".strip()
    if option.is_switch:
        text += f" (default: {'yes' if option.default else 'no'})"
        parser.add_argument(flag, action=BooleanOptionalAction, default=option.default, help=text)
        return
    parser.add_argument(
        flag,
        type=number(lambda typed: option.checked(float(typed)), option.read),
        default=option.default,
        metavar="|".join(map(written, option.values)),
        help=text + " (default: %(default)s)",
    )
