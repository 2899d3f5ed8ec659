"""Where the table and the games by link are saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.by_link import ByLink
from pocketdeck.games.snapstack.match import Match
from pocketdeck.games.snapstack.table import OnePhone, book_of
from pocketdeck.play.words import plural, with_game
from pocketdeck.saves.slot import game_slot

if TYPE_CHECKING:
    from typing import Any


def _describe_table(game: OnePhone) -> str:
    played = plural(sum([book["played"] for book in game.records.values()]), "round")
    return with_game(played + " played", bool(game.at_stake("start ")))


def _describe_links(game: ByLink) -> str:
    return f"{plural(len(game.links), 'game')}, {plural(game.record['played'], 'round')} played"


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """It kept the match before a reset by itself, already counted as played if it was begun."""
    new = dict(data)
    match, begun = new.pop("before_reset"), new.pop("begun_before")
    if match is not None:
        records = {book: dict(record) for book, record in data["records"].items()}
        record = records[book_of(Match.stored()(match))]
        record["played"] = max(record["won"], record["played"] - begun)
        new["undo"] = [{"match": match, "begun": begun, "records": records}]
    return new


TABLE = game_slot(
    "snapstack:table", "SnapStack’s table game", OnePhone, _describe_table, [_from_version_1]
)
LINKS = game_slot("snapstack:links", "SnapStack’s games by link", ByLink, _describe_links)
