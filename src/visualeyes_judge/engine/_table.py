"""The one object that a frontend holds."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Self

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._files import StrPath, read_text, write_atomically
from visualeyes_judge.engine._content import Card, Side, as_cards, as_dice, load_cards, load_dice
from visualeyes_judge.engine._narration import describe
from visualeyes_judge.engine._view import View, view
from visualeyes_judge.engine.log import _document
from visualeyes_judge.engine.log._audit import setup_fault
from visualeyes_judge.engine.protocol._actions import Action, HostAction, Json, parse
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import Event, GameEnded, Resumed, detached
from visualeyes_judge.engine.protocol._records import MAX_PLAYERS, MAX_TIME, Name, Settings, checked
from visualeyes_judge.engine.rules._decide import decide
from visualeyes_judge.engine.rules._judging import gather
from visualeyes_judge.engine.state._evolve import evolve
from visualeyes_judge.engine.state._state import Setup, State
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Ruling, Rulings
from visualeyes_judge.scoring import Game, as_game
from visualeyes_judge.usage import Picture

# Handlers that read the clock in one order may reach the table in another.
CLOCK_SLACK = 2.0
# A copy of a player's last action, this soon after it, is a resend and not a mistake.
RESEND_SECONDS = 5.0


class Table:
    """One game of VisualEyes or Eye to Eye, from the first roll or card to the winner.

    `players` maps ids to display names, in seat order; a list serves as both. Time is an argument,
    in seconds on any clock. Every event that comes out is safe to show to everyone. A table is not
    locked: call it from one thread at a time.
    """

    def __init__(
        self,
        game: Game | str,
        players: Mapping[str, str] | Sequence[str],
        *,
        now: float,
        seed: int | str | None = None,
        first: str | None = None,
        settings: Settings | None = None,
        dice: Sequence[Sequence[Picture | str]] | None = None,
        cards: Sequence[Sequence[Side | str]] | None = None,
        rulings: Rulings | None = None,
        judge: Judge | None = None,
    ) -> None:
        game = as_game(game)
        visualeyes = game is Game.VISUALEYES
        if (cards if visualeyes else dice) is not None:
            raise InputError("VisualEyes takes dice and Eye to Eye takes cards. Leave the other out.")
        if not isinstance(rulings, Rulings | None):
            raise InputError("rulings must be a Rulings. Read a file with Rulings.load(path).")
        if not isinstance(seed, int | str | None):
            raise InputError("seed must be a whole number or a string.")
        seats = _seats(players)
        setup = Setup(
            game,
            checked(secrets.token_hex(16) if seed is None else str(seed), Name, "seed"),
            Settings() if settings is None else checked(settings, Settings, "settings"),
            seats,
            seats[0][0] if first is None else first,
            checked(tuple(rulings or ()), tuple[Ruling, ...], "rulings"),
            dice=() if not visualeyes else load_dice() if dice is None else as_dice(dice),
            cards=() if visualeyes else load_cards() if cards is None else as_cards(cards),
        )
        if reason := setup_fault(setup):
            raise InputError(f"This game cannot start: {reason}. Check `players` and `first`.")
        self._begin(State.start(setup), _seconds(now), judge)
        self.tick(now)

    def act(self, player: str, action: Action | Json, *, now: float) -> list[Event]:
        """Play an action, given as an object, a dict or JSON text. An `ActionError` changes nothing."""
        if not isinstance(player, str):
            raise InputError(f"player is {player!r}. Give the player's id, which is a string.")
        return self._step(player, parse(action, by_host=False), now)

    def host(self, action: HostAction | Json, *, now: float) -> list[Event]:
        """Play one of the host's actions. `act` takes none of them, so a player cannot send one."""
        return self._step(None, parse(action, by_host=True), now)

    def tick(self, now: float) -> list[Event]:
        """Run out the deadlines that have passed. It is harmless at any time."""
        return self._step(None, None, now)

    def view(self, player: str | None = None) -> View:
        """What this player may see and do. With no player, what a spectator may see."""
        if player is not None and (not isinstance(player, str) or player not in self._state.names):
            raise InputError(f"{quoted(str(player))} is not a player's id. For a spectator, call view().")
        return view(self._state, player)

    def events(self, start: int = 0) -> list[Event]:
        """The game's events so far, from this index on."""
        if not isinstance(start, Integral):
            raise InputError(f"start is {start!r}. Give the number of events to leave out.")
        return list(map(detached, self._events[start:]))

    def describe(self, event: Event) -> str:
        """An event in plain sentences, with display names. It is empty for one not worth announcing."""
        if not isinstance(event, Event):
            raise InputError("describe takes one event as the table returned it, not a list or its JSON.")
        return describe(event, self._state.labels, self.game)

    @property
    def game(self) -> Game:
        """Which game this is."""
        return self._state.setup.game

    @property
    def judge(self) -> Judge:
        """The judge that this table asks."""
        return self._judge

    @property
    def cards(self) -> tuple[Card, ...]:
        """The Eye to Eye cards as they were given, which is not the order of the draw."""
        return self._state.setup.cards

    @property
    def now(self) -> float:
        """The latest time that the table has been given."""
        return self._now

    @property
    def deadline(self) -> float | None:
        """When to call `tick` next, or None once the game is over."""
        return self._state.next_deadline

    @property
    def result(self) -> GameEnded | None:
        """The winners, the totals and the reason, once the game is over."""
        return detached(self._state.result)

    @property
    def rulings(self) -> Rulings:
        """A copy of the rulings that carry on, for another table or for a scorer."""
        made = tuple(ruled.ruling for ruled in self._state.rulings if ruled.carry)
        return Rulings(gather(self._state.setup.rulings, made))

    def to_json(self) -> str:
        """The whole game as its log. This holds the seed and unrevealed answers: keep it from players."""
        return _document.write(self._state.setup, self._steps, self._now)

    def save(self, path: StrPath) -> None:
        """Write `to_json()` to a file, in one step."""
        write_atomically(path, self.to_json())

    @classmethod
    def from_json(cls, text: str | bytes, *, now: float | None = None, judge: Judge | None = None) -> Self:
        """The game in a log. Given `now`, its deadlines move so that the time left is what it was."""
        if not isinstance(text, str | bytes):
            raise InputError("Give the text that to_json() returned. To read a file, call Table.load(path).")
        return cls._restore(text, "log", now, judge)

    @classmethod
    def load(cls, path: StrPath, *, now: float | None = None, judge: Judge | None = None) -> Self:
        """`from_json` for a file that `save` wrote."""
        return cls._restore(read_text(path), str(path), now, judge)

    def __repr__(self) -> str:
        state = self._state
        return f"<Table {self.game}: {len(state.present)} players, round {state.round.number}, {state.phase}>"

    @classmethod
    def _restore(cls, text: str | bytes, place: str, now: float | None, judge: Judge | None) -> Self:
        saved, state = _document.read(text, place)
        table = cls.__new__(cls)
        table._begin(state, saved.now, judge)
        for step in saved.steps:
            table._remember(step)
        if now is not None and _seconds(now) != saved.now and not table.result:
            table._commit(_document.LogStep(at=_seconds(now), facts=(Resumed(_seconds(now) - saved.now),)))
        return table

    def _begin(self, state: State, now: float, judge: Judge | None) -> None:
        if not isinstance(judge, Judge | None):
            raise InputError("judge must be a Judge, such as Judge(words=[...]).")
        self._state = state
        self._now = now
        self._judge = Judge() if judge is None else judge
        self._steps: list[_document.LogStep] = []
        self._events: list[Event] = []
        self._last: dict[str | None, _document.LogStep] = {}
        self._sent: dict[tuple[str | None, str], Action | HostAction] = {}

    def _step(self, player: str | None, action: Action | HostAction | None, now: float) -> list[Event]:
        if _seconds(now) < self._now - CLOCK_SLACK and not self.result:
            raise InputError(
                f"now is {now}, but this table has already seen {self._now}. Keep to one clock; "
                "to change clocks, save the game and load it with now=."
            )
        now = max(_seconds(now), self._now)
        if action and action.id and (player, action.id) in self._sent:
            if self._sent[player, action.id] != action:
                raise ActionError(ErrorCode.ID_TAKEN, "Another action was sent with that id. Use a new one.")
            return []
        try:
            facts = decide(self._state, player, action, now, self._judge)
        except ActionError as error:
            last = self._last.get(player)
            resent = last and last.action == action and 0 <= now - last.at <= RESEND_SECONDS
            # A writer is told of a repeat even if it is letter for letter.
            if resent and error.code is not ErrorCode.REPEAT:
                return []
            raise
        if not facts and not (action and action.id):
            self._now = now
            return []
        return self._commit(_document.LogStep(at=now, player=player, action=action, facts=tuple(facts)))

    def _commit(self, step: _document.LogStep) -> list[Event]:
        for fact in step.facts:
            self._state = evolve(self._state, fact)
        self._now = step.at
        return self._remember(step)

    def _remember(self, step: _document.LogStep) -> list[Event]:
        self._steps.append(step)
        if step.action:
            self._last[step.player] = step
            if step.action.id:
                self._sent[step.player, step.action.id] = step.action
        events = [fact for fact in step.facts if isinstance(fact, Event)]
        self._events += events
        return list(map(detached, events))


def _seconds(now: float) -> float:
    if isinstance(now, bool) or not isinstance(now, int | float | Real) or not -MAX_TIME <= now <= MAX_TIME:
        raise InputError(f"now is {now!r}. Give a time in seconds, such as time.time().")
    return float(now)


def _seats(players: Mapping[str, str] | Sequence[str]) -> tuple[tuple[str, str], ...]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise InputError("players must map ids to names, or be a list of names.")
    seats = list(players.items()) if isinstance(players, Mapping) else [(name, name) for name in players]
    if len(seats) < 2:
        raise InputError("A game needs at least 2 players.")
    if len(seats) > MAX_PLAYERS:
        raise InputError(f"A table seats {MAX_PLAYERS}, not {len(seats):,}. Score a crowd with score_lobby.")
    return tuple(
        checked(seat, tuple[Name, Name], f"players, seat {number} (its id and name are strings)")
        for number, seat in enumerate(seats, 1)
    )
