"""Count a table's vote on an answer."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from visualeyes_judge._errors import InputError
from visualeyes_judge.usage import UNFIT, PhraseVerdict, PictureCheck, Usage, UsageVerdict

_Voter = TypeVar("_Voter")


class VoteResult(StrEnum):
    """What a vote has decided. It is `open` while the missing ballots could still turn it."""

    STANDS = "stands"
    FALLS = "falls"
    OPEN = "open"

    def __bool__(self) -> bool:
        raise InputError("A vote's result has no truth value. Compare it: `result == 'stands'`.")


def _is_against(suggestion: object) -> bool:
    match suggestion:
        case bool(yes) | PhraseVerdict(stands=yes):
            return not yes
        case PictureCheck(fit=fit):
            return fit in UNFIT
    verdict = suggestion.verdict if isinstance(suggestion, Usage) else suggestion
    if verdict is not None and verdict not in tuple(UsageVerdict):
        raise InputError(
            f"suggestion is {verdict!r}. Give what judge.usage() or check_phrase() returns, or a bool."
        )
    return verdict == UsageVerdict.UNCOMMON


def decide_vote(
    ballots: Mapping[_Voter, bool | None],
    suggestion: PhraseVerdict | PictureCheck | Usage | UsageVerdict | str | bool | None = None,
    *,
    claimant: _Voter | None = None,
    time_up: bool = False,
    judge_breaks_ties: bool | None = None,
) -> VoteResult:
    """An answer falls when more than half of the voters reject it.

    `ballots` holds every voter: True accepts, False rejects, None has not voted. The claimant
    accepts, and so does anyone still silent when `time_up`. With `judge_breaks_ties`, which is on
    by default for two voters, an exact tie fells an answer that the judge is against. `suggestion` is
    its advice on the question put: a `PhraseVerdict`, a `PictureCheck`, a `Usage` or its verdict, or
    True or False. Of the usage verdicts, only `uncommon` is against.
    """
    if not isinstance(ballots, Mapping) or not ballots:
        raise InputError("ballots must map every voter to True (accept), False (reject) or None (silent).")
    for voter, ballot in ballots.items():
        if ballot is not None and not isinstance(ballot, bool):
            raise InputError(f"The ballot of {voter!r} is {ballot!r}. Give True, False or None.")
    if claimant is not None and claimant not in ballots:
        raise InputError(f"The claimant {claimant!r} is not a voter. List every player in ballots.")
    judge_is_against = _is_against(suggestion)

    if judge_breaks_ties is None:
        judge_breaks_ties = len(ballots) == 2
    tie_falls = judge_breaks_ties and judge_is_against
    needed = (len(ballots) + 1) // 2 if tie_falls else len(ballots) // 2 + 1
    others = [ballot for voter, ballot in ballots.items() if voter != claimant]
    against, silent = others.count(False), 0 if time_up else others.count(None)
    if against >= needed:
        return VoteResult.FALLS
    return VoteResult.OPEN if against + silent >= needed else VoteResult.STANDS
