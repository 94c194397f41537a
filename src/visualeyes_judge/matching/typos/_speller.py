"""What an unknown word may be, with no help from the round: a typo, or a word in its own right."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Hashes, Ints, Strings, best_of_each, find
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._edit_costs import slips
from visualeyes_judge.matching.typos._index import Index
from visualeyes_judge.matching.typos._sounds import sound_keys
from visualeyes_judge.text import base_words, keys

_MOST = 12
_LONGEST_WORD = 24
_WHOLE_ONLY = 1000
_SHORTEST_PART = 3
_PREFIX = re.compile("(?:re|un|de|pre|non|sub|anti)(?=.{5})")


class Guesses(NamedTuple):
    """Dictionary words that some unknown words may be typos of, one row a pair."""

    typed: Ints
    meant: list[str]
    stems: Ints  # the row of its key in the word list, so equal for a word and its plural
    priors: Floats
    costs: Floats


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
        return cls(strings, zipf, stems, Index.of(strings, 0), Index.of(sound_keys(words), _WHOLE_ONLY))

    def guesses(self, words: Sequence[str]) -> Guesses:
        by_letters = list(self.by_letters.neighbours(Strings.of(words), _MOST))
        by_sound = list(self.by_sound.neighbours(sound_keys(words), _MOST))
        typed, meant = np.concatenate([np.empty((2, 0), np.int64), *by_letters, *by_sound], axis=1)
        spelled = self.words.take(meant).tolist()
        written = np.array(words, object)[typed].tolist()
        costs, heard = slips(written, spelled).costs, sum(len(rows) for rows, _ in by_letters)
        costs[heard:] = odds.by_ear(costs[heard:], written[heard:], spelled[heard:])
        return Guesses(typed, spelled, self.stems[meant], odds.dictionary_word(self.zipf[meant]), costs)


@cache
def dictionary() -> Speller:
    words = lexicon.strings("speller")
    return Speller(
        words,
        lexicon.table("speller.zipf"),
        lexicon.table("speller.stems"),
        Index(lexicon.table("speller.letters"), len(words), 0),
        Index(lexicon.table("speller.sounds"), len(words), _WHOLE_ONLY),
    )


class Vocabulary:
    """A community's own words, which count as real and as fairly common."""

    def __init__(self, phrases: Collection[str] = ()) -> None:
        words = {word for phrase in phrases for word in phrase.split()}
        self._words = sorted(words | {phrase.replace(" ", "") for phrase in phrases})
        self._hashes = np.sort(
            Strings.of(self._words + base_words(self._words) + keys(list(phrases))).hashes()
        )
        self._speller: Speller | None = None

    def knows(self, hashes: Hashes) -> Bools:
        if not self._words:
            return np.zeros(len(hashes), bool)
        return find(self._hashes, hashes) >= 0

    def spellers(self) -> list[Speller]:
        if self._words and self._speller is None:
            words = [word for word in self._words if word.isascii()]
            self._speller = Speller.of(words, np.full(len(words), 4.5), -1 - np.arange(len(words)))
        return [dictionary(), *filter(None, [self._speller])]


NO_WORDS = Vocabulary()


def _two_words(words: Strings) -> Bools:
    """Whether each is two common words run together, as "catfood" is."""
    found, parts = np.zeros(len(words), bool), lexicon.table("speller.parts")
    for first, batch in words.batches():
        owners, heads, tails = batch.cuts(_SHORTEST_PART)
        common = find(parts, heads) >= 0
        found[first + owners[common][find(parts, tails[common]) >= 0]] = True
    return found


def _prefixed(words: Sequence[str]) -> Bools:
    """Whether each is a real word with a prefix, as "rewatch" is. No list holds them all."""
    found = np.zeros(len(words), bool)
    stems = {row: word[at.end() :] for row, word in enumerate(words) if (at := _PREFIX.match(word))}
    if stems:
        found[list(stems)] = lexicon.is_real(lexicon.lookup(list(stems.values())))
    return found


def own_odds(words: Sequence[str]) -> Floats:
    """That each unknown word was meant just as it was typed."""
    strings = Strings.of(words)
    rows = lexicon.lookup(strings)
    new = odds.NEW_WORD + odds.PER_LETTER * np.minimum(strings.sizes(), odds.LONGEST)
    listed = np.where(rows >= 0, odds.OBSCURE_WORD + odds.PER_ZIPF * lexicon.zipf(rows), -np.inf)
    joined = np.where(_two_words(strings), odds.TWO_WORDS, np.where(_prefixed(words), odds.PREFIXED, -np.inf))
    return np.maximum(np.maximum(new, listed), joined)


class Readings(NamedTuple):
    """The best story for each of some unknown words."""

    odds: Floats  # by word, and by the subject of the answer that it is weighed against: none, then each
    corrections: list[str]  # the likeliest dictionary word, or the word itself
    leads: Floats  # how much likelier that is than the word itself and than any other word


def read(words: Sequence[str], writers: Ints, vocabulary: Vocabulary) -> Readings:
    own = own_odds(words)
    short = [word if len(word) <= _LONGEST_WORD else "0" * _LONGEST_WORD for word in words]
    found = [speller.guesses(short) for speller in vocabulary.spellers()]
    typed, stems, priors, costs = (
        np.concatenate([getattr(guesses, name) for guesses in found])
        for name in ("typed", "stems", "priors", "costs")
    )
    meant = [word for guesses in found for word in guesses.meant]
    scores = priors - odds.repeated(costs, writers[typed])
    best = best_of_each(typed, scores)
    top, stem, runner_up = np.full(len(words), -np.inf), np.zeros(len(words), np.int64), own.copy()
    top[typed[best]], stem[typed[best]] = scores[best], stems[best]
    others = stems != stem[typed]
    np.maximum.at(runner_up, typed[others], scores[others])
    corrections = list(words)
    for word, pair in zip(typed[best].tolist(), best.tolist(), strict=True):
        corrections[word] = meant[pair]
    # Beside "gar", "goar" may well be goat. Beside "whale", "whate" is hardly what.
    by_subject = np.tile(top + odds.OTHER_SUBJECT, (1 + lexicon.SUBJECTS, 1))
    by_subject[0] = top
    pairs, bits = (lexicon.subjects(stems)[:, None] >> np.arange(lexicon.SUBJECTS) & 1).nonzero()
    np.maximum.at(
        by_subject.ravel(), (1 + bits) * len(words) + typed[pairs], scores[pairs] + odds.SAME_SUBJECT
    )
    return Readings(np.maximum(own, by_subject).T, corrections, top - runner_up)


def is_fixed(words: Strings, hashes: Hashes, vocabulary: Vocabulary) -> Bools:
    """Whether each word is beyond suspicion: real, the community's own, or not made of plain letters."""
    unusual = ((words.data < ord("a")) | (words.data > ord("z"))) & (words.data != ord("\n"))
    fixed = lexicon.is_real(lexicon.rows_of(hashes)) | vocabulary.knows(hashes) | (words.sizes() < 2)
    fixed[words.bounds.searchsorted(unusual.nonzero()[0], "right") - 1] = True
    return fixed


def _unknown(words: Sequence[str]) -> list[str]:
    strings = Strings.of(words)
    fixed = is_fixed(strings, strings.hashes(), NO_WORDS).tolist()
    return list({word for word, known in zip(words, fixed, strict=True) if not known})


def completions(words: Sequence[str]) -> dict[str, list[str]]:
    """What each unknown word is a typo of, if that would complete a known phrase. The likeliest is first."""
    unknown = [word for word in _unknown(words) if len(word) <= _LONGEST_WORD]
    if not unknown:
        return {}
    guesses = dictionary().guesses(unknown)
    alone, rivals = guesses.priors - guesses.costs, own_odds(unknown)
    np.maximum.at(rivals, guesses.typed, alone)
    likely = (odds.IN_PHRASE - guesses.costs > rivals[guesses.typed]).nonzero()[0]
    found: dict[str, list[str]] = {}
    for pair in likely[(-alone[likely]).argsort(kind="stable")].tolist():
        found.setdefault(unknown[guesses.typed[pair]], []).append(guesses.meant[pair])
    return found


def corrections(words: Sequence[str]) -> list[str]:
    """The dictionary word that each clean word is clearly a typo of, or else the word itself."""
    unknown = _unknown(words)
    if not unknown:
        return list(words)
    found = read(unknown, np.ones(len(unknown), np.int64), NO_WORDS)
    clear = {unknown[row]: found.corrections[row] for row in (found.leads > odds.CLEAR).nonzero()[0].tolist()}
    return [clear.get(word, word) for word in words]
