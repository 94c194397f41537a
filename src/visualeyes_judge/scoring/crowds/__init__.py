"""Rounds with too many players to read out.

live/        `Lobby` collects a round as it is written, and draws a board
_score       `score_lobby` takes a finished round as two columns
_result      both give a `LobbyResult`; `_popular` picks its top answers, and `_summary` words one player's
_standings   `Standings` adds up the results of many rounds, and names a winner
"""

from visualeyes_judge.scoring.crowds._result import LobbyResult, PopularAnswer
from visualeyes_judge.scoring.crowds._score import score_lobby
from visualeyes_judge.scoring.crowds._standings import Standing, Standings
from visualeyes_judge.scoring.crowds.live import BoardRow, Lobby

__all__ = ["BoardRow", "Lobby", "LobbyResult", "PopularAnswer", "Standing", "Standings", "score_lobby"]
