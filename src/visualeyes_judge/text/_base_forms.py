"""Turn clean words into their base forms: no article, singular, American, numbers spelled out.

    "the grey hounds"  ->  "grey hounds"   ->  "greyhounds"  ->  "greyhound"
    "my 2 colours"     ->  "two colours"   ->  "two colour"  ->  "two color"

First come the steps that read a word's neighbours: `_short_forms`, `_small_words` and `_numbers`. Few
answers hold a word that they care about, and only those go through them. Then every answer is spaced
as the dictionary has it, and each distinct word is looked up once for its singular and its spelling.
"""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints, Strings
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.text import _numbers as numbers
from visualeyes_judge.text import _short_forms as short_forms
from visualeyes_judge.text import _small_words as small_words
from visualeyes_judge.text._lines import Stages, after_last, on_some_rows, rewrite
from visualeyes_judge.text._plurals import guess_singulars

_DIGIT = re.compile("[0-9]")
_letter_plurals = rewrite([" and "], (r"(?<=\b[a-z] and [a-z])s\b", ""))  # M&Ms


@cache
def _words_that_need_context() -> frozenset[str]:
    short = short_forms.contraction_words() | short_forms.abbreviation_words()
    return frozenset([*short, *small_words.ARTICLES, *small_words.OPENERS, *numbers.number_words()])


def _rows_that_need_context(lines: str, rows: list[str]) -> list[int]:
    plain = _words_that_need_context().isdisjoint
    places = [place for place, row in enumerate(rows) if not plain(row.split(" "))]
    if any(digit in lines for digit in "0123456789"):
        return sorted({*places, *[place for place, row in enumerate(rows) if _DIGIT.search(row)]})
    return places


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
    rows = lexicon.lookup(Strings.from_bytes(lines.replace(" ", "").encode() + b"\n"))
    places = (lexicon.is_real(rows) & ~lexicon.has(rows, Trait.NUMBER)).nonzero()[0]
    answers = lines.split("\n")
    for place, entry in zip(places.tolist(), lexicon.written(rows[places]), strict=True):
        answers[place] = entry
    return "\n".join(answers)


def _changes(words: Sequence[str], rows: Ints) -> dict[str, str]:
    places = (rows >= 0).nonzero()[0]
    return dict(zip([words[place] for place in places.tolist()], lexicon.written(rows[places]), strict=True))


def _word_stages(lines: str) -> Stages:
    words = lines.replace("\n", " \n ").split(" ")
    distinct = list({*words} - {"\n"})
    rows = lexicon.lookup(distinct)
    doubtful = ~lexicon.has(rows, Trait.REAL | Trait.OWN_MEANING) & (lexicon.singular(rows) < 0)
    singulars = guess_singulars([distinct[place] for place in doubtful.nonzero()[0].tolist()])
    singulars |= _changes(distinct, lexicon.singular(rows))
    # "glasses" keeps its own meaning when it is the whole answer, but not in "wine glasses".
    alone = {distinct[place] for place in lexicon.has(rows, Trait.OWN_MEANING).nonzero()[0].tolist()}
    plurals, words = words, list(map(singulars.get, words, words))
    if alone:
        edges = ["\n", *plurals, "\n"]
        for place in [place for place, word in enumerate(plurals) if word in alone]:
            if edges[place] == edges[place + 2] == "\n":
                words[place] = plurals[place]
    yield "plural", _lines(words)

    guessed = list(singulars.values())
    distinct, rows = distinct + guessed, np.concatenate((rows, lexicon.lookup(guessed)))
    standard, digits = lexicon.standard(rows), lexicon.has(rows, Trait.NUMBER)
    for name, chosen in (("spelling", ~digits), ("number", digits)):
        if (chosen & (standard >= 0)).any():
            words = list(map(_changes(distinct, np.where(chosen, standard, -1)).get, words, words))
            yield name, _lines(words)


def _lines(words: list[str]) -> str:
    return " ".join(words).replace(" \n ", "\n")


def base_stages(lines: str) -> Stages:
    rows = lines.split("\n")
    for name, changed in on_some_rows(rows, _rows_that_need_context(lines, rows), _context_stages):
        lines = changed
        yield name, lines
    lines = _respace(lines)
    yield "spacing", lines
    lines = small_words.level_possessives(lines)
    yield "possessive", lines
    lines = _letter_plurals(lines)
    yield "plural", lines
    yield from _word_stages(lines)


def base_phrases(phrases: Sequence[str]) -> list[str]:
    """Each clean phrase in its base form."""
    return after_last(base_stages("\n".join(phrases))) if phrases else []


def base_words(words: Sequence[str]) -> list[str]:
    """Each clean word in the singular, with its American spelling."""
    return after_last(_word_stages("\n".join(words))) if words else []
