"""Find the key that each key follows: first by its connecting words, then as a typo."""

import numpy as np

from visualeyes_judge.arrays import Strings
from visualeyes_judge.matching.grouping._answers import Answers, KeyIds
from visualeyes_judge.matching.grouping._connectors import attach, phrasings
from visualeyes_judge.matching.grouping._language import is_foreign
from visualeyes_judge.matching.typos import Forms, Typos, Vocabulary, always_capitalized, find_typos
from visualeyes_judge.text import MAX_ANSWER_LENGTH, clean

_SAMPLE = 200  # answers, the most written, that show a round's language
_LONGEST_INFLECTED = 40  # characters. A typo is seldom in a sentence's one plural, so its base form will do
_PERHAPS = 0.3  # the likelihood of what would be a typo in English


class ByForm:
    def __init__(self, answers: Answers, vocabulary: Vocabulary, strict: bool, category: str | None) -> None:
        self._answers, self._vocabulary = answers, vocabulary
        self.phrasings = phrasings(
            answers.bases, answers.key_of_base, answers.keys, answers.writers, vocabulary
        )
        self.fuller: KeyIds = attach(self.phrasings, answers.writers)
        """For each key, the key that has its connecting words, or itself."""
        self.typos = Typos.none(len(answers.keys)) if strict else self._find_typos()
        self.foreign = not strict and self._is_foreign(category)
        """The round is mostly not in English, so its typos are only asked about."""
        if self.foreign:
            joined = (self.typos.parents != np.arange(len(answers.keys))).nonzero()[0].tolist()
            unsure = [*self.typos.unsure, *((key, int(self.typos.parents[key]), _PERHAPS) for key in joined)]
            self.typos = Typos.none(len(answers.keys))._replace(unsure=unsure)
        self.parents: KeyIds = self.typos.parents[self.fuller]

    def _is_foreign(self, category: str | None) -> bool:
        answers = self._answers
        writers = answers.writers[answers.key_of_clean]
        sample = (writers > 0).nonzero()[0]
        if len(sample) > _SAMPLE:
            sample = sample[writers[sample] >= np.partition(writers, -_SAMPLE)[-_SAMPLE]]
            cleans = [answers.cleans[place] for place in sample.tolist()]
            sample = sample[np.lexsort((Strings.of(cleans).hashes(), -writers[sample]))[:_SAMPLE]]
        phrases = [
            *clean([(category or "")[:MAX_ANSWER_LENGTH]]),
            *map(answers.cleans.__getitem__, sample.tolist()),
        ]
        return is_foreign(phrases, self._vocabulary)

    def _forms(self) -> Forms:
        """Every spelling that a typo could be of: base forms, plurals as typed, and phrases cut short."""
        answers = self._answers
        cleans, bases = np.array(answers.cleans, object), np.array(answers.bases, object)
        short = np.fromiter(map(len, answers.cleans), np.int64) <= _LONGEST_INFLECTED
        inflected = (short & (cleans != bases[answers.base_of_clean])).nonzero()[0]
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
