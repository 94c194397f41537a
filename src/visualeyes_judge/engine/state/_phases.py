"""Which fact may happen in which phase, and the phase that it leads to."""

from visualeyes_judge.engine.protocol import _events as e
from visualeyes_judge.engine.protocol._records import Phase
from visualeyes_judge.scoring import Game

Moves = dict[type[e.Fact], Phase]


def _stay(phase: Phase, *facts: type[e.Fact]) -> Moves:
    """These facts leave the phase as it is, and so do those that can happen at any time."""
    anytime = (
        e.PlayerJoined,
        e.PlayerLeft,
        e.PlayerAway,
        e.PlayerBack,
        e.Awaited,
        e.WaitEnded,
        e.Ruled,
        e.Decided,
        e.Undone,
        e.Resumed,
        e.Paused,
        e.Unpaused,
    )
    return {**dict.fromkeys((*anytime, *facts), phase), e.GameEnded: Phase.OVER}


_VOTING = (e.Accepted, e.VoteOpened, e.Voted, e.ChallengeQueued, e.VoteClosed, e.TimerRestarted)
_WRITING: Moves = {
    **_stay(Phase.WRITING, e.Wrote, e.Finished, e.NotFinished, e.TimerRestarted),
    e.AnswersRevealed: Phase.READING,
}
_READING = (*_VOTING, e.ReadingStarted, e.AnswersRejudged, e.Settled, e.Choosing)
_WAITING: Moves = {**_stay(Phase.WAITING, e.PlayerArrived, e.SettingsChanged), e.GameStarted: Phase.BETWEEN}

TRANSITIONS: dict[Game, dict[Phase, Moves]] = {
    Game.VISUALEYES: {
        Phase.WAITING: _WAITING,
        Phase.BETWEEN: {**_stay(Phase.BETWEEN, e.PlayerSeated), e.RoundStarted: Phase.ROLLING},
        Phase.ROLLING: {
            **_stay(Phase.ROLLING, e.PlayerSeated, e.DiceRolled),
            e.RaceStarted: Phase.RACING,
            e.WritingStarted: Phase.WRITING,
        },
        Phase.RACING: {
            **_stay(Phase.RACING, *_VOTING, e.Claimed, e.ClaimWon, e.ClaimLost, e.ClaimWithdrawn, e.Passed),
            e.RoundEnded: Phase.BETWEEN,
        },
        Phase.WRITING: _WRITING,
        Phase.READING: {**_stay(Phase.READING, *_READING, e.PointsScored), e.RoundEnded: Phase.BETWEEN},
        Phase.OVER: {},
    },
    Game.EYE_TO_EYE: {
        Phase.WAITING: _WAITING,
        Phase.BETWEEN: {**_stay(Phase.BETWEEN, e.PlayerSeated), e.RoundStarted: Phase.DRAWING},
        Phase.DRAWING: {**_stay(Phase.DRAWING, e.PlayerSeated, e.CardDealt), e.CardDrawn: Phase.PICKING},
        Phase.PICKING: {**_stay(Phase.PICKING), e.CategoryPicked: Phase.VETOING},
        Phase.VETOING: {
            **_stay(Phase.VETOING, e.Accepted),
            e.Vetoed: Phase.DRAWING,
            e.WritingStarted: Phase.WRITING,
        },
        Phase.WRITING: _WRITING,
        Phase.READING: {**_stay(Phase.READING, *_READING, e.AnswerRead), e.RoundEnded: Phase.BETWEEN},
        Phase.OVER: {},
    },
}
