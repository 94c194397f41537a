"""What players and the host can ask for. No action says who sends it: the host passes that apart."""

from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from visualeyes_judge._errors import InputError
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._records import (
    UNREADABLE,
    Grounds,
    Name,
    Pair,
    Record,
    Seconds,
    Settings,
    checked,
    complaint,
)
from visualeyes_judge.matching import Ruling

# In characters of JSON: room for any real action, and small enough to parse before refusing it.
MAX_ACTION_SIZE = 20_000


class _Request(Record, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    """`id` is any name for this one sending: a second action with that id from that sender is ignored."""

    id: Name | None = None


class Roll(_Request, frozen=True):
    """The starting player rolls the dice."""


class Claim(_Request, frozen=True):
    """Claim a phrase and two dice in Fast Play. Without `dice`, take the free pair that fits best."""

    text: str
    dice: Pair | None = None


class Pass(_Request, frozen=True):
    """See nothing more in Fast Play. A player who has passed may still claim."""


class Draw(_Request, frozen=True):
    """The starting player draws a card."""


class Pick(_Request, frozen=True):
    """The starting player picks a side of card `number`."""

    number: int
    side: Literal[0, 1]


class Veto(_Request, frozen=True):
    """Spend one's chip on card `number`."""

    number: int


class Write(_Request, frozen=True):
    """Add an answer to one's sheet, or put it in the place of the answer `replaces`."""

    text: str
    dice: Pair | None = None
    replaces: str | None = None


class Erase(_Request, frozen=True):
    """Take an answer off one's sheet."""

    text: str


class Done(_Request, frozen=True):
    """Stop waiting for the timer. The sheet can still be changed until the round closes."""


class NotDone(_Request, frozen=True):
    """Take `Done` back, so that the round waits for this player again."""


class Accept(_Request, frozen=True):
    """Raise no objection to the card, claim or reading `number`."""

    number: int


class Challenge(_Request, frozen=True):
    """Call a vote against a VisualEyes answer. Only a vote on `usage` carries into later rounds."""

    text: str
    grounds: Grounds = "usage"


class Appeal(_Request, frozen=True):
    """Call a vote to restore a phrase that the judge struck out under `follow_suggestions`."""

    text: str


class AskSame(_Request, frozen=True):
    """Call a vote to join two revealed answers, or to part them if the judge has joined them."""

    a: str
    b: str


class AskFit(_Request, frozen=True):
    """Call a vote to void an Eye to Eye answer that does not fit the category."""

    text: str


class Choose(_Request, frozen=True):
    """Have a reading's timer wait while one picks what to object to, or let it go on."""

    choosing: bool = True


class Vote(_Request, frozen=True):
    """Answer the prompt of vote `number`."""

    number: int
    yes: bool


class Leave(_Request, frozen=True):
    """Leave the game for good."""


class Join(_Request, frozen=True):
    """Host: add a player, who is seated at once in the waiting room, and later between rounds."""

    player: Name
    name: Name


class Remove(_Request, frozen=True):
    """Host: make a player leave."""

    player: str


class Overrule(_Request, frozen=True):
    """Host: make a ruling without a vote, or against one. Unless `carry`, it ends with the round."""

    ruling: Ruling
    carry: bool = True


class EndPhase(_Request, frozen=True):
    """Host: run out every timer of the phase that a view's `phase_number` names.

    With `warning_seconds`, players who are writing get that long to hand in what they have typed.
    """

    phase_number: int
    warning_seconds: Seconds | None = None


class EndGame(_Request, frozen=True):
    """Host: stop the game. Whoever is ahead wins. With `count_reading`, revealed answers are scored first."""

    count_reading: bool = False


class ChangeSettings(_Request, frozen=True):
    """Host: replace the timers and house rules, in the waiting room."""

    settings: Settings


class StartGame(_Request, frozen=True):
    """Host: leave the waiting room for the first round, which the player `first` starts."""

    first: str | None = None


class Pause(_Request, frozen=True):
    """Host: stop every timer."""


class Unpause(_Request, frozen=True):
    """Host: go on, with the time that was left."""


class MarkAway(_Request, frozen=True):
    """Host: stop waiting for a player, who keeps their seat and score."""

    player: str


class MarkBack(_Request, frozen=True):
    """Host: wait for a player again. Any action of their own does this too."""

    player: str


class DecideVote(_Request, frozen=True):
    """Host: answer the prompt of vote `number` for the whole table."""

    number: int
    yes: bool


class Undo(_Request, frozen=True):
    """Host: withdraw the decision `number` of this round. The others stand."""

    number: int


class TakeOut(_Request, frozen=True):
    """Host: take one revealed answer out of its group. The rest of the group stays together."""

    text: str


class TakeBack(_Request, frozen=True):
    """Host: take back the won claim `number`, and its point. That bans nothing."""

    number: int


Action = (
    Roll
    | Claim
    | Pass
    | Draw
    | Pick
    | Veto
    | Write
    | Erase
    | Done
    | Accept
    | Challenge
    | AskSame
    | Vote
    | Leave
    | Appeal
    | NotDone
    | AskFit
    | Choose
)
HostAction = (
    Join
    | Remove
    | Overrule
    | EndPhase
    | EndGame
    | ChangeSettings
    | StartGame
    | Pause
    | Unpause
    | MarkAway
    | MarkBack
    | DecideVote
    | Undo
    | TakeOut
    | TakeBack
)
Json = str | bytes | Mapping[str, Any]


def parse(action: object, *, by_host: bool) -> Action | HostAction:
    """A well-formed action of this kind of sender."""
    kinds: Any = HostAction if by_host else Action
    refusal = f"That is not an action of {'the host' if by_host else 'a player'}"
    try:
        if isinstance(action, str | bytes):
            _require_size(action)
            action = msgspec.json.decode(action)
        parsed: Action | HostAction = checked(
            dict(action) if isinstance(action, Mapping) else action, kinds, refusal
        )
    except InputError as error:
        raise ActionError(ErrorCode.MALFORMED, str(error)) from error
    except UNREADABLE as error:
        raise ActionError(ErrorCode.MALFORMED, f"{refusal}: {complaint(error)}.") from error
    _require_size(parsed.to_json())
    return parsed


def _require_size(text: str | bytes) -> None:
    if len(text) > MAX_ACTION_SIZE:
        raise ActionError(ErrorCode.TOO_LONG, "That is far too long. Send something shorter.")
