"""What a link must beat: the best explanation of a suspect that does without the link's parent.

"birs" is one slip from "bird", which someone wrote. But it is also one slip from "bits" and "birds",
and it could be a name. The link's margin is its own odds less those of the best of these.
"""

from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Ints, best_of_each, distinct, intern, packed, unpacked
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._candidates import Links
from visualeyes_judge.matching.typos._dictionary import Vocabulary
from visualeyes_judge.matching.typos._forms import Forms
from visualeyes_judge.matching.typos._unknown_words import explain
from visualeyes_judge.matching.typos._weights import TypoWeights

_COLUMNS = 1 + lexicon.SUBJECTS  # as in `WordOdds.best`: no subject, then each subject
# For each set of subject bits, the columns that apply.
_COLUMNS_OF = np.array(
    [
        [bits == 0, *(bits >> subject & 1 for subject in range(lexicon.SUBJECTS))]
        for bits in range(1 << lexicon.SUBJECTS)
    ],
    bool,
)


class Correction(NamedTuple):
    """How the dictionary would spell an answer."""

    phrase: str
    clear: bool  # sure enough to merge by, and not just to ask


def _subjects(forms: Forms, count: int) -> Ints:
    """For each answer, a bit for each of its subjects."""
    subjects = np.zeros(count, np.int64)
    np.bitwise_or.at(subjects, forms.answers, lexicon.subjects(forms.rows))
    return subjects


def surely_typos(forms: Forms, links: Links, known: Bools, weights: TypoWeights) -> Bools:
    """The answers that are so likely a typo of a known one that no alternative could compete."""
    count = len(known)
    ceiling = np.full(count, -np.inf)
    by_form = odds.likeliest_alternative(weights) - weights.shared_words * forms.has_fixed_words
    np.maximum.at(ceiling, forms.answers, by_form)
    to_beat = ceiling[links.typos] + weights.same_subject * (_subjects(forms, count)[links.parents] > 0)
    sure = known[links.parents] & (np.minimum(links.odds - to_beat, links.ceilings) > weights.merge_above)
    return np.bincount(links.typos[sure], minlength=count) > 0


def beyond_doubt(follows: Bools, links: Links) -> Bools:
    """Those of the sure typos that have only one possible parent.

    In a crowd most typos are like that, and they are spared the search of the dictionary.
    """
    possible = links.where(~follows[links.parents])
    pairs = distinct(packed(possible.typos, possible.parents))  # two forms of one parent count once
    parents_of_each = np.bincount(unpacked(pairs)[0], minlength=len(follows))
    found: Bools = follows & (parents_of_each == 1)
    return found


class Alternatives:
    """Looks up the unknown words of the suspects in the dictionary."""

    def __init__(
        self,
        forms: Forms,
        suspects: Bools,
        writers: Ints,
        capitalized: Bools,
        vocabulary: Vocabulary,
        weights: TypoWeights,
    ) -> None:
        self._forms, self._weights = forms, weights
        self._subjects = _subjects(forms, len(writers))
        # Each distinct unknown word is explained once, however many forms hold it.
        chosen = suspects[forms.answers[forms.unknown_forms]] & forms.searchable[forms.unknown_forms]
        self._explained, form_of_use = np.unique(forms.unknown_forms[chosen], return_inverse=True)
        self._words, word_of_use = intern(forms.unknown_words.take(chosen.nonzero()[0]).tolist())
        answers = forms.answers[self._explained]
        word_writers = np.ones(len(self._words), np.int64)
        np.maximum.at(word_writers, word_of_use, writers[answers[form_of_use]])
        has_capital = np.bincount(word_of_use[capitalized[answers[form_of_use]]], minlength=len(self._words))
        found = explain(self._words, word_writers, has_capital > 0, vocabulary, weights)
        self._corrections = found.corrections

        # A form's correction is as clear as that of its least clear word, and its words' odds add up.
        self._margins = np.full(len(self._explained), np.inf)
        np.minimum.at(self._margins, form_of_use, found.margins[word_of_use])
        by_form = np.zeros((len(self._explained), _COLUMNS))
        np.add.at(by_form, form_of_use, found.best[word_of_use])
        by_form -= weights.shared_words * forms.has_fixed_words[self._explained, None]
        # An answer's forms are one typo, not several: the best explanation of any of them is the one to beat.
        self._best = np.full((len(writers), _COLUMNS), -np.inf)
        np.maximum.at(self._best, answers, by_form)

    def margins(self, links: Links) -> Links:
        """The links, each with its margin over the best alternative in place of its odds."""
        columns = _COLUMNS_OF[self._subjects[links.parents]]
        to_beat = self._best[links.typos].max(axis=1, where=columns, initial=-np.inf)
        return links._replace(odds=links.odds - to_beat)

    def plausible(self, links: Links) -> Links:
        """The links that are worth at least a question, with their margins."""
        links = self.margins(links)
        capped = links._replace(odds=np.minimum(links.odds, links.ceilings))
        return capped.where(capped.odds > self._weights.ask_above)

    def corrections(self, answers: Bools) -> dict[int, Correction]:
        """For those of these answers that are likelier a typo of some word than anything else."""
        forms = self._forms
        owners = forms.answers[self._explained]
        places = (answers[owners] & (self._margins > 0)).nonzero()[0]
        if not len(places):
            return {}
        # Take each answer's clearest form. Sorting by hash settles ties, whatever the order of the rows.
        places = places[forms.hashes[self._explained[places]].argsort()]
        places = places[best_of_each(owners[places], self._margins[places])]

        meant = dict(zip(self._words, self._corrections, strict=True))
        typed = [forms.phrases[form].split() for form in self._explained[places].tolist()]
        phrases = [" ".join([meant.get(word, word) for word in words]) for words in typed]
        clear = (self._margins[places] > self._weights.correct_above).tolist()
        return dict(zip(owners[places].tolist(), map(Correction, phrases, clear), strict=True))
