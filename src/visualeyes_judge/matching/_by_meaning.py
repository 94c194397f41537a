"""Put a round's answers to the meaning model, and read its results back as pairs of groups.

The model sees one entry, a place, for each wording that was written. It knows nothing of rulings,
so a vote on one pair moves no other pair's likelihood, and a question can promise what a yes will do.
"""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Ints
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching._by_wording import ByWording
from visualeyes_judge.matching._joining import Pair, ordered
from visualeyes_judge.matching.form import Level, Near
from visualeyes_judge.matching.meaning import MOST_ANSWERS, Explanation, Hint, Meanings

# The model learnt from few typos and no pipeline, so it can raise these likelihoods but not lower them.
_BEYOND_THE_MODEL = (Level.FORM, Level.PIPELINE)


class ByMeaning:
    """`near` holds the pairs of keys that are close in form. The model takes them as hints."""

    def __init__(
        self, answers: Answers, wordings: ByWording, near: Sequence[Near], category: str | None
    ) -> None:
        self._answers = answers
        chosen = wordings.by_popularity[:MOST_ANSWERS]
        places = np.full(len(wordings.keys), -1)
        places[chosen] = np.arange(len(chosen))
        self._size = len(chosen)
        self.place_of_key: Ints = places[wordings.of_key]
        """For each of the answers' keys, its place in the model, or -1."""
        self.unweighed: list[Near] = []
        """The pairs that are close in form, and too rare in a crowd to have places."""
        self._near: dict[Pair, list[Near]] = {}
        place_of = self.place_of_key.tolist()
        for found in near:
            low, high = ordered(place_of[found.a], place_of[found.b])
            if 0 <= low < high:
                self._near.setdefault((low, high), []).append(found)
            elif low < 0 and found.level in _BEYOND_THE_MODEL:
                self.unweighed.append(found)
        keys = [wordings.keys[place] for place in chosen.tolist()]
        hints = {pair: _hint(found) for pair, found in self._near.items()}
        self.meanings = Meanings(keys, wordings.writers[chosen].tolist(), category, hints)

    def group_of_place(self, groups: Ints) -> list[int]:
        """`groups` has each spelling's group, here and below."""
        answers = self._answers
        return answers.main_groups(self.place_of_key[answers.key_of], self._size, groups)

    def suggested(self, groups: Ints) -> list[Pair]:
        """The pairs of groups that the judge would join, the likeliest first."""
        group_of = self.group_of_place(groups)
        return [(group_of[a], group_of[b]) for a, b in self.meanings.suggested]

    def covered(self, a: int, b: int, groups: Ints) -> list[Pair]:
        """The pairs of groups that join when the table says that spellings a and b are the same."""
        low, high = self._places(a, b)
        places = self.meanings.covered_by(low, high) if low != high else []
        group_of = self.group_of_place(groups) if places else []
        return [(int(groups[a]), group_of[place]) for place in places]

    def explain(self, pair: Pair) -> Explanation:
        """For two places. The form's reason is the better one if it decided, or the model's is vague."""
        explanation, near = self.meanings.explain(pair), self._near.get(pair)
        if near and (explanation.vague or _hint(near).likelihood >= self.meanings.likelihoods[pair]):
            return Explanation(near[0].reason, ())
        return explanation

    def why_suggested(self, a: int, b: int) -> str:
        """For two spellings that suggestions have brought together."""
        pair = self._places(a, b)
        return (
            self.explain(pair).reason if pair in self.meanings.likelihoods else "both are like a third answer"
        )

    def _places(self, a: int, b: int) -> Pair:
        return ordered(*self.place_of_key[self._answers.key_of[[a, b]]].tolist())


def _hint(near: Sequence[Near]) -> Hint:
    floors = [found.likelihood for found in near if found.level in _BEYOND_THE_MODEL]
    return Hint(max(floors, default=0.0), related=len(floors) < len(near))
