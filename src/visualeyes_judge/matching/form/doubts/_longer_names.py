"""Find answers that say another answer at more length: "Taylor Swift", "ball python".

Each answer is cut in two at every place, and a cut counts if one part is another answer. It is a longer
name if the parts look like names. It is a kind of thing if the other answer is its last word.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints, Strings, find
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.matching.form.doubts._leading_keys import LeadingKeys
from visualeyes_judge.text import CONNECTORS

_SHORTEST_PART = 3  # fewer letters start or end too many answers by chance
_LONGEST = 40  # letters: a longer answer is a sentence, and has more cuts to try
_SHORTEST_CLOSED = 8  # a shorter word splits in two by chance
_COMMON = 2.2  # as a Zipf frequency: what is left of a closed word must be a word that people know
_TELLING = 3.3  # a word rarer than this says much by itself


class _PartOfName(NamedTuple):
    whole: int
    part: int
    rest: str
    in_front: bool
    listed: bool


def _cuts(leading: LeadingKeys) -> Iterator[_PartOfName]:
    """Answers that start or end with another. The dictionary knows better for its own, except names."""
    keys, numbers = list(leading.numbers), list(leading.numbers.values())
    letters = Strings.of(keys)
    hashes = letters.hashes()
    order, rows = hashes.argsort(), lexicon.rows_of(hashes)
    listed, named = lexicon.is_real(rows), lexicon.has(rows, Trait.NAME) & lexicon.has(rows, Trait.PHRASE)
    chosen = ((~listed | named) & (letters.sizes() <= _LONGEST)).nonzero()[0]
    for first, batch in letters.take(chosen).batches():
        owners, *ends = batch.cuts(_SHORTEST_PART)
        for in_front, end in zip((True, False), ends, strict=True):
            found = find(hashes[order], end)
            wholes, parts = chosen[first + owners[found >= 0]], order[found[found >= 0]]
            for whole, part in zip(wholes.tolist(), parts.tolist(), strict=True):
                rest = (str.removeprefix if in_front else str.removesuffix)(keys[whole], keys[part])
                yield _PartOfName(numbers[whole], numbers[part], rest, in_front, listed[whole])


@cache
def _numbers() -> Ints:
    """The rows of the words for 1 to 100. "Toy Story 2" is no longer name for "Toy Story"."""
    return lexicon.standard(lexicon.lookup([str(number) for number in range(1, 101)]))


def longer_names(leading: LeadingKeys) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Pairs of keys: first those that look like one person's name, then those like a kind of thing."""
    answers, cuts = leading.answers, list(_cuts(leading))
    if not cuts:
        return [], []
    parts = lexicon.lookup([answers.keys[cut.part] for cut in cuts])
    rests = lexicon.lookup([cut.rest for cut in cuts])
    name, rest_is_name = ((lexicon.has(rows, Trait.MOSTLY_NAME) | (rows < 0)) for rows in (parts, rests))
    surname = rest_is_name & (lexicon.has(parts, Trait.NAME) | (parts < 0))
    telling = (lexicon.zipf(parts) < _TELLING) & (lexicon.subjects(parts) == 0)
    common_rest = lexicon.zipf(rests) >= _COMMON
    sequel = np.isin(rests, _numbers())
    names, kinds = [], []
    for place, cut in enumerate(cuts):
        words = leading.words[cut.whole]
        if len(words) == 1:
            clean_cut = common_rest[place] and len(words[0]) >= _SHORTEST_CLOSED
        else:
            start = answers.keys[cut.part] if cut.in_front else cut.rest
            clean_cut = start in accumulate(words) and CONNECTORS.isdisjoint(words)
        clean_cut = clean_cut and not sequel[place]
        if clean_cut and len(words) > 1 and (name if cut.in_front else surname)[place]:
            names.append((cut.whole, cut.part))
        # The last word says what a thing is, unless the first is rare enough to say it alone.
        elif clean_cut and not cut.listed and (telling[place] or not cut.in_front):
            kinds.append((cut.whole, cut.part))
    return names, kinds
