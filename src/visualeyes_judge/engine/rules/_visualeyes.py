"""VisualEyes from round to round: the roll, the readers of Slow Play, and the winner."""

from collections import Counter

from visualeyes_judge.engine.protocol._events import DiceRolled, PointsScored, RaceStarted, RoundEnded
from visualeyes_judge.engine.protocol._records import FACES, Ending
from visualeyes_judge.engine.rules import _reading, _writing
from visualeyes_judge.engine.rules._decision import Decision
from visualeyes_judge.engine.state._state import State


def roll(decision: Decision) -> None:
    state = decision.state
    pictures = tuple(faces[decision.chance(die, FACES)] for die, faces in enumerate(state.setup.dice))
    if state.round.tied or decision.chance("pace", FACES) < FACES // 2:
        decision.emit(DiceRolled("fast", pictures))
        decision.emit(RaceStarted(decision.now + state.settings.idle_seconds))
    else:
        decision.emit(DiceRolled("slow", pictures))
        _writing.start(decision)


def start_reading(decision: Decision) -> None:
    """Open the next sheet, or score the round once all are read."""
    round_ = decision.state.round
    unread = [answer.player for answer in round_.answers if answer.player not in round_.readers]
    if unread:
        _reading.start(decision, unread[0])
        return
    for player, points in Counter(answer.player for answer in round_.answers if answer.score).items():
        decision.emit(PointsScored(player, points))
    decision.emit(RoundEnded(round_.number, decision.state.totals))


end_reading = start_reading  # One sheet's reading leads to the next.


def ending(state: State) -> Ending | None:
    """Why the game would end after this round, but for a tie."""
    return Ending.POINTS if state.seats[state.leaders[0]].score >= state.settings.target else None
