"""List the common phrases that can be made from a roll.

A match gives "hot" and a dog gives "dog". The phrase tables list "hot dog" under those two words, and it is
familiar, so it is a find.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

import numpy as np

from visualeyes_judge._display import Result, printable
from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Bools, Floats, Ints, spans
from visualeyes_judge.lexicon import WORD_BITS, Column, Listed, pair_words, strings, table
from visualeyes_judge.usage.phrases import _model
from visualeyes_judge.usage.phrases._facts import Facts, is_link
from visualeyes_judge.usage.pictures._grades import meaning_of
from visualeyes_judge.usage.pictures._picture import Picture, as_roll

_LEAST_ZIPF = 1.6
_LEAST_TIE = 1.0
_CLOSE_TIE = 2.0


@dataclass(frozen=True, slots=True)
class Find(Result):
    """A common phrase, the indexes of the two pictures that make it, and how good a find it is, up to 1."""

    phrase: str
    pair: tuple[int, int]
    score: float

    def __str__(self) -> str:
        return printable(self.phrase)


def _listed_pairs(ids: Ints) -> tuple[Ints, Ints]:
    """The entry and the code of every listed phrase that starts and ends with one of these words."""
    codes = table("usage.pairs.codes")
    starts, ends = codes.searchsorted(np.stack((ids, ids + 1)) << 2 * WORD_BITS)
    rows = spans(starts, ends - starts)[1]
    rows = rows[table("usage.pairs.entries")[rows] >= 0]
    _, middles, lasts = pair_words(codes[rows])
    rows = rows[np.isin(lasts, ids) & ((middles == 0) | is_link()[middles])]
    return table("usage.pairs.entries")[rows].astype(np.int64), codes[rows]


def _fit_for_hints(facts: Facts) -> Bools:
    """A dictionary also has phrases that few people know, and some that no family table wants."""
    dictionary, tied = facts.has(Listed.DICTIONARY), facts.tie >= _LEAST_TIE
    # "Small ship" and "play drum" are each in one list, and are no find.
    settled = facts.has(Listed.THESAURUS) | (facts.first[Column.NOUN] > 0.5)
    phrase = (dictionary & settled & tied) | (facts.tie >= _CLOSE_TIE)
    word = facts.has(Listed.SPELLING_LIST) & ~facts.has(Listed.NAME)
    known = facts.has(Listed.PHRASE_LIST) | ((facts.zipf >= _LEAST_ZIPF) & (phrase | word))
    rude = facts.has(Listed.OFFENSIVE) | (facts.first[Column.OFFENSIVE] + facts.last[Column.OFFENSIVE] > 0)
    fit: Bools = facts.vouched & known & ~rude & (_model.scores(facts) >= _model.COMMON_FROM)
    return fit


def _familiarity(facts: Facts) -> Floats:
    """From 0 to 1. The usage score will not do, since it is near 1 for every listed phrase."""
    heard = np.maximum(facts.zipf.clip(0, 3.5), 2.4 * facts.has(Listed.PHRASE_LIST))
    lists = facts.has(Listed.DICTIONARY).astype(float) + facts.has(Listed.PHRASE_LIST | Listed.SPELLING_LIST)
    merit: Floats = (1 + heard + lists) / 6.5
    return merit


def find_phrases(pictures: Iterable[Picture | str], *, limit: int | None = None) -> list[Find]:
    """The common phrases that two of the pictures make by obvious readings, the best first."""
    if limit is not None and (not isinstance(limit, Integral) or isinstance(limit, bool) or limit < 0):
        raise InputError(f"The limit is {limit!r}. Pass a whole number from 0, or None for every phrase.")
    dice: dict[int, list[tuple[float, int]]] = {}  # for each word, the dice that show it and how plainly
    for die, picture in enumerate(as_roll(pictures)):
        meaning = meaning_of(picture)
        for word, word_id in zip(meaning.words, meaning.ids.tolist(), strict=True):
            dice.setdefault(word_id, []).append((meaning.own_words[word], die))
    entries, codes = _listed_pairs(np.array(list(dice), np.int64))
    facts = Facts(entries, table("usage.entries.codes")[entries])
    kept = _fit_for_hints(facts)
    firsts, _, lasts = pair_words(codes[kept])
    phrases = strings("usage.spellings").take(entries[kept]).tolist()
    finds = [
        Find(phrase, (a, b), round(merit * plain_a * plain_b, 4))
        for phrase, merit, first, last in zip(
            phrases, _familiarity(facts)[kept].tolist(), firsts.tolist(), lasts.tolist(), strict=True
        )
        for plain_a, a in dice[first]
        for plain_b, b in dice[last]
        if a != b
    ]
    best: dict[str, Find] = {}
    for find in sorted(finds, key=lambda find: (-find.score, find.phrase, find.pair)):
        best.setdefault(find.phrase, find)
    return list(best.values())[:limit]
