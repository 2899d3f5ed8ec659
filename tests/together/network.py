"""A party on a pretend network that drops, delays and repeats. It runs in MicroPython too."""

import json

from pocketdeck.cards.rng import Rng
from pocketdeck.play.game import Moment, Refused
from pocketdeck.play.supply import Supply
from pocketdeck.together.guest import Guest
from pocketdeck.together.line import BEAT, TO_GUEST, TO_HOST, Line
from pocketdeck.together.party import Party
from pocketdeck.together.remote import Remote

STEP = 100  # milliseconds


class Phone:
    def __init__(self, name, release="r1"):
        self.guest = Guest(release, "token of " + name[:20], name)
        self.remote = None
        self.is_on = True
        self.heard, self.chosen = [], []

    @property
    def state(self):
        return self.guest.state


class Network:
    """`faults` is the percentage of messages that are lost, and again of those sent twice."""

    def __init__(self, names=("Ana", "Ben"), faults=0, seed=1):
        self.rng, self.faults, self.now = Rng(seed), faults, 0
        self.flying, self.phones, self.kind = [], [], None
        self.party = Party("r1", self._save)
        for name in names:
            self.faults = 0
            self.join(Phone(name))
            self.settle()
        self.faults = faults

    def _save(self, snapshot):
        self.saved = json.dumps(snapshot)

    @property
    def at(self):
        return Moment(self.now, 0, 0)

    def join(self, phone, by_link=False):
        party = self.party

        def to_guest(text):
            phone.heard.append(text)
            if phone.guest.receive(up, text, self.now) and (
                play := (phone.state or {}).get("play")
            ):
                if phone.remote and phone.remote.match == play["match"]:
                    phone.remote.follow(play)
                else:
                    phone.remote = Remote(phone.guest, self.kind, play)

        def to_host(text):
            party.receive(down, text, self.at, by_link)

        if phone not in self.phones:
            self.phones.append(phone)
        down = Line(lambda text: self._post(phone, to_guest, text), json.loads, TO_HOST, self.now)
        up = Line(lambda text: self._post(phone, to_host, text), json.loads, TO_GUEST, self.now)
        phone.say = to_host
        phone.guest.connect(up)
        return phone

    def _post(self, phone, deliver, text):
        if phone is self.phones[0]:
            deliver(text)
        elif phone.is_on and self.rng.below(100) >= self.faults:
            for _ in range(1 + (self.rng.below(100) < self.faults)):
                self.flying.append((self.now + self.rng.below(1 + 40 * self.faults), deliver, text))

    def wait(self, milliseconds=STEP):
        for _ in range(milliseconds // STEP):
            self.now += STEP
            due = [one for one in self.flying if one[0] <= self.now]
            self.flying = [one for one in self.flying if one[0] > self.now]
            for _, deliver, text in due:
                deliver(text)
            if self.now % BEAT == 0:
                for phone in self.phones:
                    phone.guest.tick()
                self.party.tick(self.now)

    def settle(self):
        faults, self.faults = self.faults, 0
        self.wait(3 * BEAT)
        self.faults = faults

    def begin(self, kind, seed=1, **options):
        self.kind = kind
        game = kind(Supply.seeded(seed)).choose_all(options)
        self.party.begin(game, self.at)
        self.settle()
        return game

    def move(self, phone, move):
        remote, answers = phone.remote, phone.remote.number
        remote.send(move, self.at, answers)
        phone.chosen.append((answers, move))

    def plain(self, value):
        return json.loads(json.dumps(value))

    def view_for(self, seat):
        return self.plain(self.party.match.sent_to(seat)["view"])

    def reload_host(self):
        self.party, self.flying = Party("r1", self._save), []
        supply = Supply.seeded(99)
        self.party.resume(json.loads(self.saved), lambda data: self.kind.restore(data, supply))
        self.join(self.phones[0])

    def play(self, choose, is_over, steps):
        """Each phone moves by its own view alone, and impatiently. Says whether the game ended."""
        for _ in range(steps):
            if is_over():
                return True
            self.wait()
            self.party.play_bot(self.at)
            for phone in self.phones:
                move = self.rng.below(3) == 0 and choose(phone.remote, self.rng)
                try:
                    if move:
                        self.move(phone, move)
                except Refused:
                    pass
        return is_over()
