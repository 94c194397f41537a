"""What an unknown word may be, with no help from the round: a typo, or a word in its own right.

"goar" may be goat, gear or a name. None of those is clearly likeliest, so it gets no correction, but
the best of them is what "a typo of gar" would have to beat. "girafe" is clearly giraffe.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Ints, Strings, best_of_each, find
from visualeyes_judge.lexicon.speller import compound_parts
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._dictionary import LEXICON_ONLY, Guesses, Vocabulary
from visualeyes_judge.matching.typos._weights import TypoWeights, typo_weights

_LONGEST_WORD = 24  # no dictionary word is near a longer one, so the search would be wasted
_NEAR_NOTHING = "0" * _LONGEST_WORD
_SHORTEST_PART = 3  # nearly any string splits into shorter words
_PREFIX = re.compile("(?:re|un|de|pre|non|sub|anti)(?=.{5})")  # the re of "rewatch"


def _two_words(words: Strings) -> Bools:
    """Whether each is two common words run together, as "catfood" is."""
    found, parts = np.zeros(len(words), bool), compound_parts()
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


def _as_typed(words: Sequence[str], weights: TypoWeights) -> Floats:
    """That each unknown word was meant just as it was typed."""
    strings = Strings.of(words)
    rows = lexicon.lookup(strings)
    obscure = np.where(rows >= 0, weights.obscure_word + weights.per_zipf * lexicon.zipf(rows), -np.inf)
    prefixed = np.where(_prefixed(words), weights.prefixed, -np.inf)
    made_up = np.where(_two_words(strings), weights.two_words, prefixed)
    return np.maximum(np.maximum(odds.new_word(strings.sizes(), weights), obscure), made_up)


class WordOdds(NamedTuple):
    """The likeliest explanations of some unknown words."""

    best: Floats  # a row for each word. The columns: beside an answer with no subject, then with each subject
    corrections: list[str]  # the likeliest dictionary word, or the word itself
    margins: Floats  # how much likelier that is than the word itself and than any other word


def explain(
    words: Sequence[str], writers: Ints, capitalized: Bools, vocabulary: Vocabulary, weights: TypoWeights
) -> WordOdds:
    as_typed = _as_typed(words, weights) + weights.capital * capitalized
    searched = [word if len(word) <= _LONGEST_WORD else _NEAR_NOTHING for word in words]
    guesses = vocabulary.guesses(searched, weights)
    scores = guesses.priors - odds.repeated(guesses.costs, writers[guesses.typed])

    winners = best_of_each(guesses.typed, scores)
    top = np.full(len(words), -np.inf)
    top[guesses.typed[winners]] = scores[winners]
    corrections = list(words)
    for word, winner in zip(guesses.typed[winners].tolist(), winners.tolist(), strict=True):
        corrections[word] = guesses.meant[winner]

    runner_up = np.maximum(as_typed, _best_other_word(guesses, scores, winners, len(words)))
    best = np.maximum(as_typed[:, None], _by_subject(guesses, scores, top, weights))
    return WordOdds(best, corrections, top - runner_up)


def _best_other_word(guesses: Guesses, scores: Floats, winners: Ints, count: int) -> Floats:
    """The best score among the guesses that lost. The winner's own plural is no competitor."""
    winning_stem = np.zeros(count, np.int64)
    winning_stem[guesses.typed[winners]] = guesses.stems[winners]
    others = guesses.stems != winning_stem[guesses.typed]
    best = np.full(count, -np.inf)
    np.maximum.at(best, guesses.typed[others], scores[others])
    return best


def _by_subject(guesses: Guesses, scores: Floats, top: Floats, weights: TypoWeights) -> Floats:
    """The best guess's score, given the subject of the answer that it is weighed against.

    Beside the fish "gar", "goar" may well be goat. Beside "whale", "whate" is hardly what.
    """
    best = np.repeat(top[:, None] + weights.other_subject, 1 + lexicon.SUBJECTS, axis=1)
    best[:, 0] = top
    in_subject = (lexicon.subjects(guesses.stems)[:, None] >> np.arange(lexicon.SUBJECTS)) & 1
    guess, subject = in_subject.nonzero()
    cells = guesses.typed[guess] * best.shape[1] + 1 + subject
    np.maximum.at(best.ravel(), cells, scores[guess] + weights.same_subject)
    return best


def _unknown(words: Sequence[str]) -> list[str]:
    strings = Strings.of(words)
    sound = LEXICON_ONLY.beyond_suspicion(strings, strings.hashes()).tolist()
    return list({word for word, known in zip(words, sound, strict=True) if not known})


def completions(words: Sequence[str]) -> dict[str, list[str]]:
    """What each unknown word is a typo of, if that would complete a known phrase. The likeliest is first."""
    unknown, weights = [word for word in _unknown(words) if len(word) <= _LONGEST_WORD], typo_weights()
    if not unknown:
        return {}
    guesses = LEXICON_ONLY.guesses(unknown, weights)
    alone, to_beat = guesses.priors - guesses.costs, _as_typed(unknown, weights)
    np.maximum.at(to_beat, guesses.typed, alone)
    likely = (weights.in_phrase - guesses.costs > to_beat[guesses.typed]).nonzero()[0]
    found: dict[str, list[str]] = {}
    for pair in likely[(-alone[likely]).argsort(kind="stable")].tolist():
        found.setdefault(unknown[guesses.typed[pair]], []).append(guesses.meant[pair])
    return found


def corrections(words: Sequence[str]) -> list[str]:
    """The dictionary word that each clean word is clearly a typo of, or else the word itself."""
    unknown, weights = _unknown(words), typo_weights()
    if not unknown:
        return list(words)
    found = explain(
        unknown, np.ones(len(unknown), np.int64), np.zeros(len(unknown), bool), LEXICON_ONLY, weights
    )
    rows = (found.margins > weights.correct_above).nonzero()[0].tolist()
    clear = {unknown[row]: found.corrections[row] for row in rows}
    return [clear.get(word, word) for word in words]
