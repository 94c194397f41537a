"""Turn clean words into their base forms: no article, singular, American, numbers spelled out.

    "the grey hounds"  ->  "grey hounds"   ->  "greyhounds"  ->  "greyhound"
    "my 2 colours"     ->  "two colours"   ->  "two colour"  ->  "two color"

First come the steps that read a word's neighbours: `_short_forms`, `_small_words` and `_numbers`. Few
answers hold a word that they care about, and only those go through them. Then every answer is spaced
as the dictionary has it, and each word is looked up for its singular and its spelling.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Hashes, Strings, find
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.lexicon.grammar import ARTICLES
from visualeyes_judge.text import _numbers as numbers
from visualeyes_judge.text import _short_forms as short_forms
from visualeyes_judge.text import _small_words as small_words
from visualeyes_judge.text._lines import InBatches, Stages, on_some_rows, rewrite
from visualeyes_judge.text._plurals import LAST_LETTERS, guess_singulars
from visualeyes_judge.text._words import Words

_letter_plurals = rewrite([" and "], (r"(?<=\b[a-z] and [a-z])s\b", ""))  # M&Ms


@cache
def _words_that_need_context() -> list[Hashes]:
    """Those that need it anywhere, at the start, and at the end, where "i" may be a numeral."""
    anywhere = short_forms.contraction_words() | short_forms.abbreviation_words() | numbers.number_words()
    kinds = anywhere - {"i"}, [*ARTICLES, *small_words.OPENERS], ["i"]
    return [np.sort(Strings.of(list(words)).hashes()) for words in kinds]


def _rows_that_need_context(lines: str) -> list[int]:
    words = Words(lines)
    hashes = words.strings.hashes()
    anywhere, first, last = (find(table, hashes) >= 0 for table in _words_that_need_context())
    needy = anywhere | (first & words.starts_line) | (last & words.ends_line)
    return sorted({*words.lines[needy].tolist(), *words.lines_with_digits().tolist()})


def _context_stages(lines: str) -> Stages:
    lines = short_forms.contract(lines)
    yield "contraction", lines
    lines = small_words.drop_articles(lines)
    yield "article", lines
    lines = small_words.drop_openers(lines)
    yield "small word in front", lines
    in_digits = numbers.read_numbers(lines)
    yield "number", numbers.spell_numbers(in_digits)
    if (expanded := short_forms.expand_abbreviations(in_digits)) != in_digits:
        yield "abbreviation", numbers.spell_numbers(expanded)


def _respace(lines: str) -> str:
    """Space each answer as the dictionary does, so that "grey hound" and "polarbear" find their words."""
    rows = lexicon.lookup(Strings.from_bytes(lines.encode().translate(None, b" ") + b"\n"))
    places = (lexicon.is_real(rows) & ~lexicon.has(rows, Trait.NUMBER)).nonzero()[0]
    answers = Strings.from_bytes(lines.encode() + b"\n")
    return answers.replaced(places, lexicon.written_strings(rows[places])).data[:-1].tobytes().decode()


def _word_stages(lines: str) -> Stages:
    words = Words(lines)
    rows = lexicon.lookup(words.strings)
    # "glasses" keeps its own meaning when it is the whole answer, but not in "wine glasses".
    kept = lexicon.has(rows, Trait.OWN_MEANING) & words.starts_line & words.ends_line
    singular_rows = np.where(kept, -1, lexicon.singular(rows))
    unlisted = ~lexicon.has(rows, Trait.REAL | Trait.OWN_MEANING) & (singular_rows < 0)
    doubtful = (unlisted & words.end_with(LAST_LETTERS)).nonzero()[0]
    typed = words.strings.take(doubtful).tolist()
    guessed = Strings.of(list(map(guess_singulars(list({*typed})).get, typed, typed)))

    plurals = (singular_rows >= 0).nonzero()[0]
    singulars = lexicon.written_strings(singular_rows[plurals])
    changed, new = np.concatenate((plurals, doubtful)), singulars + guessed
    words.replace(changed, new)
    rows[changed] = lexicon.lookup(new)
    yield "plural", str(words)

    standard, digits = lexicon.standard(rows), lexicon.has(rows, Trait.NUMBER)
    for name, chosen in (("spelling", ~digits), ("number", digits)):
        if len(variants := (chosen & (standard >= 0)).nonzero()[0]):
            words.replace(variants, lexicon.written_strings(standard[variants]))
            yield name, str(words)


def base_stages(lines: str) -> Stages:
    for name, changed in on_some_rows(lines.split("\n"), _rows_that_need_context(lines), _context_stages):
        lines = changed
        yield name, lines
    lines = _respace(lines)
    yield "spacing", lines
    lines = small_words.level_possessives(lines)
    yield "possessive", lines
    lines = _letter_plurals(lines)
    yield "plural", lines
    yield from _word_stages(lines)


_base_phrases = InBatches(lambda batch: base_stages("\n".join(batch)))
_base_words = InBatches(lambda batch: _word_stages("\n".join(batch)))


def base_phrases(phrases: Sequence[str]) -> list[str]:
    """Each clean phrase in its base form."""
    return _base_phrases(phrases)


def base_words(words: Sequence[str]) -> list[str]:
    """Each clean word in the singular, with its American spelling."""
    return _base_words(words)
