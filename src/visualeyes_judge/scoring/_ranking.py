"""Who is ahead: the one ranking, for a round, a sheet and a crowd's standings.

A table of Eye to Eye ranks by blocks, and a tie is shared. In a crowd nearly everyone matches someone, so
most players tie on blocks, and agreement breaks those ties. A house rule puts agreement first.
"""

from enum import StrEnum

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import Game, merit, rules_of
from visualeyes_judge.arrays import Ints

TABLE_PLAYERS = 40  # any more are a crowd: their answers cannot all be read out


class RankBy(StrEnum):
    """What decides the standings first. In VisualEyes, `blocks` stands for points."""

    BLOCKS = "blocks"
    AGREEMENT = "agreement"


def as_rank_by(rank_by: object, game: Game | None) -> RankBy:
    if not isinstance(rank_by, str) or rank_by not in tuple(RankBy):
        raise InputError(f'rank_by is {quoted(str(rank_by))}. Pass "blocks" or "agreement".')
    if rank_by == RankBy.AGREEMENT and game and not rules_of(game).sharing_is_good:
        raise InputError(
            f"{rules_of(game).title} rewards what nobody else wrote, so it cannot be ranked by agreement. "
            "Leave that out, or play eye-to-eye."
        )
    return RankBy(rank_by)


def ranks_of(
    game: Game, scores: Ints, agreement: Ints | None = None, rank_by: RankBy = RankBy.BLOCKS
) -> Ints:
    """Each player's rank, with 1 for the best. Ties share a rank, as in 1, 2, 2, 4.

    `agreement` counts, first or to break ties, in a game where sharing an answer is good.
    """
    if not len(scores):
        return scores
    merits = merit(game, scores)
    behind = merits.max() - merits
    if agreement is not None and rules_of(game).sharing_is_good:
        less_agreed = agreement.max() - agreement
        first, second = (less_agreed, behind) if rank_by == RankBy.AGREEMENT else (behind, less_agreed)
        _, behind = np.unique(first * (second.max() + 1) + second, return_inverse=True)
    level = np.bincount(behind)  # counting is quicker than sorting, and scores are small
    ranks: Ints = (level.cumsum() - level + 1)[behind]
    return ranks


def best_first(ranks: Ints, limit: int | None) -> list[int]:
    """The seats of the top players. Those who tie stay in seat order."""
    seats: list[int] = ranks.argsort(kind="stable")[:limit].tolist()
    return seats
