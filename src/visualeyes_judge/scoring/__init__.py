"""Turn groups into scores, and explain them on demand. Private to the library.

A round is two columns with one row for each answer: the writer's seat, and the text. `matching` gives
each text a group, and all that follows is counting. In Eye to Eye:

    seat  text      group  players in it  outcome
    0     Turtle    0      2              shared
    0     turtles   0      2              repeat     seat 0: 1 shared answer of 3, so 2 blocks
    1     tutrle    0      2              shared
    1     crab      1      1              unique     seat 1: 2 blocks as well

`_scored` is that path, for four players and for ten million: start there. It takes the caller's
keywords from `_settings`, the players' names from `_roster`, and the counting from `_tally`.

Only the scores are worked out at once. The rest waits until someone reads it: `_explain` gives each
answer its reason, `_suggestions` has the judge's doubts about VisualEyes phrases, and `_questions` picks
the doubts that could change the standings.

`_round` presents the result for a table, by name, and `crowds/` for a lobby, as arrays. `_ranking` puts
players in order. `review/` lays the groups out for a host, and edits them. `_votes` stands apart:
it counts a table's vote.
"""

from visualeyes_judge._games import ANSWERS_A_ROUND, Game, as_game, merit, rules_of
from visualeyes_judge.scoring._explain import Answer
from visualeyes_judge.scoring._questions import PROMPTS, Question, QuestionKind, questions
from visualeyes_judge.scoring._ranking import TABLE_PLAYERS, RankBy, best_first, ranks_of
from visualeyes_judge.scoring._round import RoundResult, score_round
from visualeyes_judge.scoring._scored import NOT_ENGLISH, Scored, scored_of
from visualeyes_judge.scoring._settings import (
    MOST_ANSWERS_EACH,
    as_answers_each,
    only_the_first,
    whole_number,
)
from visualeyes_judge.scoring._tally import Outcome
from visualeyes_judge.scoring._votes import VoteResult, decide_vote
from visualeyes_judge.scoring.crowds import (
    BoardRow,
    Lobby,
    LobbyResult,
    PopularAnswer,
    Standing,
    Standings,
    score_lobby,
)
from visualeyes_judge.scoring.review import AnswerGroup, RoundEditor, Spelling, arrange, listed_groups

__all__ = [
    "ANSWERS_A_ROUND",
    "MOST_ANSWERS_EACH",
    "NOT_ENGLISH",
    "PROMPTS",
    "TABLE_PLAYERS",
    "Answer",
    "AnswerGroup",
    "BoardRow",
    "Game",
    "Lobby",
    "LobbyResult",
    "Outcome",
    "PopularAnswer",
    "Question",
    "QuestionKind",
    "RankBy",
    "RoundEditor",
    "RoundResult",
    "Scored",
    "Spelling",
    "Standing",
    "Standings",
    "VoteResult",
    "arrange",
    "as_answers_each",
    "as_game",
    "best_first",
    "decide_vote",
    "listed_groups",
    "merit",
    "only_the_first",
    "questions",
    "ranks_of",
    "rules_of",
    "score_lobby",
    "score_round",
    "scored_of",
    "whole_number",
]
