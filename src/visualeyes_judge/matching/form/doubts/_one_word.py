"""Find answers that differ in one word, where that word is a slip, an abbreviation or a name's spelling.

Each phrase is filed once for each of its words, with a gap in that word's place. "lion king" and
"loin king" meet under "_ king", and then only "lion" and "loin" need comparing:

    a real-word slip        Loin King, Lion King       one phrase is well known and the other is not
    an abbreviation         Gen Lee, General Lee       listed, or no word but made of the other's letters
    initials                NY Giants, New York Giants
    a first name            Sara Lee, Sarah Lee        they sound the same
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np
from rapidfuzz.distance import OSA, LCSseq

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import Trait, phrases
from visualeyes_judge.lexicon.first_names import name_sounds
from visualeyes_judge.lexicon.measures import months, units
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching.form.doubts._leading_keys import LeadingKeys
from visualeyes_judge.matching.form.doubts._near import Near, Way
from visualeyes_judge.matching.form.doubts._near_names import NAME_BY_EAR, SLIP_IN_NAME
from visualeyes_judge.matching.typos import is_listed_phrase, is_well_known, sound_alike
from visualeyes_judge.text import (
    CONNECTORS,
    base_words,
    clean,
    keys_of_clean,
    number_words,
    without_article,
    without_spaces,
)

_SLIP_IN_PHRASE = Way("one is a slip away from the other, which is a known phrase", 0.4)
_ABBREVIATION = Way("one may abbreviate a word of the other", 0.85)
_FIRST_NAME = Way("they are two spellings of one first name", 0.7)

_MOST_IN_GAP = 8  # each word in a gap is compared with this many of the most written. More is slower
_MOST_WORDS = 8  # a longer answer is a sentence
_MOST_INITIALS = 3
_SHORTEST_SLIP = 3  # "in" for "on" is no slip
_EVERYDAY = 3.5  # as a Zipf frequency: a word this common, as "mark" or "ran", is meant as a word
_WORDS_BY_THEMSELVES = ("in", "is", "two", "four", "mar", "sun", "sat", "wed", "gal", "feat", "co", "cal")

_Filling = tuple[int, str]  # a key, and its word in the gap
_Pair = tuple[_Filling, _Filling]


def _pairs_in_gaps(leading: LeadingKeys) -> list[_Pair]:
    gaps: defaultdict[tuple[str, ...], list[_Filling]] = defaultdict(list)
    for key, words in leading.words.items():
        for place, word in enumerate(words if 1 < len(words) <= _MOST_WORDS else ()):
            gaps[*words[:place], "", *words[place + 1 :]].append((key, word))
    # Nearly every pair that matters starts or ends alike, and that is quick to see.
    return [
        ((a, first), (b, second))
        for fillings in gaps.values()
        for place, (a, first) in enumerate(fillings[: min(_MOST_IN_GAP, len(fillings) - 1)])
        for b, second in fillings[place + 1 :]
        if first[0] == second[0] or first[-1] == second[-1]
    ]


@cache
def _listed_abbreviations() -> dict[str, set[str]]:
    """For each abbreviation, the base forms of what it can stand for."""
    pairs = [(short, long) for long, short, _ in lexicon.list_rows("abbreviations")] + units() + months()
    shorts, longs = (base_words(side) for side in zip(*pairs, strict=True))
    found = defaultdict(set)
    for short, long in zip(shorts, longs, strict=True):
        if short != long:
            found[short].add(long.replace(" ", ""))
    return dict(found)


@cache
def _several_readings() -> dict[str, set[str]]:
    """Those that a key may have spelled out wrongly: "st" is a saint, a street or a state."""
    found = defaultdict(set)
    for long, short, _ in lexicon.list_rows("abbreviations"):
        found[short].add(long)
    return {
        short: longs
        for (short, longs), base in zip(found.items(), base_words(list(found)), strict=True)
        if len(longs) > 1 or base != short
    }


@cache
def _other_names() -> dict[str, set[str]]:
    """Likewise for the one-word names of brands and places that have a shorter one: "vw", "volkswagen"."""
    entries = [name for name in lexicon.well_known_names() if name.kind in ("brands", "places")]
    pairs = [
        (short, name.sure[0])
        for name in entries
        for short in (*name.sure[1:], *name.loose)
        if " " not in short + name.sure[0]
    ]
    found = defaultdict(set)
    for short, long in zip(*(base_words(clean(side)) for side in zip(*pairs, strict=True)), strict=True):
        found[short].add(long)
    return dict(found)


def _is_squeezed(short: str, long: str) -> bool:
    """Whether it could be the other with most letters left out, as "dept" is. "prof" is, too."""
    fits = 2 <= len(short) <= min(5, len(long) - 2) and short[0] == long[0]
    return fits and LCSseq.similarity(short, long) == len(short)


def _abbreviations(leading: LeadingKeys, pairs: list[_Pair]) -> Iterator[tuple[int, int]]:
    listed = _listed_abbreviations()
    for key, words in leading.words.items():
        by_itself = len(words) == 1 and (len(words[0]) == 1 or words[0] in _WORDS_BY_THEMSELVES)
        for place, word in enumerate(() if by_itself or listed.keys().isdisjoint(words) else words):
            others = (leading.key_with(words, place, long) for long in listed.get(word, ()))
            yield from ((key, other) for other in others if other is not None)

    squeezed = [(a, b) for pair in pairs for a, b in (pair, pair[::-1]) if _is_squeezed(a[1], b[1])]
    if squeezed:
        rows = lexicon.lookup([short for (_, short), _ in squeezed])
        # A word with senses of its own, or with vowels enough to be one, is meant as it stands.
        a_word = (lexicon.is_real(rows) & (lexicon.zipf(rows) >= _EVERYDAY)) | (lexicon.subjects(rows) > 0)
        for ((a, short), (b, long)), real, common in zip(
            squeezed, lexicon.is_real(rows), a_word, strict=True
        ):
            no_vowels = not set("aeiouy") & set(short[1:])
            if long in _other_names().get(short, ()) or (not common and (no_vowels or not real)):
                yield a, b


def _read_another_way(leading: LeadingKeys) -> Iterator[tuple[int, int]]:
    """The keys of "Ohio St" and "Mt Dew" have the usual readings, so try the others in the clean words."""
    answers, readings = leading.answers, _several_readings()
    owners, phrases = [], []
    for place in leading.cleans:
        words = answers.cleans[place].split(" ")
        for at, word in enumerate(() if len(words) == 1 or readings.keys().isdisjoint(words) else words):
            for long in readings.get(word, ()):
                owners.append(int(answers.key_of_clean[place]))
                phrases.append(" ".join([*words[:at], long, *words[at + 1 :]]))
    for key, other in zip(owners, keys_of_clean(phrases), strict=True):
        yield key, leading.numbers.get(other, key)


def _initials(leading: LeadingKeys) -> Iterator[tuple[int, int]]:
    """A run of words written as its initials, with the rest of the answer in full: "la lakers"."""
    for key, words in leading.words.items():
        for size in range(2, min(_MOST_INITIALS, len(words) - 1) + 1) if len(words) <= _MOST_WORDS else ():
            for start in range(len(words) - size + 1):
                initials = "".join([word[0] for word in words[start : start + size]])
                other = leading.key_with(words, start, initials, size)
                if other is not None and initials in leading.words[other] and initials not in CONNECTORS:
                    yield key, other


def _first_names(leading: LeadingKeys, pairs: list[_Pair]) -> Iterator[tuple[int, int]]:
    alone = {words[0]: key for key, words in leading.words.items() if len(words) == 1}
    sounds = name_sounds(list({*alone, *(word for pair in pairs for _, word in pair)}))
    if len(sounds) < 2:
        return
    by_sound = defaultdict(list)
    for name in alone:
        for sound in sounds.get(name, ()):
            by_sound[sound].append((alone[name], name))
    whole = [pair for names in by_sound.values() for pair in combinations(names, 2)]
    for (a, first), (b, second) in (*whole, *pairs):
        if first in sounds and not sounds[first].isdisjoint(sounds.get(second, ())):
            yield a, b


def _slips(leading: LeadingKeys, pairs: list[_Pair], same_name: set[tuple[int, int]]) -> Iterator[Near]:
    close = [
        (a, b, first, second)
        for (a, first), (b, second) in pairs
        if OSA.distance(first, second, score_cutoff=2) <= 2 or (a, b) in same_name
        if min(len(first), len(second)) >= _SHORTEST_SLIP and not {first, second} <= number_words()
    ]
    alike = sound_alike([pair[2] for pair in close], [pair[3] for pair in close])
    by_ear = {(a, b) for (a, b, *_), same in zip(close, alike, strict=True) if same or (a, b) in same_name}
    slips = [(a, b) for a, b, first, second in close if (a, b) in by_ear or OSA.distance(first, second) == 1]
    names, known = _fame(leading.answers, {key for pair in slips for key in pair})
    for a, b in slips:
        if (a in known) == (b in known):
            continue
        if a in names or b in names:
            yield Near(a, b, *(NAME_BY_EAR if (a, b) in by_ear else SLIP_IN_NAME))
        else:
            yield Near(a, b, *_SLIP_IN_PHRASE)


def _fame(answers: Answers, keys: set[int]) -> tuple[set[int], set[int]]:
    """Those of some keys that are well-known names, and those that are names or known phrases."""
    if not keys:
        return set(), set()
    places = np.isin(answers.key_of_clean, list(keys)).nonzero()[0]
    typed = without_spaces(without_article([answers.cleans[place] for place in places.tolist()]))
    owners = np.concatenate((answers.key_of_clean[places], list(keys)))
    hashes = Strings.of(typed + [answers.keys[key] for key in keys]).hashes()
    rows = lexicon.rows_of(hashes)
    name = is_well_known(hashes) | (lexicon.is_real(rows) & lexicon.has(rows, Trait.NAME))
    known = name | lexicon.is_real(rows) | (phrases.entry_rows(hashes) >= 0) | is_listed_phrase(hashes)
    return set(owners[name].tolist()), set(owners[known].tolist())


def one_word_apart(leading: LeadingKeys) -> Iterator[Near]:
    pairs = _pairs_in_gaps(leading)
    for a, b in (*_abbreviations(leading, pairs), *_read_another_way(leading), *_initials(leading)):
        yield Near(a, b, *_ABBREVIATION)
    same_name = set(_first_names(leading, pairs))
    for a, b in same_name:
        yield Near(a, b, *_FIRST_NAME)
    yield from _slips(leading, pairs, same_name)
