"""A round's answers as rows of words, each word with a vector and a weight.

"stuck in traffic" has the main words "stick" and "traffic". A rare word weighs more than a common
one, and a word of the category weighs little: under "Things you take to the beach", "beach towel"
says hardly more than "towel".
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Ints, intern, unit
from visualeyes_judge.matching.meaning._terms import Terms
from visualeyes_judge.matching.wording import SMALL_WORDS, category_words

MOST_WORDS = 6  # of one answer; the work for a pair grows with the square of this
_COMMONEST = 7.2  # the Zipf frequency at which a word weighs nothing
_WEIGHT_IN_CATEGORY = 0.3


class Phrases:
    """`keys` are wording keys, the most written first. Word 0 is the empty word that pads a short row."""

    def __init__(self, keys: Sequence[str], category: str | None) -> None:
        self.keys = keys
        self.all_words = [key.split(" ") for key in keys]
        self.main_words = [
            list(dict.fromkeys([word for word in words if word not in SMALL_WORDS] or words))[:MOST_WORDS]
            for words in self.all_words
        ]
        self.counts: Ints = np.fromiter(map(len, self.main_words), np.int64, len(keys))
        about = category_words(category)
        words, ids = intern(["", *about, *[word for words in self.main_words for word in words]])
        self.present: Bools = np.arange(self.counts.max()) < self.counts[:, None]
        self.rows: Ints = np.zeros(self.present.shape, np.int64)
        self.rows[self.present] = ids[1 + len(about) :]

        self.words = Terms(words)
        self.wholes = [key.replace(" ", "") for key in keys]
        self.first_letters = np.array(words, "U1")
        self.in_category: Bools = np.arange(len(words)) <= len(about)
        self.word_vectors = unit(lexicon.vectors(lexicon.vector_rows(words)))
        rarity = np.clip((_COMMONEST - self.words.zipf) / 4, 0.1, 1.2).astype(np.float32)
        self.weights = rarity * np.where(self.in_category, np.float32(_WEIGHT_IN_CATEGORY), 1)
        self.weights[0] = 0
        self.category_vector = unit(rarity[1 : 1 + len(about)] @ self.word_vectors[1 : 1 + len(about)])
        self.vectors = self.vector_of(self.rows)

    def vector_of(self, rows: Ints) -> Floats:
        """The weighted mean of each row of words, at length 1."""
        total = np.zeros((len(rows), self.word_vectors.shape[1]), np.float32)
        for column in rows.T:
            filled = column.nonzero()[0]
            total[filled] += self.weights[column[filled], None] * self.word_vectors[column[filled]]
        return unit(total)

    def marked(self, among: frozenset[str]) -> Ints:
        """A number for each answer, equal where two have the same of these words, and 0 for none."""
        found = [() if among.isdisjoint(words) else among.intersection(words) for words in self.all_words]
        return intern([(), *found])[1][1:]

    @cached_property
    def initials(self) -> list[set[str]]:
        """Each answer's initials, with and without its small words: "lotr", "lr"."""
        return [
            {"".join([word[0] for word in words]) for words in both if len(words) > 1}
            for both in zip(self.all_words, self.main_words, strict=True)
        ]
