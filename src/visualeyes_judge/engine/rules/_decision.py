"""The facts of one step, gathered before any of them counts."""

import hashlib

from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Fact, TimerRestarted, numbered
from visualeyes_judge.engine.protocol._records import Phase, Wait
from visualeyes_judge.engine.state._evolve import evolve
from visualeyes_judge.engine.state._state import State
from visualeyes_judge.judge import Judge


class Decision:
    """Lets each rule see what the rules before it decided. A refusal throws the whole decision away."""

    def __init__(self, state: State, now: float, judge: Judge) -> None:
        self.state = state
        self.clock = now
        self.judge = judge
        self.facts: list[Fact] = []

    @property
    def now(self) -> float:
        """The game's own time, which stands still during a pause while the `clock` runs on."""
        return self.state.paused.at if self.state.paused else self.clock

    def emit(self, fact: Fact) -> None:
        fact = numbered(fact, self.state.seq)
        self.state = evolve(self.state, fact)
        self.facts.append(fact)

    @property
    def next_number(self) -> int:
        return self.state.last_number + 1

    def chance(self, purpose: str | int, choices: int) -> int:
        """A number below `choices`. A hash is the same on every Python, and never gives the seed away."""
        digest = hashlib.sha256(f"{self.state.setup.seed}/{self.state.draws}/{purpose}".encode()).digest()
        return int.from_bytes(digest) % choices

    def restart_timer(self, *, after_result: bool = False) -> None:
        """Give the phase its full time again, once the last claim or vote has closed and nothing waits."""
        state = self.state
        if state.busy:
            return
        if state.round.fresh_result and state.settings.undo_seconds and not after_result:
            self.start_timer("result")
        else:
            self.start_timer("choosing" if state.choosing else None)

    def start_timer(self, waits_for: Wait | None) -> None:
        self.emit(TimerRestarted(self.now + self.state.seconds_for(waits_for), waits_for))

    def require_phase(self, *phases: Phase) -> None:
        """Refuse an action outside these phases, or after the phase's own deadline."""
        if self.state.phase not in phases:
            raise ActionError(
                ErrorCode.WRONG_PHASE, f"You cannot do that now: the table is {self.state.phase}."
            )
        if not self.state.busy and not self.state.waits_for:
            self.require_time(self.state.deadline)

    def require_unpaused(self) -> None:
        if self.state.paused:
            raise ActionError(ErrorCode.PAUSED, "The game is paused. Try again when it goes on.")

    def require_time(self, deadline: float) -> None:
        if self.now > deadline:
            raise ActionError(ErrorCode.LATE, "Too late: the time for that has run out.")

    def not_open(self, number: int) -> ActionError:
        if 0 < number <= self.state.last_number:
            return ActionError(ErrorCode.LATE, "Too late: that is no longer open.")
        return ActionError(ErrorCode.NOT_FOUND, "There is no card, claim, reading or vote with that number.")
