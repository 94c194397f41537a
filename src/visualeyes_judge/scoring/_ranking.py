"""Who is ahead: the one ranking, for a round, a sheet and a crowd's standings."""

import numpy as np

from visualeyes_judge._games import Game, merit, rules_of
from visualeyes_judge.arrays import Ints


def ranks_of(game: Game, scores: Ints, agreement: Ints | None = None) -> Ints:
    """Each player's rank, with 1 for the best. Ties share a rank, as in 1, 2, 2, 4.

    `agreement` breaks those ties, in a game where sharing an answer is good.
    """
    if not len(scores):
        return scores
    merits = merit(game, scores)
    behind = merits.max() - merits
    if agreement is not None and rules_of(game).sharing_is_good:
        # One block outweighs any agreement.
        _, behind = np.unique(behind * (agreement.max() + 1) - agreement, return_inverse=True)
    level = np.bincount(behind)  # counting is quicker than sorting, and scores are small
    ranks: Ints = (level.cumsum() - level + 1)[behind]
    return ranks


def best_first(ranks: Ints, limit: int | None) -> list[int]:
    """The seats of the top players. Those who tie stay in seat order."""
    seats: list[int] = ranks.argsort(kind="stable")[:limit].tolist()
    return seats
