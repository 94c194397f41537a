"""Find answers that are said alike, where the round shows that only one of them can be meant.

    one is no everyday word     sosijis, sausages
    both are                    Chili, Chile among countries; flower, flour among things to bake with

Which of two real words fits is told by word vectors: "Chile" lies near the round's other answers and its
category, and "Chili" does not. In "Things at a supermarket" flour and flower both fit, and stay two.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from rapidfuzz.distance import OSA, Indel, Prefix

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings, unit
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.lexicon.grammar import FUNCTION_WORDS
from visualeyes_judge.lexicon.related import Related, related_pairs
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._features import Feature, Level
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys
from visualeyes_judge.matching.grouping import KeyId, asks_for_names, category_words
from visualeyes_judge.matching.typos import is_well_known, respelled, sound_alike, sound_keys
from visualeyes_judge.text import without_article, without_spaces

_MOST = 500  # spellings, of the most written answers
_MOST_ALIKE = 4  # of those with one sound
_LONG = 6  # letters, from which few words share all their consonants by chance
_EVERYDAY = 2.0  # as a Zipf frequency
_CONTEXT = 20  # answers, the most written, that show what a round is about
_FEWEST = 3  # words of context
_BETTER = 0.1  # by this much of a cosine. Less joins two words that both fit
_FAR_MORE = 3  # times the writers. Such an answer need only fit as well as the other


def said_alike(keys: RankedKeys) -> Iterator[Found]:
    if keys.level < Level.MEANING:
        return
    owners = [key for key, _ in keys.cleans[:_MOST]]
    letters = without_spaces(without_article([clean for _, clean in keys.cleans[:_MOST]]))
    by_sound = defaultdict(list)
    for place, sound in enumerate(sound_keys(letters).hashes().tolist()):
        by_sound[sound].append(place)
    mixed_up = {(min(a, b), max(a, b)) for a, b, kind in related_pairs(letters) if kind == Related.SPELLING}
    pairs = mixed_up.union(*(combinations(alike[:_MOST_ALIKE], 2) for alike in by_sound.values()))
    for a, b in sorted(pair for pair in pairs if owners[pair[0]] != owners[pair[1]]):
        if feature := _heard(keys, owners[a], owners[b], (letters[a], letters[b]), (a, b) in mixed_up):
            yield Found(owners[a], owners[b], feature)


def _heard(keys: RankedKeys, a: KeyId, b: KeyId, both: tuple[str, str], mixed_up: bool) -> Feature | None:
    """For two spellings that have the same consonants, or that the dictionary says are `mixed_up`."""
    hashes = Strings.of(both).hashes()
    first_names = is_first_name(hashes)
    if first_names.any() and asks_for_names(keys.category):
        return features.FIRST_NAME if _one_unheard_letter(*both) else None
    if first_names.all():
        return None
    rows, phrases = lexicon.rows_of(hashes), min(len(keys.words[a]), len(keys.words[b])) > 1
    everyday = lexicon.is_real(rows) & (lexicon.zipf(rows) >= _EVERYDAY)
    [alike] = sound_alike(both[:1], both[1:])
    if not phrases and everyday.any() and (everyday | is_well_known(hashes)).sum() == 1:
        unknown = not lexicon.is_real(rows).all()
        return features.BY_EAR if alike or (unknown and _same_syllables(*both)) else None
    near = alike or mixed_up or _one_vowel_apart(*both, anywhere=phrases)
    return features.MISFIT if near and _only_one_fits(keys, a, b) else None


def _one_unheard_letter(a: str, b: str) -> bool:
    """Margret and Margaret, but not Daniel and Daniela, nor Mara and Maria."""
    return Indel.distance(a, b) == 1 and a[-1] == b[-1] and max(len(a), len(b)) >= _LONG


def _same_syllables(a: str, b: str) -> bool:
    shapes = {re.sub("[aeiou]+", "a", sound) for sound in respelled([a, b])}
    return min(len(a), len(b)) >= _LONG and len(shapes) == 1


def _one_vowel_apart(a: str, b: str, anywhere: bool) -> bool:
    """For two with the same consonants. A vowel is hard to hear after the first syllable."""
    before = a[: Prefix.similarity(a, b)]
    return OSA.distance(a, b) == 1 and (anywhere or bool(re.search("[aeiou][^aeiou]", before)))


def _only_one_fits(keys: RankedKeys, a: KeyId, b: KeyId) -> bool:
    """`a` is the more written."""
    popular = keys.writers[a] >= _FAR_MORE * keys.writers[b]
    own = [[word for word in keys.words[x] if word not in keys.words[y]] for x, y in ((a, b), (b, a))]
    if len(keys.words[a]) > 1:  # "Hay Jude". The rest of the phrase agrees, and says more than the round can
        return bool(popular) and len(own[0]) == len(own[1]) == 1 and own[0][0] not in FUNCTION_WORDS
    others = [word for key in keys.ranked[:_CONTEXT] if key not in (a, b) for word in keys.words[key]]
    rows = lexicon.vector_rows(["".join(own[0]), "".join(own[1]), *others, *category_words(keys.category)])
    if (rows[:2] < 0).any() or (rows[2:] >= 0).sum() < _FEWEST:
        return False
    vectors = unit(lexicon.vectors(rows))
    fit_a, fit_b = vectors[:2] @ unit(vectors[2:].sum(axis=0, keepdims=True))[0]
    return bool(abs(fit_a - fit_b) >= _BETTER or (popular and fit_a > fit_b))
