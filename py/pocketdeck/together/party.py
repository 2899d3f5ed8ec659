"""The host's side: who is at the table, the game they play, and what each of them is sent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pocketdeck.play.game import Refused
from pocketdeck.play.referee import Overtaken
from pocketdeck.together.line import LONGEST_NAME, MOST_PEOPLE
from pocketdeck.together.match import HostedGame

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketdeck.play.game import Game, Moment
    from pocketdeck.together.line import Line

# Control characters, halves of characters, and marks that are unseen or turn text around.
_UNFIT = (
    (0, 0x1F), (0x7F, 0xA0), (0x200B, 0x200B), (0x200E, 0x200F), (0x2028, 0x202E),
    (0x2060, 0x2069), (0xD800, 0xDFFF), (0xFEFF, 0xFEFF),
)  # fmt: skip


class Member:
    """`token` is a secret of their device, by which they get their seat back."""

    def __init__(self, token: str, name: str, bot: bool = False, left: bool = False) -> None:
        self.token, self.name, self.bot, self.left = token, name, bot, left
        self.status = "left" if left else "away"
        self.line: Line | None = None
        self.looks = True
        self.wish = name  # the name that they asked for
        self.state: dict[str, Any] = {}  # the last that was sent
        self.taken = 0  # the serial of their last move


class Party:
    """The first member is the host, whose own screen is a guest like the others."""

    def __init__(self, release: str, save: Callable[[dict[str, Any]], None]) -> None:
        self._release, self._save = release, save
        self.members: list[Member] = []
        self.game = ""  # the route of the game that is chosen, or being played
        self.terms: list[str] = []  # its options, in words
        self.match: HostedGame | None = None
        self.matches = 0

    def snapshot(self) -> dict[str, Any]:
        return {
            "members": [[one.token, one.name, one.bot, one.left] for one in self.members],
            "game": self.game,
            "terms": self.terms,
            "matches": self.matches,
            "match": self.match and self.match.snapshot(),
        }

    def resume(self, saved: dict[str, Any], restore: Callable[[Any], Game]) -> None:
        """If the game cannot be restored, this raises ValueError, and the party is kept."""
        self.members = [Member(*one) for one in saved["members"]]
        self.game, self.terms, self.matches = saved["game"], saved["terms"], saved["matches"]
        if match := saved["match"]:
            games = [restore(game) for game in match["games"]]
            self.match = HostedGame(games, match["tokens"], match["finished"])

    # What guests say.

    def receive(self, line: Line, message: str, at: Moment, meant_for: str = "") -> None:
        """An invitation that is `meant_for` a token gives its seat to a device without one."""
        kind, body = line.read(message, at.steady)
        member = self.member_on(line)
        if line.is_flooded:
            _dismiss(line, "flood")
        elif kind == "here":
            member = member or self._admit(line, body, meant_for)
            if member:
                self._greet(member, line, body, at)
        elif member and kind == "move" and body["serial"] == member.taken + 1:
            member.taken += 1
            self._move(member, body, at)
        elif member and kind == "leave":
            self.remove(member)

    def member_on(self, line: Line) -> Member | None:
        return next(iter([one for one in self.members if one.line is line] + [None]))

    def _admit(self, line: Line, hello: dict[str, Any], meant_for: str) -> Member | None:
        token = hello["token"]
        if hello["release"] != self._release:
            _dismiss(line, "release")
            return None
        guests = self.members[1:] if self.members and self.members[0].line else self.members
        known = [one for one in guests if one.token == token]
        known += [one for one in guests if one.token == meant_for and one.status != "here"]
        gone = [one for one in guests if one.status == "away" and self._seat_of(one) is None]
        if not known and gone and len(self.members) == MOST_PEOPLE:
            self.remove(gone[-1])  # yesterday's guests must not keep today's out
        if known:
            member = known[0]
            if self.match:
                self.match.tokens = [token if t == member.token else t for t in self.match.tokens]
            if member.line:
                _dismiss(member.line, "replaced")
        elif len(self.members) == MOST_PEOPLE or token in [one.token for one in self.members]:
            _dismiss(line, "full")
            return None
        else:
            member = Member(token, self._free_name(hello["name"], None))
            self.members.append(member)
        member.token, member.line, member.state, member.taken = token, line, {}, 0
        member.left, member.status = False, "away"
        return member

    def _greet(self, member: Member, line: Line, hello: dict[str, Any], at: Moment) -> None:
        member.looks = hello["looks"]
        renamed = hello["name"] != member.wish and not self.match
        if renamed:
            member.wish, member.name = hello["name"], self._free_name(hello["name"], member)
        if self._take_roll(at.steady) or renamed:
            self._publish()
        elif hello["has"] < member.state["serial"]:
            line.send("state", member.state)
        else:
            line.send("here")

    def _free_name(self, wish: str, member: Member | None) -> str:
        fit = [" " if any(a <= ord(c) <= b for a, b in _UNFIT) else c for c in wish]
        name = " ".join("".join(fit).split())[:LONGEST_NAME].strip()
        taken = [one.name for one in self.members if one is not member]
        number = (self.members.index(member) if member else len(self.members)) + 1
        stem = name[: LONGEST_NAME - 2] or "Player"
        while not name or name in taken:
            name, number = f"{stem} {number}", number + 1
        return name

    def _move(self, member: Member, body: dict[str, Any], at: Moment) -> None:
        match = self.match
        try:
            if not match or body["match"] != self.matches or member.token not in match.tokens:
                raise Refused("That game is over.")
            match.take(body["move"], match.tokens.index(member.token), at, body["answers"])
        except Refused as reason:
            beaten = isinstance(reason, Overtaken) and body["move"] == "deal"  # someone else has
            self._tell(member, "" if beaten else str(reason)[:200])
        else:
            self._publish()

    # Time.

    def tick(self, now: int) -> None:
        if self._take_roll(now):
            self._tell_all()

    def _take_roll(self, now: int) -> bool:
        """Says whether anyone has come or gone. Whoever is back takes over from their bot."""
        changed = False
        for one in self.members:
            live = one.line and (one is self.members[0] or one.line.is_live(now))
            status = (
                "left" if one.left else "away" if not live else "here" if one.looks else "asleep"
            )
            if status != one.status:
                one.status, one.bot, changed = status, one.bot and status != "here", True
        return changed

    def bot_move(self) -> tuple[str, int] | None:
        if not self.match or all(one.status == "away" and not one.bot for one in self.members[1:]):
            return None  # nobody misses a bot's move while the table is being put together again
        present = [one.token for one in self.members if not one.bot]
        seats = enumerate(self.match.tokens)
        return self.match.bot_move([seat for seat, token in seats if token not in present])

    def play_bot(self, at: Moment) -> None:
        if self.match and (found := self.bot_move()):
            self.match.take(found[0], found[1], at)
            self._publish()

    # What the host decides.

    @property
    def present(self) -> list[Member]:
        return [one for one in self.members if one.status in ("here", "asleep")]

    def choose(self, route: str, terms: list[str]) -> None:
        if not self.match:
            self.game, self.terms = route, terms
            self._publish()

    def refusal(self, game: Game) -> str | None:
        fewest, most = game.PEOPLE
        if len(self.present) < fewest:
            return "Invite someone first."
        return f"This game is for {most} people." if len(self.present) > most else None

    def begin(self, game: Game, at: Moment) -> None:
        if reason := self.refusal(game):
            raise Refused(reason)
        names, tokens = [one.name for one in self.present], [one.token for one in self.present]
        self.match = HostedGame.begin(game, names, tokens, at)
        self.matches += 1
        self._publish()

    def end(self) -> None:
        self.match = None
        self.members = [one for one in self.members if not one.left]
        for one in self.members:
            one.bot = False
        self._publish()

    def hand_over(self, member: Member) -> None:
        member.bot = member.status != "here"
        self._publish()

    def remove(self, member: Member) -> None:
        """A bot plays out their game, and they may come back to it."""
        if member.line:
            _dismiss(member.line, "removed")
        if self.match and member.token in self.match.tokens:
            member.left, member.bot, member.status, member.line = True, True, "left", None
        else:
            self.members.remove(member)
        self._publish()

    def close(self) -> None:
        for one in self.members[1:]:
            if one.line:
                _dismiss(one.line, "closed")

    # What guests are sent.

    def _publish(self) -> None:
        self._tell_all()
        self._save(self.snapshot())

    def _tell_all(self) -> None:
        for member in reversed(self.members):  # the host last, as the others have further to go
            self._tell(member)

    def _seat_of(self, member: Member) -> int | None:
        tokens = self.match.tokens if self.match else []
        return tokens.index(member.token) if member.token in tokens else None

    def _person(self, member: Member) -> dict[str, Any]:
        match, seat, score, place = self.match, self._seat_of(member), None, 0
        if match and seat is not None:
            score, place = match.score(seat), (match.finished + [seat]).index(seat) + 1
            place *= seat in match.finished
        named = {"name": member.name, "status": member.status, "bot": member.bot}
        return dict(named, score=score, place=place)

    def _tell(self, member: Member, refusal: str = "") -> None:
        if not member.line or member.line.is_closed:
            return
        seat, play = self._seat_of(member), None
        if self.match and seat is not None:
            play = dict(self.match.sent_to(seat), match=self.matches)
        member.state = {
            "serial": member.state.get("serial", 0) + 1,
            "people": [self._person(one) for one in self.members],
            "you": self.members.index(member),
            "game": self.game,
            "terms": self.terms,
            "busy": bool(self.match),
            "play": play,
            "taken": member.taken,
            "refusal": refusal,
        }
        member.line.send("state", member.state)


def _dismiss(line: Line, why: str) -> None:
    line.send("bye", why)
    line.is_closed = True
