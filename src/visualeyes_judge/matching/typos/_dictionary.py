"""Find the dictionary words that are near an unknown word, by letters or by sound.

For "girafe" the guesses are "giraffe", at the cost of a doubled letter left single, and a few
far dearer ones that share its consonants, such as "grave".
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import compress
from typing import NamedTuple, Self

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Hashes, Ints, Strings, find
from visualeyes_judge.lexicon.speller import speller_tables
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._edit_costs import slips
from visualeyes_judge.matching.typos._index import WHOLE_ONLY, Index
from visualeyes_judge.matching.typos._sounds import sound_keys
from visualeyes_judge.matching.typos._weights import TypoWeights
from visualeyes_judge.text import base_words, keys, without_spaces

_MOST = 12  # words tried under one index entry, the commonest first. More finds rarer ones, more slowly
_OWN_WORD_ZIPF = 4.5  # a community's words are as likely as everyday ones, such as "kitchen"


class Guesses(NamedTuple):
    """Dictionary words that some unknown words may be typos of, one row a pair."""

    typed: Ints  # the unknown word's position
    meant: list[str]
    stems: Ints  # the row of its key in the word list, so equal for a word and its plural
    priors: Floats
    costs: Floats

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        typed, meant, stems, priors, costs = zip(*parts, strict=True)
        words = [word for some in meant for word in some]
        return cls(np.concatenate(typed), words, *map(np.concatenate, (stems, priors, costs)))


@dataclass(frozen=True, slots=True)
class Speller:
    """Words that players may have meant, the commonest first, filed by letters and by sound."""

    words: Strings
    zipf: Floats
    stems: Ints
    by_letters: Index
    by_sound: Index

    @classmethod
    def of(cls, words: Sequence[str], zipf: Floats, stems: Ints) -> Self:
        strings = Strings.of(words)
        return cls(strings, zipf, stems, Index.of(strings, 0), Index.of(sound_keys(words), WHOLE_ONLY))

    def guesses(self, words: Sequence[str], weights: TypoWeights) -> Guesses:
        by_letters = list(self.by_letters.neighbours(Strings.of(words), _MOST))
        by_sound = list(self.by_sound.neighbours(sound_keys(words), _MOST))
        typed, meant = np.concatenate([np.empty((2, 0), np.int64), *by_letters, *by_sound], axis=1)
        written, spelled = np.array(words, object)[typed].tolist(), self.words.take(meant).tolist()
        costs = slips(written, spelled, weights).costs
        heard = slice(sum(len(rows) for rows, _ in by_letters), None)
        costs[heard] = odds.by_ear(costs[heard], written[heard], spelled[heard], weights)
        return Guesses(
            typed, spelled, self.stems[meant], odds.dictionary_word(self.zipf[meant], weights), costs
        )


@cache
def _shipped_speller() -> Speller:
    words, zipf, stems, by_letters, by_sound = speller_tables()
    return Speller(
        words, zipf, stems, Index(by_letters, len(words), 0), Index(by_sound, len(words), WHOLE_ONLY)
    )


@cache
def _newly_listed() -> list[str]:
    """The words that were added to the list since the lexicon was last built."""
    words = [word for row in lexicon.list_rows("newer-words") for word in row]
    return list(compress(words, ~lexicon.is_real(lexicon.lookup(words))))


class Vocabulary:
    """The lexicon's words, and a community's own, which count as real and as fairly common."""

    def __init__(self, phrases: Collection[str] = ()) -> None:
        self._phrases = list(phrases)

    @cached_property
    def _words(self) -> list[str]:
        words = {word for phrase in self._phrases for word in phrase.split()}
        return sorted({*words, *without_spaces(self._phrases), *_newly_listed()})

    @cached_property
    def _hashes(self) -> Hashes:
        return np.sort(Strings.of(self._words + base_words(self._words) + keys(self._phrases)).hashes())

    @cached_property
    def _speller(self) -> Speller:
        own = [word for word in self._words if word.isascii()]
        stems = -1 - np.arange(len(own))  # each unlike the others, and unlike any row of the word list
        return Speller.of(own, np.full(len(own), _OWN_WORD_ZIPF), stems)

    def knows(self, hashes: Hashes) -> Bools:
        """Whether each is one of the community's own."""
        return find(self._hashes, hashes) >= 0 if self._words else np.zeros(len(hashes), bool)

    def beyond_suspicion(self, words: Strings, hashes: Hashes) -> Bools:
        """Whether each word cannot be a typo: real, the community's own, or not made of plain letters."""
        unusual = ((words.data < ord("a")) | (words.data > ord("z"))) & (words.data != ord("\n"))
        found = lexicon.is_real(lexicon.rows_of(hashes)) | self.knows(hashes) | (words.sizes() < 2)
        found[words.bounds.searchsorted(unusual.nonzero()[0], "right") - 1] = True
        return found

    def guesses(self, words: Sequence[str], weights: TypoWeights) -> Guesses:
        shipped = _shipped_speller().guesses(words, weights)
        return Guesses.joined([shipped, self._speller.guesses(words, weights)]) if self._words else shipped


LEXICON_ONLY = Vocabulary()
