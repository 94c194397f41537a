"""The values that actions, events and views are made of."""

from enum import StrEnum
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta

from visualeyes_judge._display import printable
from visualeyes_judge._errors import InputError
from visualeyes_judge.scoring import Outcome, QuestionKind
from visualeyes_judge.usage import Fit, Picture
from visualeyes_judge.usage import Grounds as Grounds
from visualeyes_judge.usage import Pair as Pair

# Every player hears every event, so a table's cost grows with the square of this. Crowds use `score_lobby`.
MAX_PLAYERS = 100
# From the box: the picture dice, and the faces of a die.
DICE = 18
FACES = 6
# Low enough that a float still counts milliseconds, and that a clock in milliseconds is caught.
MAX_TIME = 1e11

Name = Annotated[str, Meta(min_length=1, max_length=100)]
Time = Annotated[float, Meta(ge=-2 * MAX_TIME, le=2 * MAX_TIME)]
Seconds = Annotated[float, Meta(ge=0.01, le=1e8)]
Count = Annotated[int, Meta(ge=1, le=10**9)]
Pace = Literal["fast", "slow"]
Suggestion = Literal["common", "doubtful", "uncommon", "same", "ask", "different"]
Wait = Literal["show", "result", "choosing"]
DecisionKind = Literal["merge", "split", "accept", "reject", "take_out", "take_back"]

# Whatever msgspec may raise on a value that it cannot encode or decode.
UNREADABLE = (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError)
_T = TypeVar("_T")


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value with a JSON form."""

    def to_json(self) -> str:
        """This value as JSON text."""
        return msgspec.json.encode(self).decode()

    def to_dict(self) -> dict[str, Any]:
        """This value as plain dicts, lists, strings and numbers."""
        return msgspec.json.decode(self.to_json(), type=dict[str, Any])


def checked(value: object, kind: type[_T], name: str) -> _T:
    """A caller's value, held to its declared type: constructors check nothing."""
    try:
        plain = msgspec.to_builtins(value, builtin_types=(bytes, bytearray, memoryview))
        msgspec.json.encode(plain)  # Whatever a table takes, its log must be able to hold.
        return msgspec.convert(plain, kind)
    except UNREADABLE as error:
        raise InputError(f"{name}: {complaint(error)}.") from error


def complaint(error: Exception) -> str:
    """A decoder's message, which may quote anything that it was sent."""
    return printable(str(error)[:200])


class Phase(StrEnum):
    """What the table is waiting for. A game passes through `between` without stopping."""

    BETWEEN = "between"
    ROLLING = "rolling"
    RACING = "racing"
    DRAWING = "drawing"
    PICKING = "picking"
    VETOING = "vetoing"
    WRITING = "writing"
    READING = "reading"
    OVER = "over"
    WAITING = "waiting"  # The waiting room, before the first round.


class Ending(StrEnum):
    """Why a game ended."""

    POINTS = "points"
    PYRAMID = "pyramid"
    POOL = "pool"
    ROUNDS = "rounds"
    LAST_PLAYER = "last_player"
    STOPPED = "stopped"
    LOG_FULL = "log_full"


class Settings(Record, frozen=True, kw_only=True):
    """Timers and house rules. None leaves the choice to the rules."""

    turn_seconds: Seconds = 20.0
    veto_seconds: Seconds = 5.0
    writing_seconds: Seconds | None = None
    reading_seconds: Seconds = 15.0
    claim_seconds: Seconds = 5.0
    idle_seconds: Seconds = 45.0
    vote_seconds: Seconds = 20.0
    target: Count = 20
    judge_breaks_ties: bool | None = None
    pool: Count = 55
    finish_reading: bool = False
    max_rounds: Count | None = None
    follow_suggestions: bool = False
    show_seconds: Seconds | None = None
    undo_seconds: Seconds | None = None


class Seat(Record, frozen=True):
    """A player at the table. `score` is points in VisualEyes and penalty blocks in Eye to Eye."""

    id: str
    name: str
    score: int = 0
    has_veto: bool = False
    left: bool = False
    away: bool = False


class Entry(Record, frozen=True):
    """One line of a player's secret sheet."""

    text: str
    dice: Pair | None = None


class ShownAnswer(Record, frozen=True):
    """A revealed answer, as it is judged now. Answers with one `group` are the same answer.

    `suggested` marks an outcome that rests on the house rule `follow_suggestions`. `dice` are those that the
    writer named, and `best_dice` those that the judge found for a phrase without any. `not_taken` marks a
    block that nobody takes, because its player has left or the game ends before it is read.
    """

    player: str
    text: str
    outcome: Outcome
    score: Literal[0, 1]
    group: int
    reason: str
    dice: Pair | None = None
    suggested: bool = False
    best_dice: Pair | None = None
    not_taken: bool = False


class OpenClaim(Record, frozen=True):
    """A Fast Play claim that holds its two dice. If it is challenged, its first vote has the same number.

    `doubted` lists the grounds on which the judge would challenge it.
    """

    number: int
    player: str
    text: str
    dice: Pair
    deadline: Time
    accepted: tuple[str, ...] = ()
    doubted: tuple[Grounds, ...] = ()


class OpenVote(Record, frozen=True):
    """A yes-or-no question. `default` is the answer unless more than half of the voters say otherwise.

    `suggests_yes` is the judge's own answer, `likelihood` its estimate that a fair table says yes, and
    `advice` both in a sentence. `suggestion` is its verdict on usage or sameness, and `fit` on the pictures.
    `queued` lists those who have challenged the phrase on the other grounds, and wait for their own vote.
    `was_queued` marks that second vote, which is the last on the phrase. `claim` is the number of the
    Fast Play claim that is voted on, and `needed` the number of ballots that overturn `default`.
    """

    number: int
    kind: QuestionKind
    prompt: str
    texts: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2)]
    default: bool
    suggestion: Suggestion
    evidence: tuple[str, ...]
    claimant: str | None
    voters: tuple[str, ...]
    ballots: dict[str, bool]
    deadline: Time
    # A vote from a version 1 log has none of these.
    caller: str | None = None
    advice: str = ""
    suggests_yes: bool | None = None
    likelihood: float | None = None
    fit: Fit | None = None
    queued: tuple[str, ...] = ()
    was_queued: bool = False
    claim: int | None = None
    needed: int | None = None


class RoundDecision(Record, frozen=True):
    """A vote or overrule of this round, which the host can undo. `sentence` says what was decided.

    With `dice_taken`, undoing it cannot bring its lost claim back.
    """

    number: int
    kind: DecisionKind
    texts: tuple[str, ...]
    by_host: bool
    sentence: str
    dice_taken: bool = False


class MissedPhrase(Record, frozen=True):
    """A good answer that nobody gave, with the dice that show it in VisualEyes."""

    text: str
    dice: Pair | None = None


class RoundSummary(Record, frozen=True, kw_only=True):
    """A finished round. `gains` holds the points or blocks that each player took in it."""

    round: int
    category: str | None
    pace: Pace | None
    pictures: tuple[Picture, ...]
    answers: tuple[ShownAnswer, ...]
    won: tuple[OpenClaim, ...]
    gains: dict[str, int]
    missed: tuple[MissedPhrase, ...]
