"""Open a vote, take its ballots, and count them.

A vote has a `default`, which is how things stand, and changes it only if more than half of the voters say so.
For example, at a table of four Bo challenges Ann's "dog moon". The default is yes, it stands. Bo has voted no
by calling the vote and Ann yes by claiming, so it takes both Cy and Di. If Cy says yes, the vote closes at
once, and counts as one of Bo's failed votes.
"""

from msgspec.structs import replace

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import ChallengeQueued, Voted, VoteOpened
from visualeyes_judge.engine.protocol._records import Grounds, OpenVote
from visualeyes_judge.engine.rules._advice import Advice, PhraseAdvice
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.state._state import State
from visualeyes_judge.matching import RulingKind
from visualeyes_judge.scoring import PROMPTS, QuestionKind, VoteResult, decide_vote

# Enough for an honest player's bad round. Each failed vote can cost the table a vote and a reading's time.
MAX_FAILED_VOTES = 5
# Every open vote is in every view. This is more than people can follow, so only mischief reaches it.
MAX_OPEN_VOTES = 20


def why_no_vote(state: State, player: str, *, suggested: bool) -> str | None:
    """Why this player cannot call another vote now, if they cannot. `suggested` is for the judge's doubts."""
    open_votes = state.round.votes.values()
    if len(open_votes) >= MAX_OPEN_VOTES:
        return f"{MAX_OPEN_VOTES} votes are open. Wait for one to close."
    if suggested:
        return None
    failed = state.round.failed_votes.count(player)
    if failed >= MAX_FAILED_VOTES:
        return f"{failed} of your votes have failed this round. You can only call those the judge suggests."
    # Open votes may all fail, so they count until they close.
    if failed + sum(vote.caller == player for vote in open_votes) >= MAX_FAILED_VOTES:
        return "Wait for the votes that you called to close, before you call another."
    return None


def require_may_call(decision: Decision, player: str, *, suggested: bool) -> None:
    if reason := why_no_vote(decision.state, player, suggested=suggested):
        raise ActionError(ErrorCode.TOO_MANY, reason)


def open_vote(
    decision: Decision,
    player: str,
    number: int,
    texts: tuple[str, ...],
    advice: Advice,
    *,
    default: bool = True,
    claimant: str | None = None,
    was_queued: bool = False,
    claim: int | None = None,
) -> None:
    """Whoever calls a vote has voted for a change, and the claimant against one."""
    voters = tuple(decision.state.expected)
    claimant = claimant if claimant in voters else None
    opened = OpenVote(
        number=number,
        kind=advice.kind,
        prompt=PROMPTS[advice.kind].format(*map(quoted, texts)),
        texts=texts,
        default=default,
        suggestion=advice.verdict,
        evidence=advice.evidence,
        claimant=claimant,
        voters=voters,
        ballots={player: not default, **({claimant: default} if claimant else {})},
        deadline=decision.now + decision.state.settings.vote_seconds,
        caller=player,
        advice=advice.sentence,
        suggests_yes=advice.yes,
        likelihood=None if advice.likelihood is None else round(advice.likelihood, 3),
        fit=advice.fit,
        was_queued=was_queued,
        claim=claim,
    )
    decision.emit(VoteOpened(player, replace(opened, needed=_needed(decision.state, opened))))


def require_anothers(player: str, claimant: str) -> None:
    if player == claimant:
        raise ActionError(ErrorCode.NOT_ALLOWED, "You cannot challenge your own answer.")


def vote(decision: Decision, player: str, action: a.Vote) -> None:
    open_now = decision.state.round.votes.get(action.number)
    if open_now is None:
        raise decision.not_open(action.number)
    decision.require_time(open_now.deadline)
    if player not in open_now.voters:
        raise ActionError(ErrorCode.NOT_ALLOWED, "That vote was called while you were away.")
    if player not in open_now.ballots:
        decision.emit(Voted(action.number, player, action.yes))
    elif open_now.ballots[player] != action.yes:
        raise ActionError(ErrorCode.ALREADY_VOTED, "Your vote is already counted, and cannot be changed.")


def join_challenge(decision: Decision, player: str, open_now: OpenVote, grounds: Grounds) -> None:
    """A second challenge is a no in the open vote, if that is on the same grounds. Otherwise it waits.

    Whoever says that "ice cream" is not pictured has not said that it is no phrase.
    """
    if open_now.kind == grounds:
        vote(decision, player, a.Vote(open_now.number, yes=False))
    elif open_now.was_queued:
        raise ActionError(ErrorCode.SETTLED, "Those grounds have already been decided on.")
    elif player not in open_now.queued:
        decision.require_time(open_now.deadline)
        require_may_call(decision, player, suggested=False)
        decision.emit(ChallengeQueued(open_now.number, player))


def open_queued(
    decision: Decision, closed: OpenVote, advice: PhraseAdvice, writer: str, claim: int | None = None
) -> bool:
    """Open the vote that waited for one that the phrase has survived, if a challenger is still there."""
    challengers = [player for player in closed.queued if player in decision.state.expected]
    if challengers:
        number = decision.next_number  # Its own, so that a late ballot for the first vote cannot land in it.
        other = advice.pictures if closed.kind is QuestionKind.USAGE else advice.usage
        open_vote(
            decision,
            challengers[0],
            number,
            closed.texts,
            other,
            claimant=writer,
            was_queued=True,
            claim=claim,
        )
        for player in challengers[1:]:
            decision.emit(Voted(number, player, False))
    return bool(challengers)


def count(state: State, vote: OpenVote, *, time_up: bool) -> bool | None:
    """The answer to a vote's prompt, or None while it is uncertain."""
    active = set(state.expected)
    wants_no_change: dict[str, bool | None] = {}
    for voter in vote.voters:
        if voter in vote.ballots:
            wants_no_change[voter] = vote.ballots[voter] == vote.default
        else:
            # Nobody waits for a voter who left or is away.
            wants_no_change[voter] = None if voter in active else True
    result = _result(state, vote, wants_no_change, time_up=time_up)
    if result is VoteResult.OPEN:
        return None
    return vote.default if result is VoteResult.STANDS else not vote.default


def _needed(state: State, vote: OpenVote) -> int:
    """The fewest ballots that change anything."""
    half = len(vote.voters) // 2
    tie: dict[str, bool | None] = {voter: place >= half for place, voter in enumerate(vote.voters)}
    return half if _result(state, vote, tie, time_up=True) is VoteResult.FALLS else half + 1


def _result(
    state: State, vote: OpenVote, wants_no_change: dict[str, bool | None], *, time_up: bool
) -> VoteResult:
    is_challenge = vote.kind in (QuestionKind.USAGE, QuestionKind.PICTURES) and vote.default
    # The judge's answer to the question put. A vote from a version 1 log has only its verdict on usage.
    suggestion = vote.suggestion if vote.suggests_yes is None else vote.suggests_yes
    return decide_vote(
        wants_no_change,
        suggestion if is_challenge else None,
        time_up=time_up,
        judge_breaks_ties=state.settings.judge_breaks_ties,
    )


def outcome(vote: OpenVote, yes: bool) -> RulingKind:
    if vote.kind is QuestionKind.SAME:
        return RulingKind.MERGE if yes else RulingKind.SPLIT
    return RulingKind.ACCEPT if yes else RulingKind.REJECT


def is_ruling(vote: OpenVote, yes: bool) -> bool:
    """Whether the table really said so. What stands only through silence or one voice is not a ruling."""
    agreed = list(vote.ballots.values()).count(yes)
    return yes != vote.default or (agreed > 1 and 2 * agreed >= len(vote.voters))
