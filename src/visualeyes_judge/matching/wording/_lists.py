"""What the model-written lists say: other words for one thing, and other names for one person or title."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from visualeyes_judge import lexicon
from visualeyes_judge.matching.wording._grammar import Grammar
from visualeyes_judge.matching.wording._short_forms import in_base_form

Lines = dict[str, frozenset[int]]  # for a wording key without its spaces: the lines of a list that hold it


class Lists(NamedTuple):
    synonyms: Lines  # lists/other-words.txt
    full_names: Lines  # the well-known names that can mean nothing else
    all_names: Lines  # those, and the looser ones such as "Lincoln"


def _lines(rows: Sequence[Sequence[str]]) -> Lines:
    phrases = in_base_form(rows)
    grammar = Grammar([phrase for row in phrases for phrase in row])
    found: defaultdict[str, set[int]] = defaultdict(set)
    for line, row in enumerate(phrases):
        for phrase in row:
            found[grammar.key(phrase).replace(" ", "")].add(line)
    return {letters: frozenset(lines) for letters, lines in found.items()}


@cache
def lists() -> Lists:
    names = lexicon.well_known_names()
    full, loose = (
        _lines([name.sure[:1] for name in names]),
        _lines([name.sure[1:] + name.loose for name in names]),
    )
    either = {letters: full.get(letters, frozenset()) | lines for letters, lines in loose.items()}
    return Lists(_lines(lexicon.list_rows("other-words")), full, full | either)
