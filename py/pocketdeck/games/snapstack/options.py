"""A table's house rules, target and players, and how a form or a link writes them."""

from __future__ import annotations

from pocketdeck.games.links import whole_param

# Turn links hold these by position: add to the end only.
HOUSE_RULES = ("stacking", "draw_to_match", "challenges", "call_snap")
TARGETS = (0, 100, 200, 300, 500)  # 0 is single rounds

PERSON = "person"
BOT_LEVELS = ("easy", "medium", "hard")
LONGEST_NAME = 20


def house_rules_in(params: dict[str, str]) -> list[str]:
    return [rule for rule in HOUSE_RULES if whole_param(params, rule, 0, 0, 1)]


def target_in(params: dict[str, str]) -> int:
    target = whole_param(params, "target", 0, 0, TARGETS[-1])
    if target not in TARGETS:
        raise ValueError("target must be one of: " + ", ".join([str(t) for t in TARGETS]) + ".")
    return target


def check_players(names: list[str]) -> None:
    """Names are free text, so long as they fit on a line and tell the players apart."""
    for place, name in enumerate(names):
        if not name.strip():
            raise ValueError("Every player needs a name.")
        if len(name) > LONGEST_NAME:
            raise ValueError(f"A name may have up to {LONGEST_NAME} characters.")
        if any(_is_control(ord(character)) for character in name):
            raise ValueError("A name cannot hold control characters.")
        if name in names[:place]:
            raise ValueError(f"Two players are called “{name}”. Give each their own name.")


def _is_control(code: int) -> bool:
    # The last two ranges hold line breaks, and marks that turn the text after them around.
    return code < 0x20 or 0x7F <= code < 0xA0 or 0x2028 <= code <= 0x202E or 0x2066 <= code < 0x206A
