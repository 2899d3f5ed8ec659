"""Solo and the records, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.words import minutes, plural

if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck.games.snapstack.match import Match
    from pocketdeck.games.snapstack.solo_round import SoloRound


def won(record: dict[str, int]) -> str:
    return f"{record['won']} of {record['played']}"


def best(record: list[int] | None, write: Callable[[int], str]) -> str:
    return "–" if record is None else write(record[1]) + (" (helped)" if record[0] else "")


def whose_turn(match: Match, own_seat: int | None) -> str:
    turn = match.round.turn
    if match.round.winner is not None:
        return "Match over" if match.is_over else "Between rounds"
    return "Your turn" if turn == own_seat else match.names[turn] + "’s turn"


def summary(round: SoloRound) -> str:
    ending = f"Stuck with {plural(len(round.hand), 'card')} left" if round.hand else "Cleared"
    took = "" if round.clock is None else " in " + minutes(round.clock)
    used = [plural(round.draws, "draw"), plural(round.undos, "undo"), plural(round.hints, "hint")]
    return f"{ending}{took}: {', '.join(used)}."
