"""Fast Play: claims, challenges and passes."""

from collections.abc import Iterable

from visualeyes_judge._display import quoted
from visualeyes_judge.engine import _actions as a
from visualeyes_judge.engine import _voting
from visualeyes_judge.engine._draft import Draft
from visualeyes_judge.engine._events import Accepted, Claimed, ClaimLost, ClaimWon, Passed, VoteClosed
from visualeyes_judge.engine._judging import answer_text, best_pair, dice_pair, matches, ruled_phrases
from visualeyes_judge.engine._records import OpenClaim, Pair, Phase
from visualeyes_judge.engine._refusals import ActionError, ErrorCode
from visualeyes_judge.matching import Ruling, RulingKind


def claim(draft: Draft, player: str, action: a.Claim) -> None:
    _require_racer(draft, player)
    state, text = draft.state, answer_text(action.text)
    claims = [*state.round.claims.values(), *state.round.won.values(), *state.round.lost.values()]
    found = matches(draft, text, [held.text for held in claims] + ruled_phrases(state, RulingKind.REJECT))
    earlier = [claims[index] for index in found if index < len(claims)]
    if earlier and earlier[0].number not in state.round.lost:
        held = earlier[0]
        if (held.player, held.text) == (player, text) and action.dice in (None, held.dice):
            return
        raise ActionError(ErrorCode.REPEAT, f"{quoted(held.text)} has already been claimed in this round.")
    if len(found) > len(earlier):
        raise ActionError(ErrorCode.SETTLED, f"The table has rejected {quoted(text)}.")
    dice = _dice_for(draft, text, action.dice)
    if any(set(lost.dice) == set(dice) for lost in earlier):
        raise ActionError(ErrorCode.SETTLED, f"{quoted(text)} has been voted down on those dice.")
    draft.emit(Claimed(draft.next_number, player, text, dice, draft.now + state.settings.claim_seconds))


def pass_(draft: Draft, player: str, action: a.Pass) -> None:
    _require_racer(draft, player)
    if player not in draft.state.ready:
        draft.emit(Passed(player))


def accept(draft: Draft, player: str, action: a.Accept) -> None:
    held = draft.state.round.claims.get(action.number)
    if held is None:
        raise draft.not_open(action.number)
    if action.number in draft.state.round.votes:
        # A challenge got in first, perhaps at the same instant.
        _voting.vote(draft, player, a.Vote(action.number, yes=True))
        return
    draft.require_time(held.deadline)
    if player in draft.state.yet_to_accept(held):
        draft.emit(Accepted(action.number, player))


def challenge(draft: Draft, player: str, action: a.Challenge) -> None:
    now = draft.state.round
    named = [held for held in now.claims.values() if held.text == action.text]
    for held in named or _claims_of(draft, action.text, now.claims.values()):
        if held.number not in now.votes:
            draft.require_time(held.deadline)
        _voting.challenge(draft, player, action, held.number, held.player, [held.text], held.dice)
        return
    if _claims_of(draft, action.text, (*now.won.values(), *now.lost.values())):
        raise ActionError(ErrorCode.LATE, f"Too late: the claim of {quoted(action.text)} is settled.")
    raise ActionError(ErrorCode.NOT_FOUND, f"Nobody has claimed {quoted(action.text)}.")


def settle(draft: Draft, held: OpenClaim, *, won: bool) -> None:
    draft.emit((ClaimWon if won else ClaimLost)(held.number, held.player, held.text))
    draft.restart_timer()


def overrule(draft: Draft, ruling: Ruling) -> None:
    """Give or take back this round's claim of a phrase that the host has accepted or rejected."""
    if ruling.kind not in (RulingKind.ACCEPT, RulingKind.REJECT):
        return
    now, text, won = draft.state.round, ruling.answers[0], ruling.kind is RulingKind.ACCEPT
    claims = _claims_of(draft, text, (*now.claims.values(), *now.won.values()))
    if won and not claims:
        free = set(draft.state.free_dice)
        claims = _claims_of(draft, text, (lost for lost in now.lost.values() if free >= set(lost.dice)))[:1]
    for held in claims:
        if question := now.votes.get(held.number):
            draft.emit(VoteClosed(question.number, question.kind, question.texts, won))
        if not (won and held.number in now.won):
            settle(draft, held, won=won)


def _require_racer(draft: Draft, player: str) -> None:
    draft.require_phase(Phase.RACING)
    if player not in draft.state.racers:
        raise ActionError(ErrorCode.NOT_ALLOWED, "Only the tied players race in a tie-break. You still vote.")


def _claims_of(draft: Draft, text: str, among: Iterable[OpenClaim]) -> list[OpenClaim]:
    claims = list(among)
    return [claims[index] for index in matches(draft, text, [held.text for held in claims])]


def _dice_for(draft: Draft, text: str, named: Pair | None) -> Pair:
    free = draft.state.free_dice
    dice = dice_pair(named) if named else best_pair(draft, text, free)
    if dice is None:
        raise ActionError(ErrorCode.BAD_DICE, f"No two free dice clearly show {quoted(text)}. Name your two.")
    for die in dice:
        if die not in free:
            picture = draft.state.round.pictures[die].name
            raise ActionError(ErrorCode.DICE_TAKEN, f"The die with the {quoted(picture)} is taken.")
    return dice
