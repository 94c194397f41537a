"""Reduce the lists of names, short forms and other words to keys, and write them where the judge reads them.

Run it after changing one of those lists, or how a key is made. It takes a second, and needs no sources.
"""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from visualeyes_judge import lexicon
from visualeyes_judge._files import write_atomically
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.matching.wording._grammar import Grammar
from visualeyes_judge.matching.wording._lists import COMPILED
from visualeyes_judge.matching.wording._short_forms import ShortForms
from visualeyes_judge.text import base_phrases, clean, without_spaces

Rows = list[list[str]]

_ORDINARY_WORD = 3.0  # Zipf frequency from which a name's short form is likelier the word that it spells
_EVERYDAY = 3.6  # Zipf frequency; a rarer short form is initials, which say less than the words


def _in_base_form(rows: Sequence[Sequence[str]]) -> Rows:
    phrases = iter(base_phrases(clean([entry for row in rows for entry in row])))
    return [list(dict.fromkeys(filter(None, islice(phrases, len(row))))) for row in rows]


def _ordinary_words(phrases: Sequence[str]) -> set[str]:
    """Those that are also everyday words, as "Pats" is once it has lost its capital and its s."""
    rows = lexicon.lookup(without_spaces(phrases))
    common = (lexicon.zipf(rows) >= _ORDINARY_WORD) & ~lexicon.has(rows, Trait.MOSTLY_NAME)
    thing = (lexicon.subjects(rows) > 0) & ~lexicon.has(rows, Trait.NAME)
    return {phrases[place] for place in (common & (thing | lexicon.has(rows, Trait.VERB))).nonzero()[0]}


def _usual_first(row: list[str]) -> list[str]:
    """An everyday word stands for its line, since the dictionaries know "gym" better than "gymnasium"."""
    zipf = lexicon.zipf(lexicon.lookup(without_spaces(row)))
    usual = row[int(zipf.argmax())] if zipf.max() >= _EVERYDAY else row[0]
    return sorted(row, key=lambda form: form != usual)


def _short_forms(sure_names: Rows) -> Rows:
    """A form that stands on two lines has two meanings, and is left out."""
    ordinary = _ordinary_words([form for row in sure_names for form in row])
    rows = [[form for form in row if form not in ordinary] for row in sure_names]
    rows += map(_usual_first, _in_base_form(lexicon.list_rows("same-words")))
    rows = [row for row in rows if len(row) > 1]
    meanings = Counter(letters for row in rows for letters in {*without_spaces(row)})
    rows = [[form for form in row if meanings[form.replace(" ", "")] == 1] for row in rows]
    return [row for row in rows if len(row) > 1]


def _keys(rows: Sequence[Sequence[str]], short_forms: ShortForms) -> Rows:
    phrases = _in_base_form(rows)
    grammar = Grammar([phrase for row in phrases for phrase in row], short_forms)
    return [list(dict.fromkeys(without_spaces(list(map(grammar.key, row))))) for row in phrases if row]


def compile_lists() -> str:
    """The text of lists.json, one row a line."""
    names = lexicon.well_known_names()
    sure = _in_base_form([name.sure for name in names])
    rows, letters = _short_forms(sure), sorted({*without_spaces([form for row in sure for form in row])})
    short_forms = ShortForms(rows, letters)
    parts: dict[str, Sequence[object]] = {
        "short forms": rows,
        "sure names": letters,
        "names": _keys([name.sure + name.loose for name in names], short_forms),
        "synonyms": [row for row in _keys(lexicon.list_rows("other-words"), short_forms) if len(row) > 1],
    }
    lines = {
        name: ",\n".join(json.dumps(row, separators=(",", ":")) for row in part)
        for name, part in parts.items()
    }
    return "{" + ",\n".join(f'"{name}": [\n{text}\n]' for name, text in lines.items()) + "}\n"


if __name__ == "__main__":
    write_atomically(COMPILED, compile_lists())
