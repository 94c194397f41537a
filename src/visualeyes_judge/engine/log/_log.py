"""The steps of a game so far, and what a table needs to look up in them."""

from bisect import bisect
from collections import Counter

import msgspec

from visualeyes_judge.engine.protocol._actions import Action, HostAction
from visualeyes_judge.engine.protocol._events import (
    DiceRolled,
    Event,
    Fact,
    RoundStarted,
    VoteOpened,
    is_event,
)
from visualeyes_judge.engine.protocol._records import Record, Time
from visualeyes_judge.engine.state._state import Setup
from visualeyes_judge.usage import Picture

# In bytes of JSON: over a hundred times what a game of six takes. It bounds the memory and the loading time
# of a game that nobody ever finishes.
MAX_LOG_SIZE = 32_000_000
# The same for one player's actions in one round: thousands of real ones. Without it one player could fill
# the log, and so end the game for everybody.
MAX_SENT_IN_A_ROUND = 100_000


class LogStep(Record, frozen=True, kw_only=True, omit_defaults=True):
    """One call that changed the game. The host's actions have no `player`, and a tick has no `action`."""

    at: Time
    player: str | None = None
    action: Action | HostAction | None = None
    facts: tuple[Fact, ...]


class Log:
    """It only ever grows. A sender is a player's id, or None for the host."""

    def __init__(self, setup: Setup, began: float) -> None:
        self.setup = setup
        self.began = began
        self.steps: list[LogStep] = []
        self.events: list[Event] = []
        self.last_step_of: dict[str | None, LogStep] = {}
        self.action_with_id: dict[tuple[str | None, str], Action | HostAction] = {}
        self.vote_texts: dict[int, tuple[str, ...]] = {}
        self._rolls: list[DiceRolled] = []
        self._size = 0
        self._sent_in_round: Counter[str | None] = Counter()

    def append(self, step: LogStep) -> list[Event]:
        """Record a step, and return its events."""
        self.steps.append(step)
        self._size += len(msgspec.json.encode(step))
        if step.action:
            self.last_step_of[step.player] = step
            self._sent_in_round[step.player] += len(msgspec.json.encode(step.action))
            if step.action.id:
                self.action_with_id[step.player, step.action.id] = step.action
        events = [fact for fact in step.facts if is_event(fact)]
        self.events += events
        for event in events:
            if isinstance(event, RoundStarted):
                self._sent_in_round.clear()
            elif isinstance(event, VoteOpened):
                self.vote_texts[event.vote.number] = event.vote.texts
            elif isinstance(event, DiceRolled):
                self._rolls.append(event)
        return events

    def roll_before(self, seq: int) -> tuple[Picture, ...]:
        """The pictures that were on the table at an event."""
        earlier = bisect(self._rolls, seq, key=lambda roll: roll.seq)
        return self._rolls[earlier - 1].pictures if earlier else ()

    @property
    def is_full(self) -> bool:
        return self._size > MAX_LOG_SIZE

    def has_sent_too_much(self, player: str) -> bool:
        return self._sent_in_round[player] > MAX_SENT_IN_A_ROUND
