"""A referee for free-text answers in the party games VisualEyes and Eye to Eye.

The games themselves are in `visualeyes_judge.engine`, and the sheet reader in `visualeyes_judge.sheets`.
"""

from visualeyes_judge._errors import (
    AnswerTooLongError,
    FileError,
    InputError,
    JudgeError,
    MissingExtraError,
    RulingConflictError,
)
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Comparison, Grouping, Ruling, RulingKind, Rulings, Verdict
from visualeyes_judge.scoring import (
    Answer,
    BoardRow,
    Game,
    Lobby,
    LobbyResult,
    Outcome,
    PopularAnswer,
    Question,
    QuestionKind,
    RankBy,
    RoundResult,
    Standing,
    Standings,
    VoteResult,
    decide_vote,
    score_lobby,
    score_round,
)
from visualeyes_judge.text import MAX_ANSWER_LENGTH, Normalized, Step
from visualeyes_judge.usage import (
    Find,
    Fit,
    PhraseVerdict,
    Picture,
    PictureCheck,
    Reading,
    Usage,
    UsageVerdict,
)

__all__ = [
    "MAX_ANSWER_LENGTH",
    "Answer",
    "AnswerTooLongError",
    "BoardRow",
    "Comparison",
    "FileError",
    "Find",
    "Fit",
    "Game",
    "Grouping",
    "InputError",
    "Judge",
    "JudgeError",
    "Lobby",
    "LobbyResult",
    "MissingExtraError",
    "Normalized",
    "Outcome",
    "PhraseVerdict",
    "Picture",
    "PictureCheck",
    "PopularAnswer",
    "Question",
    "QuestionKind",
    "RankBy",
    "Reading",
    "RoundResult",
    "Ruling",
    "RulingConflictError",
    "RulingKind",
    "Rulings",
    "Standing",
    "Standings",
    "Step",
    "Usage",
    "UsageVerdict",
    "Verdict",
    "VoteResult",
    "decide_vote",
    "score_lobby",
    "score_round",
]
