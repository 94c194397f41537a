"""Open a vote, take its ballots, and count them."""

from collections.abc import Sequence
from typing import cast

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Voted, VoteOpened
from visualeyes_judge.engine.protocol._records import OpenVote, Pair, Suggestion
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import advise
from visualeyes_judge.engine.state._state import State
from visualeyes_judge.scoring import PROMPTS, QuestionKind, VoteResult, decide_vote


def open_vote(
    decision: Decision,
    player: str,
    number: int,
    kind: QuestionKind,
    texts: tuple[str, ...],
    advice: tuple[str, tuple[str, ...]],
    *,
    default: bool = True,
    claimant: str | None = None,
) -> None:
    """Whoever calls a vote has voted for a change, and the claimant against one."""
    voters = tuple(decision.state.present)
    claimant = claimant if claimant in voters else None
    vote = OpenVote(
        number,
        kind,
        PROMPTS[kind].format(*map(quoted, texts)),
        texts,
        default,
        cast(Suggestion, str(advice[0])),
        advice[1],
        claimant,
        voters,
        {player: not default, **({claimant: default} if claimant else {})},
        decision.now + decision.state.settings.vote_seconds,
    )
    decision.emit(VoteOpened(player, vote))


def challenge(
    decision: Decision,
    player: str,
    action: a.Challenge,
    number: int,
    claimant: str,
    spellings: Sequence[str],
    dice: Pair | None,
) -> None:
    """Call a vote against a phrase. If somebody just has, this is a ballot in theirs."""
    if player == claimant:
        raise ActionError(ErrorCode.NOT_ALLOWED, "You cannot challenge your own answer.")
    if number in decision.state.round.votes:
        vote(decision, player, a.Vote(number, yes=False))
    else:
        advice = advise(decision, spellings, dice)
        open_vote(
            decision, player, number, QuestionKind(action.grounds), (spellings[0],), advice, claimant=claimant
        )


def vote(decision: Decision, player: str, action: a.Vote) -> None:
    question = decision.state.round.votes.get(action.number)
    if question is None:
        raise decision.not_open(action.number)
    decision.require_time(question.deadline)
    if player not in question.ballots:
        decision.emit(Voted(action.number, player, action.yes))
    elif question.ballots[player] != action.yes:
        raise ActionError(ErrorCode.ALREADY_VOTED, "Your vote is already counted, and cannot be changed.")


def count(state: State, question: OpenVote, *, time_up: bool) -> bool | None:
    """The answer to a vote's prompt, or None while it is uncertain. Nobody waits for a voter who left."""
    ballots: dict[str, bool | None] = {voter: state.seats[voter].left or None for voter in question.voters}
    ballots |= {voter: yes == question.default for voter, yes in question.ballots.items()}
    result = decide_vote(
        ballots,
        None if question.kind is QuestionKind.SAME else question.suggestion,
        time_up=time_up,
        judge_breaks_ties=state.settings.judge_breaks_ties,
    )
    return None if result is VoteResult.OPEN else question.default == (result is VoteResult.STANDS)


def is_ruling(question: OpenVote, yes: bool) -> bool:
    """Whether the table really said so. What stands only through silence or one voice is not a ruling."""
    agreed = list(question.ballots.values()).count(yes)
    return yes != question.default or (agreed > 1 and 2 * agreed >= len(question.voters))
