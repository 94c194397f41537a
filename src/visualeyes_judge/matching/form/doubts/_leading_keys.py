"""A round as the searches for doubts read it."""

import numpy as np

from visualeyes_judge.arrays import Strings
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching.typos import Typos


class LeadingKeys:
    """The keys that are not typos of another. In a crowd that leaves out more than half."""

    def __init__(self, answers: Answers, typos: Typos) -> None:
        self.answers, self.typos = answers, typos
        leading = typos.leaders == np.arange(len(typos.leaders))
        keys, phrases = leading.nonzero()[0], answers.phrases
        tie_breaks = Strings.of([answers.keys[key] for key in keys.tolist()]).hashes()
        ranked: list[int] = keys[np.lexsort((tie_breaks, -answers.writers[keys]))].tolist()

        self.words = {key: phrases[key].split(" ") for key in ranked}
        """Each key's base words. The most written key is first, whatever the order of the rows."""
        self.numbers = {answers.keys[key]: key for key in ranked}
        """Each key's number, by its letters."""
        self.cleans: list[int] = leading[answers.key_of_clean].nonzero()[0].tolist()
        """The places of their clean spellings."""

    def key_with(self, words: list[str], place: int, other: str, size: int = 1) -> int | None:
        """The key that these words would have with another in one place, if anybody wrote it."""
        return self.numbers.get("".join([*words[:place], other, *words[place + size :]]))
