"""Pick out the answers that the model should not decide by itself.

- A lone word: "dog" is as common as can be, but an answer needs two parts, as "car" and "pet" in "carpet".
- A possible saying: the tables count at most three words in a row, so their silence on "never feed a cat
  with a spoon" says little. Two main words with small ones between, as in "the dog in the clock", are no
  saying: the rules allow connecting words only in a well-known phrase.
- A possible name: no list has every singer and film, and "Tyrion Lannister" has no word in the dictionary.
"""

import re
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon, matching
from visualeyes_judge.arrays import Bools, Hashes, Strings
from visualeyes_judge.lexicon import Listed, Trait, pair_words, phrases
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.lexicon.grammar import NEED_NO_PICTURE
from visualeyes_judge.usage.phrases import _entries
from visualeyes_judge.usage.phrases._compounds import have_two_parts
from visualeyes_judge.usage.phrases._locate import Located

_SAYABLE = re.compile(r"[^aeiouy]{0,3}(?:[aeiouy]{1,3}[^aeiouy]{1,4})*[aeiouy]{0,3}")  # "tyrion", not "xqzzy"
_BREAK = re.compile("[ -]|[a-z][A-Z]|^X(?![aeiouy])")  # between the parts of "t-shirt", "TikTok" and "Xbox"


class Shapes(NamedTuple):
    lone_word: Bools
    possible_saying: Bools
    possible_name: Bools


def lone_words_of(found: Located) -> Bools:
    """Known words that cannot be read as two. It is the entry that counts, so "ele phant" is one too."""
    _, middles, lasts = pair_words(found.codes)
    no_phrase = _entries.sources(found.entries) & Listed.PHRASE_LIST.value == 0
    rows = ((found.entries >= 0) & no_phrase & (middles == 0) & (lasts == 0)).nonzero()[0]
    spellings = _entries.spellings(found.entries[rows])
    one_word = np.array([not _BREAK.search(spelling) for spelling in spellings], bool)
    lone = np.zeros(len(found.entries), bool)
    lone[rows] = one_word & ~have_two_parts([spelling.lower() for spelling in spellings])
    return lone


def _mostly_names(words: Hashes) -> Bools:
    return lexicon.has(lexicon.rows_of(words), Trait.MOSTLY_NAME)


def _only_names(words: Hashes) -> Bools:
    """Such as "Denver". "Bell" and "Queen" are mostly written with a capital too, but are ordinary words."""
    sources = _entries.sources(phrases.entry_rows(words))
    ordinary = (sources & Listed.DICTIONARY.value > 0) & (sources & Listed.NAME.value == 0)
    names: Bools = _mostly_names(words) & ~ordinary
    return names


def _unknown_names(words: list[str]) -> set[str]:
    """Words that are only names, and unknown ones that could be said aloud and are no typo."""
    hashes = Strings.of(words).hashes()
    names = {words[place] for place in _only_names(hashes).nonzero()[0].tolist()}
    unknown = [words[place] for place in (~lexicon.is_real(lexicon.rows_of(hashes))).nonzero()[0].tolist()]
    sayable = [word for word in unknown if word.isalpha() and _SAYABLE.fullmatch(word)]
    meant = matching.corrections(sayable)
    return names | {word for word, correction in zip(sayable, meant, strict=True) if word == correction}


def _possible_names(found: Located) -> Bools:
    firsts, _, lasts = pair_words(found.codes)
    first, last = phrases.word_hashes(firsts), phrases.word_hashes(lasts)
    names = (lasts > 0) & (
        _only_names(first) | _only_names(last) | (is_first_name(first) & _mostly_names(first))
    )
    # Rarer words have no id, and are looked up by their letters.
    rare = ((firsts == 0) | (lasts == 0)).nonzero()[0].tolist()
    split = {row: found.bases[row].split() for row in rare if " " in found.bases[row]}
    if split:
        known = _unknown_names(list({word for words in split.values() for word in words}))
        names[list(split)] = [not known.isdisjoint(words) for words in split.values()]
    return names


def _possible_sayings(found: Located) -> Bools:
    sayings = np.zeros(len(found.bases), bool)
    for row in (pair_words(found.codes)[1] > 0).nonzero()[0].tolist():
        sayings[row] = sum(word not in NEED_NO_PICTURE for word in found.bases[row].split()) > 2
    return sayings


def shapes(found: Located) -> Shapes:
    return Shapes(lone_words_of(found), _possible_sayings(found), _possible_names(found))
