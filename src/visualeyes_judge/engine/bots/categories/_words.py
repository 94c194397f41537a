"""What the lexicon says of words: their synonyms, their part of speech, and what goes with them."""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge import lexicon, text
from visualeyes_judge.arrays import Floats, Ints, Strings, unit
from visualeyes_judge.lexicon import meanings

_STRONG_TIE = 0.45  # through one of the commonest senses of each word


def same_and_opposite(word: str, others: Sequence[str]) -> tuple[set[str], set[str]]:
    """Which of the others mean what the word does, and which the opposite."""
    if not others:
        return {word}, set()
    ties = meanings.ties(np.repeat(_rows([word]), len(others)), _rows(others))
    # A rare sense makes strange synonyms, so the two must also be used alike.
    same = (np.maximum(ties.synonym, ties.family) >= _STRONG_TIE) & (topics(others) @ topics([word])[0] > 0.4)
    opposite = (ties.opposite > 0) & ~same
    return {word, *(others[at] for at in same.nonzero()[0])}, {others[at] for at in opposite.nonzero()[0]}


def no_names(words: list[str]) -> list[str]:
    """Without those that are someone's name, or no word at all."""
    rows = lexicon.lookup(words)
    is_word = lexicon.is_real(rows) & ~lexicon.has(rows, lexicon.Trait.MOSTLY_NAME)
    return [words[at] for at in is_word.nonzero()[0]]


def share_of(phrases: Sequence[str], share: meanings.Share) -> Floats:
    """How much each short phrase, or else its last word, is used in this way. It is 0 for a long one."""
    bases = text.base_words(text.clean(phrases))
    rows = _rows(bases)
    last = _rows([base.rpartition(" ")[2] if base.count(" ") < 2 else "" for base in bases])
    return meanings.shares(np.where(rows >= 0, rows, last))[:, share]


def topics(phrases: Sequence[str]) -> Floats:
    """For each phrase, the mean of its words' vectors. It is zeros if none is known."""
    words = [base.split() for base in text.base_words(text.clean(phrases))]
    vectors = unit(lexicon.vectors(lexicon.vector_rows([word for each in words for word in each])))
    sums = np.zeros((len(words), vectors.shape[1]), np.float32)
    np.add.at(sums, np.repeat(np.arange(len(words)), list(map(len, words))), vectors)
    return unit(sums)


def _rows(phrases: Sequence[str]) -> Ints:
    return meanings.meaning_rows(Strings.of([phrase.replace(" ", "") for phrase in phrases]).hashes())
