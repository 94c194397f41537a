"""A table with known dice and cards, and a clock that the test moves."""

from contextlib import contextmanager

import pytest

from visualeyes_judge import Picture
from visualeyes_judge import engine as e

READINGS = {
    "tree": ["wood"],
    "house": ["home"],
    "match": ["hot", "fire"],
    "dog": ["pet"],
    "car": [],
    "horse": [],
    "shoe": [],
    "rock": ["stone"],
    "star": [],
    "arrow": ["up", "down"],
    "square": ["side", "box"],
    "moon": [],
    "fish": [],
    "ball": [],
    "foot": [],
    "rain": [],
    "bow": [],
    "sun": [],
}
# Each die shows one picture on all six faces, so every roll is the same.
DICE = [[Picture(name, "", tuple(readings))] * 6 for name, readings in READINGS.items()]
CARDS = [
    [
        e.Side(f"Fruit {number}", ("apple", "banana", "orange", "grape", "cherry", "melon", "lemon")),
        e.Side(f"Furniture {number}", ("table", "chair", "couch", "sofa", "bed", "desk", "shelf")),
    ]
    for number in range(4)
]
PHRASES = [
    "tree house",
    "hot dog",
    "carpool",
    "horse shoe",
    "upside",
    "boxfish",
    "moonfish",
    "football",
    "rainbow",
]


def on(first, second):
    return list(READINGS).index(first), list(READINGS).index(second)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


class Play:
    def __init__(
        self, game, players="ann bo cy", *, seed=1, first=None, rulings=None, wait=False, **settings
    ):
        content = {"dice": DICE} if game == "visualeyes" else {"cards": CARDS}
        names = {player: player.title() for player in players.split()}
        self.table = e.Table(
            game,
            names,
            now=0,
            seed=seed,
            first=first,
            rulings=rulings,
            wait=wait,
            settings=e.Settings(**settings),
            **content,
        )

    def view(self, player=None):
        return self.table.view(player)

    @property
    def phase(self):
        return self.view().phase

    @property
    def scores(self):
        return {seat.id: seat.score for seat in self.view().seats}

    def act(self, player, action, after=0):
        return self.table.act(player, action, now=self.table.now + after)

    def host(self, action):
        return self.table.host(action, now=self.table.now)

    def wait(self, seconds):
        return self.table.tick(self.table.now + seconds)

    def time_out(self):
        return self.table.tick(self.table.deadline)

    @contextmanager
    def refused(self, code):
        before = self.table.to_json()
        with pytest.raises(e.ActionError) as caught:
            yield caught
        assert caught.value.code == code
        assert self.table.to_json() == before

    def reach(self, phase):
        """Let phases, and if need be whole rounds, time out."""
        for _ in range(100):
            if self.phase == phase:
                return self
            self.time_out()
        raise AssertionError(f"the game never came to {phase}")

    def accept(self, *players):
        """These players, or all who can, accept the card, claim or reading."""
        views = [self.view(player) for player in players or self.view().waiting_for]
        accepts = [(view.you, accept) for view in views for accept in only(e.Accept, view.choices)]
        return [event for player, accept in accepts for event in self.act(player, accept)]

    def win(self, player, text, dice):
        return self.act(player, e.Claim(text, dice)) + self.accept()

    def vote(self, **ballots):
        number = self.view().votes[0].number
        return [event for player, yes in ballots.items() for event in self.act(player, e.Vote(number, yes))]

    def write(self, **sheets):
        """Write these sheets, as 'cat, dog', in the next writing phase, and run its timer out."""
        self.reach("writing")
        for player, sheet in sheets.items():
            for text in filter(None, sheet.split(", ")):
                self.act(player, e.Write(text))
        return self.time_out()

    def finish_reading(self):
        events = []
        while self.phase == "reading":
            events += self.accept()
        return events

    def round(self, **sheets):
        return self.write(**sheets) + self.finish_reading()


def race(players="ann bo cy", **options):
    return Play("visualeyes", players, **options).reach("racing")


def slow(players="ann bo cy", **options):
    """Slow Play in the first round, so that Ann reads first."""
    for seed in range(50):
        play = Play("visualeyes", players, seed=seed, **options)
        play.time_out()
        if play.phase == "writing":
            return play
    raise AssertionError("the dice never picked Slow Play")


def eye(players="ann bo cy", **options):
    return Play("eye-to-eye", players, **options)
