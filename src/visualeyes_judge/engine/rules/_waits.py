"""The times when a phase's own timer waits: for the show, after a vote's result, and while somebody chooses.

A wait borrows the phase's deadline, so pausing and resuming need nothing new. For example, with
`undo_seconds` at 5, a vote closes at time 40. The deadline is now 45, and the phase cannot end before it. At
45 the phase ends if it waits for nobody, and otherwise gets its full time.
"""

from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Choosing
from visualeyes_judge.engine.protocol._records import Phase
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.state._state import State

# For each player in a round, so that nobody can hold it up for ever.
MAX_WAITS = 5


def may_choose(state: State, player: str) -> bool:
    return player in state.choosing or state.round.choosers.count(player) < MAX_WAITS


def choose(decision: Decision, player: str, choosing: bool) -> None:
    decision.require_phase(Phase.READING)
    state = decision.state
    if choosing == (player in state.choosing):
        return
    if not may_choose(state, player):
        raise ActionError(ErrorCode.TOO_MANY, f"The timer has waited for you {MAX_WAITS} times this round.")
    decision.emit(Choosing(player, choosing))
    if choosing and state.waits_for in (None, "choosing"):
        decision.restart_timer()


def is_for_nobody(state: State) -> bool:
    """The timer waits for players who have all made their choice."""
    return state.waits_for == "choosing" and not state.choosing and not state.busy


def run_out(decision: Decision) -> bool:
    """End the wait whose time is up. Returns whether the phase goes on."""
    state = decision.state
    if state.waits_for == "choosing":
        for player in state.seats:
            if player in state.choosing:
                decision.emit(Choosing(player, False))
    goes_on = bool(state.waits_for and decision.state.waiting_for())
    if goes_on:
        decision.restart_timer(after_result=True)
    return goes_on
