"""The players round the table, and their scores after a round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.games.snapstack.cards import BY_CODE
from pocketdeck.play.words import plural
from pocketdeck.ui.dom import Node, h, region
from pocketdeck.ui.pieces import seat, way

if TYPE_CHECKING:
    from pocketdeck.games.snapstack.view import SnapView
    from pocketdeck.play.game import Event

# Clockwise from the bottom, for two, three and four players.
_PLACES = (("own", "top"), ("own", "left", "right"), ("own", "left", "top", "right"))
_MOST_BACKS = 9
_GAINS = ("drew", "took", "forgot")
_TAGS = {"drew": "Drew", "passed": "Passed", "skipped": "Skipped", "snapped": "Snap!"}


def seats(
    seen: SnapView, names: list[str], bottom: int, latest: list[Event], move: int
) -> list[Node]:
    """`latest` are the events of that `move`. A seat is tagged with what they did to it."""
    size, nodes = len(names), []
    gained, tags = [0] * size, [""] * size
    for kind, who, code, _, count in latest:
        gained[who] += count if kind in _GAINS else 0
        if kind in _TAGS or kind in _GAINS:
            tags[who] = _TAGS.get(kind) or f"+{count}"
        elif kind == "played" and BY_CODE[code].face == "reverse" and size > 2:
            tags[who] = "Reverse"
    for who, name in enumerate(names):
        count, place = seen.counts[who], _PLACES[size - 2][(who - bottom) % size]
        arriving = (move, min(gained[who], 4)) if gained[who] and place != "own" else None
        state = "winner" if who == seen.winner else "last" if count == 1 else ""
        score = f"{seen.scores[who]} pts" if seen.target else ""
        on_turn = who == seen.turn and seen.winner is None
        nodes.append(_seat(who, name, count, score, place, state, on_turn, tags[who], arriving))
    return nodes


@region
def _seat(
    who: int,
    name: str,
    count: int,
    score: str,
    place: str,
    state: str,
    on_turn: bool,
    tag: str,
    arriving: tuple[int, int] | None,
) -> Node:
    shown = 0 if place == "own" else min(count, _MOST_BACKS)
    move, new = arriving or (0, 0)
    # Only the backs that have just come are pieces, so a move has few of them to measure.
    backs = [h("i.snap-back") for _ in range(shown - new)]
    backs += [h("i.snap-back", key=move, motion=way("deck", i)) for i in range(min(new, shown))]
    held = h("div.backs", backs, style=f"--count:{shown}", data_anchor=f"seat-{who}")
    return seat(
        h("bdi", name),
        [held, score and h("small", score), tag and h("b.tag", tag, aria_hidden="true")],
        [str(count), h("span.unseen", plural(count, "card")[len(str(count)) :])],
        on_turn,
        classes=place + " " + state,
        data_seat=who,
    )


def scoreboard(seen: SnapView, names: list[str]) -> Node:
    goal = seen.target or max(seen.scores + [1])
    rows = [
        h(
            "tr",
            h("th", h("bdi", name), scope="row"),
            h("td", h("progress", max=goal, value=min(score, goal), aria_hidden="true")),
            h("td", score),
        )
        for name, score in zip(names, seen.scores)
    ]
    caption = h("caption", f"First to {seen.target} points" if seen.target else "Rounds won")
    return h("div.panel.paper.result", h("table.ledger", caption, h("tbody", rows)))
