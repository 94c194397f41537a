"""The facts of a game. They record outcomes, so that a replay needs neither judge nor seed."""

from typing import Literal, TypeVar

from msgspec.structs import replace

from visualeyes_judge.engine.protocol._actions import AskSame, Challenge
from visualeyes_judge.engine.protocol._records import (
    Ending,
    Entry,
    Name,
    OpenVote,
    Pair,
    Record,
    ShownAnswer,
    Time,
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


class _Fact(Record, frozen=True, tag=True):
    """Something that happened."""


class PlayerJoined(_Fact, frozen=True):
    """A late joiner waits for a seat."""

    player: Name
    name: Name


class PlayerSeated(_Fact, frozen=True):
    """A late joiner takes the last seat."""

    player: str
    score: int


class PlayerLeft(_Fact, frozen=True):
    """A player left, or was removed by the host."""

    player: str
    removed: bool


class RoundStarted(_Fact, frozen=True):
    """`starter` is to roll or draw. In a tie-break, `tied` lists those who may claim."""

    round: int
    starter: str
    deadline: Time
    tied: tuple[str, ...] = ()


class DiceRolled(_Fact, frozen=True):
    """The nineteenth die shows `pace`. A die's number is its index in `pictures`."""

    pace: Literal["fast", "slow"]
    pictures: tuple[Picture, ...]


class RaceStarted(_Fact, frozen=True):
    """Fast Play is open for claims."""

    deadline: Time


class Claimed(_Fact, frozen=True):
    """A claim is open to challenge."""

    number: int
    player: str
    text: str
    dice: Pair
    deadline: Time


class ClaimWon(_Fact, frozen=True):
    """The player keeps the two dice, for a point. Every pass is cleared."""

    number: int
    player: str
    text: str


class ClaimLost(_Fact, frozen=True):
    """The claim fell and its dice are free. If it had been won, its point goes too."""

    number: int
    player: str
    text: str


class Passed(_Fact, frozen=True):
    """A player sees nothing more."""

    player: str


class CardDrawn(_Fact, frozen=True):
    """`player` is to pick a side. Only that player's view shows the two."""

    number: int
    player: str
    deadline: Time


class CategoryPicked(_Fact, frozen=True):
    """The category is open to a veto."""

    number: int
    category: str
    deadline: Time


class Vetoed(_Fact, frozen=True):
    """A player spent their chip."""

    number: int
    player: str


class WritingStarted(_Fact, frozen=True):
    """The timer runs."""

    deadline: Time


class Finished(_Fact, frozen=True):
    """A player is done writing."""

    player: str


class AnswersRevealed(_Fact, frozen=True):
    """Every sheet, in reading order, and what the judge doubts."""

    answers: tuple[ShownAnswer, ...]
    doubts: tuple[Doubt, ...]


class AnswersRejudged(_Fact, frozen=True):
    """A ruling changed how the answers stand. Everyone has to accept the reading again."""

    answers: tuple[ShownAnswer, ...]
    doubts: tuple[Doubt, ...]


class ReadingStarted(_Fact, frozen=True):
    """A sheet is open to objections. In Eye to Eye all of them are at once, and `reader` is None."""

    number: int
    reader: str | None
    deadline: Time


class Accepted(_Fact, frozen=True):
    """A player has no objection to a card, claim or reading."""

    number: int
    player: str


class VoteOpened(_Fact, frozen=True):
    """`player` called a vote."""

    player: str
    vote: OpenVote


class Voted(_Fact, frozen=True):
    """A ballot."""

    number: int
    player: str
    yes: bool


class VoteClosed(_Fact, frozen=True):
    """The answer to the vote's prompt is `yes`."""

    number: int
    kind: QuestionKind
    texts: tuple[str, ...]
    yes: bool


class Ruled(_Fact, frozen=True):
    """The table or the host made a ruling. Unless `carry`, it ends with the round."""

    ruling: Ruling
    carry: bool
    by_host: bool = False


class TimerRestarted(_Fact, frozen=True):
    """The phase's own timer, which stands still during claims and votes, starts afresh."""

    deadline: Time


class PointsScored(_Fact, frozen=True):
    """A player's points for a round of Slow Play."""

    player: str
    points: int


class AnswerRead(_Fact, frozen=True):
    """One answer of an Eye to Eye reading. If its `score` is 1, its player takes a block."""

    answer: ShownAnswer


class RoundEnded(_Fact, frozen=True):
    """Every seated player's total so far."""

    round: int
    totals: dict[str, int]


class GameEnded(_Fact, frozen=True):
    """The result. Players who left have a total, but cannot win."""

    winners: tuple[str, ...]
    totals: dict[str, int]
    reason: Ending


class Resumed(_Fact, frozen=True):
    """A saved game goes on by another clock: every deadline moves by `shift` seconds."""

    shift: Time


class CardDealt(_Fact, frozen=True):
    """Secret: which card of the deck is in play."""

    index: int


class Wrote(_Fact, frozen=True):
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
    | VoteClosed
    | Ruled
    | TimerRestarted
    | PointsScored
    | AnswerRead
    | RoundEnded
    | GameEnded
    | Resumed
)
# Only what is listed in `Event` ever leaves the log.
Fact = Event | CardDealt | Wrote

_T = TypeVar("_T")


def detached(value: _T) -> _T:
    """An event or vote with its own copy of any dict, so that a frontend's edits cannot reach the game."""
    if isinstance(value, RoundEnded | GameEnded):
        return replace(value, totals=dict(value.totals))
    if isinstance(value, OpenVote):
        return replace(value, ballots=dict(value.ballots))
    if isinstance(value, VoteOpened):
        return replace(value, vote=detached(value.vote))
    return value
