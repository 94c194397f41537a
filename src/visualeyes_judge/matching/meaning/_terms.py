"""How the dictionaries and lists relate two terms. A term is a word, or a phrase with its spaces removed."""

from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Postfix, Prefix
from rapidfuzz.process import cpdist

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Floats, Ints, Strings
from visualeyes_judge.lexicon import Trait, meanings
from visualeyes_judge.lexicon.meanings import BROADER, OPPOSITE, OWN, RELATED
from visualeyes_judge.matching.wording import Lines, lists

# How much a sense counts, by its place among a term's own. A tie through a rare sense is weak evidence.
_BY_RANK = np.array([1.0, 0.6, 0.45, 0.35])
_SHORTEST_STEM = 4  # letters that two words of one family share: "jealous", "jealousy"


class Ties(NamedTuple):
    """How strongly each pair of terms is tied in each way, from 0 to 1."""

    synonym: Floats  # couch, sofa
    listed_synonym: Floats
    family: Floats  # rude, rudeness
    related: Floats  # more loosely: both are related to a third sense
    kind_of: Floats  # poodle, dog
    sibling: Floats  # violin, cello
    opposite: Floats  # buy, sell
    same_stem: Floats  # failure, failing
    same_ending: Floats  # bathtub, tub
    misspelled: Floats  # one is in no dictionary, and is spelled much like the other
    nickname: Floats  # bill, william
    same_name: Floats  # both are listed for one person, title, brand or place


class Terms:
    def __init__(self, terms: Sequence[str]) -> None:
        self.letters = np.array(terms, object)
        strings = Strings.of(terms)
        self.sizes, self.hashes = strings.sizes(), strings.hashes()
        rows, meaning_rows = lexicon.rows_of(self.hashes), meanings.meaning_rows(self.hashes)
        self.real, self.zipf = lexicon.is_real(rows), lexicon.zipf(rows)
        self.name: Bools = lexicon.has(rows, Trait.MOSTLY_NAME)
        self.in_wordnet: Bools = meaning_rows >= 0
        self.senses, self.shares = meanings.senses(meaning_rows), meanings.shares(meaning_rows)

    def listed_in(self, lines: Container[str]) -> Bools:
        return np.fromiter(map(lines.__contains__, self.letters), bool, len(self.letters))

    def _on_one_line(self, lines: Lines, a: Ints, b: Ints) -> Floats:
        listed, found = self.listed_in(lines), np.zeros(len(a))
        both = (listed[a] & listed[b]).nonzero()[0]
        pairs = zip(self.letters[a[both]], self.letters[b[both]], strict=True)
        found[both] = [not {*lines[left]}.isdisjoint(lines[right]) for left, right in pairs]
        return found

    def ties(self, a: Ints, b: Ints) -> Ties:
        left, right = self.letters[a].tolist(), self.letters[b].tolist()
        shorter = np.maximum(np.minimum(self.sizes[a], self.sizes[b]), 1)
        start, end = (cpdist(left, right, scorer=side.similarity) for side in (Prefix, Postfix))
        alike = cpdist(left, right, scorer=Indel.normalized_similarity)
        synonym, family, related, kind_of, sibling, opposite = _by_sense(self.senses[a], self.senses[b])
        return Ties(
            synonym,
            self._on_one_line(lists().synonyms, a, b),
            family,
            related,
            kind_of,
            sibling,
            opposite,
            start / shorter * (start >= np.clip(shorter, _SHORTEST_STEM - 1, _SHORTEST_STEM)),
            (end == shorter) * (shorter >= _SHORTEST_STEM - 1) * 1.0,
            np.maximum(2 * alike - 1, 0) * ~(self.real[a] & self.real[b]),
            meanings.are_nicknames(self.hashes[a], self.hashes[b]) * 1.0,
            self._on_one_line(lists().all_names, a, b),
        )


def _by_sense(left: Ints, right: Ints) -> list[Floats]:
    """Synonym, family, related, kind of, sibling and opposite: where one sense stands in both rows."""
    right = np.where(right == 0, -1, right)  # two empty places are no tie
    pairs, places, other_places = (left[:, :, None] == right[:, None, :]).nonzero()
    rank = np.concatenate((_BY_RANK, _BY_RANK, np.full(left.shape[1] - BROADER.stop, _BY_RANK[1] + 0.2)))
    strength = rank[places] * rank[other_places]
    kinds = np.empty(left.shape[1], np.int64)
    kinds[OWN], kinds[BROADER], kinds[RELATED], kinds[OPPOSITE] = range(4)
    strongest = np.zeros((len(left), 4, 4))
    np.maximum.at(strongest, (pairs, kinds[places], kinds[other_places]), strength)
    (own, broader, related, opposite), either_way = range(4), np.maximum(strongest, strongest.swapaxes(1, 2))
    return [
        either_way[:, own, own],
        either_way[:, own, related],
        either_way[:, related, related],
        either_way[:, own, broader],
        either_way[:, broader, broader],
        np.maximum(either_way[:, own, opposite], either_way[:, related, opposite]),
    ]
