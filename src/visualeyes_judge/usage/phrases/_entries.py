"""Everything that is listed: the compiled dictionaries, with the text lists laid over them.

`python -m corpora.compile_lists` compiles the lists in `lexicon/lists/`, with no rebuild. A listed phrase
that a dictionary also has ("hot dog") keeps its entry number, and gains a `Listed` bit. One that no
dictionary has ("selfie stick") is numbered after the compiled entries. Other modules ask here, and
need not know which kind an entry is.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge import text
from visualeyes_judge.arrays import Hashes, Ints, Strings, find
from visualeyes_judge.lexicon import WORD_BITS, Listed, pair_codes, pair_words, phrases, strings, table
from visualeyes_judge.usage.phrases._idioms import SHORTEST_IDIOM, idiom_keys

UNKNOWN_MIDDLE = (1 << WORD_BITS) - 1  # stands for middle words that have no id, as "out of the" has none
_SPELLS_WELL = int(Listed.DICTIONARY | Listed.SPELLING_LIST)


class NumbersByKey(NamedTuple):
    """Numbers, such as entries, by a hash or a code. Of two with one key, the first is kept."""

    keys: NDArray[Any]  # sorted
    values: Ints

    @classmethod
    def of(cls, keys: NDArray[Any], values: Ints) -> "NumbersByKey":
        distinct, first_places = np.unique(keys, return_index=True)
        return cls(distinct, np.append(values[first_places], -1))  # so that place -1 gives -1

    def find(self, keys: NDArray[Any]) -> Ints:
        return self.values[find(self.keys, keys)]


class Overlay(NamedTuple):
    """The lists. The first three fields have a value for each phrase in them."""

    entries: Ints
    codes: Ints
    in_list: NDArray[np.uint16]  # the `Listed` bit of the list that it comes from
    sources: NDArray[np.uint16]  # the `Listed` bits of every entry, compiled or not
    places: NumbersByKey  # by entry, its first place in the lists
    by_letters: NumbersByKey
    by_code: NumbersByKey

    def places_in(self, lists: Listed) -> Ints:
        return (self.in_list & int(lists)).nonzero()[0]


def hashes(spaced: Sequence[str]) -> Hashes:
    return Strings.of(text.without_spaces(spaced)).hashes()


def first_found(entries: Ints, others: Ints) -> Ints:
    return np.where(entries >= 0, entries, others)


def codes_of(bases: Sequence[str]) -> Ints:
    """The code of each phrase in base form: "hole in the wall" is "hole", "inthe" and "wall"."""
    # All the words are looked up at once, as making a list for each phrase would take three times as long.
    lines = Strings.of(bases)
    words = Strings.from_bytes(lines.data.tobytes().replace(b" ", b"\n"))
    ids, first_words = phrases.word_ids(words), words.bounds.searchsorted(lines.bounds)
    sizes = np.diff(first_words)
    firsts, lasts = ids[first_words[:-1]], ids[first_words[1:] - 1] * (sizes > 1)
    middles, longer = np.zeros_like(firsts), (sizes > 2).nonzero()[0]
    inner = phrases.word_ids(["".join(bases[row].split(" ")[1:-1]) for row in longer.tolist()])
    middles[longer] = np.where(inner > 0, inner, UNKNOWN_MIDDLE)
    return pair_codes(firsts, middles, lasts)


def in_dictionaries(written: Hashes, base: Hashes) -> Ints:
    """The letters as written come first, as spacing can change a base form: "sour grapes", "sourgrapes"."""
    as_written = first_found(phrases.entry_rows(written), phrases.alias_rows(written))
    return first_found(as_written, phrases.entry_rows(base))


@cache
def overlay() -> Overlay:
    entries, codes, in_list = (table(f"lists/phrases.{name}") for name in Overlay._fields[:3])
    entries, compiled = entries.astype(np.int64), phrases.all_entry_sources()
    sources = np.pad(compiled.astype(np.uint16), (0, max(entries.max() + 1 - len(compiled), 0)))
    np.bitwise_or.at(sources, entries, in_list)
    return Overlay(
        entries,
        codes,
        in_list,
        sources,
        places=NumbersByKey.of(entries, np.arange(len(entries))),
        by_letters=_stored("letters"),
        by_code=NumbersByKey.of(codes, entries),
    )


def listed_texts(form: Literal["spellings", "cleaned", "bases"]) -> Strings:
    """Each phrase in the lists: as it is written there, as clean text, or in base form."""
    return strings(f"lists/phrases.{form}")


def _stored(name: str) -> NumbersByKey:
    return NumbersByKey(table(f"lists/{name}.keys"), table(f"lists/{name}.entries").astype(np.int64))


def look_up_idioms(cleaned: Sequence[str]) -> Ints:
    """The entry of which each phrase is another form, or -1."""
    keys = Strings.of(idiom_keys(cleaned)).hashes()
    return first_found(_stored("idioms").find(keys), phrases.idiom_rows(keys))


def look_up(cleaned: Sequence[str], bases: Sequence[str]) -> Ints:
    """The entry of each phrase, given as written and in base form, or -1."""
    written, base, listed = hashes(cleaned), hashes(bases), overlay().by_letters
    return first_found(in_dictionaries(written, base), first_found(listed.find(written), listed.find(base)))


def spelled_by(codes: Ints, pair_rows: Ints) -> Ints:
    """The entry that the words of each code spell, or -1. `pair_rows` are those codes' rows."""
    firsts, middles, lasts = pair_words(codes)
    whole = (firsts > 0) & (lasts > 0) & (middles != UNKNOWN_MIDDLE)
    return first_found(phrases.pair_entries(pair_rows), np.where(whole, overlay().by_code.find(codes), -1))


def sources(entries: Ints) -> Ints:
    """The `Listed` bits of each entry, and none for -1."""
    return np.where(entries >= 0, overlay().sources[entries].astype(np.int64), 0)


def codes(entries: Ints) -> Ints:
    """The code of each entry's words. It has no last word if the entry is not made of known words."""
    compiled, places = phrases.entry_codes(entries), overlay().places.find(entries)
    return np.where((compiled == 0) & (places >= 0), overlay().codes[places], compiled)


def spellings(entries: Ints) -> list[str]:
    """As the lists write each entry, or else as a dictionary does. A dictionary spaces compounds best."""
    listed, found = overlay(), []
    places = listed.places.find(entries)
    in_lists = listed_texts("spellings").take(places.clip(0)).tolist()
    for entry, place, written in zip(entries.tolist(), places.tolist(), in_lists, strict=True):
        by_dictionary = listed.sources[entry] & _SPELLS_WELL and written.count(" ") + 1 < SHORTEST_IDIOM
        found.append(phrases.entry_spelling(entry) if place < 0 or by_dictionary else written)
    return found


def spelling(entry: int) -> str:
    return spellings(np.array([entry]))[0]
