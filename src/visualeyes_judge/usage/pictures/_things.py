"""The list of things and the words that a picture of each can stand for.

It is `lexicon/lists/picture-words.txt`, with the readings of the built-in pictures added to their lines.
A thing that is not in it borrows from those most like it. The dictionary says that a toucan is a bird, and
the word vectors put it near some other animals. Nearly all of those list "animal", only the birds list
"feather", and only the parrot lists "pirate", so the three words get ever smaller shares.
"""

from collections import defaultdict
from functools import cache

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Floats
from visualeyes_judge.usage.pictures._words import directions

_LENDERS = 8  # more things lend more words, and less apt ones
_LENDER_FOCUS = 8.0  # higher lets the most similar thing outweigh the rest
_LIKENESS_WHEN_BROADER = 0.6  # higher lets "bird" outweigh the birds that are most like a toucan
_LEAST_LIKENESS = 0.2  # the cosine below which a thing lends nothing


class Things:
    """Names and words are keys: see `keys_of`. Several names may share a line of the list."""

    def __init__(self) -> None:
        lines = [line.split("\t") for line in lexicon.strings("lists/things").tolist()]
        self._line_of = {name: line for line, (names, *_) in enumerate(lines) for name in names.split("/")}
        self._words = [words.split("/") for _, words, _ in lines]
        self._modifiers = [modifiers.split("/") if modifiers else [] for *_, modifiers in lines]
        self.names = list(self._line_of)
        self.vectors = directions(self.names)
        self._listers = defaultdict(list)
        for name, line in self._line_of.items():
            for word in self._words[line]:
                self._listers[word].append(name)

    def __contains__(self, name: str) -> bool:
        return name in self._line_of

    def words(self, name: str) -> list[str]:
        return self._words[self._line_of[name]]

    def listers(self, word: str) -> list[str]:
        """The things that list a word: the nest and the feather list "bird"."""
        return self._listers.get(word, [])

    def modifiers(self, name: str) -> list[str]:
        """The words that start a thing's longer names: "polar" for the polar bear."""
        return self._modifiers[self._line_of[name]]

    def borrow(self, vector: Floats, names: list[str], broader: list[str]) -> dict[str, float]:
        """The words of the things nearest to a vector, other than `names`, each with its share of them.

        The `broader` things count as near whatever their vectors say.
        """
        likeness = self.vectors @ vector
        rows = [self.names.index(name) for name in broader]
        likeness[rows] = np.maximum(likeness[rows], _LIKENESS_WHEN_BROADER)
        own_lines = {self._line_of[name] for name in names}
        weights: dict[int, float] = {}
        for row in (-likeness).argsort(kind="stable").tolist():
            if len(weights) == _LENDERS or likeness[row] < _LEAST_LIKENESS:
                break
            if (line := self._line_of[self.names[row]]) not in own_lines:
                weights.setdefault(line, float(np.exp(_LENDER_FOCUS * likeness[row])))
        shares, total = defaultdict[str, float](float), sum(weights.values())
        for line, weight in weights.items():
            for word in self._words[line]:
                shares[word] += weight / total
        return dict(shares)


things = cache(Things)
