"""Labelled pairs of an unknown spelling and an answer near it, for the typo model.

They come from three places:

    the labelled pairs   "girafe" is "giraffe", and "smake" is not "skate"
    real rounds          each unknown spelling, beside every near answer at its table
    made from those      each typo beside the near words that it was not, and each name beside near words

The made ones are needed because people label few pairs that are near and yet different.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA, LCSseq
from rapidfuzz.process import cdist

from corpora import datasets
from corpora.fitting import is_set_aside
from corpora.surveys import outside_surveys
from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Strings
from visualeyes_judge.lexicon.aliases import well_known_names
from visualeyes_judge.matching.typos import (
    Forms,
    TypoWeights,
    Vocabulary,
    margins_of,
    sound_keys,
)
from visualeyes_judge.text import base_phrases, clean, keys, without_spaces

_NEAR = 3  # edits between two answers of a round that the search might link
_OTHER_WORDS = 2  # near words that are set beside each typo and name, the commonest first
_NAMES = 1500
# Essays are misspelled more by ear than answers are, and a round seldom holds a made example's word.
_IMPORTANCE = {"pair": 1.0, "round": 1.0, "prose": 0.3, "made": 0.03}
_TABLES_A_SURVEY, _ANSWERS_A_TABLE = 10, 18

Round = list[tuple[str, object]]  # each answer's text, and the thing that it names


class Example(NamedTuple):
    typed: str
    meant: str
    same: bool
    source: str  # as in `_IMPORTANCE`
    word: str  # what the player intended, by which the example is set aside or not
    writers: int = 1  # of the answer that may have been meant


class Examples:
    """All the examples as one batch, in which each has two answers of its own."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.same: Bools = np.array([example.same for example in examples])
        self.set_aside: Bools = np.array([*map(is_set_aside, keys([example.word for example in examples]))])
        self.from_round: Bools = np.array([example.source == "round" for example in examples])
        self.made: Bools = np.array([example.source == "made" for example in examples])
        self.importance: Floats = np.array([_IMPORTANCE[example.source] for example in examples])

        cleans = clean([text for example in examples for text in (example.typed, example.meant)])
        spellings = [sorted({*both}) for both in zip(cleans, base_phrases(cleans), strict=True)]
        answers = np.repeat(np.arange(len(cleans)), [*map(len, spellings)])
        self._forms = Forms([form for forms in spellings for form in forms], answers, Vocabulary())
        self._writers = np.array([count for example in examples for count in (1, example.writers)])

        letters = self._forms.letters.tolist()
        sounds = sound_keys(letters).tolist()
        forms_of = np.split(np.arange(len(answers)), np.cumsum([*map(len, spellings)]))[:-1]
        pairs = [
            pair
            for typed, meant in zip(forms_of[::2], forms_of[1::2], strict=True)
            for pair in product(typed, meant)
        ]
        found = [
            (a, b, _meet(letters[a], letters[b]), sounds[a] == sounds[b])
            for a, b in pairs
            if self._forms.searchable[[a, b]].all()
            and (_meet(letters[a], letters[b]) or _meet(sounds[a], sounds[b]))
        ]
        self._pairs = [np.array(column) for column in zip(*found, strict=True)]

    def margins(self, weights: TypoWeights) -> Floats:
        """Each example's margin, or minus infinity if the search would not link its two answers."""
        return margins_of(self._forms, self._writers, *self._pairs, weights)[::2]


def _meet(a: str, b: str) -> bool:
    """Whether the index would find one from the other."""
    return LCSseq.similarity(a, b) >= max(len(a), len(b)) - 1


def _unknown(texts: Sequence[str]) -> Bools:
    cleans, places = clean(texts), np.arange(len(texts))
    return ~(
        Forms(cleans, places, Vocabulary()).known | Forms(base_phrases(cleans), places, Vocabulary()).known
    )


def _rounds(folder: Path) -> Iterator[Round]:
    for table in datasets.outside_tables(folder):
        yield [(text, item) for own in table for text, item in dict(map(tuple, own)).items()]
    for survey in (survey for survey in outside_surveys(folder) if not survey.set_aside):
        pool, chance = [(text, survey.items[text]) for text in survey.crowd()], random.Random(survey.category)
        for _ in range(_TABLES_A_SURVEY):
            yield chance.sample(pool, min(len(pool), _ANSWERS_A_TABLE))


def _from_round(answers: Round) -> Iterator[Example]:
    their_keys = keys([text for text, _ in answers])
    writers, by_key = Counter(their_keys), dict(zip(their_keys, answers, strict=True))
    texts, items = zip(*by_key.values(), strict=True)
    distinct, unknown = list(by_key), _unknown(texts)
    for a, b in zip(*(cdist(distinct, distinct, scorer=OSA.distance) <= _NEAR).nonzero(), strict=True):
        if unknown[a] and not unknown[b]:
            same = items[a] == items[b]
            yield Example(texts[a], texts[b], same, "round", texts[b if same else a], writers[distinct[b]])


def _beside_other_words(intended: dict[str, str], weights: TypoWeights) -> Iterator[Example]:
    """`intended` has what was meant by each unknown spelling."""
    typed = [word for word in sorted(intended) if word.isascii() and word.isalpha() and word.islower()]
    guesses, taken = Vocabulary().guesses(typed, weights), defaultdict[str, set[str]](set)
    own_keys, guessed_keys = keys([intended[word] for word in typed]), keys(guesses.meant)
    subjects, guessed_subjects = (lexicon.subjects(lexicon.lookup(some)) for some in (own_keys, guessed_keys))
    for pair in (-guesses.priors).argsort(kind="stable").tolist():
        row = guesses.typed[pair]
        word, other = typed[row], guesses.meant[pair]
        # Another form of the intended word, as "importing" is of "import", is not clearly different.
        related = guessed_keys[pair][:5] == own_keys[row][:5] and intended[word] != word
        # A round of animals holds other animals.
        on_topic = not subjects[row] or subjects[row] & guessed_subjects[pair]
        new = guessed_keys[pair] not in taken[word] and len(taken[word]) < _OTHER_WORDS
        if new and on_topic and not related and OSA.distance(word, other) <= 2:
            taken[word].add(guessed_keys[pair])
            yield Example(word, other, False, "made", intended[word])


def _names() -> dict[str, str]:
    """Well-known names that the lexicon lacks. They stand in for the names that no list has."""
    names = sorted({*without_spaces(clean([n.sure[0] for n in well_known_names() if " " not in n.sure[0]]))})
    lacking = [name for name, unknown in zip(names, _unknown(names), strict=True) if unknown]
    order = Strings.of(lacking).hashes().argsort()[:_NAMES]
    return {lacking[place]: lacking[place] for place in order.tolist()}


def read_examples(folder: Path, weights: TypoWeights) -> Examples:
    """Any weights will do, as the made examples are chosen by how common their words are."""
    cases = [case for case in datasets.outside_cases(folder) if case.kind not in datasets.NEEDS_MEANING]
    both_ways = [
        Example(a, b, "same" in case.verdicts, "prose" if case.kind == "typo_prose" else "pair", b)
        for case in cases
        for a, b in ((case.a, case.b), (case.b, case.a))
    ]
    unknown = _unknown([pair.typed for pair in both_ways]) & ~_unknown([pair.meant for pair in both_ways])
    pairs = list(compress(both_ways, unknown))
    # One mistake that was dealt to many tables is still one example.
    in_rounds = {example[:3]: example for answers in _rounds(folder) for example in _from_round(answers)}
    made = _beside_other_words(_names() | {pair.typed: pair.meant for pair in pairs if pair.same}, weights)
    return Examples([*pairs, *in_rounds.values(), *made])
