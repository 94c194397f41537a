"""Turn an action into facts, or refuse it. The state passed in is never changed."""

from typing import assert_never

from visualeyes_judge._display import quoted
from visualeyes_judge.engine import _actions as a
from visualeyes_judge.engine import _eye_to_eye, _fast_play, _flow, _reading, _visualeyes, _voting, _writing
from visualeyes_judge.engine._draft import Draft
from visualeyes_judge.engine._events import Accepted, Fact, PlayerJoined, PlayerLeft, Ruled
from visualeyes_judge.engine._records import MAX_PLAYERS, Ending, Phase
from visualeyes_judge.engine._refusals import ActionError, ErrorCode
from visualeyes_judge.engine._state import State
from visualeyes_judge.judge import Judge


def decide(
    state: State, player: str | None, action: a.Action | a.HostAction | None, now: float, judge: Judge
) -> list[Fact]:
    """The facts that follow from an action. With no action, those that follow from the time."""
    draft = Draft(state, now, judge)
    if action is None:
        if state.phase not in (Phase.BETWEEN, Phase.OVER):
            _flow.expire(draft, until=now)
    elif state.phase is Phase.OVER:
        raise ActionError(ErrorCode.GAME_OVER, "The game is over.")
    elif isinstance(action, a.HostAction):
        _host(draft, action)
    else:
        assert player is not None
        _play(draft, player, action)
    _flow.advance(draft)
    return draft.facts


def _play(draft: Draft, player: str, action: a.Action) -> None:
    state = draft.state
    if player not in state.present and not isinstance(action, a.Leave):
        waiting = player in state.joining
        message = "You will be seated when this round ends." if waiting else "You are not in this game."
        raise ActionError(ErrorCode.NOT_SEATED, message)
    racing = state.phase is Phase.RACING
    match action:
        case a.Accept():
            (_fast_play.accept if racing else _accept)(draft, player, action)
        case a.Write():
            _writing.write(draft, player, action)
        case a.Erase():
            _writing.erase(draft, player, action)
        case a.Done():
            _writing.finish(draft, player, action)
        case a.Claim():
            _fast_play.claim(draft, player, action)
        case a.Pass():
            _fast_play.pass_(draft, player, action)
        case a.Challenge():
            (_fast_play.challenge if racing else _reading.challenge)(draft, player, action)
        case a.AskSame():
            _reading.ask_same(draft, player, action)
        case a.Vote():
            _voting.vote(draft, player, action)
        case a.Roll():
            _require_starter(draft, player, Phase.ROLLING)
            _visualeyes.roll(draft)
        case a.Draw():
            _require_starter(draft, player, Phase.DRAWING)
            _eye_to_eye.draw(draft)
        case a.Pick(number, side):
            _require_starter(draft, player, Phase.PICKING)
            if number != state.number:
                raise draft.not_open(number)
            _eye_to_eye.pick(draft, side)
        case a.Veto():
            _eye_to_eye.veto(draft, player, action)
        case a.Leave():
            _leave(draft, player, removed=False)
        case _:
            assert_never(action)


def _host(draft: Draft, action: a.HostAction) -> None:
    match action:
        case a.Join(player, name):
            _join(draft, player, name)
        case a.Remove(player):
            _leave(draft, player, removed=True)
        case a.Overrule(ruling, carry):
            _overrule(draft, Ruled(ruling, carry, by_host=True))
        case a.EndPhase(phase_number):
            _end_phase(draft, phase_number)
        case a.EndGame():
            _flow.end_game(draft, Ending.STOPPED)
        case _:
            assert_never(action)


def _end_phase(draft: Draft, phase_number: int) -> None:
    if 0 < phase_number < draft.state.phase_number:
        raise ActionError(ErrorCode.LATE, "Too late: that phase has already ended.")
    if phase_number != draft.state.phase_number:
        raise ActionError(ErrorCode.NOT_FOUND, "No phase has that number. Take phase_number from a view.")
    _flow.expire(draft, until=float("inf"))


def _overrule(draft: Draft, ruled: Ruled) -> None:
    state, ruling = draft.state, ruled.ruling
    if state.rulings[-1:] != (ruled,) or ruling.answers not in state.round.settled:
        draft.emit(ruled)
    if state.phase is Phase.RACING and ruling.category is None:
        _fast_play.overrule(draft, ruling)
    elif state.phase is Phase.READING:
        _reading.overrule(draft, ruling)


def _require_starter(draft: Draft, player: str, phase: Phase) -> None:
    draft.require_phase(phase)
    starter = draft.state.round.starter
    if player != starter:
        raise ActionError(ErrorCode.NOT_ALLOWED, f"It is the turn of {quoted(draft.state.names[starter])}.")


def _accept(draft: Draft, player: str, action: a.Accept) -> None:
    if action.number in draft.state.round.vetoed:
        return
    if action.number != draft.state.number:
        raise draft.not_open(action.number)
    draft.require_phase(Phase.VETOING, Phase.READING)
    if player in draft.state.waiting_for():
        draft.emit(Accepted(action.number, player))


def _join(draft: Draft, player: str, name: str) -> None:
    state = draft.state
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
    draft.emit(PlayerJoined(player, name))
    if state.phase in (Phase.ROLLING, Phase.DRAWING):
        _flow.seat_joiners(draft)


def _leave(draft: Draft, player: str, *, removed: bool) -> None:
    if player not in draft.state.names:
        raise ActionError(ErrorCode.NOT_SEATED, f"{quoted(player)} is not in this game.")
    if player in (*draft.state.present, *draft.state.joining):
        draft.emit(PlayerLeft(player, removed))
