"""What War saves, and its statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.war.dealer import LAST_TABLE, SLOT
from pocketdeck.games.war.levelled import CHILDREN
from pocketdeck.games.war.rules import POINTS_TO_WIN
from pocketdeck.play.catalogue import Entry, Standing
from pocketdeck.play.words import percent, plural, seconds

if TYPE_CHECKING:
    from pocketdeck.saves.store import Store


def statistics(store: Store, today: str) -> list[tuple[str, object]]:
    rows, game = _classic_records(store), store.read(CHILDREN)
    for child in game.family.children if game else ():
        if child.asked:
            rows.append((child.called + ": stars", child.stars))
            rows.append((child.called + ": facts known", child.facts_known))
    return rows


def _classic_records(store: Store) -> list[tuple[str, object]]:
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
    if store.read(LAST_TABLE) == "levels" and (game := store.read(CHILDREN)):
        child, other = game.seated[0], game.seated[-1]
        if child is not other:
            return Standing("{0}: {2}, {1}: {3}.".format(child.called, other.called, *game.points))
        return Standing(f"{child.name or child.level.title}: {plural(child.stars, 'star')}.")
    game = store.read(SLOT)
    if game is None or not game.round or game.winner is not None:
        return Standing()
    return Standing("You {}, dealer {}.".format(*game.points))


ENTRY = Entry((SLOT, LAST_TABLE, CHILDREN), statistics, standing)
