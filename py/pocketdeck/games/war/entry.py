"""What War saves, and its statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.war.dealer import AgainstDealer, with_seats
from pocketdeck.games.war.rules import POINTS_TO_WIN
from pocketdeck.play.catalogue import Entry, Standing
from pocketdeck.play.words import percent, seconds, with_game
from pocketdeck.saves.slot import game_slot

if TYPE_CHECKING:
    from pocketdeck.saves.store import Store


def _describe(war: AgainstDealer) -> str:
    return with_game("{win} won, {lose} lost".format(**war.games), war.can("restart"))


SLOT = game_slot("war", "War", AgainstDealer, _describe, [with_seats])


def statistics(store: Store, today: str) -> list[tuple[str, object]]:
    game = store.read(SLOT)
    if game is None or not game.seed:
        return []
    games, matches, rounds = game.games, game.matches, game.rounds
    rows: list[tuple[str, object]] = []
    if ended := games["win"] + games["lose"]:
        rows += [
            ("Games won", f"{games['win']} of {ended}"),
            ("Best win", f"{POINTS_TO_WIN}–{game.high_scores[0][0]}" if game.high_scores else "–"),
            ("Best streak", games["best_streak"]),
        ]
    rows += [
        ("Rounds", rounds["win"] + rounds["lose"] + rounds["push"]),
        ("Most points in a row", rounds["best_streak"]),
    ]
    if played := matches["win"] + matches["lose"]:  # a match of one game counts as that game
        rows.insert(1, ("Longer matches won", f"{matches['win']} of {played}"))
    if asked := game.sums["right"] + game.sums["wrong"]:
        best = "–" if game.best_time is None else seconds(game.best_time)
        rows += [("Sums right", percent(game.sums["right"], asked)), ("Best time", best)]
    return rows


def standing(store: Store, today: str) -> Standing:
    game = store.read(SLOT)
    if game is None or not game.round or game.winner is not None:
        return Standing()
    return Standing("You {}, dealer {}.".format(*game.points))


ENTRY = Entry((SLOT,), statistics, standing)
