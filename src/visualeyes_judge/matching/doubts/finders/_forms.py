"""Find the pairs that matching by form nearly joined."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress

from rapidfuzz.distance import OSA, Indel

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys
from visualeyes_judge.matching.grouping import KeyId, other_connectors, swapped
from visualeyes_judge.matching.typos import is_well_known
from visualeyes_judge.text import keys as keys_of
from visualeyes_judge.text import lines_with

# A symbol in a word: "se7en", "5ive", "deadmau5". Two letters make it a word, and not "4x4" or "B52".
_STYLED = (
    "(?i:(?=[0134578@!$])"  # this first test spares most characters the rest
    "(?:(?<=[a-z]).[a-z]|(?<![0-9])[^!][a-z]{3}|(?<=[a-z]{3})[035$](?![0-9])))"
)
_AS_LETTERS = [
    *(str.maketrans("0134578@!$", to) for to in ("oieastbais", "oleasvbals")),
    str.maketrans("5", "f"),
]

_MOST = 8  # answers tried for each start or end of a garbled one, the most written first
_MOST_GARBLED = 2000  # a crowd is asked only about the most written
_MANY, _LONG = 4, 6  # writers, and letters
_SHORTEST_START = 4  # letters of a word that was cut short. Fewer start too many words
# The share of letters in common. It takes more when the dictionary has a better idea.
_ALIKE, _ALIKE_IF_EXPLAINED = 0.55, 0.65


def connecting_words(keys: RankedKeys) -> Iterator[Found]:
    phrasings = keys.by_form.phrasings
    yield from (Found(a, b, features.CONNECTOR) for a, b in other_connectors(phrasings))
    yield from (Found(a, b, features.SWAPPED) for a, b in swapped(phrasings, keys.answers.keys))


def restyled(keys: RankedKeys) -> Iterator[Found]:
    """Answers that are another one with letters for symbols, or with no spaces."""
    answers = keys.answers
    places = lines_with(_STYLED, answers.texts)
    plainer = [
        (place, answers.texts[place].rstrip("! ").translate(to)) for place in places for to in _AS_LETTERS
    ]
    for (place, _), letters in zip(plainer, keys_of([text for _, text in plainer]), strict=True):
        if letters in keys.by_letters:
            yield Found(int(answers.key_of[place]), keys.by_letters[letters], features.SYMBOL)
    for key, clean in keys.cleans:  # "a while" has lost what looked like an article, and "awhile" has not
        if (other := keys.by_letters.get(clean.replace(" ", ""), key)) != key:
            yield Found(key, other, features.RESPACED)


def typos(keys: RankedKeys) -> Iterator[Found]:
    yield from (Found(a, b, features.TYPO, likelihood) for a, b, likelihood in keys.by_form.typos.unsure)
    yield from _lone_slips(keys)
    if keys.by_form.typos.unplaced:
        yield from (Found(a, b, features.GARBLED) for a, b in _garbled(keys))


def _lone_slips(keys: RankedKeys) -> Iterator[Found]:
    """A capital keeps "Chigago" from joining "Chicago", in case it is a name. But no list has it."""
    letters, writers = keys.answers.keys, keys.writers
    pairs = [
        (a, b)
        for a, b, _ in keys.by_form.typos.unsure
        if writers[a] == 1
        and writers[b] >= _MANY
        and len(letters[a]) >= _LONG
        and OSA.distance(letters[a], letters[b]) == 1
    ]
    typed, meant = (Strings.of([letters[pair[side]] for pair in pairs]).hashes() for side in (0, 1))
    unlisted = (lexicon.rows_of(typed) < 0) & ~is_well_known(typed) & ~is_first_name(typed)
    slips = unlisted & lexicon.is_real(lexicon.rows_of(meant))
    return (Found(a, b, features.LONE_SLIP) for a, b in compress(pairs, slips))


def _garbled(keys: RankedKeys) -> list[tuple[KeyId, KeyId]]:
    """ "hippotmus" is too many slips from "hippopotamus" for the search, but the two start alike."""
    letters, unplaced = keys.answers.keys, keys.by_form.typos.unplaced
    by_end: defaultdict[str, list[KeyId]] = defaultdict(list)
    for key in keys.words:
        for end in (letters[key][:2], letters[key][-3:]):
            if len(by_end[end]) < _MOST:
                by_end[end].append(key)
    suspects = [key for key in keys.words if key in unplaced][:_MOST_GARBLED]
    words = [word for key in suspects for word in keys.words[key] if word.isalpha()]
    unknown = {
        word for word, real in zip(words, lexicon.is_real(lexicon.lookup(words)), strict=True) if not real
    }
    pairs, differing = [], list[str]()
    for key in suspects:
        enough = _ALIKE_IF_EXPLAINED if unplaced[key] else _ALIKE
        for other in by_end[letters[key][:2]] + by_end[letters[key][-3:]]:
            own = [word for word in keys.words[key] if word not in keys.words[other]]
            typed, meant = (
                "".join(own),
                "".join([word for word in keys.words[other] if word not in keys.words[key]]),
            )
            cut_short = len(typed) >= _SHORTEST_START and meant.startswith(typed)
            if unknown.intersection(own) and (
                cut_short or Indel.normalized_similarity(typed, meant) >= enough
            ):
                pairs.append((key, other))
                differing += (typed, meant)
    # "Mara" and "Malia" share most of their letters, but each is somebody's name.
    names = is_first_name(Strings.of(differing).hashes())
    return [pair for pair, both in zip(pairs, (names[::2] & names[1::2]).tolist(), strict=True) if not both]
