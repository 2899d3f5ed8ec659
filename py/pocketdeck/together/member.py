"""A person at the table, as the host knows them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.together.line import LONGEST_NAME

if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.together.line import Line

# Control characters, halves of characters, and marks that are unseen or turn text around.
_UNFIT = (
    (0, 0x1F), (0x7F, 0xA0), (0x200B, 0x200B), (0x200E, 0x200F), (0x2028, 0x202E),
    (0x2060, 0x2069), (0xD800, 0xDFFF), (0xFEFF, 0xFEFF),
)  # fmt: skip


class Member:
    """`token` is a secret of their device, by which they get their seat back."""

    def __init__(
        self, token: str, name: str, bot: bool = False, left: bool = False, sits_out: bool = False
    ) -> None:
        self.token, self.name = token, name
        self.bot, self.left, self.sits_out = bot, left, sits_out
        self.status = "left" if left else "away"
        self.line: Line | None = None
        self.looks = True
        self.wish = "" if name[:-1] == "Player " else name  # the name that they asked for
        self.state: dict[str, Any] = {}  # the last that was sent
        self.taken = 0  # the serial of their last move

    def snapshot(self) -> list[Any]:
        return [self.token, self.name, self.bot, self.left, self.sits_out]

    @property
    def is_present(self) -> bool:
        return self.status in ("here", "asleep")


def tidy_name(wish: str) -> str:
    fit = [" " if any(a <= ord(c) <= b for a, b in _UNFIT) else c for c in wish]
    return " ".join("".join(fit).split())[:LONGEST_NAME].strip()
