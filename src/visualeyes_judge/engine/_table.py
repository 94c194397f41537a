"""The one object that a frontend holds.

Every call that can change the game goes through `_step`: it drops a copy of an earlier action, asks `decide`
for the facts, applies them with `evolve`, and appends them to the log. A refusal comes before any of that,
so it changes nothing.
"""

from collections.abc import Mapping, Sequence
from copy import copy
from numbers import Integral
from typing import Self

from msgspec.structs import replace

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._files import StrPath, decoded, read_bytes, write_atomically
from visualeyes_judge.engine._arguments import as_seconds, as_setup
from visualeyes_judge.engine._content import Card, Side
from visualeyes_judge.engine._narration import describe
from visualeyes_judge.engine._summary import summarize
from visualeyes_judge.engine._view import View, Viewer
from visualeyes_judge.engine.log import _document, _journal
from visualeyes_judge.engine.log._audit import Replayed
from visualeyes_judge.engine.log._log import Log, LogStep
from visualeyes_judge.engine.protocol._actions import Action, HostAction, Json, Leave, parse
from visualeyes_judge.engine.protocol._errors import ActionError, ErrorCode
from visualeyes_judge.engine.protocol._events import (
    Event,
    Fact,
    GameEnded,
    Resumed,
    detached,
    is_event,
    numbered,
)
from visualeyes_judge.engine.protocol._records import (
    Ending,
    RoundSummary,
    Settings,
)
from visualeyes_judge.engine.rules._decide import decide
from visualeyes_judge.engine.state._evolve import evolve
from visualeyes_judge.engine.state._state import Setup, State
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Rulings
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

    With `wait`, it starts in the waiting room, with any number of players, until the host's `StartGame`.
    With `mix_with`, cards are dealt from `cards` and from that deck by turns.
    """

    _viewer: Viewer | None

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
        mix_with: Sequence[Sequence[Side | str]] | None = None,
        rulings: Rulings | None = None,
        judge: Judge | None = None,
        wait: bool = False,
    ) -> None:
        setup = as_setup(game, players, seed, first, settings, dice, cards, mix_with, rulings, wait)
        self._set_up(setup, now, judge)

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
        if self._viewer is None or self._viewer.state is not self._state:
            self._viewer = Viewer(self._state)
        return self._viewer.view(player)

    def events(self, start: int = 0) -> list[Event]:
        """The game's events so far, from this index on: those whose `seq` is above `start`."""
        if not isinstance(start, Integral):
            raise InputError(f"start is {start!r}. Give the number of events to leave out.")
        return list(map(detached, self._log.events[start:]))

    def describe(self, event: Event) -> str:
        """An event in plain sentences, with display names. It is empty for one not worth announcing."""
        if not is_event(event):
            raise InputError("describe takes one event as the table returned it, not a list or its JSON.")
        return describe(event, self._state.shown_names, self._log)

    def round_summary(self, number: int) -> RoundSummary:
        """A finished round, with what everyone missed. Rounds count from 1. It holds no secret."""
        rounds = self._state.past_rounds
        if not isinstance(number, int) or not 1 <= number <= len(rounds):
            raise InputError(
                f"Round {number!r} is not finished. Give one of the {len(rounds)} that are, from 1."
            )
        if number not in self._summaries:
            self._summaries[number] = summarize(self._state, rounds[number - 1], self._judge)
        summary = self._summaries[number]
        return replace(summary, gains=dict(summary.gains))

    def last_round(self) -> RoundSummary | None:
        """The summary of the round that ended last, to show while the next one is being started."""
        finished = len(self._state.past_rounds)
        return self.round_summary(finished) if finished else None

    def rematch(
        self,
        *,
        now: float,
        game: Game | str | None = None,
        dice: Sequence[Sequence[Picture | str]] | None = None,
        cards: Sequence[Sequence[Side | str]] | None = None,
        mix_with: Sequence[Sequence[Side | str]] | None = None,
    ) -> Self:
        """A new table in its waiting room, with these players, settings and rulings, and a new seed.

        The same game keeps its dice or cards, unless others are given. No card is dealt again until the
        deck runs out.
        """
        state, old = self._state, self._state.setup
        game = self.game if game is None else as_game(game)
        if game is self.game and dice is None:
            dice = old.dice or None
        if game is self.game and cards is None and mix_with is None:
            own = old.own_cards or len(old.cards)
            cards, mix_with = old.cards[:own] or None, old.cards[own:] or None
        players = {player: state.names[player] for player in (*state.present, *state.joining)}
        rulings = self.rulings if game is self.game else _for_the_other_game(self.rulings)
        setup = as_setup(game, players, None, None, state.settings, dice, cards, mix_with, rulings, True)
        table = type(self).__new__(type(self))
        table._set_up(replace(setup, dealt=state.dealt), now, self._judge)
        return table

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
        """When to call `tick` next. None in the waiting room, during a pause and once the game is over."""
        return self._state.next_tick

    @property
    def result(self) -> GameEnded | None:
        """The winners, the totals and the reason, once the game is over."""
        return detached(self._state.result)

    @property
    def rulings(self) -> Rulings:
        """A copy of the rulings that carry on, for another table or for a scorer."""
        return copy(self._state.rulings.carried().in_force)

    def to_json(self) -> str:
        """The whole game as its log. This holds the seed and unrevealed answers: keep it from players."""
        return _document.write(self._log, self._now)

    def save(self, path: StrPath) -> None:
        """Write `to_json()` to a file that only its owner can read, in one step."""
        write_atomically(path, self.to_json(), private=True)

    def append_to(self, path: StrPath, *, sync: bool = True) -> None:
        """Keep the game in a journal file, by adding only the steps that it lacks. Call it after every step.

        Without `sync` it does not wait for the disk: the step survives a crash, but maybe not a power cut.
        """
        self._journal_file.update(self._log, path, sync=sync)

    def journal(self, start: int = 0) -> list[str]:
        """The lines that `append_to` writes, from this index on. `from_json` reads them, joined by "\\n"."""
        if not isinstance(start, Integral) or start < 0:
            raise InputError(f"start is {start!r}. Give the number of lines that you already have.")
        return [line.decode() for line in _journal.lines(self._log, start)]

    @classmethod
    def from_json(cls, text: str | bytes, *, now: float | None = None, judge: Judge | None = None) -> Self:
        """The game in a log. Given `now`, its deadlines move so that the time left is what it was."""
        if not isinstance(text, str | bytes):
            raise InputError("Give the text that to_json() returned. To read a file, call Table.load(path).")
        data = text if isinstance(text, bytes) else text.encode(errors="surrogatepass")
        replayed = _journal.read(data, "log") if _journal.is_journal(data) else _document.read(text, "log")
        return cls._restore(replayed, now, judge)

    @classmethod
    def load(cls, path: StrPath, *, now: float | None = None, judge: Judge | None = None) -> Self:
        """`from_json` for a file that `save` or `append_to` wrote."""
        data, place = read_bytes(path), str(path)
        if _journal.is_journal(data):
            return cls._restore(_journal.read(data, place), now, judge)
        return cls._restore(_document.read(decoded(data, place), place), now, judge)

    def __repr__(self) -> str:
        state = self._state
        return f"<Table {self.game}: {len(state.present)} players, round {state.round.number}, {state.phase}>"

    @classmethod
    def _restore(cls, replayed: Replayed, now: float | None, judge: Judge | None) -> Self:
        table = cls.__new__(cls)
        table._begin(replayed, judge)
        if now is not None and as_seconds(now) != replayed.now and not table.result:
            table._announce(Resumed(as_seconds(now) - replayed.now), as_seconds(now))
        return table

    def _set_up(self, setup: Setup, now: float, judge: Judge | None) -> None:
        self._begin(Replayed(Log(setup, as_seconds(now)), State.start(setup), as_seconds(now)), judge)
        self.tick(now)

    def _begin(self, replayed: Replayed, judge: Judge | None) -> None:
        if not isinstance(judge, Judge | None):
            raise InputError("judge must be a Judge, such as Judge(words=[...]).")
        self._log, self._state, self._now = replayed
        self._judge = Judge() if judge is None else judge
        self._journal_file = _journal.JournalFile()
        self._viewer = None
        self._summaries: dict[int, RoundSummary] = {}

    def _step(self, player: str | None, action: Action | HostAction | None, now: float) -> list[Event]:
        now = self._never_backwards(as_seconds(now))
        if action and self._was_played(player, action):
            return []
        try:
            facts = decide(self._state, player, action, now, self._judge)
        except ActionError as error:
            # A writer is told of a repeat even if it is letter for letter.
            if self._is_resend(player, action, now) and error.code is not ErrorCode.REPEAT:
                return []
            raise
        # An action with an id is logged even if it did nothing, so that a late copy does nothing either.
        if not facts and not (action and action.id):
            self._now = now
            return []
        if (
            player is not None
            and self._log.has_sent_too_much(player)
            and not (facts and type(action) is Leave)
        ):
            raise ActionError(ErrorCode.TOO_MANY, "You have sent too much in this round. Wait for the next.")
        events = self._commit(LogStep(at=now, player=player, action=action, facts=tuple(facts)))
        if self._log.is_full and not self._state.result:
            events += self._announce(GameEnded(self._state.winners, self._state.totals, Ending.LOG_FULL), now)
        return events

    def _never_backwards(self, now: float) -> float:
        if now < self._now - CLOCK_SLACK and not self._state.result:
            raise InputError(
                f"now is {now}, but this table has already seen {self._now}. Keep to one clock; "
                "to change clocks, save the game and load it with now=."
            )
        return max(now, self._now)

    def _was_played(self, player: str | None, action: Action | HostAction) -> bool:
        earlier = self._log.action_with_id.get((player, action.id)) if action.id else None
        if earlier and earlier != action:
            raise ActionError(ErrorCode.ID_TAKEN, "Another action was sent with that id. Use a new one.")
        return earlier is not None

    def _is_resend(self, player: str | None, action: Action | HostAction | None, now: float) -> bool:
        last = self._log.last_step_of.get(player)
        return last is not None and last.action == action and 0 <= now - last.at <= RESEND_SECONDS

    def _announce(self, fact: Fact, now: float) -> list[Event]:
        """Commit a fact that comes from the table itself, and from no rule."""
        return self._commit(LogStep(at=now, facts=(numbered(fact, self._state.seq),)))

    def _commit(self, step: LogStep) -> list[Event]:
        for fact in step.facts:
            self._state = evolve(self._state, fact)
        self._now = step.at
        return list(map(detached, self._log.append(step)))


def _for_the_other_game(rulings: Rulings) -> Rulings:
    """That "big box" is no common phrase says nothing of whether it fits a category, nor the reverse."""
    return Rulings(ruling for ruling in rulings if ruling.category or len(ruling.answers) == 2)
