"""Find answers that give one date, time, decade or amount in different forms.

Two loose values make no question, so "7am" and "7pm" stay apart although each could be "7 o'clock".
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from visualeyes_judge.lexicon.measures import units
from visualeyes_judge.matching.doubts._features import LOOSE_VALUE, VALUE
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys
from visualeyes_judge.text import base_words
from visualeyes_judge.text._values import values_of

_MOST = 8  # forms of one value that are asked about. No value has more that people write


@cache
def _unit_names() -> list[str]:
    return sorted({*base_words([long for _, long in units()])})


def same_values(keys: RankedKeys) -> Iterator[Found]:
    values = [(key, value) for key, clean in keys.cleans for value in values_of(clean)]
    # "1 hr" and "an hour". The second has lost its article, and so has no number to read.
    for unit in _unit_names() if values else ():
        if unit in keys.by_letters and "one" + unit in keys.by_letters:
            yield Found(keys.by_letters["one" + unit], keys.by_letters[unit], LOOSE_VALUE)
    # "6 eggs" and "half a dozen egg" count the same things.
    rests = base_words([value.rest for _, value in values])
    by_value: defaultdict[tuple[str, object, str], set[tuple[bool, int]]] = defaultdict(set)
    for (key, value), rest in zip(values, rests, strict=True):
        by_value[value.kind, value.value, rest.replace(" ", "")].add((value.loose, key))
    for found in by_value.values():
        ranked = sorted(found, key=lambda each: (each[0], keys.ranks[each[1]]))[:_MOST]
        for place, (loose, key) in enumerate(ranked):
            others = (other for other_loose, other in ranked[:place] if not other_loose)
            yield from (Found(key, other, LOOSE_VALUE if loose else VALUE) for other in others)
