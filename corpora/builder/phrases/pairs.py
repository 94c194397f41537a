"""Count how words go together: in the language model, in WordNet's glosses and on the web.

A pair's *tie* is log10 of how much more often it is heard than chance would give. If "hot" and "dog" are
each one word in a thousand, chance makes "hot dog" one pair in a million. Heard once in ten thousand,
it has a tie of 2. Plurals are counted with their singulars, and scraps such as "house is" are left out.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from corpora.builder.phrases.entries import Entry
from corpora.builder.phrases.words import Phrase, Vocabulary, base_phrases, grammar_words, in_steps
from corpora.builder.sphinx import LanguageModel
from corpora.builder.tables import Tables
from visualeyes_judge.arrays import Bools, Floats, Ints, find
from visualeyes_judge.lexicon import LINKS, Column, Listed, pair_codes, pair_words

_LEAST_TRIPLE_TIE = 1.0  # three words with no link are kept only if they clearly belong together


class Heard(NamedTuple):
    """Phrases of the language model, by code."""

    codes: Ints
    zipf: Floats
    tie: Floats  # log10 of how much more often than chance: pointwise mutual information


class _Sums(NamedTuple):
    codes: Ints
    values: Floats

    @classmethod
    def of(cls, codes: Ints, values: Floats) -> "_Sums":
        distinct, places = np.unique(codes, return_inverse=True)
        return cls(distinct, np.bincount(places, values, len(distinct)))

    def at(self, codes: Ints, missing: Any = 0.0) -> Floats:
        rows = find(self.codes, codes)
        return np.where(rows >= 0, np.append(self.values, 0)[rows], missing)


def _among(vocabulary: Vocabulary, words: Iterable[str]) -> Bools:
    members = set(words)
    return np.array([word in members for word in vocabulary.words])


def _is_phrase(vocabulary: Vocabulary, codes: Ints) -> Bools:
    """Leaves out fragments of sentences, such as "house is" and "dog that barks"."""
    grammar = _among(vocabulary, grammar_words())
    link = _among(vocabulary, (link.replace(" ", "") for link in LINKS))
    firsts, middles, lasts = pair_words(codes)
    return ~grammar[firsts] & ~grammar[lasts] & (link[middles] | ~grammar[middles])


def heard(model: LanguageModel, vocabulary: Vocabulary) -> Heard:
    """The model's bigrams and trigrams, with plurals counted under their singulars."""
    # Without its apostrophe, "he'll" would be counted as "hell".
    usable = [re.fullmatch(r"[a-z]+('s)?", word) is not None for word in model.words]
    # After another word, a plural with a meaning of its own ("glasses") is only a plural.
    bases = ["".join(phrase[1:]) for phrase in base_phrases([f"the {word}" for word in model.words])]
    ids = np.array([vocabulary.ids.get(base, 0) for base in bases]) * usable
    size, none = len(model.words), np.zeros(1, np.int64)
    singles = np.bincount(ids, 10**model.chances, len(vocabulary.words))

    first, last = model.bigrams.T
    joint = 10 ** (model.chances[first] + model.bigram_chances)
    kept = (ids[model.bigrams] > 0).all(axis=1)
    pairs = _Sums.of(pair_codes(ids[first], none, ids[last])[kept], joint[kept])
    starts = _Sums.of(first * size + last, joint).at(model.trigrams[:, 0] * size + model.trigrams[:, 1])
    kept = (ids[model.trigrams] > 0).all(axis=1) & (starts > 0)
    triples = _Sums.of(pair_codes(*ids[model.trigrams].T)[kept], (starts * 10**model.trigram_chances)[kept])

    a, _, b = pair_words(pairs.codes)
    pair_ties = np.log10(pairs.values / (singles[a] * singles[b]))
    a, middle, b = pair_words(triples.codes)
    left = pairs.at(pair_codes(a, none, middle), singles[a] * singles[middle])
    right = pairs.at(pair_codes(middle, none, b), singles[middle] * singles[b])
    linked = _among(vocabulary, LINKS)[middle]
    # Across a link, the question is what the first word adds to the chance of the last.
    expected = np.where(
        linked, left * right / singles[middle], np.maximum(left * singles[b], singles[a] * right)
    )
    triple_ties = np.log10(triples.values / expected)

    codes = np.concatenate((pairs.codes, triples.codes))
    kept = np.concatenate((np.ones(len(pair_ties), bool), linked | (triple_ties >= _LEAST_TRIPLE_TIE)))
    kept &= _is_phrase(vocabulary, codes)
    zipf = np.log10(np.concatenate((pairs.values, triples.values))) + 9
    whole = Heard(codes[kept], zipf[kept], np.concatenate((pair_ties, triple_ties))[kept])
    return Heard(*map(np.concatenate, zip(whole, *_halves(singles, pairs, triples, vocabulary), strict=True)))


def _halves(singles: Floats, pairs: _Sums, triples: _Sums, vocabulary: Vocabulary) -> Iterator[Heard]:
    """The model has nothing as long as "hole in the wall", but it has "hole in the" and "in the wall"."""
    words = np.stack(pair_words(triples.codes))
    for link in LINKS:
        ids = np.array([[vocabulary.ids.get(word, 0)] for word in link.split()])
        if len(ids) == 2 and ids.all():
            chance = pairs.at(pair_codes(ids[0], 0 * ids[0], ids[1]), 1.0)
            middle = np.array([vocabulary.ids[link.replace(" ", "")]])
            before, after = (words[1:] == ids).all(axis=0), (words[:2] == ids).all(axis=0)
            for rows, firsts, lasts in (before, words[0], 0 * words[0]), (after, 0 * words[2], words[2]):
                values, alone = triples.values[rows], singles[(firsts + lasts)[rows]]
                codes = pair_codes(firsts[rows], middle, lasts[rows])
                yield Heard(codes, np.log10(values) + 9, np.log10(values / (alone * chance)))


def _codes(phrases: Iterable[Phrase], vocabulary: Vocabulary) -> Ints:
    numbered = np.array([ids for ids in map(vocabulary.numbered, phrases) if ids], np.int64).reshape(-1, 3)
    codes = pair_codes(*numbered.T)
    return codes[_is_phrase(vocabulary, codes)]


def written(passages: Iterable[str], vocabulary: Vocabulary) -> Ints:
    """The codes of the phrases with a connecting word that the passages use."""
    clauses = [clause for passage in passages for clause in re.split(r"[^\w' -]+", passage)]
    links = {tuple(link.split()) for link in LINKS}
    runs = (
        words[start : start + size]
        for words in base_phrases(clauses)
        for size in (3, 4)
        for start in range(len(words) - size + 1)
    )
    return _codes((run for run in runs if run[1:-1] in links), vocabulary)


def joined(tokens: Sequence[str], vocabulary: Vocabulary) -> Ints:
    """The codes of the tokens that are two words in one: "dogpark", "dog-park"."""
    plain = sorted({token.lower() for token in tokens if re.fullmatch(r"[A-Za-z]+(-[A-Za-z]+){0,3}", token)})
    phrases = base_phrases(plain)
    closed = (split for phrase in phrases if len(phrase) == 1 for split in vocabulary.splits(phrase[0])[:1])
    return _codes([*phrases, *closed], vocabulary)


def tables(
    spoken: Heard, glossed: Ints, web: Ints, entries: dict[str, Entry], vocabulary: Vocabulary
) -> Tables:
    """One row for each pair of words that any source joins."""
    splits = [(row, phrase) for row, entry in enumerate(entries.values()) for phrase in entry.phrases]
    listed = pair_codes(*np.array([vocabulary.numbered(phrase) for _, phrase in splits]).T)
    codes = np.unique(np.concatenate((spoken.codes, glossed, web, listed)))

    def column(where: Ints, values: Any, dtype: type, missing: int = 0) -> NDArray[Any]:
        cells = np.full(len(codes), missing, dtype)
        cells[codes.searchsorted(where)] = values
        return cells

    return {
        "usage.pairs.codes": codes,
        "usage.pairs.zipf": column(spoken.codes, in_steps(spoken.zipf).clip(1), np.uint8),
        "usage.pairs.tie": column(spoken.codes, in_steps(spoken.tie, np.int8), np.int8),
        "usage.pairs.glossed": column(glossed, True, np.bool_),
        "usage.pairs.web": column(web, True, np.bool_),
        "usage.pairs.entries": column(listed, [row for row, _ in splits], np.int32, -1),
    }


def families(spoken: Heard, entries: dict[str, Entry], vocabulary: Vocabulary) -> dict[Column, Ints]:
    """How freely each word combines, and how many listed phrases it starts and ends."""
    size = len(vocabulary.words)
    firsts, middles, _ = pair_words(spoken.codes)
    known = (entry for entry in entries.values() if entry.phrases and entry.listed & ~Listed.RARE_WORDS)
    starts, _, ends = np.array([vocabulary.numbered(entry.phrases[0]) for entry in known]).T
    return {
        Column.FOLLOWERS: np.bincount(firsts[middles == 0], minlength=size),
        Column.STARTS: np.bincount(starts, minlength=size),
        Column.ENDS: np.bincount(ends, minlength=size),
    }
