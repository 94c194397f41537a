"""The story that a link must beat: what a suspect would be if its leader had not been written."""

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Ints, best_of_each, distinct, intern
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._candidates import Links
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._speller import Vocabulary, read

_COLUMNS = 1 + lexicon.SUBJECTS
_HAS_BIT = np.arange(1 << _COLUMNS)[:, None] >> np.arange(_COLUMNS) & 1 > 0


def _subjects(forms: Forms, count: int) -> Ints:
    """For each answer, a bit for each of its subjects."""
    subjects = np.zeros(count, np.int64)
    np.bitwise_or.at(subjects, forms.answers, lexicon.subjects(forms.rows))
    return subjects


def beyond_doubt(forms: Forms, links: Links, known: Bools) -> Bools:
    """Typos with one leader, so likely that no dictionary word could rival it. In a crowd, most are."""
    count = len(known)
    ceiling = np.full(count, -np.inf)
    np.maximum.at(ceiling, forms.answers, odds.LIKELIEST_RIVAL - odds.SHARED_WORDS * forms.has_fixed_words)
    rival = ceiling[links.typos] + odds.SAME_SUBJECT * (_subjects(forms, count)[links.leaders] > 0)
    sure = known[links.leaders] & ~links.guess_only & (links.odds - rival > odds.SURE)
    follows = np.bincount(links.typos[sure], minlength=count) > 0
    pairs = (links.typos << 32 | links.leaders)[~follows[links.leaders]]
    found: Bools = follows & (np.bincount(distinct(pairs) >> 32, minlength=count) == 1)
    return found


class Rivals:
    """Reads the unknown words of the suspects against the dictionary."""

    def __init__(self, forms: Forms, suspects: Bools, writers: Ints, vocabulary: Vocabulary) -> None:
        self._forms = forms
        chosen = suspects[forms.answers[forms.unknown_forms]] & forms.searchable[forms.unknown_forms]
        self._read, owners = np.unique(forms.unknown_forms[chosen], return_inverse=True)
        self._words, codes = intern(forms.words.take(forms.unknown_words[chosen]).tolist())
        answers = forms.answers[self._read]
        word_writers = np.ones(len(self._words), np.int64)
        np.maximum.at(word_writers, codes, writers[answers[owners]])
        self._readings = read(self._words, word_writers, vocabulary)

        self._clarity = np.full(len(self._read), np.inf)
        np.minimum.at(self._clarity, owners, self._readings.leads[codes])
        stories = np.zeros((len(self._read), _COLUMNS))
        np.add.at(stories, owners, self._readings.odds[codes])
        stories -= odds.SHARED_WORDS * forms.has_fixed_words[self._read, None]
        # An answer's forms are one typo, not several: the best story for any of them is the one to beat.
        self._odds = np.full((len(writers), _COLUMNS), -np.inf)
        np.maximum.at(self._odds, answers, stories)
        self._subjects = np.maximum(_subjects(forms, len(writers)) << 1, 1)

    def weigh(self, links: Links) -> Links:
        """The plausible links, each with its lead over the best rival in place of its odds."""
        rival = self._odds[links.typos].max(
            axis=1, where=_HAS_BIT[self._subjects[links.leaders]], initial=-np.inf
        )
        leads = np.minimum(links.odds - rival, np.where(links.guess_only, odds.SURE, np.inf))
        return links._replace(odds=leads).where(leads > odds.UNSURE)

    def corrections(self, answers: Bools) -> dict[int, tuple[str, bool]]:
        """How the dictionary would spell each of these answers, and whether that is clear."""
        owners = self._forms.answers[self._read]
        places = (answers[owners] & (self._clarity > 0)).nonzero()[0]
        if not len(places):
            return {}
        places = places[self._forms.hashes[self._read[places]].argsort()]
        places = places[best_of_each(owners[places], self._clarity[places])]
        meant = dict(zip(self._words, self._readings.corrections, strict=True))
        rows = (column[places].tolist() for column in (owners, self._read, self._clarity > odds.CLEAR))
        return {
            answer: (" ".join([meant.get(word, word) for word in self._forms.phrases[form].split()]), clear)
            for answer, form, clear in zip(*rows, strict=True)
        }
