"""The facts of a game. They record outcomes, so that a replay needs neither judge nor seed."""

from typing import TypeGuard, TypeVar, get_args

from msgspec.structs import astuple, replace

from visualeyes_judge.engine.protocol._actions import AskSame, Challenge
from visualeyes_judge.engine.protocol._records import (
    DecisionKind,
    Ending,
    Entry,
    Grounds,
    Name,
    OpenVote,
    Pace,
    Pair,
    Record,
    Settings,
    ShownAnswer,
    Time,
    Wait,
)
from visualeyes_judge.matching import Ruling
from visualeyes_judge.scoring import QuestionKind
from visualeyes_judge.usage import Picture


class Doubt(Record, frozen=True):
    """Something that the judge suggests putting to a vote, and the action that would call it."""

    kind: QuestionKind
    prompt: str
    texts: tuple[str, ...]
    reason: str
    action: Challenge | AskSame
    # A doubt from a version 1 log has none of these.
    suggests_yes: bool | None = None
    likelihood: float | None = None
    evidence: tuple[str, ...] = ()
    advice: str = ""  # `suggests_yes` in a sentence, which admits it when the judge cannot tell


class _Public(Record, frozen=True, kw_only=True, tag=True):
    """Something that everyone may know. `seq` is its place among the game's events, from 1.

    Events compare and print without `seq`, so `Passed("ann")` equals any pass of Ann's.
    """

    seq: int = 0  # Keyword-only, so it is the last field of every event.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and astuple(self)[:-1] == astuple(other)[:-1]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((type(self), astuple(self)[:-1]))

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in self.__struct_fields__[:-1])
        return f"{type(self).__name__}({', '.join(fields)})"


class _Secret(Record, frozen=True, tag=True):
    """Something that stays in the log."""


class SettingsChanged(_Public, frozen=True):
    """The host changed the timers or house rules in the waiting room."""

    settings: Settings


class GameStarted(_Public, frozen=True):
    """The waiting room is over, and the player `first` starts."""

    first: str


class PlayerJoined(_Public, frozen=True):
    """A late joiner waits for a seat."""

    player: Name
    name: Name


class PlayerArrived(_Public, frozen=True):
    """A player joins the waiting room, and takes the last seat."""

    player: Name
    name: Name


class PlayerSeated(_Public, frozen=True):
    """A late joiner takes the last seat."""

    player: str
    score: int


class PlayerAway(_Public, frozen=True):
    """Nothing waits for this player until they are back."""

    player: str


class PlayerBack(_Public, frozen=True):
    """A player who was away plays again."""

    player: str


class WaitEnded(_Public, frozen=True):
    """These players went away during a pause, and have not come back in time. Nothing waits for them now."""

    players: tuple[str, ...]


class PlayerLeft(_Public, frozen=True):
    """A player left, or was removed by the host."""

    player: str
    removed: bool


class RoundStarted(_Public, frozen=True):
    """`starter` is to roll or draw. In a tie-break, `tied` lists those who may claim."""

    round: int
    starter: str
    deadline: Time
    tied: tuple[str, ...] = ()


class DiceRolled(_Public, frozen=True):
    """The nineteenth die shows `pace`. A die's number is its index in `pictures`."""

    pace: Pace
    pictures: tuple[Picture, ...]


class RaceStarted(_Public, frozen=True):
    """Fast Play is open for claims."""

    deadline: Time


class Claimed(_Public, frozen=True):
    """A claim is open to challenge. `doubted` lists the grounds on which the judge would challenge it."""

    number: int
    player: str
    text: str
    dice: Pair
    deadline: Time
    doubted: tuple[Grounds, ...] = ()


class ClaimWon(_Public, frozen=True):
    """The player keeps the two dice, for a point. Every pass is cleared."""

    number: int
    player: str
    text: str


class ClaimLost(_Public, frozen=True):
    """The claim failed and its dice are free. If it had been won, its point goes too."""

    number: int
    player: str
    text: str
    taken_back: bool = False


class Passed(_Public, frozen=True):
    """A player sees nothing more."""

    player: str


class CardDrawn(_Public, frozen=True):
    """`player` is to pick a side. Only that player's view shows the two."""

    number: int
    player: str
    deadline: Time


class CategoryPicked(_Public, frozen=True):
    """The category is open to a veto."""

    number: int
    category: str
    deadline: Time


class Vetoed(_Public, frozen=True):
    """A player spent their chip."""

    number: int
    player: str


class WritingStarted(_Public, frozen=True):
    """The timer runs."""

    deadline: Time


class Finished(_Public, frozen=True):
    """A player is done writing."""

    player: str


class NotFinished(_Public, frozen=True):
    """A player who was done is writing again."""

    player: str


class AnswersRevealed(_Public, frozen=True):
    """Every sheet, in reading order, and what the judge doubts."""

    answers: tuple[ShownAnswer, ...]
    doubts: tuple[Doubt, ...]


class AnswersRejudged(_Public, frozen=True):
    """A ruling changed how the answers stand. Everyone has to accept the reading again."""

    answers: tuple[ShownAnswer, ...]
    doubts: tuple[Doubt, ...]


class ReadingStarted(_Public, frozen=True):
    """A sheet is open to objections. In Eye to Eye all of them are at once, and `reader` is None."""

    number: int
    reader: str | None
    deadline: Time


class Accepted(_Public, frozen=True):
    """A player has no objection to a card, claim or reading."""

    number: int
    player: str


class VoteOpened(_Public, frozen=True):
    """`player` called a vote."""

    player: str
    vote: OpenVote


class Voted(_Public, frozen=True):
    """A ballot."""

    number: int
    player: str
    yes: bool


class ChallengeQueued(_Public, frozen=True):
    """A challenge on other grounds than the open vote's. Its own vote follows, if the phrase survives."""

    number: int
    player: str


class VoteClosed(_Public, frozen=True):
    """The answer to the vote's prompt is `yes`."""

    number: int
    kind: QuestionKind
    texts: tuple[str, ...]
    yes: bool
    by_host: bool = False


class Ruled(_Public, frozen=True):
    """The table or the host made a ruling. Unless `carry`, it ends with the round.

    With `dice_taken`, it accepts a lost claim that cannot be given back.
    """

    ruling: Ruling
    carry: bool
    by_host: bool = False
    dice_taken: bool = False


class Undone(_Public, frozen=True):
    """The host withdrew a decision. With `dice_taken`, the claim that it lost cannot be given back."""

    number: int
    kind: DecisionKind
    texts: tuple[str, ...]
    dice_taken: bool = False


class Choosing(_Public, frozen=True):
    """A player is picking what to object to, or has stopped."""

    player: str
    choosing: bool


class TimerRestarted(_Public, frozen=True):
    """The phase's own timer starts afresh after claims and votes, or is cut short by the host.

    With `waits_for`, it first waits until `deadline`: for the show, after a result, or for a player's choice.
    """

    deadline: Time
    waits_for: Wait | None = None


class PointsScored(_Public, frozen=True):
    """A player's points for a round of Slow Play."""

    player: str
    points: int


class AnswerRead(_Public, frozen=True):
    """One answer of an Eye to Eye reading. If its `score` is 1, its player takes a block."""

    answer: ShownAnswer


class RoundEnded(_Public, frozen=True):
    """Every seated player's total so far."""

    round: int
    totals: dict[str, int]


class GameEnded(_Public, frozen=True):
    """The result. Players who left have a total, but cannot win."""

    winners: tuple[str, ...]
    totals: dict[str, int]
    reason: Ending


class Resumed(_Public, frozen=True):
    """A saved game goes on by another clock: every deadline moves by `shift` seconds."""

    shift: Time


class Paused(_Public, frozen=True):
    """Every timer stopped at the time `at`: by the host's wish, or because every player is away."""

    at: Time
    by_host: bool


class Unpaused(_Public, frozen=True):
    """The game goes on: every deadline moves by `shift` seconds."""

    shift: Time


class Settled(_Secret, frozen=True):
    """Bookkeeping: the host's ruling was about these revealed answers, so no vote can reopen it."""

    texts: tuple[str, ...]


class Decided(_Secret, frozen=True):
    """Bookkeeping: all that one vote or overrule did, so that it can be undone.

    `number` is the `seq` of its first event, and `rulings` holds that of each `Ruled`. `settled` and
    `failed_votes` are what it added to the round's. Of the `claims` that it decided, `were_won` had been won.
    """

    number: int
    kind: DecisionKind
    texts: tuple[str, ...]
    by_host: bool
    rulings: tuple[int, ...]
    settled: tuple[tuple[str, ...], ...]
    failed_votes: tuple[str | None, ...]
    claims: tuple[int, ...]
    were_won: tuple[int, ...]


class ClaimWithdrawn(_Secret, frozen=True):
    """Bookkeeping: this settled claim is forgotten, with its point, and is about to be made again."""

    number: int


class Awaited(_Secret, frozen=True):
    """Bookkeeping: this player went away during a pause, and is still waited for until just after it."""

    player: str


class CardDealt(_Secret, frozen=True):
    """Secret: which card of the deck is in play."""

    index: int


class Wrote(_Secret, frozen=True):
    """Secret: a line of a sheet was added, changed or, with no entry, erased."""

    player: str
    line: int
    entry: Entry | None


Event = (
    PlayerJoined
    | PlayerSeated
    | PlayerLeft
    | RoundStarted
    | DiceRolled
    | RaceStarted
    | Claimed
    | ClaimWon
    | ClaimLost
    | Passed
    | CardDrawn
    | CategoryPicked
    | Vetoed
    | WritingStarted
    | Finished
    | AnswersRevealed
    | AnswersRejudged
    | ReadingStarted
    | Accepted
    | VoteOpened
    | Voted
    | ChallengeQueued
    | VoteClosed
    | Ruled
    | TimerRestarted
    | PointsScored
    | AnswerRead
    | RoundEnded
    | GameEnded
    | Resumed
    | PlayerArrived
    | SettingsChanged
    | GameStarted
    | Paused
    | Unpaused
    | PlayerAway
    | PlayerBack
    | WaitEnded
    | NotFinished
    | Undone
    | Choosing
)
# Only what is listed in `Event` ever leaves the log.
Fact = Event | CardDealt | Wrote | Settled | Awaited | Decided | ClaimWithdrawn
_EVENTS = frozenset(get_args(Event))

_T = TypeVar("_T")


def is_event(fact: object) -> TypeGuard[Event]:
    return type(fact) in _EVENTS


def numbered(fact: Fact, last_seq: int) -> Fact:
    """An event with the next sequence number. A secret takes none, or the gap would give it away."""
    return replace(fact, seq=last_seq + 1) if is_event(fact) else fact


def detached(value: _T) -> _T:
    """An event or vote with its own copy of any dict, so that a frontend's edits cannot reach the game."""
    if isinstance(value, RoundEnded | GameEnded):
        return replace(value, totals=dict(value.totals))
    if isinstance(value, OpenVote):
        return replace(value, ballots=dict(value.ballots))
    if isinstance(value, VoteOpened):
        return replace(value, vote=detached(value.vote))
    return value
