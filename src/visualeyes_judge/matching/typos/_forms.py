"""The ways in which a round's answers were spelled, and where in each a typo could be.

In the form "hot dgo bun" only "dgo" is unknown. The 3 letters before it and the 3 after are fixed, so
it can be a typo of "hot dog bun", but not of "hot dog gun".
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Hashes, Ints, Strings
from visualeyes_judge.matching.typos._dictionary import Vocabulary
from visualeyes_judge.text import BATCH

_LONGEST = 64  # a longer answer is a sentence, and is matched by form alone. Higher costs its square in time


class _Batch(NamedTuple):
    """Some forms, and their unknown words."""

    letters: bytes
    unknown_words: bytes
    hashes: Hashes
    rows: Ints
    unknown_forms: Ints
    word_starts: Ints  # for each unknown word, the letters before it in its form

    @classmethod
    def of(cls, phrases: Sequence[str], first: int, vocabulary: Vocabulary) -> Self:
        lines = "\n".join([*phrases, ""]).encode()
        letters, words = (Strings.from_bytes(lines.replace(b" ", gap)) for gap in (b"", b"\n"))
        rows = lexicon.rows_of(hashes := letters.hashes())
        ends_form = np.frombuffer(lines, np.uint8)[words.bounds[1:] - 1] == ord("\n")
        form_of_word = ends_form.cumsum() - ends_form
        listed = lexicon.is_real(rows) | vocabulary.knows(hashes)
        unknown = (~(vocabulary.beyond_suspicion(words, words.hashes()) | listed[form_of_word])).nonzero()[0]
        forms = form_of_word[unknown]
        # Positions among all the letters. Each earlier string's line end is taken off its bound.
        starts = (words.bounds[unknown] - unknown) - (letters.bounds[forms] - forms)
        return cls(
            letters.data.tobytes(), words.take(unknown).data.tobytes(), hashes, rows, forms + first, starts
        )


class Forms:
    """Clean phrases, each of one answer: its base form, and the plurals and variants that were typed.

    Typos are sought between forms, since "geeese" is near "geese" but far from the key "goose".

    By form: `phrases`, `answers` (whose it is), `letters` (with no spaces), their `sizes`, `hashes` and
    word-list `rows`, `known` (it has no unknown word) and `searchable`. `unknown_words` has the suspect
    words of all the forms in order, and `unknown_forms` the form of each.
    """

    def __init__(self, phrases: Sequence[str], answers: Ints, vocabulary: Vocabulary) -> None:
        self.phrases, self.answers = phrases, answers
        firsts = range(0, len(phrases) or 1, BATCH)
        batches = [_Batch.of(phrases[first : first + BATCH], first, vocabulary) for first in firsts]
        letters, unknown_words, *columns = zip(*batches, strict=True)
        self.letters, self.unknown_words = (
            Strings.from_bytes(b"".join(part)) for part in (letters, unknown_words)
        )
        self.hashes, self.rows, self.unknown_forms, self._word_starts = map(np.concatenate, columns)
        self.sizes, self._word_hashes = self.letters.sizes(), self.unknown_words.hashes()
        self.known: Bools = np.bincount(self.unknown_forms, minlength=len(phrases)) == 0

    @cached_property
    def searchable(self) -> Bools:
        short = (self.sizes > 0) & (self.sizes <= _LONGEST)
        return short if self.letters.data.max(initial=0) < 128 else short & [*map(str.isascii, self.phrases)]

    @cached_property
    def fixed_ends(self) -> tuple[Ints, Ints]:
        """The letters before the first unknown word, and after the last. A typo leaves those alone."""
        forms, starts = self.unknown_forms, self._word_starts
        head, tail = self.sizes.copy(), self.sizes.copy()
        np.minimum.at(head, forms, starts)
        np.minimum.at(tail, forms, self.sizes[forms] - starts - self.unknown_words.sizes())
        return head, tail

    @cached_property
    def has_fixed_words(self) -> Bools:
        return np.add(*self.fixed_ends) > 0

    def all_unknown_words(self, test: Callable[[Hashes], Bools]) -> Bools:
        """Whether each form has unknown words, and all of them pass a test of their hashes."""
        failed = self.unknown_forms[~test(self._word_hashes)]
        passed: Bools = ~self.known & (np.bincount(failed, minlength=len(self.known)) == 0)
        return passed

    @cached_property
    def unknown_hash(self) -> Hashes:
        """Equal for forms that have the same unknown words."""
        sums = np.zeros(len(self.sizes), np.uint64)
        np.add.at(sums, self.unknown_forms, self._word_hashes)
        return sums
