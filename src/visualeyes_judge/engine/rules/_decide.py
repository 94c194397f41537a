"""Turn an action into facts, or refuse it. The state passed in is never changed."""

from typing import assert_never

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Accepted, Fact
from visualeyes_judge.engine.protocol._records import Phase
from visualeyes_judge.engine.rules import (
    _eye_to_eye,
    _fast_play,
    _flow,
    _host,
    _reading,
    _visualeyes,
    _voting,
    _waits,
    _writing,
)
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.state._state import State
from visualeyes_judge.judge import Judge


def decide(
    state: State, player: str | None, action: a.Action | a.HostAction | None, now: float, judge: Judge
) -> list[Fact]:
    """The facts that follow from an action. With no action, those that follow from the time."""
    decision = Decision(state, now, judge)
    if action is None:
        if state.next_deadline is not None and state.phase is not Phase.BETWEEN:
            _flow.expire(decision, until=now)
    elif state.phase is Phase.OVER:
        raise ActionError(ErrorCode.GAME_OVER, "The game is over.")
    elif player is None:
        assert isinstance(action, a.HostAction)
        _host.act(decision, action)
    else:
        assert isinstance(action, a.Action)
        _play(decision, player, action)
    _flow.advance(decision)
    return decision.facts


def _play(decision: Decision, player: str, action: a.Action) -> None:
    state = decision.state
    if not isinstance(action, a.Leave):
        _require_seat(state, player)
        _host.mark_back(decision, player)
        decision.require_unpaused()
    racing = state.phase is Phase.RACING
    match action:
        case a.Accept():
            (_fast_play.accept if racing else _accept)(decision, player, action)
        case a.Write():
            _writing.write(decision, player, action)
        case a.Erase():
            _writing.erase(decision, player, action)
        case a.Done():
            _writing.finish(decision, player)
        case a.NotDone():
            _writing.write_on(decision, player)
        case a.Claim():
            _fast_play.claim(decision, player, action)
        case a.Pass():
            _fast_play.pass_(decision, player)
        case a.Challenge():
            (_fast_play.challenge if racing else _reading.challenge)(decision, player, action)
        case a.Appeal():
            _reading.appeal(decision, player, action)
        case a.AskSame():
            _reading.ask_same(decision, player, action)
        case a.AskFit():
            _reading.ask_fit(decision, player, action)
        case a.Choose(choosing):
            _waits.choose(decision, player, choosing)
        case a.Vote():
            _voting.vote(decision, player, action)
        case a.Roll():
            _require_starter(decision, player, Phase.ROLLING)
            _visualeyes.roll(decision)
        case a.Draw():
            _require_starter(decision, player, Phase.DRAWING)
            _eye_to_eye.draw(decision)
        case a.Pick(number, side):
            _require_starter(decision, player, Phase.PICKING)
            if number != state.number:
                raise decision.not_open(number)
            _eye_to_eye.pick(decision, side)
        case a.Veto():
            _eye_to_eye.veto(decision, player, action)
        case a.Leave():
            _host.leave(decision, player, removed=False)
        case _:
            assert_never(action)


def _require_seat(state: State, player: str) -> None:
    if player in state.joining:
        raise ActionError(ErrorCode.NOT_SEATED, "You will be seated when this round ends.")
    if player not in state.present:
        raise ActionError(ErrorCode.NOT_SEATED, "You are not in this game.")


def _require_starter(decision: Decision, player: str, phase: Phase) -> None:
    decision.require_phase(phase)
    state = decision.state
    if player != state.round.starter:
        starter = state.shown_names[state.round.starter]
        raise ActionError(ErrorCode.NOT_ALLOWED, f"It is the turn of {quoted(starter)}.")


def _accept(decision: Decision, player: str, action: a.Accept) -> None:
    """Accept a category or a reading. If a veto got in first, there is nothing to do."""
    if action.number in decision.state.round.vetoed:
        return
    if action.number != decision.state.number:
        raise decision.not_open(action.number)
    decision.require_phase(Phase.VETOING, Phase.READING)
    if player in decision.state.waiting_for():
        decision.emit(Accepted(action.number, player))
