"""Find a phrase in the tables, whatever its spacing, its plurals and its clear typos."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from visualeyes_judge import matching, text
from visualeyes_judge.arrays import Ints
from visualeyes_judge.lexicon import LINKS, WORD_BITS, Column, pair_codes, pair_words, table
from visualeyes_judge.usage.phrases._facts import Facts
from visualeyes_judge.usage.phrases._words import entry_rows, pair_rows, traits, word_ids, written_rows

UNKNOWN_MIDDLE = (1 << WORD_BITS) - 1
_LONGEST_CLOSED = 30
# What can stand between the two words of a closed form, and what it means: "sportscar", "rocknroll".
_JOINTS = {"s": "", "n": "and", **{link.replace(" ", ""): link for link in LINKS if link != "a"}}
_JOINT = re.compile("|".join(sorted(_JOINTS, key=len)))


class Located(NamedTuple):
    """Phrases as the tables know them."""

    readings: list[str]  # in base form, with typos mended
    entries: Ints  # -1 where no dictionary lists it
    codes: Ints  # its first, middle and last words


class Cut(NamedTuple):
    """One way to read letters as two words."""

    first: str
    link: str
    last: str

    def __str__(self) -> str:
        return " ".join(filter(None, self))


def cuts_after(first: str, rest: str) -> Iterator[Cut]:
    """The ways to read what follows a first word."""
    yield Cut(first, "", rest)
    if _JOINT.match(rest):
        for joint, link in _JOINTS.items():
            if rest.startswith(joint) and len(rest) > len(joint) + 2:
                yield Cut(first, link, rest[len(joint) :])


def _codes(firsts: Sequence[str], middles: Sequence[str], lasts: Sequence[str]) -> Ints:
    first, middle, last = word_ids([*firsts, *middles, *lasts]).reshape(3, -1)
    middle[(middle == 0) & np.fromiter(map(bool, middles), bool, len(middles))] = UNKNOWN_MIDDLE
    return pair_codes(first, middle, last)


def _look_up(phrases: list[str]) -> Located:
    readings = text.base_words(phrases)
    entries = written_rows(text.without_spaces(phrases))
    entries = np.where(entries >= 0, entries, entry_rows(text.without_spaces(readings)))
    words = [reading.split(" ") for reading in readings]
    codes = _codes(
        [each[0] for each in words],
        ["".join(each[1:-1]) if len(each) > 2 else "" for each in words],
        [each[-1] if len(each) > 1 else "" for each in words],
    )
    return Located(readings, entries, np.where(entries >= 0, table("usage.entries.codes")[entries], codes))


def _opened(words: dict[int, str]) -> dict[int, str]:
    """Those written with no space, each as the likeliest two words that it could be made of."""
    words = {row: word for row, word in words.items() if " " not in word and len(word) <= _LONGEST_CLOSED}
    if not words:
        return {}
    heads = list({word[:size] for word in words.values() for size in range(2, len(word) - 1)})
    known = {heads[place] for place in word_ids(heads).nonzero()[0].tolist()}
    found = [
        (row, cut)
        for row, word in words.items()
        for size in range(2, len(word) - 1)
        if word[:size] in known
        for cut in cuts_after(word[:size], word[size:])
    ]
    if not found:
        return {}
    firsts, links, lasts = zip(*(cut for _, cut in found), strict=True)
    codes = _codes(firsts, text.without_spaces(links), lasts)
    first_ids, middles, last_ids = pair_words(codes)
    weakest = np.minimum(traits(first_ids), traits(last_ids))
    attested = (pair_rows(codes) >= 0) & (last_ids > 0)
    long = np.array([len(cut.first) > 3 < len(cut.last) for _, cut in found])
    # Short words turn up in anything by chance, so they need more to go on.
    usable = (weakest[Column.PART] > 0) & (attested | (middles == 0) | long) | attested & long
    merit = 10 * attested + weakest[Column.ZIPF] - 2 * (middles > 0)
    order = usable.nonzero()[0][merit[usable].argsort(kind="stable")]
    return {found[place][0]: str(found[place][1]) for place in order.tolist()}


def corrected(phrases: dict[int, str]) -> dict[int, str]:
    """Those of the phrases that hold a clear typo, mended."""
    words = list({word for phrase in phrases.values() for word in phrase.split()})
    meant = dict(zip(words, matching.corrections(words), strict=True)) if words else {}
    mended = {row: " ".join([meant[word] for word in phrase.split()]) for row, phrase in phrases.items()}
    return {row: phrase for row, phrase in mended.items() if phrase != phrases[row]}


def _completed(phrases: dict[int, str]) -> dict[int, str]:
    """Those of the phrases that are a known phrase but for a typo in one word: "teddy baer"."""
    meant = matching.completions(list({word for phrase in phrases.values() for word in phrase.split()}))
    tries = [
        (row, " ".join([*words[:place], guess, *words[place + 1 :]]))
        for row, words in (zip(phrases, map(str.split, phrases.values()), strict=True) if meant else ())
        for place, word in enumerate(words)
        for guess in meant.get(word, ())
    ]
    if not tries:
        return {}
    found = _look_up([phrase for _, phrase in tries])
    facts = Facts(found.entries, found.codes)
    return dict(tries[place] for place in (facts.vouched | facts.familiar()).nonzero()[0][::-1].tolist())


def locate(cleaned: Sequence[str], typos: bool) -> Located:
    """Look up clean phrases. Connecting words and possessives count; a leading article does not."""
    phrases = text.without_article(cleaned)
    found = _look_up(phrases)
    firsts, middles, lasts = pair_words(found.codes)
    unknown = (firsts == 0) | (lasts == 0) | (middles == UNKNOWN_MIDDLE)
    lost = {row: found.readings[row] for row in ((found.entries < 0) & unknown).nonzero()[0].tolist()}
    unlisted = {row: phrases[row] for row in (found.entries < 0).nonzero()[0].tolist() if " " in phrases[row]}
    again = _opened(lost) | (_completed(unlisted) if typos and unlisted else {})
    # The singular that was guessed for a closed form may be wrong: "birdspecies".
    again |= _opened({row: phrases[row] for row in lost if row not in again and lost[row] != phrases[row]})
    if typos:
        again |= corrected({row: phrases[row] for row in lost if row not in again})
        # The slip may be the space itself, or too short a word to be guessed: "ho tdgo".
        spaced = (row for row in lost if row not in again and " " in phrases[row])
        again |= corrected({row: phrases[row].replace(" ", "") for row in spaced})
    if again:
        rows, second = list(again), _look_up(list(again.values()))
        found.entries[rows], found.codes[rows] = second.entries, second.codes
        for row, reading in zip(rows, second.readings, strict=True):
            found.readings[row] = reading
    return found
