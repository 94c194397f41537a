"""What makes one bot's answers differ from another's, round after round."""

from collections.abc import Sequence
from random import Random

import numpy as np

from visualeyes_judge.engine.bots.categories import topics

# So many of a category's first answers occur to everybody. Of the rest, each bot would think of this share.
OBVIOUS, SHARE_OF_THE_REST = 4, 0.5
# How far a leaning moves a weight. More gives odder bots, which match people less often.
LEANING = 0.5
_SELDOM = 0.02  # not zero, so that a bot still fills its sheet from a short list


class Taste:
    def __init__(self, seed: str) -> None:
        self._seed = seed

    def for_answers(self, answers: Sequence[str]) -> list[float]:
        """A weight for each, around 1. They are given with the likeliest first."""
        if not answers:
            return []
        # A leaning is a direction among the word vectors, so a bot that likes "lion" tends to like "tiger".
        vectors, chance = topics(answers), Random(self._seed)
        leaning = np.array([chance.gauss() for _ in range(vectors.shape[1])])
        likings = np.exp(LEANING * (vectors @ leaning)).tolist()
        return [
            liking if rank < OBVIOUS or self._would_think_of(answer) else _SELDOM * liking
            for rank, (answer, liking) in enumerate(zip(answers, likings, strict=True))
        ]

    def _would_think_of(self, answer: str) -> bool:
        return Random(f"{self._seed}/{answer}").random() < SHARE_OF_THE_REST
