"""Spell out the short forms that have one meaning, also inside a phrase: "watch tv", "go to NYC".

They come from `lists/same-words.txt`, and from the well-known names. Each is replaced by the first
entry of its line. A short form with several meanings, such as "Lincoln", is left for a question.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.text import base_phrases, clean, without_spaces

_LONGEST = 5  # words in a short form that is looked for inside a phrase; each one more costs a look-up
_ORDINARY_WORD = 3.0  # Zipf frequency from which a name's short form is likelier the word that it spells


class ShortForms(NamedTuple):
    spelled_out: dict[str, list[str]]  # by letters, with no spaces
    first_words: frozenset[str]  # of those, to pass over most phrases at a glance
    names: frozenset[str]  # the letters of each well-known name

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


def in_base_form(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    """The rows of a list, with each entry as the judge reads it."""
    phrases = iter(base_phrases(clean([entry for row in rows for entry in row])))
    return [list(islice(phrases, len(row))) for row in rows]


def _ordinary_words(phrases: Sequence[str]) -> set[str]:
    """Those that are also everyday words, as "Pats" is once it has lost its capital and its s."""
    rows = lexicon.lookup(without_spaces(phrases))
    ordinary = (lexicon.zipf(rows) >= _ORDINARY_WORD) & ~lexicon.has(rows, Trait.MOSTLY_NAME)
    ordinary &= lexicon.has(rows, Trait.VERB) | (lexicon.subjects(rows) > 0) & ~lexicon.has(rows, Trait.NAME)
    return {phrases[place] for place in ordinary.nonzero()[0].tolist()}


@cache
def short_forms() -> ShortForms:
    names = in_base_form([name.sure for name in lexicon.well_known_names()])
    ordinary = _ordinary_words([form for row in names for form in row])
    rows = [[form for form in row if form and form not in ordinary] for row in names]
    rows = [row for row in rows + in_base_form(lexicon.list_rows("same-words")) if len(set(row)) > 1]
    meanings = Counter(form for row in rows for form in {*without_spaces(row)})
    # A line's first entry is listed too, so that the "vegas" of "las vegas" is not spelled out again.
    forms = {form: row[0] for row in rows for form in row if meanings[form.replace(" ", "")] == 1}
    return ShortForms(
        {form.replace(" ", ""): usual.split(" ") for form, usual in forms.items()},
        frozenset(form.partition(" ")[0] for form in forms),
        frozenset(without_spaces([form for row in names for form in row])),
    )
