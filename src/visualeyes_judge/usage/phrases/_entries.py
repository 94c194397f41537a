"""Everything that is listed: the compiled dictionaries, with the text lists laid over them.

The lists in `lexicon/lists/` are read on first use, so a new line needs no rebuild. A listed phrase
that a dictionary also has ("hot dog") keeps its entry number, and gains a `Listed` bit. One that no
dictionary has ("selfie stick") is numbered after the compiled entries. Other modules ask here, and
need not know which kind an entry is.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge import text
from visualeyes_judge.arrays import Hashes, Ints, Strings, find
from visualeyes_judge.lexicon import WORD_BITS, Listed, pair_codes, pair_words, phrases

UNKNOWN_MIDDLE = (1 << WORD_BITS) - 1  # stands for middle words that have no id, as "out of the" has none


class Index(NamedTuple):
    """Entries by a hash or a code."""

    keys: NDArray[Any]  # sorted
    entries: Ints

    @classmethod
    def of(cls, keys: NDArray[Any], entries: Ints) -> "Index":
        distinct, first_places = np.unique(keys, return_index=True)
        return cls(distinct, np.append(entries[first_places], -1))  # so that place -1 gives -1

    def find(self, keys: NDArray[Any]) -> Ints:
        return self.entries[find(self.keys, keys)]


class Overlay(NamedTuple):
    """The text lists. The first four fields have a value for each phrase in them."""

    spellings: list[str]
    readings: list[str]  # clean, and in base form
    entries: Ints
    codes: Ints
    sources: Ints  # the `Listed` bits of every entry, compiled or not
    places: Ints  # for every entry, its place in `spellings`, or -1
    by_letters: Index
    by_code: Index


def hashes(spaced: Sequence[str]) -> Hashes:
    return Strings.of(text.without_spaces(spaced)).hashes()


def first_found(entries: Ints, others: Ints) -> Ints:
    return np.where(entries >= 0, entries, others)


def codes_of_parts(firsts: Sequence[str], middles: Sequence[str], lasts: Sequence[str]) -> Ints:
    first, middle, last = phrases.word_ids([*firsts, *middles, *lasts]).reshape(3, -1)
    has_middle = np.fromiter(map(bool, middles), bool, len(middles))
    middle[has_middle & (middle == 0)] = UNKNOWN_MIDDLE
    return pair_codes(first, middle, last)


def codes_of(readings: Sequence[str]) -> Ints:
    """The code of each phrase in base form: "hole in the wall" is "hole", "inthe" and "wall"."""
    split = [reading.split(" ") for reading in readings]
    return codes_of_parts(
        [words[0] for words in split],
        ["".join(words[1:-1]) if len(words) > 2 else "" for words in split],
        [words[-1] if len(words) > 1 else "" for words in split],
    )


def _compiled(written: Hashes, base: Hashes) -> Ints:
    """The letters as written come first, as spacing can change a base form: "sour grapes", "sourgrapes"."""
    as_written = first_found(phrases.entry_rows(written), phrases.alias_rows(written))
    return first_found(as_written, phrases.entry_rows(base))


@cache
def overlay() -> Overlay:
    spellings = [phrase for listed in phrases.phrase_lists().values() for phrase in listed]
    cleaned = text.without_article(text.clean(spellings))
    readings = text.base_words(cleaned)
    written, base = hashes(cleaned), hashes(readings)

    entries, compiled = _compiled(written, base), phrases.all_entry_sources()
    new_keys, new_numbers = np.unique(base[entries < 0], return_inverse=True)
    entries[entries < 0] = len(compiled) + new_numbers
    sources: Ints = np.pad(compiled.astype(np.int64), (0, len(new_keys)))
    sources[entries] |= Listed.PHRASE_LIST.value
    places = np.full(len(sources), -1)
    places[entries[::-1]] = np.arange(len(entries))[::-1]  # backwards, so that the first mention wins

    codes = codes_of(readings)
    by_letters = Index.of(np.concatenate((written, base)), np.tile(entries, 2))
    return Overlay(spellings, readings, entries, codes, sources, places, by_letters, Index.of(codes, entries))


def look_up(cleaned: Sequence[str], readings: Sequence[str]) -> Ints:
    """The entry of each phrase, given as written and in base form, or -1."""
    written, base, listed = hashes(cleaned), hashes(readings), overlay().by_letters
    return first_found(_compiled(written, base), first_found(listed.find(written), listed.find(base)))


def spelled_by(codes: Ints, pair_rows: Ints) -> Ints:
    """The entry that the words of each code spell, or -1. `pair_rows` are those codes' rows."""
    firsts, middles, lasts = pair_words(codes)
    whole = (firsts > 0) & (lasts > 0) & (middles != UNKNOWN_MIDDLE)
    return first_found(phrases.pair_entries(pair_rows), np.where(whole, overlay().by_code.find(codes), -1))


def sources(entries: Ints) -> Ints:
    """The `Listed` bits of each entry, and none for -1."""
    return np.where(entries >= 0, overlay().sources[entries], 0)


def codes(entries: Ints) -> Ints:
    """The code of each entry's words, or 0 for a word with no parts."""
    compiled, places = phrases.entry_codes(entries), overlay().places[entries]
    return np.where((compiled == 0) & (places >= 0), overlay().codes[places], compiled)


def spelling(entry: int) -> str:
    """As a dictionary writes it, or else as the lists do."""
    listed = overlay()
    if listed.places[entry] >= 0 and not listed.sources[entry] & (Listed.DICTIONARY | Listed.SPELLING_LIST):
        return listed.spellings[int(listed.places[entry])]
    return phrases.entry_spelling(entry)
