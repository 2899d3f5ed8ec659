"""Where Solo is saved. Apart from the table's slots, so that Solo starts without their rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.solo import Solo
from pocketdeck.play.shapes import one_of
from pocketdeck.play.words import plural, with_game
from pocketdeck.saves.slot import Slot, game_slot

if TYPE_CHECKING:
    from typing import Any


def _describe(game: Solo) -> str:
    won, played = [sum([book[n] for book in game.records.values()]) for n in ("won", "played")]
    begun = any(round and round.is_unfinished for round in [game.regular] + game.dailies)
    return with_game(f"{won} of {plural(played, 'Solo round')} won", begun)


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """It kept one run of daily wins, one daily deal, its own undo, and no note of the last hint."""
    new, old = dict(data), data["streak"]
    runs = [[old["last_day"] - old["days"] + 1, old["last_day"]]] if old["days"] else []
    new["streak"], new["other_days"] = {"runs": runs, "best": old["best"]}, []
    for name in ("regular", "daily", "before_reset"):
        if data[name] is not None:
            new[name] = dict(data[name], hinted="")
    if before := new.pop("before_reset"):
        new["undo"] = [before]
    return new


SOLO = game_slot("snapstack", "SnapStack", Solo, _describe, [_from_version_1])
MODE = Slot("snapstack:mode", "SnapStack’s last game", one_of("solo", "table", "links"))
