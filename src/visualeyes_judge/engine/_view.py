"""What one player may see and do. A field is here because it is listed, never because it is in the state."""

from typing import get_args

from visualeyes_judge.engine.protocol import _actions as a
from visualeyes_judge.engine.protocol._events import Doubt, GameEnded, detached
from visualeyes_judge.engine.protocol._records import (
    Entry,
    OpenClaim,
    OpenVote,
    Phase,
    Record,
    Seat,
    ShownAnswer,
)
from visualeyes_judge.engine.rules._agenda import Agenda
from visualeyes_judge.engine.rules._writing import sheet_size
from visualeyes_judge.engine.state._state import Round, State
from visualeyes_judge.scoring import Game, QuestionKind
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


def view(state: State, player: str | None) -> View:
    round_, reading = state.round, state.phase is Phase.READING
    agenda = Agenda(round_) if reading else _NO_AGENDA
    doubts = agenda.doubts()
    choices: list[a.Action] = []
    kinds: set[type[a.Action]] = {a.Leave} if player in state.joining else set()
    if player in state.seats and not state.seats[player].left and not state.result:
        choices = _choices(state, player, agenda, doubts)
        kinds = {type(choice) for choice in choices} | _typed(state, player, agenda)
    picking = state.phase is Phase.PICKING and player == round_.starter
    return View(
        game=state.setup.game,
        you=player,
        phase=state.phase,
        phase_number=state.phase_number,
        round=round_.number,
        starter=round_.starter,
        seats=tuple(state.seats.values()),
        deadline=state.next_deadline,
        waiting_for=_awaited(state),
        legal=tuple(kind.__name__ for kind in _KINDS if kind in kinds),
        choices=tuple(choices),
        pictures=round_.pictures,
        free_dice=tuple(state.free_dice),
        claims=tuple(round_.claims.values()),
        won=tuple(round_.won.values()),
        tied=round_.tied,
        pool=state.pool if state.eye_to_eye else None,
        sides=tuple(side.category for side in round_.card) if picking and round_.card else (),
        category=round_.category,
        sheet=round_.sheets.get(player, ()) if player else (),
        reader=round_.readers[-1] if reading and round_.readers else None,
        answers=round_.answers,
        doubts=doubts,
        votes=tuple(map(detached, round_.votes.values())),
        result=detached(state.result),
    )


def _awaited(state: State) -> tuple[str, ...]:
    players = set(state.waiting_for())
    for claim in state.unchallenged:
        players.update(state.yet_to_accept(claim))
    for vote in state.round.votes.values():
        players.update(voter for voter in vote.voters if voter not in vote.ballots)
    return tuple(player for player in state.present if player in players)


def _choices(state: State, player: str, agenda: Agenda, doubts: tuple[Doubt, ...]) -> list[a.Action]:
    """The legal actions that need nothing typed."""
    choices: list[a.Action] = []
    for vote in state.round.votes.values():
        if player not in vote.ballots:
            choices += [a.Vote(vote.number, True), a.Vote(vote.number, False)]
    for claim in state.unchallenged:
        if player in state.yet_to_accept(claim):
            choices.append(a.Accept(claim.number))
        if player != claim.player:
            choices += [a.Challenge(claim.text), a.Challenge(claim.text, "pictures")]

    # A racer may pass even while open claims hold the last dice.
    asked = state.racers if state.phase is Phase.RACING else state.waiting_for()
    if player in asked and player not in state.ready:
        choices += _moves_on(state)
    if state.phase is Phase.VETOING and state.seats[player].has_veto:
        choices.append(a.Veto(state.number))
    elif state.phase is Phase.WRITING:
        choices += [a.Erase(entry.text) for entry in state.round.sheets.get(player, ())]
    elif state.phase is Phase.READING:
        choices += [doubt.action for doubt in doubts if doubt.kind is QuestionKind.SAME]
        for answer in agenda.read.values():
            if answer.player == state.round.readers[-1] != player and agenda.is_new(answer.text):
                choices += [a.Challenge(answer.text), a.Challenge(answer.text, "pictures")]
    return choices


def _moves_on(state: State) -> list[a.Action]:
    """What the phase wants from a player that it is waiting for."""
    match state.phase:
        case Phase.ROLLING:
            return [a.Roll()]
        case Phase.RACING:
            return [a.Pass()]
        case Phase.DRAWING:
            return [a.Draw()]
        case Phase.PICKING:
            return [a.Pick(state.number, 0), a.Pick(state.number, 1)]
        case Phase.WRITING:
            return [a.Done()]
    return [a.Accept(state.number)]


def _typed(state: State, player: str, agenda: Agenda) -> set[type[a.Action]]:
    """The legal kinds of action that `choices` cannot list in full."""
    kinds: set[type[a.Action]] = {a.Leave}
    if state.phase is Phase.RACING and player in state.racers and len(state.free_dice) > 1:
        kinds.add(a.Claim)
    elif state.phase is Phase.WRITING and len(state.round.sheets.get(player, ())) < sheet_size(state):
        kinds.add(a.Write)
    elif state.phase is Phase.READING:
        kinds.add(a.AskSame)
        if any(answer.player != player for answer in agenda.read.values()):
            kinds.add(a.Challenge)
    return kinds
