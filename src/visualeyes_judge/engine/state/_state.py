"""Everything that is true of a game at one moment, secrets included."""

from itertools import chain, count
from typing import Annotated

import msgspec
from msgspec import Meta

from visualeyes_judge.engine._content import Card, Die
from visualeyes_judge.engine.protocol._events import Doubt, GameEnded, Ruled
from visualeyes_judge.engine.protocol._records import (
    MAX_PLAYERS,
    Entry,
    Name,
    OpenClaim,
    OpenVote,
    Phase,
    Record,
    Seat,
    Settings,
    ShownAnswer,
)
from visualeyes_judge.matching import Ruling
from visualeyes_judge.scoring import Game
from visualeyes_judge.usage import Picture


class Setup(Record, frozen=True):
    """What a game starts from. `players` holds each seat's id and name, clockwise."""

    game: Game
    seed: Name
    settings: Settings
    players: Annotated[tuple[tuple[Name, Name], ...], Meta(min_length=2, max_length=MAX_PLAYERS)]
    first: Name
    rulings: tuple[Ruling, ...]
    dice: tuple[Die, ...] = ()
    cards: tuple[Card, ...] = ()


class Round(msgspec.Struct, frozen=True):
    """What is cleared away when the next round starts."""

    number: int = 0
    starter: str = ""
    tied: tuple[str, ...] = ()
    pictures: tuple[Picture, ...] = ()
    card: Card | None = None
    category: str | None = None
    vetoed: tuple[int, ...] = ()
    claims: dict[int, OpenClaim] = {}
    won: dict[int, OpenClaim] = {}
    lost: dict[int, OpenClaim] = {}
    sheets: dict[str, tuple[Entry, ...]] = {}
    answers: tuple[ShownAnswer, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    readers: tuple[str, ...] = ()
    votes: dict[int, OpenVote] = {}
    settled: tuple[tuple[str, ...], ...] = ()


class State(msgspec.Struct, frozen=True):
    """Never changed in place: `evolve` makes the next one."""

    setup: Setup
    names: dict[str, str]
    seats: dict[str, Seat]
    pool: int
    rulings: tuple[Ruled, ...] = ()
    joining: tuple[str, ...] = ()
    phase: Phase = Phase.BETWEEN
    phase_number: int = 0
    round: Round = Round()
    deadline: float = 0.0
    ready: frozenset[str] = frozenset()  # who has passed, accepted or finished in this phase
    number: int = 0  # of the card or reading in play
    last_number: int = 0
    draws: int = 0
    discards: tuple[int, ...] = ()
    result: GameEnded | None = None

    @classmethod
    def start(cls, setup: Setup) -> "State":
        chip = setup.game is Game.EYE_TO_EYE
        seats = {player: Seat(player, name, has_veto=chip) for player, name in setup.players}
        return cls(setup, dict(setup.players), seats, setup.settings.pool)

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def eye_to_eye(self) -> bool:
        return self.setup.game is Game.EYE_TO_EYE

    @property
    def labels(self) -> dict[str, str]:
        """What sentences call each player. Ids may be private, so the second Sam to come is "Sam (2)"."""
        labels: dict[str, str] = {}
        taken: set[str] = set()
        for player, name in self.names.items():
            choices = chain([name], (f"{name} ({number})" for number in count(2)))
            labels[player] = next(label for label in choices if label.strip().casefold() not in taken)
            taken.add(labels[player].strip().casefold())
        return labels

    @property
    def present(self) -> list[str]:
        return [seat.id for seat in self.seats.values() if not seat.left]

    @property
    def totals(self) -> dict[str, int]:
        return {seat.id: seat.score for seat in self.seats.values()}

    @property
    def leaders(self) -> tuple[str, ...]:
        scores = {player: self.seats[player].score for player in self.present}
        best = (min if self.eye_to_eye else max)(scores.values(), default=0)
        return tuple(player for player, score in scores.items() if score == best)

    @property
    def racers(self) -> list[str]:
        return [player for player in self.present if not self.round.tied or player in self.round.tied]

    @property
    def free_dice(self) -> list[int]:
        claims = (*self.round.claims.values(), *self.round.won.values())
        taken = {die for claim in claims for die in claim.dice}
        return [die for die in range(len(self.round.pictures)) if die not in taken]

    @property
    def unchallenged(self) -> list[OpenClaim]:
        return [claim for claim in self.round.claims.values() if claim.number not in self.round.votes]

    @property
    def busy(self) -> bool:
        """A claim or vote is open, so the phase cannot end and its own timer stands still."""
        return bool(self.round.claims or self.round.votes)

    @property
    def next_deadline(self) -> float | None:
        if self.phase is Phase.OVER:
            return None
        deadlines = [claim.deadline for claim in self.unchallenged]
        deadlines += [vote.deadline for vote in self.round.votes.values()]
        return min(deadlines, default=self.deadline)

    def clockwise(self) -> list[str]:
        """Every seat, from the starting player's."""
        order = list(self.seats)
        start = order.index(self.round.starter)
        return order[start:] + order[:start]

    def waiting_for(self) -> list[str]:
        """Who keeps the phase open, apart from its claims and votes."""
        match self.phase:
            case Phase.ROLLING | Phase.DRAWING | Phase.PICKING:
                return [] if self.seats[self.round.starter].left else [self.round.starter]
            case Phase.RACING:
                racers = self.racers
                players = racers if len(racers) > 1 and len(self.free_dice) > 1 else []
            case Phase.VETOING:
                players = [player for player in self.present if self.seats[player].has_veto]
            case Phase.WRITING | Phase.READING:
                players = self.present
            case _:
                players = []
        return [player for player in players if player not in self.ready]

    def yet_to_accept(self, claim: OpenClaim) -> list[str]:
        return [player for player in self.present if player != claim.player and player not in claim.accepted]
