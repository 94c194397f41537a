"""VisualEyes from round to round: the roll, the readers of Slow Play, and the winner."""

from collections import Counter

from visualeyes_judge.engine import _reading, _writing
from visualeyes_judge.engine._draft import Draft
from visualeyes_judge.engine._events import DiceRolled, PointsScored, RaceStarted, RoundEnded
from visualeyes_judge.engine._records import FACES, Ending
from visualeyes_judge.engine._state import State


def roll(draft: Draft) -> None:
    state = draft.state
    pictures = tuple(faces[draft.chance(die, FACES)] for die, faces in enumerate(state.setup.dice))
    if state.round.tied or draft.chance("pace", FACES) < FACES // 2:
        draft.emit(DiceRolled("fast", pictures))
        draft.emit(RaceStarted(draft.now + state.settings.idle_seconds))
    else:
        draft.emit(DiceRolled("slow", pictures))
        _writing.start(draft)


def next_reader(draft: Draft) -> None:
    """Open the next sheet, or score the round once all are read."""
    now = draft.state.round
    unread = [answer.player for answer in now.answers if answer.player not in now.readers]
    if unread:
        _reading.start(draft, unread[0])
        return
    for player, points in Counter(answer.player for answer in now.answers if answer.score).items():
        draft.emit(PointsScored(player, points))
    draft.emit(RoundEnded(now.number, draft.state.totals))


def ending(state: State) -> Ending | None:
    """Why the game would end after this round, but for a tie."""
    return Ending.POINTS if state.seats[state.leaders[0]].score >= state.settings.target else None
