"""Compile the tables behind picture readings, which `lexicon.pictures` reads.

Every everyday word gets its forms and the words that sound like it. A word for something that can be
drawn also gets its links in the dictionary. The word and vector tables must be written first.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import compress
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from corpora.builder.pictures.sounds import Sounds, homophones, is_said_as
from corpora.builder.pictures.wordnet import WordNet, is_visible
from corpora.builder.sources import Sources
from corpora.builder.tables import Tables, string_table
from visualeyes_judge import lexicon, text
from visualeyes_judge.lexicon.grammar import FUNCTION_WORDS, NEED_NO_PICTURE
from visualeyes_judge.lexicon.pictures import CROWDING_STEPS, Link
from visualeyes_judge.usage import offensive
from visualeyes_judge.usage.pictures import directions, keys_of, things

# Each is a Zipf frequency. Lower lets in rarer words, and makes the tables larger.
_LEAST_ZIPF = 2.0  # of any word
_LEAST_LINKED_ZIPF = 2.8  # of a word that a picture leads to
_LEAST_ABSTRACT_ZIPF = 3.5  # of a picture's name that is not a thing, such as "love"
_LEAST_PLAIN_ZIPF = {3: 3.3, 4: 2.5}  # by length: short rare words turn up inside others by chance
_SHORT_PLAIN_WORDS = ("up", "in", "on", "go", "ox", "ax", "tv", "by")
_PLAIN_LEVEL = 50  # of SCOWL; its higher levels have words that few people would see inside another
_LEAST_FORM_COSINE = 0.4  # lower takes more words that only look like forms
_CROWDING_WHEN_BARRED = 0.7  # lower lets more names through, such as "Africa" for a zebra
_CROWD = 20  # the nearest things that count towards a word's crowding; fewer make it noisier


def _keys(words: Iterable[str]) -> dict[str, str]:
    """Each word as the tables file it: clean, singular, American and with no spaces."""
    distinct = sorted(set(words))
    cleaned = text.clean([word.replace("_", " ") for word in distinct])
    return dict(zip(distinct, keys_of(cleaned), strict=True))


def _everyday_words() -> dict[str, float]:
    """Single words in base form, and the Zipf frequency of each."""
    rows = lexicon.all_rows()
    rows = rows[lexicon.is_real(rows) & ((lexicon.zipf(rows) >= _LEAST_ZIPF) | (lexicon.subjects(rows) > 0))]
    rows = rows[~lexicon.has(rows, lexicon.Trait.MOSTLY_NAME) | (lexicon.zipf(rows) >= _LEAST_LINKED_ZIPF)]
    words = lexicon.written(rows)
    keys, zipf = _keys(words), defaultdict[str, float](float)
    for word, frequency in zip(words, lexicon.zipf(rows).tolist(), strict=True):
        if word.isascii() and word.isalpha():
            zipf[keys[word]] = max(zipf[keys[word]], frequency)
    return dict(zipf)


def _with_endings(zipf: Mapping[str, float]) -> Iterator[tuple[str, str]]:
    """Forms that WordNet does not link, such as "wooden" and "daddy". "Army" is too unlike "arm"."""
    spelled = (
        (word, stem + ending)
        for word in zipf
        for stem in {word, word + word[-1], word.removesuffix("e")}
        for ending in ("y", "ie", "en", "ful", "let")
    )
    pairs = [(word, form) for word, form in spelled if len(word) > 2 and form in zipf]
    words, forms = zip(*pairs, strict=True)
    return compress(pairs, np.vecdot(directions(words), directions(forms)) >= _LEAST_FORM_COSINE)


def _plurals_with_own_meaning() -> Iterator[tuple[str, str]]:
    """These keep their ending as keys, yet an elephant still gives the "trunks" of "swimming trunks"."""
    rows = lexicon.all_rows()
    rows = rows[lexicon.has(rows, lexicon.Trait.OWN_MEANING) & (lexicon.singular(rows) >= 0)]
    return zip(lexicon.written(rows), lexicon.written(lexicon.singular(rows)), strict=True)


def _emoji(cldr_file: Path) -> dict[str, list[str]]:
    """Each emoji's name, then its keywords."""
    found: dict[str, list[str]] = defaultdict(list)
    for note in sorted(
        ElementTree.parse(cldr_file).iter("annotation"), key=lambda note: not note.get("type")
    ):
        if not note.attrib["cp"].isascii():
            found[note.attrib["cp"]] += (note.text or "").split(" | ")
    return {symbol: list(dict.fromkeys(words)) for symbol, words in found.items()}


def _picture_names(wordnet: WordNet, zipf: Mapping[str, float], known: Iterable[str]) -> list[str]:
    """The words that a picture might be called, as WordNet spells them."""
    names = {name.lower().replace(" ", "_") for name in known}
    for word, frequency in zipf.items():
        sense = wordnet.pictured_sense(word)
        if sense and frequency >= (_LEAST_ZIPF if is_visible(sense) else _LEAST_ABSTRACT_ZIPF):
            names.add(word)
    return sorted(names)


def _link_tables(found: list[tuple[str, str, Link]], ids: Mapping[str, int]) -> Tables:
    bits: dict[tuple[int, int], int] = defaultdict(int)
    for word, other, link in found:
        if word != other:
            bits[ids[word], ids[other]] |= link.value
    pairs = sorted(bits)
    owners, others = np.array(pairs).T
    return {
        "pictures.links.bounds": owners.searchsorted(np.arange(len(ids) + 1)).astype(np.uint32),
        "pictures.links.words": others.astype(np.uint16),
        "pictures.links.bits": np.array([bits[pair] for pair in pairs], np.uint16),
    }


def _is_plain(word: str, zipf: Mapping[str, float]) -> bool:
    return len(word) > 2 and zipf.get(word, 0) >= _LEAST_PLAIN_ZIPF.get(len(word), _LEAST_ZIPF)


def _accidents(words: list[str], plain: set[str], wordnet: WordNet, sounds: Sounds) -> Iterator[str]:
    """Each word that spells two others by accident, cut there: "sea ring"."""
    for word in words:
        for first, last in ((word[:cut], word[cut:]) for cut in range(2, len(word) - 1)):
            if first in plain and last in plain:
                # "Starring" is said as star + ring, but its "ing" is only the ending of a verb.
                only_an_ending = word.endswith("ing") and wordnet.stems(word) and not wordnet.stems(last)
                if only_an_ending or not is_said_as(first, last, sounds):
                    yield f"{first} {last}"


def _crowding(words: list[str]) -> NDArray[np.uint8]:
    means = []
    for batch in np.array_split(directions(words), 20):
        cosines = np.sort(batch @ things().vectors.T, axis=1)
        means.append(cosines[:, -_CROWD:].mean(axis=1))
    # The vectors put names, grammar and slurs near to things for poor reasons, so they count as near to all.
    grammar = FUNCTION_WORDS | NEED_NO_PICTURE
    barred = lexicon.has(lexicon.lookup(words), lexicon.Trait.MOSTLY_NAME) | offensive(words)
    barred |= [word in grammar for word in words]
    return np.rint(
        np.where(barred, _CROWDING_WHEN_BARRED, np.concatenate(means)).clip(0, 1) * CROWDING_STEPS
    ).astype(np.uint8)


def build(sources: Sources) -> Tables:
    wordnet, zipf, emoji = WordNet(sources.wordnet), _everyday_words(), _emoji(sources.cldr_file)
    listed = [name for names, *_ in lexicon.list_rows("picture-words") for name in names.split("/")]
    names = _picture_names(wordnet, zipf, listed + [name for name, *_ in emoji.values()])
    familiar = {word for word in zipf if zipf[word] >= _LEAST_LINKED_ZIPF} - NEED_NO_PICTURE
    familiar -= {*compress(sorted(familiar), offensive(sorted(familiar)))}

    forms = [(word, other, Link.FORM) for word in zipf for other in wordnet.forms(word)]
    forms += [(word, other, Link.FORM) for word, other in _with_endings(zipf)]
    forms += [(plural, singular, Link.FORM) for plural, singular in _plurals_with_own_meaning()]
    forms += [(other, word, link) for word, other, link in forms]
    forms += [(word, other, Link.SOUND) for word, other in homophones(sources.pronunciations, zipf)]
    forms += [(word, other, Link.OPPOSITE) for word in zipf for other in wordnet.opposites(word)]
    meanings = [
        (name, other, link) for name in names for others, link in wordnet.links(name) for other in others
    ]
    key = _keys([*names, *(word for pair in forms + meanings for word in pair[:2])])
    found = [(key[a], key[b], link) for a, b, link in forms if key[a] in zipf and key[b] in zipf]
    found += [(key[a], key[b], link) for a, b, link in meanings if key[b] in familiar]

    words = sorted({"", *zipf, *(word for word, _, _ in found)})  # the empty word takes id 0
    if len(words) > 1 << 16:
        raise ValueError(f"{len(words)} words are too many for ids of 16 bits")
    spelling_list = {
        entry.word for entry in sources.scowl if entry.kind == "words" and entry.level <= _PLAIN_LEVEL
    }
    plain = {word for word in spelling_list.intersection(words) if _is_plain(word, zipf)} | {
        *_SHORT_PLAIN_WORDS
    }
    spelled = {key[name]: name for name in names}
    return {
        **string_table("pictures.words", words),
        **_link_tables(found, {word: place for place, word in enumerate(words)}),
        "pictures.kinds": np.array([wordnet.kind(spelled.get(word, word)) for word in words], np.uint8),
        "pictures.crowding": _crowding(words),
        "pictures.plain": np.array([word in plain for word in words]),
        **string_table("pictures.accidents", list(_accidents(words, plain, wordnet, sources.pronunciations))),
        **string_table("pictures.emoji", ["|".join([symbol, *emoji[symbol]]) for symbol in sorted(emoji)]),
    }
