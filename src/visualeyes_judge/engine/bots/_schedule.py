"""Seat bots at a table, and play their moves when they fall due."""

import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from random import Random

from visualeyes_judge._errors import InputError
from visualeyes_judge.engine._table import Table
from visualeyes_judge.engine.bots._ideas import Ideas
from visualeyes_judge.engine.bots._mind import Bot
from visualeyes_judge.engine.protocol._actions import Action, EndGame
from visualeyes_judge.engine.protocol._errors import ActionError
from visualeyes_judge.engine.protocol._events import (
    Accepted,
    Event,
    Finished,
    GameEnded,
    Passed,
    RoundStarted,
    Voted,
)

# Two bots that always agree, or that can find nothing on the dice, would play for ever.
MAX_ROUNDS = 200


class Bots:
    """Plays some of a table's seats. Each bot sees only its own view, and takes its time as a person does.

    `skill` runs from 0 to 1, for all of them or by player id.
    """

    def __init__(
        self,
        table: Table,
        players: Iterable[str],
        *,
        skill: float | Mapping[str, float] = 0.5,
        seed: int | str | None = None,
    ) -> None:
        if isinstance(players, str):
            raise InputError(f"players must be a list of ids, such as [{players!r}].")
        seed = secrets.token_hex(8) if seed is None else str(seed)
        on_cards = {side.category: side.answers for card in table.cards for side in card}
        ideas = Ideas(table.judge, on_cards, seed)
        self._bots = {}
        players = list(players)
        for player in players:
            level = skill.get(player, 0.5) if isinstance(skill, Mapping) else skill
            if not isinstance(level, int | float) or not 0 <= level <= 1:
                raise InputError(f"skill is {level!r}. Give a number from 0 to 1.")
            self._bots[player] = Bot(player, level, seed, ideas, table.judge, frozenset(players))
        self._table = table
        self._chance = Random(seed)
        self._plans: dict[str, dict[Action, float]] = {player: {} for player in self._bots}
        self._seen = 0
        self._catch_up(table.now)

    @property
    def due(self) -> float | None:
        """When to call `tick` next: a bot's move or the table's deadline. None whenever that is."""
        deadline = self._table.deadline
        if deadline is None:
            return None
        self._catch_up(self._table.now)
        return min([deadline, *(at for plan in self._plans.values() for at in plan.values())])

    def tick(self, now: float) -> list[Event]:
        """Play the moves that are due, then tick the table. Call this in place of `Table.tick`."""
        table, events = self._table, []
        self._catch_up(table.now)
        moves = [(at, player, action) for player, plan in self._plans.items() for action, at in plan.items()]
        due = sorted((move for move in moves if move[0] <= now), key=lambda move: move[0])
        for at, player, action in due:
            if self._plans[player].pop(action, None) is None:
                continue  # An earlier move has changed this bot's mind.
            self._bots[player].tried(action)
            # A bot can be too late, repeat itself or lose a race, like anybody.
            with suppress(ActionError):
                events += table.act(player, action, now=max(at, table.now))
            self._catch_up(now, mover=player)
        return events + table.tick(now)

    def play_out(self) -> GameEnded:
        """Finish the game at once, on a pretended clock. Any other players are timed out."""
        table = self._table
        if table.deadline is None and not table.result:
            raise InputError("The game is paused or has not started. Send Unpause() or StartGame() first.")
        while (due := self.due) is not None:
            for event in self.tick(max(due, table.now)):
                if isinstance(event, RoundStarted) and event.round > MAX_ROUNDS:
                    table.host(EndGame(), now=table.now)
        assert table.result
        return table.result

    def _catch_up(self, now: float, mover: str | None = None) -> None:
        """Let the bots look again if the table has changed. What a bot still means to do keeps its time."""
        news = self._table.events(self._seen)
        self._seen += len(news)
        # These change nothing for the other bots, and a hundred of them looking each time would be slow.
        is_minor = all(isinstance(event, Accepted | Voted | Finished | Passed) for event in news)
        if is_minor and not (
            news and self._table.view().waits_for == "show"
        ):  # A person may have skipped it.
            lookers = [mover] if mover else []
        else:
            lookers = list(self._bots)
        for player in lookers:
            plan = self._plans[player]
            self._plans[player] = {
                action: plan[action] if action in plan else now + self._chance.uniform(fastest, slowest)
                for action, fastest, slowest in self._bots[player].intents(self._table.view(player))
            }
