"""Tell that a round is not in English. There "Hund" is no typo of "Hand", but the judge cannot know which is.

Unknown words alone do not show it, since a round of Pokémon is full of them. It takes several words that
English lacks and one other language has, and more of those than of words that only English has.
"""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.lexicon.languages import in_languages
from visualeyes_judge.matching.typos import Vocabulary, is_well_known

_SEVERAL = 3  # words. Two may be typos by chance: "elefant" and "giraf" are Danish
_LEAST_SHARE = 0.25  # of the words that English lacks. In a flood of nonsense a few are foreign by chance
_EVERYDAY = 3.0  # as a Zipf frequency. English has "hombre" and "kuchen", but seldom uses them


def is_foreign(phrases: Sequence[str], vocabulary: Vocabulary) -> bool:
    """`phrases` are the clean category and most written answers."""
    words = [word for word in {*" ".join(phrases).split()} if word.isalpha() and len(word) > 1]
    hashes = Strings.of(words).hashes()
    rows = lexicon.rows_of(hashes)
    real = lexicon.is_real(rows)
    if len(words) - real.sum() < _SEVERAL - 1:
        return False
    names = is_well_known(hashes) | is_first_name(hashes) | vocabulary.knows(hashes)
    other_script = np.array([not word.isascii() for word in words])
    has = in_languages(hashes) | other_script[:, None]
    lacking = ~names & ~(real & ((lexicon.zipf(rows) >= _EVERYDAY) | (lexicon.subjects(rows) > 0)))
    foreign, english = has[lacking].sum(axis=0), (~has[real & ~names]).sum(axis=0)
    return bool(((foreign >= max(_SEVERAL, _LEAST_SHARE * lacking.sum())) & (foreign > english)).any())
