"""Find answers that are nearly a well-known name, letter for letter, although their words are real.

Comparing word by word misses these, because base forms move the words apart: "Los Angles" loses its s,
and "Super Bowl" becomes one word. So here whole answers are compared as they were typed, without spaces:

    one slip apart     losangles, losangeles     superbowel, superbowl
    said alike         redsocks, redsox          ghandi, gandhi
"""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.matching.form.doubts._leading_keys import LeadingKeys
from visualeyes_judge.matching.form.doubts._near import Near, Way
from visualeyes_judge.matching.typos import is_listed_phrase, is_well_known, sound_alike
from visualeyes_judge.text import number_words, without_article, without_spaces

NAME_BY_EAR = Way("one sounds just like the other, which is a well-known name", 0.9)
SLIP_IN_NAME = Way("one is a slip away from the other, which is a well-known name", 0.8)

_MOST = 300  # answers, the most written first. Each is compared with every name among them
_SHORTEST, _SHORTEST_WITH_SLIP = 5, 8  # letters. Shorter names are near other answers by chance
_MOST_EDITS = 3  # between spellings that are said alike


def near_names(leading: LeadingKeys) -> Iterator[Near]:
    answers = leading.answers
    places = np.array(leading.cleans, np.int64)
    places = places[np.isin(answers.key_of_clean[places], list(islice(leading.words, _MOST)))]
    keys = answers.key_of_clean[places].tolist()
    phrases = without_article([answers.cleans[place] for place in places.tolist()])
    letters = without_spaces(phrases)
    hashes = Strings.of(letters).hashes()
    rows = lexicon.rows_of(hashes)
    names = [at for at in is_well_known(hashes).nonzero()[0].tolist() if len(letters[at]) >= _SHORTEST]
    if not names:
        return
    # An entry of the dictionary is an answer of its own, unless it is listed only as a name, as "Ghandi" is.
    only_a_name = lexicon.has(rows, Trait.MOSTLY_NAME) & ~lexicon.has(rows, Trait.IN_WORDNET)
    own = is_well_known(hashes) | (lexicon.is_real(rows) & ~only_a_name) | is_listed_phrase(hashes)
    edits = cdist([letters[at] for at in names], letters, scorer=OSA.distance, score_cutoff=_MOST_EDITS)
    close = [
        (names[row], other, edits[row, other]) for row, other in np.argwhere((edits <= _MOST_EDITS) & ~own)
    ]
    alike = sound_alike([letters[name] for name, *_ in close], [letters[other] for _, other, _ in close])
    for (name, other, count), said_alike in zip(close, alike, strict=True):
        words = {*leading.words[keys[name]]} ^ {*leading.words[keys[other]]}
        if not words.isdisjoint(number_words()):
            continue  # "Rocky III" is no slip for "Rocky II"
        several_words = " " in phrases[other]
        if said_alike and (several_words or lexicon.is_real(rows[[other]])[0]):
            yield Near(keys[other], keys[name], *NAME_BY_EAR)
        elif count == 1 and several_words and len(letters[name]) >= _SHORTEST_WITH_SLIP:
            yield Near(keys[other], keys[name], *SLIP_IN_NAME)
