"""The host's actions, and players who come and go. Most of them are harmless to repeat."""

from typing import assert_never

from msgspec.structs import replace

from visualeyes_judge._display import quoted
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol import _events as e
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._records import MAX_PLAYERS, Ending, Phase
from visualeyes_judge.engine.rules import _fast_play, _flow, _reading, _undo
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.matching import RulingKind


def act(decision: Decision, action: a.HostAction) -> None:
    match action:
        case a.Join(player, name):
            _join(decision, player, name)
        case a.Remove(player):
            leave(decision, player, removed=True)
        case a.MarkAway(player):
            if _is_here(decision, player) and player not in decision.state.away:
                decision.emit(e.PlayerAway(player))
                if player in decision.state.seats and decision.state.gives_time_to_return(decision.now):
                    decision.emit(e.Awaited(player))
        case a.MarkBack(player):
            if _is_here(decision, player):
                mark_back(decision, player)
        case a.ChangeSettings(settings):
            _require_waiting_room(decision)
            if settings != decision.state.settings:
                decision.emit(e.SettingsChanged(settings))
        case a.StartGame(first):
            _start(decision, first)
        case a.Pause():
            _pause(decision)
        case a.Unpause():
            if decision.state.paused and decision.state.paused.by_host:
                _flow.unpause(decision)
        case a.Overrule(ruling, carry):
            _overrule(decision, e.Ruled(ruling, carry, by_host=True))
        case a.DecideVote(number, yes):
            if number not in decision.state.round.votes:
                raise decision.not_open(number)
            _flow.close_vote(decision, decision.state.round.votes[number], yes, by_host=True)
        case a.EndPhase(phase_number, warning_seconds):
            _end_phase(decision, phase_number, warning_seconds)
        case a.Undo(number):
            _undo.undo(decision, number)
        case a.TakeOut(text):
            _take_out(decision, text)
        case a.TakeBack(number):
            _take_back(decision, number)
        case a.EndGame(count_reading):
            if count_reading:
                _flow.finish_reading(decision)
            _flow.end_game(decision, Ending.STOPPED)
        case _:
            assert_never(action)


def leave(decision: Decision, player: str, *, removed: bool) -> None:
    if _is_here(decision, player):
        decision.emit(e.PlayerLeft(player, removed))


def mark_back(decision: Decision, player: str) -> None:
    if player in decision.state.away:
        decision.emit(e.PlayerBack(player))
        _flow.pause_while_all_are_away(decision)


def _is_here(decision: Decision, player: str) -> bool:
    """False for a player who has left. An id that never joined is refused."""
    if player not in decision.state.names:
        raise ActionError(ErrorCode.NOT_SEATED, f"{quoted(player)} is not in this game.")
    return player in decision.state.present or player in decision.state.joining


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
    decision.emit((e.PlayerArrived if state.phase is Phase.WAITING else e.PlayerJoined)(player, name))
    if state.phase in (Phase.ROLLING, Phase.DRAWING):
        _flow.seat_joiners(decision)


def _start(decision: Decision, first: str | None) -> None:
    _require_waiting_room(decision)
    state = decision.state
    if len(state.seats) < 2:
        raise ActionError(ErrorCode.TOO_FEW_PLAYERS, "A game needs at least 2 players. Wait for another.")
    if first is None:
        first = state.first if state.first in state.seats else state.present[0]
    if first not in state.seats:
        raise ActionError(ErrorCode.NOT_SEATED, f"{quoted(first)} is not in this game, and cannot start it.")
    decision.emit(e.GameStarted(first))


def _pause(decision: Decision) -> None:
    """The host's pause takes over from one for absent players, so that their return does not end it."""
    _require_started(decision)
    if not (decision.state.paused and decision.state.paused.by_host):
        decision.emit(e.Paused(decision.now, by_host=True))


def _end_phase(decision: Decision, phase_number: int, warning_seconds: float | None) -> None:
    _require_started(decision)
    decision.require_unpaused()
    if 0 < phase_number < decision.state.phase_number:
        raise ActionError(ErrorCode.LATE, "Too late: that phase has already ended.")
    if phase_number != decision.state.phase_number:
        raise ActionError(ErrorCode.NOT_FOUND, "No phase has that number. Take phase_number from a view.")
    if warning_seconds is None or decision.state.phase is not Phase.WRITING:
        _flow.skip(decision)
    elif decision.now + warning_seconds < decision.state.deadline:
        decision.emit(e.TimerRestarted(decision.now + warning_seconds))


def _overrule(decision: Decision, ruled: e.Ruled) -> None:
    state, ruling = decision.state, ruled.ruling
    is_for_claims = state.phase is Phase.RACING and ruling.category is None
    if is_for_claims and ruling.kind is RulingKind.ACCEPT:
        ruled = replace(ruled, dice_taken=_fast_play.lost_its_dice(decision, ruling.answers[0]))
    just_made = state.rulings.made[-1:] == (ruled,) and ruling.answers in state.round.settled
    with _undo.recorded(decision, ruling.kind.value, ruling.answers, by_host=True):
        if state.phase is Phase.READING:
            _reading.overrule(decision, ruled, is_new=not just_made)
        elif not just_made:
            decision.emit(ruled)
        if is_for_claims:
            _fast_play.overrule(decision, ruling)


def _take_out(decision: Decision, text: str) -> None:
    decision.require_phase(Phase.READING)
    named = _reading.require_answer(decision, text)
    with _undo.recorded(decision, "take_out", (named.text,), by_host=True):
        _reading.take_out(decision, named)


def _take_back(decision: Decision, number: int) -> None:
    held = decision.state.round.won.get(number)
    if held is None:
        raise ActionError(ErrorCode.NOT_FOUND, "No claim of this round with that number is won.")
    with _undo.recorded(decision, "take_back", (held.text,), by_host=True):
        _fast_play.take_back(decision, held)


def _require_waiting_room(decision: Decision) -> None:
    if decision.state.phase is not Phase.WAITING:
        raise ActionError(ErrorCode.WRONG_PHASE, "The game has already started.")


def _require_started(decision: Decision) -> None:
    if decision.state.phase is Phase.WAITING:
        raise ActionError(ErrorCode.WRONG_PHASE, "The game has not started yet.")
