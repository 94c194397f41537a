"""Find answers that are part of another: "Swift" of "Taylor Swift", "python" of "ball python"."""

from collections.abc import Iterator

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.lexicon.grammar import CONNECTORS
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys
from visualeyes_judge.matching.grouping import numbers_in, parts

_MOST = 1500  # answers that are cut into parts, the most written
_SHORTEST = 3  # letters: fewer start or end too many answers by chance
_SHORTEST_CLOSED = 8  # a shorter word splits in two by chance
_COMMON = 2.2  # as a Zipf frequency: what is left of a closed word must be a word that people know
_TELLING = 3.3  # a word rarer than this says much by itself


def longer_answers(keys: RankedKeys) -> Iterator[Found]:
    letters, phrases = keys.answers.keys, keys.answers.phrases
    pairs = [
        (keys.by_letters[part], whole)
        for whole in keys.ranked[:_MOST]
        for part in parts(phrases[whole])
        if part in keys.by_letters and len(part) >= _SHORTEST
    ]
    if not pairs:
        return
    shorts, wholes = (lexicon.lookup([letters[key] for key in side]) for side in zip(*pairs, strict=True))
    rest_of = [letters[whole].replace(letters[part], "", 1) for part, whole in pairs]
    rests = lexicon.lookup(rest_of)
    name, rest_is_name = (lexicon.has(rows, Trait.MOSTLY_NAME) | (rows < 0) for rows in (shorts, rests))
    surname = rest_is_name & (lexicon.has(shorts, Trait.NAME) | (shorts < 0))
    first_name = is_first_name(Strings.of(rest_of).hashes())
    telling = (lexicon.zipf(shorts) < _TELLING) & (lexicon.subjects(shorts) == 0)
    # The dictionary knows better for its own entries, except names.
    unlisted, common_rest = ~lexicon.is_real(wholes), lexicon.zipf(rests) >= _COMMON
    open_to_names = unlisted | (lexicon.has(wholes, Trait.NAME) & lexicon.has(wholes, Trait.PHRASE))
    for place, (part, whole) in enumerate(pairs):
        words, in_front = keys.words[whole], letters[whole].startswith(letters[part])
        if len(words) == 1 and not common_rest[place]:
            continue
        yield Found(part, whole, features.PART)
        if len(words) == 2 and not in_front and first_name[place] and name[place]:
            yield Found(part, whole, features.SURNAME)
        at_an_end = in_front or letters[whole].endswith(letters[part])
        if not at_an_end or numbers_in([rest_of[place]]) or not CONNECTORS.isdisjoint(words):
            continue
        long_word = len(words[0]) >= _SHORTEST_CLOSED
        if len(words) > 1 and open_to_names[place] and (name if in_front else surname)[place]:
            yield Found(part, whole, features.LONGER_NAME)
        # The last word says what a thing is, unless the first is rare enough to say it alone.
        elif unlisted[place] and (telling[place] or not in_front) and (len(words) > 1 or long_word):
            yield Found(part, whole, features.COMPOUND)
