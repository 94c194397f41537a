"""Find the key that each key follows: first by its connecting words, then as a typo."""

import numpy as np

from visualeyes_judge.matching.grouping._answers import Answers, KeyIds
from visualeyes_judge.matching.grouping._connectors import attach, phrasings
from visualeyes_judge.matching.typos import Forms, Typos, Vocabulary, always_capitalized, find_typos


class ByForm:
    def __init__(self, answers: Answers, vocabulary: Vocabulary, strict: bool) -> None:
        self._answers, self._vocabulary = answers, vocabulary
        self.phrasings = phrasings(
            answers.bases, answers.key_of_base, answers.keys, answers.writers, vocabulary
        )
        self.fuller: KeyIds = attach(self.phrasings, answers.writers)
        """For each key, the key that has its connecting words, or itself."""
        self.typos = Typos.none(len(answers.keys)) if strict else self._find_typos()
        self.parents: KeyIds = self.typos.parents[self.fuller]

    def _forms(self) -> Forms:
        """Every spelling that a typo could be of: base forms, plurals as typed, and phrases cut short."""
        answers = self._answers
        cleans, bases = np.array(answers.cleans, object), np.array(answers.bases, object)
        inflected = (cleans != bases[answers.base_of_clean]).nonzero()[0]
        shortened = [phrasing for found in self.phrasings for phrasing in found if phrasing.connectors]
        phrases = [
            *answers.bases,
            *cleans[inflected].tolist(),
            *[phrasing.main for phrasing in shortened],
        ]
        shortened_keys = np.array([phrasing.key for phrasing in shortened], np.int64)
        keys = np.concatenate((answers.key_of_base, answers.key_of_clean[inflected], shortened_keys))
        return Forms(phrases, self.fuller[keys], self._vocabulary)

    def _find_typos(self) -> Typos:
        answers, count, forms = self._answers, len(self._answers.keys), self._forms()
        known = np.bincount(forms.answers[forms.known], minlength=count) > 0
        follows = self.fuller != np.arange(count)
        if (known | follows).all():
            return Typos.none(count)
        writers = answers.players(self.fuller[answers.key_of], count) if follows.any() else answers.writers
        capitalized = always_capitalized(answers.texts, self.fuller[answers.key_of], answers.counts, count)
        return find_typos(forms, answers.keys, writers, known, capitalized, self._vocabulary)
