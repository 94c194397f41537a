"""The features that show when two answers are laid side by side, by their wording keys.

The shorter answer comes first. Words that only one side has are its extra words. For "quit smoking" and
"stop smoking" those are "quit" and "stop", so the question becomes how these two are tied. For "traffic"
and "stuck in traffic" only one side has any, and the question is how much they add.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix
from rapidfuzz.process import cpdist

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Floats, Strings
from visualeyes_judge.lexicon import aliases, meanings
from visualeyes_judge.lexicon.grammar import FUNCTION_WORDS, NEGATIONS, OPPOSITES
from visualeyes_judge.lexicon.meanings import Share
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._features import Feature, Level
from visualeyes_judge.matching.doubts.finders import relatives
from visualeyes_judge.matching.grouping import category_words, numbers_in

Columns = dict[Feature, Floats]  # a strength for each pair

_MOST_WORDS = 4  # shared; beyond that, more tell nothing more
_OFTEN = 0.45  # the share of its uses from which a word counts as a noun, or as a thing
_GENERAL = 4.8  # the Zipf frequency from which a word is a general one, as "room" and "family" are
_SAY_LITTLE = FUNCTION_WORDS | NEGATIONS | {"get", "thing", "stuff", "except"}
_ALL_BUT = re.compile(r"(?:any|every)\w*(?: \w+)? (?:but|except|other than) ")  # "any day but Monday"


class _Wording(NamedTuple):
    main: list[str]
    letters: str
    words: list[str]
    negated: bool
    numbers: frozenset[str]


def _read(wording: str) -> _Wording:
    words = wording.split(" ")
    main = list(dict.fromkeys([word for word in words if word not in _SAY_LITTLE] or words))
    negated = not NEGATIONS.isdisjoint(words) or bool(_ALL_BUT.match(wording))
    return _Wording(main, "".join(words), words, negated, numbers_in(words))


def _initials(words: list[str]) -> str:
    return "".join([word[0] for word in words])


def initials_of(phrase: str) -> set[str]:
    """With and without its small words: "lotr", "lr"."""
    read = _read(phrase)
    return {_initials(words) for words in (read.words, read.main) if len(words) > 1}


def _by_words(
    short: _Wording, long: _Wording, extra: list[list[str]], about: set[str]
) -> dict[Feature, float]:
    same_words, usual_names = not extra[0] and not extra[1], aliases.usual_names()
    names = short.letters in usual_names, long.letters in usual_names
    differing = {*extra[0], *extra[1]}
    # Rocky 2 and Rocky 3. Spelt out, 100, 101, 102 and 201 differ only in their words' count or order.
    figures = [[word for word in side.words if word in side.numbers] for side in (short, long)]
    other_number = all(figures) and figures[0] != figures[1]
    return {
        features.WORDS_SHARED: min(len(short.main) - len(extra[0]), _MOST_WORDS),
        features.SAME_WORDS: same_words,
        features.ADDS_WORDS: not extra[0] and not same_words,
        features.ADDS_CATEGORY: not extra[0] and not same_words and about >= differing,
        features.INITIALS: bool(
            extra[0] and extra[0] != short.main and "".join(extra[0]) == _initials(extra[1])
        ),  # H. Potter
        features.NEGATED: short.negated != long.negated,
        features.OTHER_NUMBER: short.numbers != long.numbers,
        features.LONGER_IS_NAME: names[1],
        features.TWO_NAMES: all(names),
        features.NAME_REORDERED: any(names) and not all(names) and sorted(short.words) == sorted(long.words),
        features.CONTRADICTION: bool(
            (same_words and short.negated != long.negated)
            or {*short.words} ^ {*long.words} in OPPOSITES
            or (other_number and differing <= short.numbers | long.numbers)
        ),
    }


def _by_dictionary(left: list[str], right: list[str]) -> Columns:
    """How pairs of terms are tied. A term is a word, or a phrase without its spaces."""
    hashes = [Strings.of(side).hashes() for side in (left, right)]
    rows = [meanings.meaning_rows(side) for side in hashes]
    ties = meanings.ties(*rows)
    shorter = np.array([max(min(len(a), len(b)), 4) for a, b in zip(left, right, strict=True)])
    found: Columns = {
        features.SHARED_SENSE: ties.synonym,
        features.FAMILY: ties.family,
        features.BROADER: ties.kind_of,
        features.SIBLINGS: ties.sibling,
        features.OPPOSITE: ties.opposite,
        features.NICKNAME: meanings.are_nicknames(*hashes) * (hashes[0] != hashes[1]) * 1.0,
        features.SAME_START: cpdist(left, right, scorer=Prefix.similarity) / shorter,
    }
    places = defaultdict(list)
    for place, pair in enumerate(zip(left, right, strict=True)):
        places[frozenset(pair)].append(place)
    for a, b, feature in relatives(list({*left, *right}), Level.MEANING):
        if not feature.floor and (related := places.get(frozenset((a, b)))):
            found.setdefault(feature, np.zeros(len(left)))[related] = 1
    return found


def compare(pairs: Sequence[tuple[str, str]], category: str | None) -> Columns:
    read = {wording: _read(wording) for wording in {wording for pair in pairs for wording in pair}}
    size = {wording: (len(own.main), len(wording), wording) for wording, own in read.items()}
    sides = [(read[a], read[b]) if size[a] < size[b] else (read[b], read[a]) for a, b in pairs]
    extras = [
        [[word for word in a.main if word not in b.main] for a, b in (pair, pair[::-1])] for pair in sides
    ]
    about = {*category_words(category)}
    rows = [_by_words(*pair, extra, about) for pair, extra in zip(sides, extras, strict=True)]
    found: Columns = dict(zip(rows[0], np.array([[*row.values()] for row in rows], float).T, strict=True))

    shorts, longs = ([side.letters for side in column] for column in zip(*sides, strict=True))
    found[features.SHORTER_IS_COMMON] = lexicon.zipf(lexicon.lookup(shorts)) / 4
    found[features.LONGER_IS_ENTRY] = (meanings.meaning_rows(Strings.of(longs).hashes()) >= 0) * 1.0
    # The whole answers, and then what differs in them. Where one side adds nothing, nothing is tied.
    lefts, rights = (["".join(extra[side]) if all(extra) else "" for extra in extras] for side in (0, 1))
    for feature, column in _by_dictionary(shorts + lefts, longs + rights).items():
        whole, differing = column.reshape(2, -1)
        found[feature] = differing if feature is features.SAME_START else np.maximum(whole, differing)

    found[features.NICKNAME] *= np.where(found[features.WORDS_SHARED], 1, 0.5)  # surer with a surname
    return found | _ceilings(found, shorts, lefts, ["".join(extra[1]) for extra in extras], extras)


def _ceilings(
    found: Columns, shorts: list[str], lefts: list[str], rights: list[str], extras: list[list[list[str]]]
) -> Columns:
    """The pairs that look alike to the encoder, and are two answers all the same, unless a list ties them."""
    whole, left, right = (
        meanings.shares(meanings.meaning_rows(Strings.of(terms).hashes()))
        for terms in (shorts, lefts, rights)
    )
    listed = sum(
        found.get(feature, 0)
        for feature in (features.LISTED_SYNONYM, features.SHORT_FORM, features.SAME_NAME)
    )
    one_extra = (listed == 0) & np.array([len(extra[1]) == 1 for extra in extras])
    opposite = (
        (found[features.WORDS_SHARED] > 0) & (found[features.OPPOSITE] > 0) & (found[features.NEGATED] == 0)
    )
    general = (found[features.SHORTER_IS_COMMON] >= _GENERAL / 4) & (whole[:, Share.NOUN] >= _OFTEN)
    adds_a_noun = (found[features.ADDS_WORDS] > found[features.ADDS_CATEGORY]) & (
        right[:, Share.NOUN] >= _OFTEN
    )
    two_things = (np.minimum(left, right)[:, Share.NOUN] >= _OFTEN) & (
        np.maximum(left, right)[:, Share.THING] >= _OFTEN
    )
    return {
        features.CONTRADICTION: np.maximum(
            found[features.CONTRADICTION], one_extra & opposite
        ),  # buy a car, sell a car
        features.NARROWER: (one_extra & general & adds_a_noun) * 1.0,  # room, party room
        features.OTHER_NOUN: (one_extra & two_things & (found[features.FAMILY] > 0)) * 1.0,  # store, storage
    }
