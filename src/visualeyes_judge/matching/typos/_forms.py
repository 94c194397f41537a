"""The ways in which a round's answers were spelled, and where in each a typo could be.

In the form "hot dgo bun" only "dgo" is unknown. The 3 letters before it and the 3 after are fixed, so
it can be a typo of "hot dog bun", but not of "hot dog gun".
"""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Hashes, Ints, Strings
from visualeyes_judge.matching.typos._dictionary import Vocabulary

_LONGEST = 64  # a longer answer is a sentence, and is matched by form alone. Higher costs its square in time


class Forms:
    """Clean phrases, each of one answer: its base form, and the plurals and variants that were typed.

    Typos are sought between forms, since "geeese" is near "geese" but far from the key "goose".

    By form: `phrases`, `answers` (whose it is), `letters` (with no spaces), their `sizes`, `hashes` and
    word-list `rows`, and `known` (it has no unknown word). `words` has the words of all the forms in
    order, `unknown_words` the positions of the suspect ones, and `unknown_forms` the form of each.
    """

    def __init__(self, phrases: Sequence[str], answers: Ints, vocabulary: Vocabulary) -> None:
        self.phrases, self.answers = phrases, answers
        lines = "\n".join([*phrases, ""]).encode()
        self.letters = Strings.from_bytes(lines.replace(b" ", b""))
        self.sizes, self.hashes = self.letters.sizes(), self.letters.hashes()
        self.rows = lexicon.rows_of(self.hashes)
        self.words = Strings.from_bytes(lines.replace(b" ", b"\n"))
        self._word_hashes = self.words.hashes()
        ends_form = np.frombuffer(lines, np.uint8)[self.words.bounds[1:] - 1] == ord("\n")
        form_of_word = ends_form.cumsum() - ends_form

        listed = lexicon.is_real(self.rows) | vocabulary.knows(self.hashes)
        fixed = vocabulary.beyond_suspicion(self.words, self._word_hashes) | listed[form_of_word]
        self.unknown_words = (~fixed).nonzero()[0]
        self.unknown_forms = form_of_word[self.unknown_words]
        self.known: Bools = np.bincount(self.unknown_forms, minlength=len(phrases)) == 0
        self._ascii = lines.isascii()

    @cached_property
    def searchable(self) -> Bools:
        short = (self.sizes > 0) & (self.sizes <= _LONGEST)
        return short if self._ascii else short & np.fromiter(map(str.isascii, self.phrases), bool)

    @cached_property
    def fixed_ends(self) -> tuple[Ints, Ints]:
        """The letters before the first unknown word, and after the last. A typo leaves those alone."""
        words, forms = self.unknown_words, self.unknown_forms
        # Positions among all the letters. Each earlier string's line end is taken off its bound.
        form_start = self.letters.bounds[forms] - forms
        starts, ends = self.words.bounds[words] - words, self.words.bounds[words + 1] - words - 1
        head, tail = self.sizes.copy(), self.sizes.copy()
        np.minimum.at(head, forms, starts - form_start)
        np.minimum.at(tail, forms, form_start + self.sizes[forms] - ends)
        return head, tail

    @cached_property
    def has_fixed_words(self) -> Bools:
        return np.add(*self.fixed_ends) > 0

    def all_unknown_words(self, test: Callable[[Hashes], Bools]) -> Bools:
        """Whether each form has unknown words, and all of them pass a test of their hashes."""
        failed = self.unknown_forms[~test(self._word_hashes[self.unknown_words])]
        passed: Bools = ~self.known & (np.bincount(failed, minlength=len(self.known)) == 0)
        return passed

    @cached_property
    def unknown_hash(self) -> Hashes:
        """Equal for forms that have the same unknown words."""
        sums = np.zeros(len(self.sizes), np.uint64)
        np.add.at(sums, self.unknown_forms, self._word_hashes[self.unknown_words])
        return sums
