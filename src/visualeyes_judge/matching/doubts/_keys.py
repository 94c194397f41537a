"""A round as the finders read it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from visualeyes_judge.arrays import Ints, Strings, add_up
from visualeyes_judge.matching.doubts._features import Feature, Level
from visualeyes_judge.matching.grouping import Answers, ByForm, ByWording, KeyId, KeyIds, marked

_MOST = 5000  # keys that are searched. The rest of a crowd raises only the doubts that grouping left behind
_About = TypeVar("_About")


class Found(NamedTuple):
    """What a finder saw in two keys."""

    a: KeyId
    b: KeyId
    feature: Feature
    strength: float = 1.0


class RankedKeys:
    """The keys that someone meant, the most written first, whatever the order of the rows.

    A typo counts for its parent, and in a crowd that leaves out more than half of the keys.
    """

    def __init__(
        self,
        answers: Answers,
        by_form: ByForm,
        by_wording: ByWording | None,
        strict: bool,
        level: Level,
        category: str | None,
    ) -> None:
        self.answers, self.by_form, self._by_wording = answers, by_form, by_wording
        parents, sure = (
            (by_wording.parents, by_wording.of_key) if by_wording and not strict else [by_form.parents] * 2
        )
        self.category, self.level = category, level
        """The game admits the features up to this level."""
        self.parents: KeyIds = parents
        writers = add_up(parents, answers.writers, len(parents))
        writers[answers.key_of[answers.blank]] = 0
        self.writers = writers
        """For each key, with those of its typos."""
        keys = writers.nonzero()[0]
        tie_breaks = Strings.of([answers.keys[key] for key in keys.tolist()]).hashes()
        self.ranked: list[KeyId] = keys[np.lexsort((tie_breaks, -writers[keys]))].tolist()
        self.ranks = np.full(len(parents), -1)
        """For each key, its place in `ranked`, or -1."""
        self.ranks[self.ranked] = np.arange(len(keys))
        best = np.full(sure.max(initial=0) + 1, -1)
        best[sure[self.ranked[::-1]]] = np.arange(len(keys))[::-1]
        self.best_ranks: Ints = best[sure]
        """For each key, the best rank among the keys that are surely the same as it, or -1."""
        self.words = {key: answers.phrases[key].split(" ") for key in self.ranked[:_MOST]}
        """The words of those that are searched."""
        self.by_letters = {answers.keys[key]: key for key in self.words}

    def wording(self, key: KeyId) -> str:
        """Its wording key, in a game that has those."""
        return self._by_wording.wording(key) if self._by_wording else self.answers.phrases[key]

    @cached_property
    def cleans(self) -> list[tuple[KeyId, str]]:
        """The clean spellings of those that are searched, in the same order."""
        answers = self.answers
        ranks = self.ranks[answers.key_of_clean]
        places = ((ranks >= 0) & (ranks < _MOST)).nonzero()[0]
        places = places[ranks[places].argsort(kind="stable")]
        return [
            *zip(
                answers.key_of_clean[places].tolist(),
                map(answers.cleans.__getitem__, places.tolist()),
                strict=True,
            )
        ]

    @cached_property
    def marked(self) -> list[tuple[KeyId, str]]:
        """Of those that are searched, the spellings with punctuation or symbols, as they were typed."""
        answers = self.answers
        ranks = self.ranks[self.parents[answers.key_of]]
        places = ((ranks >= 0) & (ranks < _MOST)).nonzero()[0]
        texts, keys = [answers.texts[place] for place in places.tolist()], answers.key_of[places].tolist()
        return [(keys[place], texts[place]) for place in marked(texts)]

    @cached_property
    def all_words(self) -> list[str]:
        return list(dict.fromkeys([word for words in self.words.values() for word in words]))

    def swaps(
        self, others: Mapping[str, Iterable[tuple[str, _About]]]
    ) -> Iterator[tuple[KeyId, KeyId, _About]]:
        """The pairs in which one has a word, and the other one of its `others`: red couch, red sofa."""
        for key, words in self.words.items() if others else ():
            for place, word in enumerate(() if others.keys().isdisjoint(words) else words):
                for other, about in others.get(word, ()):
                    match = self.by_letters.get("".join([*words[:place], other, *words[place + 1 :]]))
                    if match is not None:
                        yield key, match, about
