"""Fast Play: claims, challenges and passes."""

from collections.abc import Iterable

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import (
    Accepted,
    Claimed,
    ClaimLost,
    ClaimWon,
    Passed,
    VoteClosed,
)
from visualeyes_judge.engine.protocol._records import OpenClaim, Pair, Phase
from visualeyes_judge.engine.rules import _voting
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import answer_text, best_pair, dice_pair, matches, ruled_phrases
from visualeyes_judge.matching import Ruling, RulingKind


def claim(decision: Decision, player: str, action: a.Claim) -> None:
    _require_racer(decision, player)
    state, text = decision.state, answer_text(action.text)
    claims = [*state.round.claims.values(), *state.round.won.values(), *state.round.lost.values()]
    found = matches(decision, text, [held.text for held in claims] + ruled_phrases(state, RulingKind.REJECT))
    earlier = [claims[index] for index in found if index < len(claims)]
    if earlier and earlier[0].number not in state.round.lost:
        held = earlier[0]
        if (held.player, held.text) == (player, text) and action.dice in (None, held.dice):
            return
        raise ActionError(ErrorCode.REPEAT, f"{quoted(held.text)} has already been claimed in this round.")
    if len(found) > len(earlier):
        raise ActionError(ErrorCode.SETTLED, f"The table has rejected {quoted(text)}.")
    dice = _dice_for(decision, text, action.dice)
    if any(set(lost.dice) == set(dice) for lost in earlier):
        raise ActionError(ErrorCode.SETTLED, f"{quoted(text)} has been voted down on those dice.")
    decision.emit(
        Claimed(decision.next_number, player, text, dice, decision.now + state.settings.claim_seconds)
    )


def pass_(decision: Decision, player: str, action: a.Pass) -> None:
    _require_racer(decision, player)
    if player not in decision.state.ready:
        decision.emit(Passed(player))


def accept(decision: Decision, player: str, action: a.Accept) -> None:
    held = decision.state.round.claims.get(action.number)
    if held is None:
        raise decision.not_open(action.number)
    if action.number in decision.state.round.votes:
        # A challenge got in first, perhaps at the same instant.
        _voting.vote(decision, player, a.Vote(action.number, yes=True))
        return
    decision.require_time(held.deadline)
    if player in decision.state.yet_to_accept(held):
        decision.emit(Accepted(action.number, player))


def challenge(decision: Decision, player: str, action: a.Challenge) -> None:
    round_ = decision.state.round
    named = [held for held in round_.claims.values() if held.text == action.text]
    for held in named or _claims_of(decision, action.text, round_.claims.values()):
        if held.number not in round_.votes:
            decision.require_time(held.deadline)
        _voting.challenge(decision, player, action, held.number, held.player, [held.text], held.dice)
        return
    if _claims_of(decision, action.text, (*round_.won.values(), *round_.lost.values())):
        raise ActionError(ErrorCode.LATE, f"Too late: the claim of {quoted(action.text)} is settled.")
    raise ActionError(ErrorCode.NOT_FOUND, f"Nobody has claimed {quoted(action.text)}.")


def settle(decision: Decision, held: OpenClaim, *, won: bool) -> None:
    decision.emit((ClaimWon if won else ClaimLost)(held.number, held.player, held.text))
    decision.restart_timer()


def overrule(decision: Decision, ruling: Ruling) -> None:
    """Give or take back this round's claim of a phrase that the host has accepted or rejected."""
    if ruling.kind not in (RulingKind.ACCEPT, RulingKind.REJECT):
        return
    round_, text, won = decision.state.round, ruling.answers[0], ruling.kind is RulingKind.ACCEPT
    claims = _claims_of(decision, text, (*round_.claims.values(), *round_.won.values()))
    if won and not claims:
        free = set(decision.state.free_dice)
        claims = _claims_of(
            decision, text, (lost for lost in round_.lost.values() if free >= set(lost.dice))
        )[:1]
    for held in claims:
        if question := round_.votes.get(held.number):
            decision.emit(VoteClosed(question.number, question.kind, question.texts, won))
        if not (won and held.number in round_.won):
            settle(decision, held, won=won)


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
