"""Move a game on: when nobody is waited for, and when time runs out."""

from visualeyes_judge.engine.protocol._events import (
    AnswersRevealed,
    GameEnded,
    PlayerSeated,
    RoundEnded,
    RoundStarted,
    Ruled,
    VoteClosed,
)
from visualeyes_judge.engine.protocol._records import Ending, OpenVote, Phase
from visualeyes_judge.engine.rules import _eye_to_eye, _fast_play, _reading, _visualeyes, _voting, _writing
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.rules._judging import judge_sheets
from visualeyes_judge.matching import Ruling, RulingKind
from visualeyes_judge.scoring import QuestionKind


def advance(decision: Decision) -> None:
    """Go on until the game waits for somebody. Deadlines are left to `expire`."""
    while decision.state.phase is not Phase.OVER:
        state = decision.state
        if len(state.present) < 2:
            end_game(decision, Ending.LAST_PLAYER)
        elif not state.busy and not state.waiting_for():
            _end_phase(decision)
        elif not _close_one(decision, until=float("-inf")):
            return


def expire(decision: Decision, until: float) -> None:
    """Run out the deadlines up to `until`. What follows gets its full time, however late this is."""
    while _close_one(decision, until):
        pass
    if not decision.state.busy and decision.state.deadline <= until:
        _end_phase(decision)


def seat_joiners(decision: Decision) -> None:
    state = decision.state
    score = max(state.seats[player].score for player in state.present) if state.eye_to_eye else 0
    for player in state.joining:
        decision.emit(PlayerSeated(player, score))


def end_game(decision: Decision, reason: Ending) -> None:
    decision.emit(GameEnded(decision.state.leaders, decision.state.totals, reason))


def _close_one(decision: Decision, until: float) -> bool:
    """Close a vote that is certain or a claim that everyone accepts, or either if its time is up."""
    state = decision.state
    for question in state.round.votes.values():
        yes = _voting.count(state, question, time_up=question.deadline <= until)
        if yes is not None:
            _close_vote(decision, question, yes)
            return True
    for claim in state.unchallenged:
        if claim.deadline <= until or not state.yet_to_accept(claim):
            _fast_play.settle(decision, claim, won=True)
            return True
    return False


def _close_vote(decision: Decision, question: OpenVote, yes: bool) -> None:
    decision.emit(VoteClosed(question.number, question.kind, question.texts, yes))
    claim = decision.state.round.claims.get(question.number)
    if _voting.is_ruling(question, yes):
        _record_ruling(decision, question, yes)
    if claim:
        _fast_play.settle(decision, claim, won=yes)
        return
    if yes != question.default:
        _reading.rejudge(decision)
    decision.restart_timer()


def _record_ruling(decision: Decision, question: OpenVote, yes: bool) -> None:
    if question.kind is QuestionKind.SAME:
        if ruling := _reading.ruling_for(decision, question.texts, same=yes):
            decision.emit(Ruled(ruling, carry=True))
    elif question.kind is QuestionKind.USAGE:
        decision.emit(
            Ruled(Ruling(RulingKind.ACCEPT if yes else RulingKind.REJECT, question.texts), carry=True)
        )
    elif not yes and decision.state.phase is Phase.READING:
        # Another roll may well show the phrase, and in Fast Play so may two other dice.
        decision.emit(Ruled(Ruling(RulingKind.REJECT, question.texts), carry=False))


def _end_phase(decision: Decision) -> None:
    state = decision.state
    match state.phase:
        case Phase.BETWEEN:
            _next_round(decision)
        case Phase.ROLLING:
            _visualeyes.roll(decision)
        case Phase.RACING:
            decision.emit(RoundEnded(state.round.number, state.totals))
        case Phase.DRAWING:
            _eye_to_eye.draw(decision)
        case Phase.PICKING:
            _eye_to_eye.pick(decision, decision.chance("side", 2))
        case Phase.VETOING:
            _writing.start(decision)
        case Phase.WRITING:
            decision.emit(AnswersRevealed(*judge_sheets(decision)))
            if state.eye_to_eye:
                _reading.start(decision, None)
            else:
                _visualeyes.next_reader(decision)
        case Phase.READING:
            (_eye_to_eye.read_out if state.eye_to_eye else _visualeyes.next_reader)(decision)


def _next_round(decision: Decision) -> None:
    state, cap = decision.state, decision.state.settings.max_rounds
    reason = (_eye_to_eye.ending if state.eye_to_eye else _visualeyes.ending)(state)
    if reason is None and cap and state.round.number >= cap:
        reason = Ending.ROUNDS
    if reason and (state.eye_to_eye or len(state.leaders) == 1):
        end_game(decision, reason)
        return
    seat_joiners(decision)
    starter = state.setup.first
    if state.round.number:
        starter = next(
            player for player in decision.state.clockwise()[1:] if not decision.state.seats[player].left
        )
    deadline = decision.now + state.settings.turn_seconds
    decision.emit(RoundStarted(state.round.number + 1, starter, deadline, state.leaders if reason else ()))
