"""What players type besides an answer: filler, asides, and admissions of having none.

Each is found by patterns, which are slow on a crowd. So one pass first picks out the few spellings that
hold any of their words.
"""

from collections import Counter
from functools import cache
from itertools import chain

import numpy as np

from visualeyes_judge.arrays import Hashes, Strings
from visualeyes_judge.matching.grouping._asides import JOINS, without_asides
from visualeyes_judge.matching.grouping._category import asks_for_speech
from visualeyes_judge.matching.grouping._filler import filler_words, is_admission, without_filler
from visualeyes_judge.matching.grouping._markup import marked
from visualeyes_judge.text import MOST_WORDS, lines_with, lines_with_words


@cache
def _words() -> Hashes:
    return np.sort(Strings.of([*filler_words(), *JOINS.replace("|", " ").split()]).hashes())


class Chatter:
    def __init__(self, texts: list[str], cleans: list[str], category: str | None) -> None:
        self._texts, self._cleans, self._category = texts, cleans, category
        self._speech = asks_for_speech(category)
        self._wordy = lines_with_words(_words(), cleans)

    def admissions(self) -> list[int]:
        """The places of the spellings that say only that their writer has no answer."""
        return [] if self._speech else [place for place in self._wordy if is_admission(self._cleans[place])]

    def stripped(self) -> tuple[dict[int, str], list[int]]:
        """By place, what is left without filler and asides. And the places that had an aside."""
        cleans, wordy = self._cleans, self._wordy
        run_on = () if self._speech else lines_with(f" (?:{JOINS}|not) ", [cleans[place] for place in wordy])
        parted = sorted({*marked(self._texts), *(wordy[number] for number in run_on)})
        answers = without_asides(self._texts, cleans, parted, self._speech, guess=bool(self._category))
        rests = without_filler([answers.get(place, cleans[place]) for place in wordy])
        bare = answers | {wordy[number]: rest for number, rest in rests.items()}
        # A sentence is left as it is unless that makes it another's. Adding each would double a crowd's work.
        if sentences := [place for place, rest in bare.items() if rest.count(" ") >= MOST_WORDS]:
            written = Counter(chain(cleans, bare.values()))
            for place in sentences:
                if written[bare[place]] == 1:
                    del bare[place]
        return bare, list(answers.keys() & bare.keys())
