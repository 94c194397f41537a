"""Turn an action into facts, or refuse it. The state passed in is never changed."""

from typing import assert_never

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Accepted, Fact, PlayerJoined, PlayerLeft, Ruled
from visualeyes_judge.engine.protocol._records import MAX_PLAYERS, Ending, Phase
from visualeyes_judge.engine.rules import (
    _eye_to_eye,
    _fast_play,
    _flow,
    _reading,
    _visualeyes,
    _voting,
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
        if state.phase not in (Phase.BETWEEN, Phase.OVER):
            _flow.expire(decision, until=now)
    elif state.phase is Phase.OVER:
        raise ActionError(ErrorCode.GAME_OVER, "The game is over.")
    elif isinstance(action, a.HostAction):
        _host(decision, action)
    else:
        assert player is not None
        _play(decision, player, action)
    _flow.advance(decision)
    return decision.facts


def _play(decision: Decision, player: str, action: a.Action) -> None:
    state = decision.state
    if player not in state.present and not isinstance(action, a.Leave):
        waiting = player in state.joining
        message = "You will be seated when this round ends." if waiting else "You are not in this game."
        raise ActionError(ErrorCode.NOT_SEATED, message)
    racing = state.phase is Phase.RACING
    match action:
        case a.Accept():
            (_fast_play.accept if racing else _accept)(decision, player, action)
        case a.Write():
            _writing.write(decision, player, action)
        case a.Erase():
            _writing.erase(decision, player, action)
        case a.Done():
            _writing.finish(decision, player, action)
        case a.Claim():
            _fast_play.claim(decision, player, action)
        case a.Pass():
            _fast_play.pass_(decision, player, action)
        case a.Challenge():
            (_fast_play.challenge if racing else _reading.challenge)(decision, player, action)
        case a.AskSame():
            _reading.ask_same(decision, player, action)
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
            _leave(decision, player, removed=False)
        case _:
            assert_never(action)


def _host(decision: Decision, action: a.HostAction) -> None:
    match action:
        case a.Join(player, name):
            _join(decision, player, name)
        case a.Remove(player):
            _leave(decision, player, removed=True)
        case a.Overrule(ruling, carry):
            _overrule(decision, Ruled(ruling, carry, by_host=True))
        case a.EndPhase(phase_number):
            _end_phase(decision, phase_number)
        case a.EndGame():
            _flow.end_game(decision, Ending.STOPPED)
        case _:
            assert_never(action)


def _end_phase(decision: Decision, phase_number: int) -> None:
    if 0 < phase_number < decision.state.phase_number:
        raise ActionError(ErrorCode.LATE, "Too late: that phase has already ended.")
    if phase_number != decision.state.phase_number:
        raise ActionError(ErrorCode.NOT_FOUND, "No phase has that number. Take phase_number from a view.")
    _flow.expire(decision, until=float("inf"))


def _overrule(decision: Decision, ruled: Ruled) -> None:
    state, ruling = decision.state, ruled.ruling
    if state.rulings[-1:] != (ruled,) or ruling.answers not in state.round.settled:
        decision.emit(ruled)
    if state.phase is Phase.RACING and ruling.category is None:
        _fast_play.overrule(decision, ruling)
    elif state.phase is Phase.READING:
        _reading.overrule(decision, ruling)


def _require_starter(decision: Decision, player: str, phase: Phase) -> None:
    decision.require_phase(phase)
    starter = decision.state.round.starter
    if player != starter:
        raise ActionError(
            ErrorCode.NOT_ALLOWED, f"It is the turn of {quoted(decision.state.names[starter])}."
        )


def _accept(decision: Decision, player: str, action: a.Accept) -> None:
    if action.number in decision.state.round.vetoed:
        return
    if action.number != decision.state.number:
        raise decision.not_open(action.number)
    decision.require_phase(Phase.VETOING, Phase.READING)
    if player in decision.state.waiting_for():
        decision.emit(Accepted(action.number, player))


def _join(decision: Decision, player: str, name: str) -> None:
    state = decision.state
    here = (*state.present, *state.joining)
    if player in here and state.names[player] == name:
        return
    if player in here or player in state.seats:
        raise ActionError(
            ErrorCode.ID_TAKEN, f"The id {quoted(player)} has been used in this game. Use another."
        )
    if len(here) >= MAX_PLAYERS:
        raise ActionError(
            ErrorCode.TABLE_FULL, f"A table seats {MAX_PLAYERS}. Score a crowd with score_lobby."
        )
    decision.emit(PlayerJoined(player, name))
    if state.phase in (Phase.ROLLING, Phase.DRAWING):
        _flow.seat_joiners(decision)


def _leave(decision: Decision, player: str, *, removed: bool) -> None:
    if player not in decision.state.names:
        raise ActionError(ErrorCode.NOT_SEATED, f"{quoted(player)} is not in this game.")
    if player in (*decision.state.present, *decision.state.joining):
        decision.emit(PlayerLeft(player, removed))
