"""Gather a round's candidate pairs and their features: from the finders, the encoder and the comparisons."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, combinations, groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Floats, Ints, distinct, packed, unpacked
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._comparisons import Columns, compare, initials_of
from visualeyes_judge.matching.doubts._encoder import encoder
from visualeyes_judge.matching.doubts._features import Level
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys
from visualeyes_judge.matching.doubts._other_answers import mark_first_names, mark_lists
from visualeyes_judge.matching.doubts.finders import FINDERS, Pipeline, near_by_spacy
from visualeyes_judge.text import MAX_ANSWER_LENGTH, clean

_MOST_TOKENS = 800  # that the encoder reads in one round, from the most written answers. Each takes 0.4 ms
_MOST_SPELLINGS = 3  # of one key
_CLOSE = 0.4  # the cosine from which the encoder brings up a pair
_NEIGHBOURS = 16  # the most pairs that it brings up for one answer
_APART = 0.55  # the cosine under which two answers that hold a third are rivals for it
_POPULAR, _SEVERAL = 5, 3  # writers, and such answers. A table never has them
_MOST_RIVALS = 8


class Evidence(NamedTuple):
    a: Ints  # the ranks of each pair's two keys
    b: Ints
    columns: Columns

    def floors(self) -> Floats:
        each = (feature.floor * column for feature, column in self.columns.items() if feature.floor)
        floors: Floats = np.max([np.zeros(len(self.a)), *each], axis=0)
        return floors

    def ceilings(self) -> Floats:
        each = (np.where(column > 0, f.ceiling, 1) for f, column in self.columns.items() if f.ceiling < 1)
        ceilings: Floats = np.min([np.ones(len(self.a)), *each], axis=0)
        return ceilings


def gather(keys: RankedKeys, nlp: Pipeline | None) -> Evidence:
    if len(keys.ranked) < 2:
        return _in_columns(keys, [])
    found = [
        *chain.from_iterable(finder(keys) for finder in FINDERS),
        *(near_by_spacy(keys, nlp) if nlp is not None else ()),
    ]
    if keys.level < Level.MEANING:
        return _in_columns(keys, [each for each in found if each.feature.level <= keys.level])
    closeness = _closeness(keys)
    evidence = _in_columns(keys, [*found, *_by_meaning(keys, closeness)])
    if len(evidence.a):
        _add_comparisons(keys, evidence)
        _add_closeness(keys, evidence, closeness)
        mark_lists(keys, *evidence, closeness)
        mark_first_names(keys, *evidence)
    return evidence


def _in_columns(keys: RankedKeys, found: list[Found]) -> Evidence:
    ends = keys.parents[np.array([each[:2] for each in found], np.int64).reshape(-1, 2).T]
    ranks = np.sort(keys.ranks[ends], axis=0)
    doubtful = (ranks[0] >= 0) & (keys.best_ranks[ends[0]] != keys.best_ranks[ends[1]])
    codes = packed(*ranks[:, doubtful])
    pairs = distinct(codes)
    columns: Columns = defaultdict(lambda: np.zeros(len(pairs)))
    for place, row in zip(doubtful.nonzero()[0].tolist(), pairs.searchsorted(codes).tolist(), strict=True):
        _, _, feature, strength = found[place]
        columns[feature][row] = max(columns[feature][row], strength)
    return Evidence(*unpacked(pairs), columns)


def _closeness(keys: RankedKeys) -> Floats:
    """For each two of the most written keys, the encoder's cosine of their closest spellings."""
    tokens, spellings = 0, []
    for _, own in groupby(keys.cleans, key=itemgetter(0)):
        spellings.append(
            sorted((text for _, text in own), key=lambda text: (len(text), text))[:_MOST_SPELLINGS]
        )
        tokens += sum(max(len(encoder().tokenizer.tokens(text)), 1) for text in spellings[-1])
        if tokens >= _MOST_TOKENS:
            break
    vectors = encoder().vectors([*chain(*spellings)], clean([(keys.category or "")[:MAX_ANSWER_LENGTH]])[0])
    starts = np.cumsum([0, *map(len, spellings[:-1])])
    return np.maximum.reduceat(np.maximum.reduceat(vectors @ vectors.T, starts), starts, axis=1)


def _by_meaning(keys: RankedKeys, closeness: Floats) -> Iterator[Found]:
    nearest = (-closeness).argsort(axis=1, kind="stable")[:, : _NEIGHBOURS + 1]
    rows, places = (np.take_along_axis(closeness, nearest, axis=1) >= _CLOSE).nonzero()
    for a, b in zip(rows.tolist(), nearest[rows, places].tolist(), strict=True):
        yield Found(keys.ranked[a], keys.ranked[b], features.ENCODED)
    # In a crowd a lone answer is often a popular one in disguise: "Supes", "factor 50".
    popular = int((keys.writers[keys.ranked[: len(closeness)]] >= _POPULAR).sum())
    for rank in range(popular, len(closeness)) if popular >= _SEVERAL else ():
        if closeness[rank, :popular].max() < _CLOSE:
            yield Found(keys.ranked[closeness[rank, :popular].argmax()], keys.ranked[rank], features.NEAREST)
    first_with: dict[str, int] = {}
    for key in keys.ranked[: len(closeness)]:
        # Only a strict judge leaves two answers with one wording apart.
        yield Found(key, first_with.setdefault(keys.wording(key), key), features.SAME_WORDING)
        for initials in initials_of(keys.answers.phrases[key]) & keys.by_letters.keys():
            yield Found(key, keys.by_letters[initials], features.INITIALS)


def _add_comparisons(keys: RankedKeys, evidence: Evidence) -> None:
    a, b, columns = evidence
    wording = {rank: keys.wording(keys.ranked[rank]) for rank in {*a.tolist(), *b.tolist()}}
    pairs = [(wording[x], wording[y]) for x, y in zip(a.tolist(), b.tolist(), strict=True)]
    for feature, column in compare(pairs, keys.category).items():
        columns[feature] = np.maximum(columns[feature], column)
    columns[features.TWO_NAMES] *= 1 - columns[features.SAME_NAME]
    columns[features.CLOSE_IN_FORM] = evidence.floors()


def _add_closeness(keys: RankedKeys, evidence: Evidence, closeness: Floats) -> None:
    a, b, columns = evidence
    read = np.append(closeness.diagonal() > 0, False)
    encoded = read.take(a, mode="clip") & read.take(b, mode="clip")
    columns[features.ENCODED] = encoded * 1.0
    columns[features.CLOSENESS][encoded] = closeness[a[encoded], b[encoded]]

    # "Obama" is less surely "Barack Obama" once somebody has written "Michelle Obama".
    holders = defaultdict(list)
    for row in (encoded & (columns[features.ADDS_WORDS] > 0)).nonzero()[0].tolist():
        short, long = sorted((a[row], b[row]), key=lambda rank: len(keys.wording(keys.ranked[rank])))
        holders[short].append((long, row))
    for held in holders.values():
        for (x, row), (y, other_row) in combinations(held[:_MOST_RIVALS], 2):
            two_names = columns[features.LONGER_IS_NAME][[row, other_row]].all()
            if (two_names or closeness[x, y] < _APART) and keys.best_ranks[keys.ranked[x]] != keys.best_ranks[
                keys.ranked[y]
            ]:
                columns[features.RIVAL][[row, other_row]] = 1
    columns[features.SURNAME] *= 1 - columns[features.RIVAL] / 2
