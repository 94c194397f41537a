"""The ways in which a round's answers were spelled, and where in each a typo could be."""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon import Bools, Ints, Strings
from visualeyes_judge.matching._speller import Vocabulary, is_fixed

LONGEST = 64  # a longer answer is a sentence, and is matched by form alone


class Forms:
    """Clean phrases, each of one answer: its base form, and the plurals and variants that were typed.

    Typos are sought between forms, since "geeese" is near "geese" but far from the key "goose".
    """

    def __init__(self, phrases: Sequence[str], answers: Ints, vocabulary: Vocabulary) -> None:
        self.answers = answers
        lines = "\n".join([*phrases, ""]).encode()
        spaced = np.frombuffer(lines, np.uint8)
        self.letters = Strings.from_bytes(lines.replace(b" ", b""))
        self.texts = np.array(self.letters.tolist(), object)
        self.words = Strings.from_bytes(lines.replace(b" ", b"\n"))
        ends_form = spaced[self.words.bounds[1:] - 1] == ord("\n")
        self.first_words = np.concatenate(([0], ends_form.nonzero()[0] + 1))
        form_of_word = ends_form.cumsum() - ends_form

        self.rows = lexicon.lookup(self.letters)
        listed = lexicon.is_real(self.rows) | vocabulary.knows(self.letters)
        self.unknown_words = (~is_fixed(self.words, vocabulary) & ~listed[form_of_word]).nonzero()[0]
        self.unknown_forms = form_of_word[self.unknown_words]
        self.known: Bools = np.bincount(self.unknown_forms, minlength=len(phrases)) == 0

        sizes = self.letters.sizes()
        self.searchable = sizes <= LONGEST
        if not lines.isascii():
            self.searchable &= np.fromiter(map(str.isascii, phrases), bool, len(phrases))

        # A typo is in the unknown words, so the letters before and after them must match exactly.
        word_sizes = self.words.sizes()[self.unknown_words]
        before = self.words.bounds[self.unknown_words] - self.unknown_words
        before -= self.letters.bounds[self.unknown_forms] - self.unknown_forms
        self.head, self.tail = sizes.copy(), sizes.copy()
        np.minimum.at(self.head, self.unknown_forms, before)
        np.minimum.at(self.tail, self.unknown_forms, sizes[self.unknown_forms] - before - word_sizes)
        self.unknown_hash = np.zeros(len(phrases), np.uint64)
        np.add.at(self.unknown_hash, self.unknown_forms, self.words.take(self.unknown_words).hashes())

    def words_of(self, form: int) -> list[str]:
        return self.words.slice(self.first_words[form], self.first_words[form + 1]).tolist()
