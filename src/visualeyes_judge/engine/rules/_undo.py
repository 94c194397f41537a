"""Record what each vote and overrule did, and withdraw one of them.

Undoing makes no ruling of its own. For example, the table joins "pizza" to "brush teeth", and then "couch" to
"sofa". Undoing the first drops that one merge, and the sheets are judged again under the rest. The pair can
then be voted on afresh. In Fast Play, a claim whose vote is undone is open to challenge again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import ClaimLost, ClaimWon, Decided, Ruled, Undone, VoteClosed
from visualeyes_judge.engine.protocol._records import DecisionKind, Phase
from visualeyes_judge.engine.rules import _fast_play, _reading
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.state._state import State


@contextmanager
def recorded(
    decision: Decision, kind: DecisionKind, texts: tuple[str, ...], *, by_host: bool
) -> Iterator[None]:
    """Whatever is emitted inside is one decision."""
    before, start = decision.state, len(decision.facts)
    yield
    facts, round_ = decision.facts[start:], decision.state.round
    if decision.state.seq == before.seq or before.phase is Phase.WAITING:
        return
    claims = {fact.number for fact in facts if isinstance(fact, ClaimWon | ClaimLost)}
    votes = [before.round.votes[fact.number] for fact in facts if isinstance(fact, VoteClosed)]
    claims.update(claim.number for claim in map(before.round.claim_under, votes) if claim)
    decision.emit(
        Decided(
            number=before.seq + 1,
            kind=kind,
            texts=texts,
            by_host=by_host,
            rulings=tuple(fact.seq for fact in facts if isinstance(fact, Ruled)),
            settled=round_.settled[len(before.round.settled) :],
            failed_votes=round_.failed_votes[len(before.round.failed_votes) :],
            claims=tuple(sorted(claims)),
            were_won=tuple(sorted(claims.intersection(before.round.won))),
        )
    )


def undo(decision: Decision, number: int) -> None:
    state = decision.state
    decided = state.round.decisions.get(number)
    if decided is None:
        raise ActionError(ErrorCode.NOT_FOUND, "This round has no such decision, or it is already undone.")
    decision.emit(Undone(number, decided.kind, decided.texts, dice_taken(state, decided)))
    for claim in decided.claims:
        _restore(decision, decided, claim)
    if state.phase is Phase.READING:
        _reading.rejudge(decision)
    if state.phase in (Phase.RACING, Phase.READING):
        decision.restart_timer()


def dice_taken(state: State, decided: Decided) -> bool:
    """Whether a claim that this decision lost can no longer come back."""
    lost = [state.round.lost[number] for number in decided.claims if number in state.round.lost]
    return any(not state.are_free(claim.dice) for claim in lost)


def _restore(decision: Decision, undone: Decided, number: int) -> None:
    """The latest decision that stands on a claim holds. With none, the claim is as it was before any."""
    round_ = decision.state.round
    held = round_.won.get(number) or round_.lost.get(number)
    others = [other for other in round_.decisions.values() if number in other.claims]
    if held is None or (others and others[-1].number > undone.number):
        return
    if others or number in undone.were_won:
        _fast_play.change_result(decision, held, won=not others or others[-1].kind == "accept")
    else:
        _fast_play.reopen(decision, held)
