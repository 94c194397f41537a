"""Find answers that are nearly a well-known name or phrase, although their words are real.

Whole answers are compared as they were typed, without spaces, because base forms move the words apart:
"Los Angles" loses its s, and "Super Bowl" becomes one word.

    one slip apart     losangles, losangeles     loinking, lionking
    said alike         redsocks, redsox          ghandi, gandhi
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import Trait, phrases
from visualeyes_judge.lexicon.first_names import name_sounds
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys
from visualeyes_judge.matching.grouping import numbers_in
from visualeyes_judge.matching.typos import is_listed_phrase, is_well_known, sound_alike
from visualeyes_judge.text import without_article, without_spaces

_MOST = 500  # answers, the most written first. Each is compared with every known one among them
_SHORTEST = 5  # letters. Shorter names are near other answers by chance
_SHORTEST_WORD = 3  # "in" for "on" is no slip
_LONG = 8  # letters, from which any slip in a name counts: "Wizard of Ox"
_MOST_EDITS = 3  # between spellings that are said alike


def near_known(keys: RankedKeys) -> Iterator[Found]:
    last = keys.ranked[_MOST:][:1]
    cleans = keys.cleans[: [key for key, _ in keys.cleans].index(last[0])] if last else keys.cleans
    owners, typed = [key for key, _ in cleans], without_article([clean for _, clean in cleans])
    letters = without_spaces(typed)
    edits = cdist(letters, letters, scorer=OSA.distance, score_cutoff=_MOST_EDITS)
    close = [
        (known, other)
        for known, other in np.argwhere(edits <= _MOST_EDITS).tolist()
        if owners[known] != owners[other] and len(letters[known]) >= _SHORTEST
    ]
    if not close:
        return
    hashes, of_keys = (
        Strings.of(side).hashes() for side in (letters, [keys.answers.keys[key] for key in owners])
    )
    rows, several_words = lexicon.rows_of(hashes), np.array([" " in phrase for phrase in typed])
    real = lexicon.is_real(rows)
    name = is_well_known(hashes) | (real & several_words & lexicon.has(rows, Trait.NAME))
    # An entry of the dictionary is an answer of its own, unless it is listed only as a name, as "Ghandi" is.
    only_a_name = lexicon.has(rows, Trait.MOSTLY_NAME) & ~lexicon.has(rows, Trait.IN_WORDNET)
    in_use = several_words & ((phrases.entry_rows(of_keys) >= 0) | lexicon.is_real(lexicon.rows_of(of_keys)))
    own = name | (real & ~only_a_name) | is_listed_phrase(hashes)
    close = [
        (a, b) for a, b in close if not own[b] and (name[a] or ((own[a] or in_use[a]) and not in_use[b]))
    ]
    alike = sound_alike([letters[known] for known, _ in close], [letters[other] for _, other in close])
    for (known, other), said_alike in zip(close, alike, strict=True):
        a, b = owners[known], owners[other]
        differing = {*keys.words[a]} ^ {*keys.words[b]}
        if numbers_in(differing):
            continue  # "Rocky III" is no slip for "Rocky II"
        long_enough = min(map(len, differing), default=0) >= _SHORTEST_WORD
        a_slip = edits[known, other] == 1 and (long_enough or (name[known] and len(letters[known]) >= _LONG))
        if name[known] and said_alike and (several_words[other] or real[other]):
            yield Found(a, b, features.NAME_BY_EAR)
        elif name[known] and several_words[other] and a_slip:
            yield Found(a, b, features.SLIP_IN_NAME)
        elif (a_slip or said_alike) and len(differing) == 2 and len(keys.words[a]) == len(keys.words[b]) > 1:
            yield Found(a, b, features.SLIP_IN_PHRASE)


def first_names(keys: RankedKeys) -> Iterator[Found]:
    """Sara and Sarah, and so Sara Lee and Sarah Lee."""
    sounds, by_sound = name_sounds(keys.all_words), defaultdict(list)
    for name, own in sounds.items():
        for sound in own:
            by_sound[sound].append(name)
    spellings = {
        name: [(other, None) for sound in own for other in by_sound[sound] if other != name]
        for name, own in sounds.items()
    }
    return (Found(a, b, features.FIRST_NAME) for a, b, _ in keys.swaps(spellings))
