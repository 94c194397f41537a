"""Fast Play: claims, challenges and passes.

A claim locks its two dice and is open for a few seconds, while other claims go on. For example, Ann claims
"hot dog" on dice 2 and 7. If Bo and Cy accept, or say nothing in time, she wins it. If Bo challenges, a vote
with the claim's number takes over, and its result wins or loses the claim. A lost claim frees its dice.
"""

from collections.abc import Iterable

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import (
    Accepted,
    Claimed,
    ClaimLost,
    ClaimWithdrawn,
    ClaimWon,
    Passed,
    VoteClosed,
)
from visualeyes_judge.engine.protocol._records import OpenClaim, OpenVote, Pair, Phase
from visualeyes_judge.engine.rules import _advice, _voting
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import answer_text, best_pair, dice_pair, matches
from visualeyes_judge.matching import Ruling, RulingKind

# A lost claim costs nothing and restarts the timer, so without a limit nonsense could keep a round going for
# ever. After this many, a player can only claim what the judge does not doubt.
MAX_LOST_CLAIMS = 10


def claim(decision: Decision, player: str, action: a.Claim) -> None:
    _require_racer(decision, player)
    state, text = decision.state, answer_text(action.text)
    earlier, rejected = _history(decision, text)
    if earlier and earlier[0].number not in state.round.lost:
        held = earlier[0]
        if (held.player, held.text) == (player, text) and action.dice in (None, held.dice):
            return  # The same claim, sent twice.
        raise ActionError(ErrorCode.REPEAT, f"{quoted(held.text)} has already been claimed in this round.")
    if rejected:
        raise ActionError(ErrorCode.SETTLED, f"{quoted(text)} has been ruled out.")
    dice = _dice_for(decision, text, action.dice)
    taken_back = {
        n for made in state.round.decisions.values() if made.kind == "take_back" for n in made.claims
    }
    if any(set(lost.dice) == set(dice) and lost.number not in taken_back for lost in earlier):
        raise ActionError(ErrorCode.SETTLED, f"{quoted(text)} has been ruled out on those dice.")
    advice = _advice.on_phrase(decision, [text], dice)
    if advice.doubted and sum(lost.player == player for lost in state.round.lost.values()) >= MAX_LOST_CLAIMS:
        raise ActionError(
            ErrorCode.TOO_MANY,
            f"You have lost {MAX_LOST_CLAIMS} claims this round. Claim only what the judge does not doubt.",
        )
    if state.settings.follow_suggestions and advice.against:
        _voting.require_may_call(decision, player, suggested=False)
    _open(decision, player, text, dice, advice)


def _open(decision: Decision, player: str, text: str, dice: Pair, advice: _advice.PhraseAdvice) -> None:
    state, number = decision.state, decision.next_number
    deadline = decision.now + state.settings.claim_seconds
    decision.emit(Claimed(number, player, text, dice, deadline, advice.doubted))
    if state.settings.follow_suggestions and advice.against and player in state.expected:
        # The judge's no stands unless the table votes otherwise.
        _voting.open_vote(decision, player, number, (text,), advice.against, default=False, claim=number)


def pass_(decision: Decision, player: str) -> None:
    _require_racer(decision, player)
    if player not in decision.state.ready:
        decision.emit(Passed(player))


def accept(decision: Decision, player: str, action: a.Accept) -> None:
    held = decision.state.round.claims.get(action.number)
    if held is None:
        raise decision.not_open(action.number)
    if decision.state.round.vote_on(held):
        # A challenge got in first, perhaps at the same instant.
        _voting.vote(decision, player, a.Vote(action.number, yes=True))
        return
    decision.require_time(held.deadline)
    if player in decision.state.yet_to_accept(held):
        decision.emit(Accepted(action.number, player))


def challenge(decision: Decision, player: str, action: a.Challenge) -> None:
    held = _open_claim(decision, action.text)
    if vote := decision.state.round.vote_on(held):
        _voting.require_anothers(player, held.player)
        _voting.join_challenge(decision, player, vote, action.grounds)
        return
    decision.require_time(held.deadline)
    _voting.require_anothers(player, held.player)
    _voting.require_may_call(decision, player, suggested=bool(held.doubted))
    advice = _advice.on_phrase(decision, [held.text], held.dice).on(action.grounds)
    _voting.open_vote(
        decision, player, held.number, (held.text,), advice, claimant=held.player, claim=held.number
    )


def after_vote(decision: Decision, held: OpenClaim, vote: OpenVote, yes: bool) -> None:
    """A claim that survives its vote is won, unless a challenge on the other grounds has waited."""
    if yes and vote.queued:
        advice = _advice.on_phrase(decision, [held.text], held.dice)
        if _voting.open_queued(decision, vote, advice, held.player, claim=held.number):
            return
    settle(decision, held, won=yes)


def settle(decision: Decision, held: OpenClaim, *, won: bool) -> None:
    decision.emit((ClaimWon if won else ClaimLost)(held.number, held.player, held.text))
    decision.restart_timer()


def take_back(decision: Decision, held: OpenClaim) -> None:
    decision.emit(ClaimLost(held.number, held.player, held.text, taken_back=True))
    decision.restart_timer()


def change_result(decision: Decision, held: OpenClaim, *, won: bool) -> None:
    """Take a settled claim's point, or give it if the claim can come back."""
    if won != (held.number in decision.state.round.won) and (not won or _can_return(decision, held)):
        settle(decision, held, won=won)


def reopen(decision: Decision, held: OpenClaim) -> None:
    """Make a settled claim again. It gets a new number, so that no late ballot reaches it."""
    if held.number in decision.state.round.won or _can_return(decision, held):
        decision.emit(ClaimWithdrawn(held.number))
        _open(
            decision, held.player, held.text, held.dice, _advice.on_phrase(decision, [held.text], held.dice)
        )


def _can_return(decision: Decision, lost: OpenClaim) -> bool:
    earlier, rejected = _history(decision, lost.text)
    is_held = any(other.number not in decision.state.round.lost for other in earlier)
    return decision.state.are_free(lost.dice) and not rejected and not is_held


def lost_its_dice(decision: Decision, text: str) -> bool:
    """Whether this phrase has only lost claims, and other claims hold their dice."""
    state, (earlier, _) = decision.state, _history(decision, text)
    return bool(earlier) and all(
        held.number in state.round.lost and not state.are_free(held.dice) for held in earlier
    )


def overrule(decision: Decision, ruling: Ruling) -> None:
    """Give or take back this round's claim of a phrase that the host has accepted or rejected."""
    if ruling.kind not in (RulingKind.ACCEPT, RulingKind.REJECT):
        return
    round_, text, won = decision.state.round, ruling.answers[0], ruling.kind is RulingKind.ACCEPT
    claims = _claims_of(decision, text, (*round_.claims.values(), *round_.won.values()))
    if won and not claims:
        # A lost claim comes back only if nobody has taken its dice since.
        restorable = [lost for lost in round_.lost.values() if decision.state.are_free(lost.dice)]
        claims = _claims_of(decision, text, restorable)[:1]
    for held in claims:
        if vote := round_.vote_on(held):
            decision.emit(VoteClosed(vote.number, vote.kind, vote.texts, won, by_host=True))
        if not (won and held.number in round_.won):
            settle(decision, held, won=won)


def _history(decision: Decision, text: str) -> tuple[list[OpenClaim], bool]:
    """This round's claims of a phrase, the lost ones last, and whether the table has rejected it."""
    round_ = decision.state.round
    claims = [*round_.claims.values(), *round_.won.values(), *round_.lost.values()]
    rejected = decision.state.rulings.phrases(RulingKind.REJECT)
    found = matches(decision, text, [held.text for held in claims] + rejected)
    earlier = [claims[index] for index in found if index < len(claims)]
    return earlier, len(found) > len(earlier)


def _open_claim(decision: Decision, text: str) -> OpenClaim:
    round_ = decision.state.round
    as_typed = [held for held in round_.claims.values() if held.text == text]
    if found := as_typed or _claims_of(decision, text, round_.claims.values()):
        return found[0]
    if _claims_of(decision, text, (*round_.won.values(), *round_.lost.values())):
        raise ActionError(ErrorCode.LATE, f"Too late: the claim of {quoted(text)} is settled.")
    raise ActionError(ErrorCode.NOT_FOUND, f"Nobody has claimed {quoted(text)}.")


def _require_racer(decision: Decision, player: str) -> None:
    decision.require_phase(Phase.RACING)
    if player not in decision.state.racers:
        raise ActionError(ErrorCode.NOT_ALLOWED, "Only the tied players race in a tie-break. You still vote.")


def _claims_of(decision: Decision, text: str, among: Iterable[OpenClaim]) -> list[OpenClaim]:
    claims = list(among)
    return [claims[index] for index in matches(decision, text, [held.text for held in claims])]


def _dice_for(decision: Decision, text: str, named: Pair | None) -> Pair:
    free = decision.state.free_dice
    dice = dice_pair(named) if named else best_pair(decision, text, free)
    if dice is None:
        raise ActionError(ErrorCode.BAD_DICE, f"No two free dice clearly show {quoted(text)}. Name your two.")
    for die in dice:
        if die not in free:
            picture = decision.state.round.pictures[die].name
            raise ActionError(ErrorCode.DICE_TAKEN, f"The die with the {quoted(picture)} is taken.")
    return dice
