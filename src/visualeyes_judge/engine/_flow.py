"""Move a game on: when nobody is waited for, and when time runs out."""

from visualeyes_judge.engine import _eye_to_eye, _fast_play, _reading, _visualeyes, _voting, _writing
from visualeyes_judge.engine._draft import Draft
from visualeyes_judge.engine._events import (
    AnswersRevealed,
    GameEnded,
    PlayerSeated,
    RoundEnded,
    RoundStarted,
    Ruled,
    VoteClosed,
)
from visualeyes_judge.engine._judging import judge_sheets
from visualeyes_judge.engine._records import Ending, OpenVote, Phase
from visualeyes_judge.matching import Ruling, RulingKind
from visualeyes_judge.scoring import QuestionKind


def advance(draft: Draft) -> None:
    """Go on until the game waits for somebody. Deadlines are left to `expire`."""
    while draft.state.phase is not Phase.OVER:
        state = draft.state
        if len(state.present) < 2:
            end_game(draft, Ending.LAST_PLAYER)
        elif not state.busy and not state.waiting_for():
            _end_phase(draft)
        elif not _close_one(draft, until=float("-inf")):
            return


def expire(draft: Draft, until: float) -> None:
    """Run out the deadlines up to `until`. What follows gets its full time, however late this is."""
    while _close_one(draft, until):
        pass
    if not draft.state.busy and draft.state.deadline <= until:
        _end_phase(draft)


def seat_joiners(draft: Draft) -> None:
    state = draft.state
    score = max(state.seats[player].score for player in state.present) if state.eye_to_eye else 0
    for player in state.joining:
        draft.emit(PlayerSeated(player, score))


def end_game(draft: Draft, reason: Ending) -> None:
    draft.emit(GameEnded(draft.state.leaders, draft.state.totals, reason))


def _close_one(draft: Draft, until: float) -> bool:
    """Close a vote that is certain or a claim that everyone accepts, or either if its time is up."""
    state = draft.state
    for question in state.round.votes.values():
        yes = _voting.count(state, question, time_up=question.deadline <= until)
        if yes is not None:
            _close_vote(draft, question, yes)
            return True
    for claim in state.unchallenged:
        if claim.deadline <= until or not state.yet_to_accept(claim):
            _fast_play.settle(draft, claim, won=True)
            return True
    return False


def _close_vote(draft: Draft, question: OpenVote, yes: bool) -> None:
    draft.emit(VoteClosed(question.number, question.kind, question.texts, yes))
    claim = draft.state.round.claims.get(question.number)
    if _voting.is_ruling(question, yes):
        _record_ruling(draft, question, yes)
    if claim:
        _fast_play.settle(draft, claim, won=yes)
        return
    if yes != question.default:
        _reading.rejudge(draft)
    draft.restart_timer()


def _record_ruling(draft: Draft, question: OpenVote, yes: bool) -> None:
    if question.kind is QuestionKind.SAME:
        if ruling := _reading.ruling_for(draft, question.texts, same=yes):
            draft.emit(Ruled(ruling, carry=True))
    elif question.kind is QuestionKind.USAGE:
        draft.emit(Ruled(Ruling(RulingKind.ACCEPT if yes else RulingKind.REJECT, question.texts), carry=True))
    elif not yes and draft.state.phase is Phase.READING:
        # Another roll may well show the phrase, and in Fast Play so may two other dice.
        draft.emit(Ruled(Ruling(RulingKind.REJECT, question.texts), carry=False))


def _end_phase(draft: Draft) -> None:
    state = draft.state
    match state.phase:
        case Phase.BETWEEN:
            _next_round(draft)
        case Phase.ROLLING:
            _visualeyes.roll(draft)
        case Phase.RACING:
            draft.emit(RoundEnded(state.round.number, state.totals))
        case Phase.DRAWING:
            _eye_to_eye.draw(draft)
        case Phase.PICKING:
            _eye_to_eye.pick(draft, draft.chance("side", 2))
        case Phase.VETOING:
            _writing.start(draft)
        case Phase.WRITING:
            draft.emit(AnswersRevealed(*judge_sheets(draft)))
            if state.eye_to_eye:
                _reading.start(draft, None)
            else:
                _visualeyes.next_reader(draft)
        case Phase.READING:
            (_eye_to_eye.read_out if state.eye_to_eye else _visualeyes.next_reader)(draft)


def _next_round(draft: Draft) -> None:
    state, cap = draft.state, draft.state.settings.max_rounds
    reason = (_eye_to_eye.ending if state.eye_to_eye else _visualeyes.ending)(state)
    if reason is None and cap and state.round.number >= cap:
        reason = Ending.ROUNDS
    if reason and (state.eye_to_eye or len(state.leaders) == 1):
        end_game(draft, reason)
        return
    seat_joiners(draft)
    starter = state.setup.first
    if state.round.number:
        starter = next(player for player in draft.state.clockwise()[1:] if not draft.state.seats[player].left)
    deadline = draft.now + state.settings.turn_seconds
    draft.emit(RoundStarted(state.round.number + 1, starter, deadline, state.leaders if reason else ()))
