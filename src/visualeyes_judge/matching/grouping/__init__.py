"""The sure joins: the answers that are the same with no question asked.

    _answers      "The Hot-Dogs!" has the key "hotdog", and "idk" is a blank
    _form         each key's parent: "king of hearts" for "king hearts" (_connectors) and its typos,
                  unless the round is not in English (_language)
    _rulings      the table has merged "couch" and "sofa", or split "bats" from "bat"
    _wording      in Eye to Eye, each parent's wording key. For "Maybe brushing my teeth, sorry :)":
        _asides       finds the answer among its parts (_markup)
        _filler       strips the two ends              "brushing my teeth"
        _grammar      small words, short forms, verbs  "brush tooth", as for "brush teeth"
        _shortened    looks at the round as a whole    "Vader" joins "Darth Vader"

`_category` knows the two kinds of category that change those steps.
`_union` does all the joining, and `_labels` chooses each group's best spelling.
"""

from visualeyes_judge.matching.grouping._answers import Answers, GroupIds, KeyId, KeyIds, Rows, SpellingIds
from visualeyes_judge.matching.grouping._asides import sounds_like_remark
from visualeyes_judge.matching.grouping._category import asks_for_names
from visualeyes_judge.matching.grouping._connectors import other_connectors, swapped
from visualeyes_judge.matching.grouping._form import ByForm
from visualeyes_judge.matching.grouping._grammar import category_words
from visualeyes_judge.matching.grouping._labels import Labels
from visualeyes_judge.matching.grouping._markup import lone_emoji, marked, parts_of
from visualeyes_judge.matching.grouping._rulings import overrule
from visualeyes_judge.matching.grouping._short_forms import short_forms
from visualeyes_judge.matching.grouping._shortened import numbers_in, parts
from visualeyes_judge.matching.grouping._union import Pair, Union, ordered
from visualeyes_judge.matching.grouping._wording import ByWording

__all__ = [
    "Answers",
    "ByForm",
    "ByWording",
    "GroupIds",
    "KeyId",
    "KeyIds",
    "Labels",
    "Pair",
    "Rows",
    "SpellingIds",
    "Union",
    "asks_for_names",
    "category_words",
    "lone_emoji",
    "marked",
    "numbers_in",
    "ordered",
    "other_connectors",
    "overrule",
    "parts",
    "parts_of",
    "short_forms",
    "sounds_like_remark",
    "swapped",
]
