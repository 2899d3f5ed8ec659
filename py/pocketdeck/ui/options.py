"""The form for declared options."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.options import written
from pocketdeck.ui.widgets import choice, switch

if TYPE_CHECKING:
    from pocketdeck.play.options import Options
    from pocketdeck.ui.dom import Node


def option_fields(owner: Options, *only: str, prefix: str = "") -> list[Node]:
    """A field for each option, or `only` for those params. It sends "PREFIXparam value"."""
    fields = []
    for one in owner.declared():
        verb, value = prefix + one.param, getattr(owner, one.name)
        if only and one.param not in only:
            continue
        if one.is_switch:
            fields.append(switch(one.label, verb, value, one.note))
        else:
            choices = [(written(each), word) for each, word in one.choices]
            fields.append(choice(one.label, verb, choices, written(value), one.note))
    return fields
