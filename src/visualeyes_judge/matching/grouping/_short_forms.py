"""Give one form to a word and its short forms, also inside a phrase: "watch telly", "go to NYC".

They are the sure aliases of `lexicon/aliases.py`. Each is replaced by the usual one of its line.
A short form with several meanings, such as "Lincoln", is left for a question.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from visualeyes_judge.lexicon import aliases

_LONGEST = 5  # words in a short form that is looked for inside a phrase; each one more costs a look-up


class ShortForms:
    """Each row is the usual form, then the others, in base form. `names` are without their spaces."""

    def __init__(self, rows: Sequence[Sequence[str]], names: Iterable[str]) -> None:
        # A row's first entry stands for itself, so that the "vegas" of "las vegas" is not spelled out again.
        self.spelled_out = {form.replace(" ", ""): row[0].split(" ") for row in rows for form in row}
        self.first_words = frozenset([form.partition(" ")[0] for row in rows for form in row])
        self.names = frozenset(names)

    def spell_out(self, words: list[str]) -> list[str]:
        if whole := self.spelled_out.get("".join(words)):
            return whole
        spelled: list[str] = []
        while words:
            sizes = range(min(len(words), _LONGEST), 0, -1) if words[0] in self.first_words else ()
            size = next((size for size in sizes if "".join(words[:size]) in self.spelled_out), 0)
            spelled += self.spelled_out["".join(words[:size])] if size else words[:1]
            words = words[size or 1 :]
        return spelled


@cache
def short_forms() -> ShortForms:
    return ShortForms(aliases.spelled_out(), aliases.sure_names())
