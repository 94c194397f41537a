"""A round's distinct spellings, and the keys that they come to."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from visualeyes_judge.arrays import Ints, add_up, intern
from visualeyes_judge.matching.rulings._ruling import Ruling
from visualeyes_judge.text import MAX_ANSWER_LENGTH, base_phrases, clean, without_spaces


class Answers:
    """Each stage works once on each distinct result of the stage before: text, clean, base, key."""

    def __init__(self, texts: Sequence[str], counts: Ints, rulings: Sequence[Ruling]) -> None:
        self.too_long = np.fromiter(map(len, texts), np.int64, len(texts)) > MAX_ANSWER_LENGTH
        self.texts = list(texts)
        for place in (self.too_long | (counts == 0)).nonzero()[0].tolist():
            self.texts[place] = ""
        named = sorted({text for ruling in rulings for text in ruling.answers})
        self.ruled = {text: place for place, text in enumerate(named, len(texts))}
        self.texts += named
        self.counts = np.concatenate((counts, np.zeros(len(named), np.int64)))

        self.cleans, self.clean_of = intern(clean(self.texts))
        self.bases, self.base_of_clean = intern(base_phrases(self.cleans))
        self.keys, self.key_of_base = intern(without_spaces(self.bases))
        self.key_of_clean = self.key_of_base[self.base_of_clean]
        self.key_of = self.key_of_clean[self.clean_of]
        self.writers = add_up(self.key_of, self.counts, len(self.keys))
        self.blank = self.key_of == (self.keys.index("") if "" in self.keys else -1)

    @cached_property
    def phrases(self) -> list[str]:
        """For each key, the base form that has the most spaces."""
        phrases = [""] * len(self.keys)
        for base, key in zip(self.bases, self.key_of_base.tolist(), strict=True):
            if (len(base), base) > (len(phrases[key]), phrases[key]):
                phrases[key] = base
        return phrases
