"""Turn groups into scores, as integer arrays, and explain them on demand. Private to the library."""

from visualeyes_judge._games import Game, as_game, merit
from visualeyes_judge.scoring._explain import Answer
from visualeyes_judge.scoring._lobby import LobbyResult, PopularAnswer, score_lobby
from visualeyes_judge.scoring._questions import PROMPTS, Question, QuestionKind
from visualeyes_judge.scoring._round import RoundResult, score_round
from visualeyes_judge.scoring._tally import ANSWERS_A_ROUND, Outcome
from visualeyes_judge.scoring._votes import VoteResult, decide_vote

__all__ = [
    "ANSWERS_A_ROUND",
    "PROMPTS",
    "Answer",
    "Game",
    "LobbyResult",
    "Outcome",
    "PopularAnswer",
    "Question",
    "QuestionKind",
    "RoundResult",
    "VoteResult",
    "as_game",
    "decide_vote",
    "merit",
    "score_lobby",
    "score_round",
]
