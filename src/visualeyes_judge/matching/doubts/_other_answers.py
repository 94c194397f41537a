"""Two kinds of pair that look alike to the model, and are two answers.

A list is none of its items: "Karen, Kathy, Kim" is not "Kim". And where a category asks for names, a short
one is not its long one: Kay and Kayla. `a` and `b` are the ranks of each pair's keys, as in `Evidence`.
"""

import re
from itertools import combinations

import numpy as np

from visualeyes_judge.arrays import Floats, Ints, Strings
from visualeyes_judge.lexicon import aliases
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._comparisons import Columns
from visualeyes_judge.matching.doubts._keys import RankedKeys
from visualeyes_judge.matching.grouping import asks_for_names, sounds_like_remark
from visualeyes_judge.text import clean, keys_of_clean

_BETWEEN_ITEMS = re.compile(r"[,;/&+]|\b(?:and|or)\b", re.IGNORECASE)
_ITEMS, _ITEM_WORDS = 3, 3  # so many short items make a list, whatever they are
_APART = 0.6  # the cosine under which two items are not one thing twice, as "couch / sofa" is


def mark_lists(keys: RankedKeys, a: Ints, b: Ints, columns: Columns, closeness: Floats) -> None:
    lists = []
    for key, text in keys.marked:
        if (
            re.search("[,;/]", text)
            and "(" not in text
            and keys.answers.keys[key] not in aliases.sure_names()
        ):
            items = list(filter(None, clean(_BETWEEN_ITEMS.split(text))))
            plain = all(item.count(" ") < _ITEM_WORDS and not sounds_like_remark(item) for item in items)
            ranks = {
                keys.ranks[keys.by_letters[own]] for own in keys.by_letters.keys() & keys_of_clean(items)
            }
            pairs = combinations([rank for rank in ranks if rank < len(closeness)], 2)
            if (plain and len(items) >= _ITEMS) or any(closeness[pair] < _APART for pair in pairs):
                lists.append(keys.ranks[key])
    columns[features.LIST] = np.where(np.isin([a, b], lists).any(axis=0), 1 - columns[features.SAME_WORDS], 0)
    for feature in (features.REMARK, features.MENTION):
        columns[feature][columns[features.LIST] > 0] = 0


def mark_first_names(keys: RankedKeys, a: Ints, b: Ints, columns: Columns) -> None:
    if not asks_for_names(keys.category):
        return
    firsts, seconds = ([keys.answers.phrases[keys.ranked[rank]] for rank in side.tolist()] for side in (a, b))
    names = is_first_name(Strings.of(firsts).hashes()) | is_first_name(Strings.of(seconds).hashes())
    names &= np.array([" " not in x + y for x, y in zip(firsts, seconds, strict=True)])
    columns[features.OTHER_FIRST_NAME] = names * 1.0
    for feature in (features.SAME_WORDING, features.BY_EAR, features.MISFIT):
        columns[feature][names] = 0
