"""Everything that is true of a game at one moment, secrets included."""

from typing import Annotated

import msgspec
from msgspec import Meta

from visualeyes_judge._games import Game, Rules, merit, rules_of
from visualeyes_judge.engine._content import Card, Die
from visualeyes_judge.engine.protocol._events import Decided, Doubt, GameEnded, Paused
from visualeyes_judge.engine.protocol._records import (
    MAX_PLAYERS,
    Entry,
    Name,
    OpenClaim,
    OpenVote,
    Pace,
    Pair,
    Phase,
    Record,
    Seat,
    Settings,
    ShownAnswer,
    Wait,
)
from visualeyes_judge.engine.state._rulings import GameRulings
from visualeyes_judge.matching import Ruling
from visualeyes_judge.scoring import Outcome
from visualeyes_judge.usage import Picture

# Categories to remember from game to game: more than the longest paste and all the packs together.
MOST_DEALT = 2000
# A bigger table's show goes faster, and lasts no longer.
MOST_SHOW_STEPS = 15


class Setup(Record, frozen=True):
    """What a game starts from. `players` holds each seat's id and name, clockwise.

    With `wait` it starts in the waiting room, where there may be no players yet and `first` may be empty.
    The first `own_cards` of the cards are the table's own, mixed with the rest. `dealt` has the categories
    that the games before a rematch dealt, the latest last.
    """

    game: Game
    seed: Name
    settings: Settings
    players: Annotated[tuple[tuple[Name, Name], ...], Meta(max_length=MAX_PLAYERS)]
    first: str
    rulings: tuple[Ruling, ...]
    dice: tuple[Die, ...] = ()
    cards: tuple[Card, ...] = ()
    wait: bool = False
    own_cards: Annotated[int, Meta(ge=0)] = 0
    dealt: tuple[str, ...] = ()

    @property
    def discards(self) -> tuple[int, ...]:
        """The cards that earlier games dealt, in that order."""
        if not self.dealt:
            return ()
        cards = {side.category: index for index, card in enumerate(self.cards) for side in card}
        return tuple(dict.fromkeys(cards[category] for category in self.dealt if category in cards))


class Round(msgspec.Struct, frozen=True):
    """What is cleared away when the next round starts. Claims and votes are filed by their number."""

    number: int = 0
    starter: str = ""
    tied: tuple[str, ...] = ()
    pace: Pace | None = None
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
    readers: tuple[str, ...] = ()  # whose sheets have been read, the current one last
    votes: dict[int, OpenVote] = {}
    failed_votes: tuple[str | None, ...] = ()  # the caller of each vote that changed nothing
    settled: tuple[tuple[str, ...], ...] = ()  # the answers, or pairs, that cannot be voted on again
    gains: dict[str, int] = {}
    decisions: dict[int, Decided] = {}
    fresh_result: bool = False  # a vote has closed, and the host has yet to have time to undo it
    choosers: tuple[str, ...] = ()  # a player for each time that they made the timer wait

    def claim_under(self, vote: OpenVote) -> OpenClaim | None:
        """In a log of an earlier release, a vote is tied to its claim by its number alone."""
        return self.claims.get(vote.claim or vote.number)

    def vote_on(self, claim: OpenClaim) -> OpenVote | None:
        return next((vote for vote in self.votes.values() if self.claim_under(vote) == claim), None)

    @property
    def show_steps(self) -> int:
        """Each match, each unmatched answer, and each player's blanks together."""
        answers = [answer for answer in self.answers if answer.text]
        matches = {answer.group for answer in answers if answer.outcome is Outcome.SHARED}
        blanks = {answer.player for answer in self.answers if not answer.text}
        return len(matches) + len(blanks) + sum(answer.outcome is not Outcome.SHARED for answer in answers)


class State(msgspec.Struct, frozen=True):
    """Never changed in place: `evolve` makes the next one."""

    setup: Setup
    settings: Settings
    first: str
    names: dict[str, str]  # of everyone who ever joined, as they gave it
    seats: dict[str, Seat]
    pool: int
    rulings: GameRulings
    phase: Phase
    joining: tuple[str, ...] = ()
    away: frozenset[str] = frozenset()
    awaited: frozenset[str] = frozenset()  # of those, who went during a pause and still has time to come back
    back_by: float | None = None  # when that time is up
    paused: Paused | None = None
    phase_number: int = 0
    round: Round = Round()
    past_rounds: tuple[Round, ...] = ()
    deadline: float = 0.0  # of the phase itself; claims and votes have their own
    ready: frozenset[str] = frozenset()  # who has passed, accepted or finished in this phase
    waits_for: Wait | None = None  # what `deadline` is for, if the phase's own time has yet to start
    choosing: frozenset[str] = frozenset()
    number: int = 0  # of the card or reading in play
    last_number: int = 0
    seq: int = 0  # of the latest event
    draws: int = 0  # rolls and cards so far, so that each one draws on fresh chance
    discards: tuple[int, ...] = ()
    result: GameEnded | None = None

    @classmethod
    def start(cls, setup: Setup) -> "State":
        chip = rules_of(setup.game).has_cards
        return cls(
            setup=setup,
            settings=setup.settings,
            first=setup.first,
            names=dict(setup.players),
            seats={player: Seat(player, name, has_veto=chip) for player, name in setup.players},
            pool=setup.settings.pool,
            rulings=GameRulings(setup.rulings),
            phase=Phase.WAITING if setup.wait else Phase.BETWEEN,
            discards=setup.discards,
        )

    @property
    def dealt(self) -> tuple[str, ...]:
        """The categories that a rematch holds back, with those of decks that this game left in the box."""
        cards = self.setup.cards
        in_play = {side.category for card in cards for side in card}
        earlier = [category for category in self.setup.dealt if category not in in_play]
        return (*earlier, *(side.category for index in self.discards for side in cards[index]))[-MOST_DEALT:]

    @property
    def rules(self) -> Rules:
        return rules_of(self.setup.game)

    @property
    def shown_names(self) -> dict[str, str]:
        """What sentences call each player. Ids may be private, so the second Sam to come is "Sam (2)"."""
        shown: dict[str, str] = {}
        taken: set[str] = set()
        # Somebody who left before playing gives their name up to the next Sam.
        for player in dict.fromkeys((*self.seats, *self.joining, *self.names)):
            name, number = self.names[player], 1
            while name.strip().casefold() in taken:
                number += 1
                name = f"{self.names[player]} ({number})"
            shown[player] = name
            taken.add(name.strip().casefold())
        return shown

    @property
    def present(self) -> list[str]:
        return [seat.id for seat in self.seats.values() if not seat.left]

    @property
    def active(self) -> list[str]:
        """The players who have not left and are not away."""
        return [player for player in self.present if player not in self.away]

    @property
    def expected(self) -> list[str]:
        """The players that the game waits for: the active ones, and those awaited after a pause."""
        return [player for player in self.present if player not in self.away or player in self.awaited]

    @property
    def totals(self) -> dict[str, int]:
        return {seat.id: seat.score for seat in self.seats.values()}

    @property
    def leaders(self) -> tuple[str, ...]:
        merits = {player: merit(self.setup.game, self.seats[player].score) for player in self.present}
        best = max(merits.values(), default=0)
        return tuple(player for player, its_merit in merits.items() if its_merit == best)

    @property
    def winners(self) -> tuple[str, ...]:
        """Who wins if the game ends now: nobody, if it never started."""
        return () if self.phase is Phase.WAITING else self.leaders

    @property
    def racers(self) -> list[str]:
        return [player for player in self.present if not self.round.tied or player in self.round.tied]

    @property
    def free_dice(self) -> list[int]:
        claims = (*self.round.claims.values(), *self.round.won.values())
        taken = {die for claim in claims for die in claim.dice}
        return [die for die in range(len(self.round.pictures)) if die not in taken]

    def are_free(self, dice: Pair) -> bool:
        return set(dice) <= set(self.free_dice)

    @property
    def unchallenged(self) -> list[OpenClaim]:
        return [claim for claim in self.round.claims.values() if not self.round.vote_on(claim)]

    @property
    def busy(self) -> bool:
        """A claim or vote is open, so the phase cannot end and its own timer stands still."""
        return bool(self.round.claims or self.round.votes)

    @property
    def phase_seconds(self) -> float:
        """The full length of the phase's own timer."""
        match self.phase:
            case Phase.RACING:
                return self.settings.idle_seconds
            case Phase.VETOING:
                return self.settings.veto_seconds
            case Phase.WRITING:
                return self.writing_seconds
            case Phase.READING:
                return self.settings.reading_seconds
        return self.settings.turn_seconds

    def seconds_for(self, wait: Wait | None) -> float:
        """The full length of a wait, or with none, of the phase's own timer."""
        match wait:
            case "show":
                return (self.settings.show_seconds or 0) * min(self.round.show_steps, MOST_SHOW_STEPS)
            case "result":
                return self.settings.undo_seconds or 0
            case "choosing":
                return self.settings.turn_seconds
        return self.phase_seconds

    @property
    def writing_seconds(self) -> float:
        return self.settings.writing_seconds or self.rules.writing_seconds

    @property
    def next_timer(self) -> tuple[float, float] | None:
        """The deadline and the full length of the timer that ends first, even while paused."""
        if self.phase in (Phase.WAITING, Phase.OVER):
            return None
        timers = [(claim.deadline, self.settings.claim_seconds) for claim in self.unchallenged]
        timers += [(vote.deadline, self.settings.vote_seconds) for vote in self.round.votes.values()]
        return min(timers) if timers else (self.deadline, self.seconds_for(self.waits_for))

    @property
    def next_deadline(self) -> float | None:
        timer = None if self.paused else self.next_timer
        return timer[0] if timer else None

    @property
    def next_tick(self) -> float | None:
        """The wait after a pause is no countdown of anybody's, but it too needs a tick."""
        if self.awaited and self.back_by is not None and self.next_deadline is not None:
            return min(self.next_deadline, self.back_by)
        return self.next_deadline

    def gives_time_to_return(self, now: float) -> bool:
        """During a pause, and just after it."""
        return self.paused is not None or (self.back_by is not None and now < self.back_by)

    def clockwise(self) -> list[str]:
        """Every seat, from the starting player's."""
        order = list(self.seats)
        start = order.index(self.round.starter)
        return order[start:] + order[:start]

    def waiting_for(self) -> list[str]:
        """Who keeps the phase open, apart from its claims and votes."""
        players = []
        match self.phase:
            case Phase.ROLLING | Phase.DRAWING | Phase.PICKING:
                players = [player for player in self.expected if player == self.round.starter]
            case Phase.RACING if len(self.racers) > 1 and len(self.free_dice) > 1:
                players = [
                    player for player in self.racers if player not in self.away or player in self.awaited
                ]
                if self.round.tied and not players:
                    # A tie-break of players who are all away takes its time, or it would repeat without end.
                    players = self.racers
            case Phase.VETOING:
                players = [player for player in self.expected if self.seats[player].has_veto]
            case Phase.WRITING | Phase.READING:
                players = self.expected
        return [player for player in players if player not in self.ready or player in self.choosing]

    def yet_to_accept(self, claim: OpenClaim) -> list[str]:
        return [player for player in self.expected if player != claim.player and player not in claim.accepted]
