"""What one player may see and do. A field is here because it is listed, never because it is in the state."""

from typing import get_args

from msgspec import field
from msgspec.structs import replace

from visualeyes_judge._display import printable
from visualeyes_judge.engine._choices import PlayerOptions
from visualeyes_judge.engine._narration import decided
from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._events import Decided, Doubt, GameEnded, detached
from visualeyes_judge.engine.protocol._records import (
    Entry,
    OpenClaim,
    OpenVote,
    Pace,
    Phase,
    Record,
    RoundDecision,
    Seat,
    Settings,
    ShownAnswer,
    Wait,
)
from visualeyes_judge.engine.rules._agenda import Agenda
from visualeyes_judge.engine.rules._eye_to_eye import blocks_due, marked
from visualeyes_judge.engine.rules._undo import dice_taken
from visualeyes_judge.engine.rules._writing import sheet_size
from visualeyes_judge.engine.state._state import Round, State
from visualeyes_judge.scoring import Game
from visualeyes_judge.usage import Picture

_KINDS = get_args(a.Action)
_NO_AGENDA = Agenda(Round())


class View(Record, frozen=True, kw_only=True):
    """The table as one player sees it, or as a spectator does when `you` is None."""

    game: Game
    you: str | None
    phase: Phase
    phase_number: int
    round: int
    starter: str
    seats: tuple[Seat, ...]
    deadline: float | None
    waiting_for: tuple[str, ...]
    legal: tuple[str, ...]
    choices: tuple[a.Action, ...]
    pictures: tuple[Picture, ...]
    free_dice: tuple[int, ...]
    claims: tuple[OpenClaim, ...]
    won: tuple[OpenClaim, ...]
    tied: tuple[str, ...]
    pool: int | None
    sides: tuple[str, ...]
    category: str | None
    sheet: tuple[Entry, ...]
    reader: str | None
    answers: tuple[ShownAnswer, ...]
    doubts: tuple[Doubt, ...]
    votes: tuple[OpenVote, ...]
    result: GameEnded | None
    choice_labels: tuple[str, ...] = ()
    seq: int = 0
    settings: Settings = Settings()
    names: dict[str, str] = field(default_factory=dict)
    joining: tuple[str, ...] = ()
    ready: tuple[str, ...] = ()
    paused: bool = False
    seconds_left: float | None = None
    timer_seconds: float | None = None
    pace: Pace | None = None
    sheet_size: int = 0
    waits_for: Wait | None = None
    choosing: tuple[str, ...] = ()
    decisions: tuple[RoundDecision, ...] = ()
    may_call_vote: bool = False
    open_to_objection: tuple[str, ...] = ()
    closed_pairs: tuple[tuple[str, ...], ...] = ()


class Viewer:
    """Gives the views of one state. What is the same for everybody is worked out once."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._agenda = Agenda(state.round) if state.phase is Phase.READING else _NO_AGENDA
        self._public = _spectators_view(state, self._agenda)

    def view(self, player: str | None) -> View:
        state, round_, public = self.state, self.state.round, self._public
        options, kinds = _options(state, player, self._agenda)
        choices = dict(options.choices()) if options else {}
        kinds.update(map(type, choices))
        picking = state.phase is Phase.PICKING and player == round_.starter
        return replace(
            public,
            you=player,
            legal=tuple(kind.__name__ for kind in _KINDS if kind in kinds),
            choices=tuple(choices),
            choice_labels=tuple(choices.values()),
            may_call_vote=bool(options and options.may_call_any_vote),
            open_to_objection=options.open_to_objection() if options else (),
            # The two secrets that a view can hold.
            sides=tuple(side.category for side in round_.card) if picking and round_.card else (),
            sheet=round_.sheets.get(player, ()) if player else (),
            # Each view has its own dicts, so that a frontend's edits reach nothing else.
            names=dict(public.names),
            votes=tuple(map(detached, public.votes)),
            result=detached(public.result),
        )


def _spectators_view(state: State, agenda: Agenda) -> View:
    round_, reading = state.round, state.phase is Phase.READING
    names, timer = state.shown_names, state.next_timer
    return View(
        game=state.setup.game,
        you=None,
        phase=state.phase,
        phase_number=state.phase_number,
        round=round_.number,
        starter=round_.starter,
        seats=tuple(
            replace(seat, away=True) if seat.id in state.away else seat for seat in state.seats.values()
        ),
        deadline=state.next_deadline,
        waiting_for=_awaited(state),
        legal=(),
        choices=(),
        pictures=round_.pictures,
        free_dice=tuple(state.free_dice),
        claims=tuple(round_.claims.values()),
        won=tuple(round_.won.values()),
        tied=round_.tied,
        pool=state.pool if state.rules.penalties else None,
        sides=(),
        category=round_.category,
        sheet=(),
        reader=round_.readers[-1] if reading and round_.readers else None,
        answers=_answers(state),
        doubts=agenda.doubts,
        votes=tuple(round_.votes.values()),
        result=state.result,
        seq=state.seq,
        settings=state.settings,
        names={other: names[other] for other in (*state.seats, *state.joining)},
        joining=state.joining,
        ready=tuple(other for other in state.seats if other in state.ready),
        paused=state.paused is not None,
        seconds_left=max(timer[0] - state.paused.at, 0.0) if timer and state.paused else None,
        timer_seconds=timer[1] if timer else None,
        pace=round_.pace,
        sheet_size=sheet_size(state),
        waits_for=None if state.busy else state.waits_for,
        choosing=tuple(other for other in state.present if other in state.choosing),
        decisions=() if state.result else tuple(_decision(state, made) for made in round_.decisions.values()),
        closed_pairs=tuple(
            texts
            for texts in (*round_.settled, *(vote.texts for vote in round_.votes.values()))
            if reading and len(texts) == 2
        ),
    )


def _answers(state: State) -> tuple[ShownAnswer, ...]:
    if not state.rules.penalties:
        return state.round.answers
    return marked(
        state.round.answers, blocks_due(state) if state.phase is Phase.READING else state.round.gains
    )


def _decision(state: State, made: Decided) -> RoundDecision:
    sentence = f"{'The host' if made.by_host else 'The table'}: {decided(made.kind, made.texts, state.rules)}"
    return RoundDecision(
        made.number, made.kind, made.texts, made.by_host, printable(sentence), dice_taken(state, made)
    )


def _options(
    state: State, player: str | None, agenda: Agenda
) -> tuple[PlayerOptions | None, set[type[a.Action]]]:
    """A player's options, if they can play, and the kinds of action that `choices` may not list."""
    if player is None or state.result or player not in (*state.present, *state.joining):
        return None, set()
    if player in state.joining or (state.paused and state.paused.by_host):
        return None, {a.Leave}
    # A player who is away sees what they could do, since doing it brings them back.
    if player in state.away:
        state = replace(state, away=state.away - {player})
    options = PlayerOptions(state, player, agenda)
    return options, {a.Leave, *options.typed()}


def _awaited(state: State) -> tuple[str, ...]:
    players = set(state.waiting_for())
    for claim in state.unchallenged:
        players.update(state.yet_to_accept(claim))
    for vote in state.round.votes.values():
        players.update(set(vote.voters).difference(vote.ballots).intersection(state.expected))
    return tuple(player for player in state.present if player in players)
