"""Everything that is listed: the compiled dictionaries, with the text lists laid over them.

The lists in `lexicon/lists/` are read on first use, so a new line needs no rebuild. A listed phrase
that a dictionary also has ("hot dog") keeps its entry number, and gains a `Listed` bit. One that no
dictionary has ("selfie stick") is numbered after the compiled entries. Other modules ask here, and
need not know which kind an entry is.

The lists have over 30,000 phrases and names, so each step here takes them all in one batch.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge import text
from visualeyes_judge.arrays import Hashes, Ints, Strings, find
from visualeyes_judge.lexicon import WORD_BITS, Listed, pair_codes, pair_words, phrases, well_known_names
from visualeyes_judge.usage.phrases._idioms import SHORTEST_IDIOM, idiom_keys, without_verb

UNKNOWN_MIDDLE = (1 << WORD_BITS) - 1  # stands for middle words that have no id, as "out of the" has none
_VERB_LIST = "verbs"  # the file in lists/phrases/ whose phrases start with a verb
_PLAIN = re.compile(r"(?:[a-z]{2,}|a)(?: [a-z]{2,}| a)*")  # "break a leg", but not "rock n roll" or "T-shirt"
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
    """The text lists. The first six fields have a value for each phrase in them."""

    spellings: list[str]
    cleaned: list[str]
    readings: list[str]  # clean, and in base form
    entries: Ints
    codes: Ints
    in_list: NDArray[np.uint16]  # the `Listed` bit of the list that it comes from
    verb_count: int  # how many start with a verb: these come first
    sources: NDArray[np.uint16]  # the `Listed` bits of every entry, compiled or not
    places: NumbersByKey  # by entry, its first place in `spellings`
    by_letters: NumbersByKey
    by_code: NumbersByKey

    def places_in(self, lists: Listed) -> Ints:
        return (self.in_list & int(lists)).nonzero()[0]


def hashes(spaced: Sequence[str]) -> Hashes:
    return Strings.of(text.without_spaces(spaced)).hashes()


def first_found(entries: Ints, others: Ints) -> Ints:
    return np.where(entries >= 0, entries, others)


def codes_of(readings: Sequence[str]) -> Ints:
    """The code of each phrase in base form: "hole in the wall" is "hole", "inthe" and "wall"."""
    # All the words are looked up at once, as making a list for each phrase would take three times as long.
    lines = Strings.of(readings)
    words = Strings.from_bytes(lines.data.tobytes().replace(b" ", b"\n"))
    ids, first_words = phrases.word_ids(words), words.bounds.searchsorted(lines.bounds)
    sizes = np.diff(first_words)
    firsts, lasts = ids[first_words[:-1]], ids[first_words[1:] - 1] * (sizes > 1)
    middles, longer = np.zeros_like(firsts), (sizes > 2).nonzero()[0]
    inner = phrases.word_ids(["".join(readings[row].split(" ")[1:-1]) for row in longer.tolist()])
    middles[longer] = np.where(inner > 0, inner, UNKNOWN_MIDDLE)
    return pair_codes(firsts, middles, lasts)


def _compiled(written: Hashes, base: Hashes) -> Ints:
    """The letters as written come first, as spacing can change a base form: "sour grapes", "sourgrapes"."""
    as_written = first_found(phrases.entry_rows(written), phrases.alias_rows(written))
    return first_found(as_written, phrases.entry_rows(base))


def _clean(spellings: list[str]) -> list[str]:
    """What `text.clean` gives, but sooner: nearly every listed phrase is plain letters already."""
    cleaned = [spelling.lower() for spelling in spellings]
    rows = [row for row, phrase in enumerate(cleaned) if not _PLAIN.fullmatch(phrase)]
    for row, phrase in zip(rows, text.clean([spellings[row] for row in rows]), strict=True):
        cleaned[row] = phrase
    return text.without_article(cleaned)


def _names() -> list[str]:
    """A loose name of one word, such as "Abe", is no well-known phrase."""
    names = well_known_names()
    loose = [spelling for name in names for spelling in name.loose if " " in spelling]
    return [spelling for name in names for spelling in name.sure] + loose


@cache
def overlay() -> Overlay:
    lists = phrases.phrase_lists()
    verb_phrases = lists.pop(_VERB_LIST)
    listed_phrases = verb_phrases + [phrase for listed in lists.values() for phrase in listed]
    likely, names = phrases.list_items("likely-compounds"), _names()
    spellings = listed_phrases + names + likely
    cleaned = _clean(spellings)
    readings = text.base_words(cleaned)
    written, base = hashes(cleaned), hashes(readings)

    entries, compiled = _compiled(written, base), phrases.all_entry_sources()
    new_keys, new_numbers = np.unique(base[entries < 0], return_inverse=True)
    entries[entries < 0] = len(compiled) + new_numbers
    lists_bits = np.array([Listed.PHRASE_LIST, Listed.NAME_LIST, Listed.LIKELY_LIST], np.uint16)
    in_list = lists_bits.repeat([len(listed_phrases), len(names), len(likely)])
    sources: NDArray[np.uint16] = np.pad(compiled.astype(np.uint16), (0, len(new_keys)))
    np.bitwise_or.at(sources, entries, in_list)

    codes = codes_of(readings)
    return Overlay(
        spellings,
        cleaned,
        readings,
        entries,
        codes,
        in_list,
        len(verb_phrases),
        sources,
        places=NumbersByKey.of(entries, np.arange(len(entries))),
        by_letters=NumbersByKey.of(np.concatenate((written, base)), np.tile(entries, 2)),
        by_code=NumbersByKey.of(codes, entries),
    )


@cache
def _listed_idioms() -> NumbersByKey:
    """The phrase lists' entries by idiom key. Names and titles do not change, so they have none."""
    listed = overlay()
    forms = [
        (place, phrase)
        for place, phrase in enumerate(listed.cleaned[: len(listed.places_in(Listed.PHRASE_LIST))])
        if place < listed.verb_count or phrase.count(" ") + 1 >= SHORTEST_IDIOM
    ]
    forms += [(place, rest) for place, phrase in forms[: listed.verb_count] if (rest := without_verb(phrase))]
    keys = idiom_keys([phrase for _, phrase in forms])
    return NumbersByKey.of(Strings.of(keys).hashes(), listed.entries[[place for place, _ in forms]])


def look_up_idioms(cleaned: Sequence[str]) -> Ints:
    """The entry of which each phrase is another form, or -1."""
    keys = Strings.of(idiom_keys(cleaned)).hashes()
    return first_found(_listed_idioms().find(keys), phrases.idiom_rows(keys))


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
    return np.where(entries >= 0, overlay().sources[entries].astype(np.int64), 0)


def codes(entries: Ints) -> Ints:
    """The code of each entry's words. It has no last word if the entry is not made of known words."""
    compiled, places = phrases.entry_codes(entries), overlay().places.find(entries)
    return np.where((compiled == 0) & (places >= 0), overlay().codes[places], compiled)


def spellings(entries: Ints) -> list[str]:
    """As the lists write each entry, or else as a dictionary does. A dictionary spaces compounds best."""
    listed = overlay()
    found = []
    for entry, place in zip(entries.tolist(), listed.places.find(entries).tolist(), strict=True):
        in_dictionary = listed.sources[entry] & _SPELLS_WELL
        if place < 0 or (in_dictionary and listed.spellings[place].count(" ") + 1 < SHORTEST_IDIOM):
            found.append(phrases.entry_spelling(entry))
        else:
            found.append(listed.spellings[place])
    return found


def spelling(entry: int) -> str:
    return spellings(np.array([entry]))[0]
